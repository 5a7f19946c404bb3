"""What the headline and the status line say of a puzzle."""

from bakersdozen.play.game import Game
from bakersdozen.play.kinds import Outcome
from bakersdozen.play.learning import Learning, Mistake
from bakersdozen.play.puzzles import LessonStep
from bakersdozen.state.puzzle_book import Place, next_after, places
from bakersdozen.ui.common.puzzle_text import chapter_name
from bakersdozen.ui.common.text import describe_move, dotted, sentences, tr
from bakersdozen.ui.table.headline import HeadlineText
from bakersdozen.ui.window.status_line import Notice


def describe_puzzle(game: Game, learning: Learning, way_on: str) -> tuple[HeadlineText, Notice]:
    """``way_on`` is the action that leaves the puzzles."""
    place = places(learning).get(game.puzzle or "")
    where = ""
    if place:
        count = tr("{number} of {count}", number=place.number, count=place.total)
        where = dotted(chapter_name(place.chapter), count)
    if not game.position.is_won:
        return HeadlineText(), Notice(_task(place), ("puzzles", way_on), note=where)
    onward = ("next_puzzle",) if next_after(game.puzzle, learning) else ()
    if game.outcome is not Outcome.WON:
        return HeadlineText(tr("All cards are up"), (where,)), Notice(
            "", (*onward, "puzzles", way_on)
        )
    if place and isinstance(place.entry, LessonStep) and place.number == place.total:
        text = tr("That is the whole game. You are ready for a real deal.")
        return HeadlineText(tr("Solved!"), (where,)), Notice(text, (way_on, "puzzles"))
    return HeadlineText(tr("Solved!"), (where,)), Notice(
        tr("Solved!"), (*onward, "puzzles", way_on)
    )


def _task(place: Place | None) -> str:
    entry = place and place.entry
    if isinstance(entry, LessonStep):
        return sentences(entry.text)
    if isinstance(entry, Mistake):
        move = describe_move(entry.move)
        return tr("Here you once lost with this move: {move}. Find a way to win.", move=move)
    return tr("Find a way to win. Take care: a tempting move loses.")
