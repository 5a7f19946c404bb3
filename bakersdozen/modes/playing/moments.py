"""What the window says of a game unasked: a panel at the big moments, and otherwise a line."""

from datetime import datetime
from typing import NamedTuple

from bakersdozen.coach.hints.ways_out import rank_name, uses_last_free
from bakersdozen.coach.practice.course import place_of
from bakersdozen.engine.message import Message
from bakersdozen.engine.progress import DeadEnd
from bakersdozen.modes.playing.replies import WHY
from bakersdozen.play.clock import format_time
from bakersdozen.play.daily import next_deal_line
from bakersdozen.play.deal_notes import DealNotes
from bakersdozen.play.game import Game
from bakersdozen.play.kinds import Outcome
from bakersdozen.play.result import MOST_COACH_MOVES
from bakersdozen.play.statistics import Statistics
from bakersdozen.state.view import Button, Words, plain_words

_NEW_GAME, _SHARE = Button("new_deal"), Button("share")
#: Until then a win says what par is.
_WINS_TO_KNOW_PAR = 3


class GameFacts(NamedTuple):
    """What is known of a game besides its moves."""

    notes: DealNotes
    figures: Statistics
    daily_streak: int
    #: Leads on from it: back to a game that waits, or to a new one.
    onward: Button
    now: datetime


def welcome(skip: Button) -> Words:
    return Words(
        Message("Baker's Dozen"),
        (Message("Welcome! Every card is face up."), Message("Almost every deal can be won.")),
        Button("lesson"),
        (skip,),
    )


def dead_end(end: DeadEnd) -> Words:
    text = {
        DeadEnd.NO_MOVES: Message("There are no moves left."),
        DeadEnd.CIRCLES: Message("The only moves left go round in circles."),
    }[end]
    return Words(Message("Stuck!"), (text,), WHY, (_NEW_GAME, Button("rewind")))


def win(game: Game, facts: GameFacts) -> Words:
    """The reward, one line against par, and at most one record."""
    count, par, best = game.move_count, game.par, facts.notes.best_moves
    if game.outcome is not Outcome.WON:
        #: A headline: every card is on its foundation.
        headline = Message("All cards are up")
        ended = () if game.outcome is Outcome.OPENED_WON else (Message("This game has ended."),)
        return Words(headline, ended, facts.onward, (Button("review"),))
    # A win is final: a shorter ending that is found by undoing it earns nothing.
    over = None if par is None else max(count, best or 0) - par
    headline, stars = Message("You won!"), 1 + (not game.assisted)
    if over is not None and over <= 0 and not game.assisted:
        headline, stars = Message("You beat par!") if over else Message("You matched par!"), 3
    #: {time} is such as 3:07.
    score = Message("%n move(s) in {time}.", "", count, time=format_time(game.seconds))
    if par and facts.figures.won > _WINS_TO_KNOW_PAR:
        #: {score} is the sentence "71 moves in 3:07."
        score = Message("{score} Par is {par}.", score=score, par=par)
    elif par:
        #: As in golf, par is the number of moves in a very good win.
        score = Message(
            "{score} A very good win takes {par}: we call that par.", score=score, par=par
        )
    lines = score, *_records(game, facts)[:1]
    share = (_SHARE,) if game.number else ()
    if par and count > par:
        review = Button("review", Message("See my extra moves"))
        return Words(headline, lines, review, (*share, facts.onward), stars)
    mistake = (Button("review"),) if game.has_known_mistake else ()
    return Words(headline, lines, facts.onward, (*share, *mistake), stars)


def _records(game: Game, facts: GameFacts) -> list[Message]:
    """The rarest first."""
    notes, figures, days, *_ = facts
    records = []
    is_timed = game.counts and not game.seen_won and game.coach_moves <= MOST_COACH_MOVES
    if is_timed and figures.won > 1 and figures.best_time == game.seconds:
        records.append(Message("That is your best time!"))
    is_best = notes.best_moves == game.move_count and notes.best_assisted == game.assisted
    if game.seen_won and is_best:
        records.append(Message("That is your best on this deal!"))
    if game.dealt_on_the_day and days > 1:
        #: Days in a row on which the daily deal was won.
        records.append(Message("That makes %n day(s) in a row!", "", days))
    if game.counts and figures.streak > 1:
        records.append(Message("That makes %n win(s) in a row!", "", figures.streak))
    return records


def after_win(game: Game, facts: GameFacts) -> Words:
    """The line beneath a win's panel."""
    if game.day:
        return daily(game, facts)
    stars = Message("A win earns one star, two with no help, and three if it also makes par.")
    is_news = game.outcome is Outcome.WON and facts.figures.won <= _WINS_TO_KNOW_PAR
    return plain_words(stars) if is_news else Words()


def careful(game: Game) -> Words | None:
    """For a player who dropped a card too quickly to read the Careful mark."""
    step = game.steps[game.cursor - 1] if game.cursor else ()
    if len(step) != 1 or not (needy := uses_last_free(game.previous, step[0])):
        return None
    text = Message(
        "That used up the last free {rank}. The {card} may still need one.",
        rank=rank_name(needy[0].rank + 1),
        card=needy[0],
    )
    return plain_words(text, quiet=(Button("undo"),))


def in_play(game: Game, facts: GameFacts) -> Words:
    """The line for a game that goes on."""
    best = facts.notes.best_moves
    so_far = (Message("Your best on this deal is %n move(s).", "", best),) if best else ()
    if game.as_good_as_won:
        return plain_words(Message("Every card can go up now."), main=Button("auto_finish"))
    if not game.counts:
        practice = Message("This is practice: it doesn't count.")
        return plain_words(practice, *so_far, quiet=(facts.onward,))
    if game.over:
        return plain_words(Message("This game has ended."), quiet=(Button("for_par"), facts.onward))
    if game.touched:
        return Words()
    if game.day:
        return daily(game, facts)
    tip = Message("Tip: point at a card. The cards that it could move onto light up.")
    return plain_words(*so_far) if facts.figures.won else plain_words(tip)


def daily(game: Game, facts: GameFacts) -> Words:
    """The line for a daily deal, before its first move and after its last."""
    text = Message("The daily deal for {day}.", day=game.day)
    back = (facts.onward,) if facts.onward.name == "back" and not game.over else ()
    is_today = game.day == facts.now.date()
    return plain_words(
        text, *[next_deal_line(facts.now)] * is_today, quiet=(*back, Button("calendar"))
    )


def puzzle(game: Game, onward: Button, has_next: bool) -> Words:
    """A panel once it is solved, and a line until then."""
    course = Button("puzzles")
    if not game.position.is_won:
        text = Message("Find the way to win. Take care: a tempting move loses.")
        headline = (place := place_of(game.puzzle or "")) and Message(
            "{chapter}, {number} of {count}.",
            chapter=place.chapter_name,
            number=place.number,
            count=place.total,
        )
        return Words(headline, (text,), quiet=(course, onward))
    if has_next:
        return Words(Message("Solved!"), (), Button("next_puzzle"), (onward, course))
    return Words(Message("Solved!"), (), onward, (course,))
