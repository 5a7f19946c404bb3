"""Everything that can be practised, in chapters: the lesson, the puzzles and one's own mistakes."""

from typing import NamedTuple

from bakersdozen.coach.explanation import Tip
from bakersdozen.play.learning import Learning, Mistake
from bakersdozen.play.puzzles import LESSON, LessonStep, Puzzle, puzzles

Entry = LessonStep | Puzzle | Mistake
#: The chapters that are not a tip's.
FIRST_LESSON, MY_MISTAKES = "lesson", "mistakes"


class Place(NamedTuple):
    entry: Entry
    chapter: str
    #: From 1, of ``total`` in the chapter.
    number: int
    total: int


def chapters(learning: Learning) -> dict[str, list[Entry]]:
    by_tip: dict[str, list[Entry]] = {
        tip: [puzzle for puzzle in puzzles() if puzzle.chapter == tip] for tip in Tip
    }
    # Of two mistakes in one position the older stands for both, so that its progress is kept.
    oldest = {mistake.position: mistake for mistake in learning.mistakes}
    return {FIRST_LESSON: [*LESSON], **by_tip, MY_MISTAKES: [*oldest.values()]}


def places(learning: Learning) -> dict[str, Place]:
    """By id, in the order of the book."""
    return {
        entry.id: Place(entry, chapter, number, len(entries))
        for chapter, entries in chapters(learning).items()
        for number, entry in enumerate(entries, 1)
    }


def next_after(puzzle_id: str | None, learning: Learning) -> Entry | None:
    """The lesson's next step, or else the next unsolved puzzle. None after the last."""
    book = places(learning)
    ids = list(book)
    later = (
        [book[each].entry for each in ids[ids.index(puzzle_id) + 1 :]] if puzzle_id in ids else []
    )
    wanted = (e for e in later if isinstance(e, LessonStep) or not learning.attempt(e.id).solved)
    return next(wanted, None)
