"""One-screen reasons for drills in which nothing is lost: why a move is safe, and why it is slow.

No search is used, so the window can import this.
"""

from collections.abc import Sequence
from typing import NamedTuple

from bakersdozen.coach.hints.ways_out import rank_name, used_rank
from bakersdozen.coach.losses.deadlock import beneath
from bakersdozen.coach.losses.explanation import named_cards
from bakersdozen.coach.losses.patterns import PATTERNS
from bakersdozen.coach.practice.drill import Drill, Lesson
from bakersdozen.engine.cards import Card
from bakersdozen.engine.message import Message
from bakersdozen.engine.moves import Move, Spot
from bakersdozen.engine.position import Position

#: One sentence for next time, for the lessons that have no pattern.
ADVICE = {
    Lesson.SPARE: Message("Before you use the last free card of a rank, look for another."),
    Lesson.SLOW_UP: Message("Before a card goes up, check that no other card still needs it."),
    Lesson.SLOW_PLACE: Message("Before you dig, find a place for every card that is in the way."),
    Lesson.SLOW_COVER: Message("Before you cover a card, check that it will not have to move."),
    Lesson.NEEDLESS: Message("Before you move a card, ask which card that frees."),
}


class Contrast(NamedTuple):
    """At most 25 words that name at most four cards, told on the position before a move."""

    lesson: Lesson
    sentences: tuple[Message, ...]

    @property
    def cards(self) -> tuple[Card, ...]:
        return named_cards(*self.sentences)


def advice_of(drill: Drill) -> Message | None:
    """The sentence for next time that the drill's answer gives, if it is known."""
    habits = (Message(info.habit) for name, info in PATTERNS.items() if name == drill.pattern)
    others = (advice for lesson, advice in ADVICE.items() if lesson == drill.reason)
    return next(habits, None) or next(others, None)


def another_free(position: Position, line: Sequence[Move]) -> tuple[int, Card]:
    """How many of a win's moves free a card of the rank that the first uses, and that card."""
    rank, trail = used_rank(line[0]), position.trail(line)
    free = ((count, top) for count in range(1, len(trail)) for top in trail[count].tops)
    return next((count, top) for count, top in free if top.rank == rank)


def why_it_is_safe(position: Position, line: Sequence[Move]) -> Contrast:
    """Why a win's first move can use up the last free card of a rank."""
    moved, rank = line[0].card, rank_name(used_rank(line[0]))
    count, spare = another_free(position, line)
    taking = Message("The {moved} takes the last free {rank}.", moved=moved, rank=rank)
    if line[0].target is Spot.FOUNDATION:
        #: {rank} is a number from 2 to 10, or Jack, Queen or King.
        taking = Message("The {moved} is the last free {rank}.", moved=moved, rank=rank)
    #: "Another" is another card of the rank that the sentence before named.
    rescue = Message(
        "But you can uncover another in %n move(s): the {card}.", "", count - 1, card=spare
    )
    if count == 2:
        #: "Another" is another card of the rank that the sentence before named.
        rescue = Message(
            "But the {cover} can move, and uncover another: the {card}.",
            cover=line[1].card,
            card=spare,
        )
    return Contrast(Lesson.SPARE, (taking, rescue))


def why_it_is_slow(position: Position, move: Move, way: Sequence[Move], goal: Card) -> Contrast:
    """What the move does that a short way to the goal does not. That starts with another move."""
    moved, target, _ = move
    place = moved if target is Spot.FOUNDATION else target
    others = (step for step in way if step.card != moved)
    contest = next((step for step in others if place in (step.card, step.target)), None)
    if contest is None:
        return Contrast(Lesson.NEEDLESS, (_what_it_does_instead(move, way),))
    used = {goal, *(each for step in way for each in (step.card, step.target))}
    covered = next((card for card in beneath(position, contest.card) if card in used), None)
    if contest.card == place:
        harm = Message("The {moved} covers the {card}.", moved=moved, card=place)
        return Contrast(Lesson.SLOW_COVER, (harm, _why_it_moves(contest, covered)))
    need = _who_needs_it(contest.card, covered)
    if target is Spot.FOUNDATION:
        harm = Message("The {moved} goes up too soon.", moved=moved)
        return Contrast(Lesson.SLOW_UP, (harm, need))
    harm = Message("The {moved} takes an empty column.", moved=moved)
    if isinstance(target, Card):
        #: One card is put on another.
        harm = Message("The {moved} takes the {card}.", moved=moved, card=target)
    return Contrast(Lesson.SLOW_PLACE, (harm, need))


def _why_it_moves(move: Move, covered: Card | None) -> Message:
    if covered:
        return Message(
            "The short way needs the {card} to get off the {goal}.", card=move.card, goal=covered
        )
    if move.target is Spot.FOUNDATION:
        return Message("The short way sends the {card} straight up.", card=move.card)
    return Message("The short way needs the {card} to move.", card=move.card)


def _who_needs_it(card: Card, covered: Card | None) -> Message:
    if covered:
        #: "That place" is the card to move onto, or the column, that the sentence before named.
        return Message(
            "The short way keeps that place for the {card}, which covers the {goal}.",
            card=card,
            goal=covered,
        )
    #: "That place" is the card to move onto, or the column, that the sentence before named.
    return Message("The short way keeps that place for the {card}.", card=card)


def _what_it_does_instead(move: Move, way: Sequence[Move]) -> Message:
    own = next((step for step in way if step.card == move.card), None)
    if own is None:
        return Message("The short way leaves the {card} where it is.", card=move.card)
    if own.target is Spot.FOUNDATION and move.target is not Spot.FOUNDATION:
        return Message("The short way sends the {card} straight up.", card=move.card)
    return Message("The short way does not start with this move of the {card}.", card=move.card)
