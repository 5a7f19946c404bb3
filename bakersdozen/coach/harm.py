"""What a losing move did to the stuck cards.

A move only ever takes away: the cards that it covers, the card that it banks, or an empty column.
"""

from collections.abc import Collection, Iterator, Sequence
from enum import Enum, auto
from typing import NamedTuple

from bakersdozen.coach.budget import Stop
from bakersdozen.coach.deadlock import beneath, covers, parents, predecessors
from bakersdozen.coach.fate import Fate
from bakersdozen.coach.stuck import is_stuck
from bakersdozen.engine.cards import Card
from bakersdozen.engine.moves import Move, Spot
from bakersdozen.engine.position import Position

_EFFORT = 400
#: How many harms to put to the test, the most telling first.
_TRIALS = 5


class Way(Enum):
    """What the stuck card needed the lost card for."""

    #: To move onto it.
    LANDING = auto()
    #: To follow it to their foundation.
    FOUNDATION = auto()
    #: They are one card, which has to move and is buried now.
    ITSELF = auto()


class Harm(NamedTuple):
    way: Way
    #: What the move covered, banked or filled.
    lost: Card | Spot
    #: The stuck card that had a use for it.
    needer: Card
    #: Whether the needer can never move now, and no other place for it can come free.
    was_last: bool = False

    @property
    def victim(self) -> Card:
        """The card that should have been seen to first."""
        buried = self.way is not Way.LANDING and isinstance(self.lost, Card)
        return self.lost if buried and isinstance(self.lost, Card) else self.needer


def harm(
    before: Position,
    move: Move,
    stuck: Collection[Card],
    fate: Fate,
    win: Sequence[Move],
    stop: Stop,
) -> Harm | None:
    """The harm that tells most, given a winning line from before the move."""
    after = before.play(move)
    others = [card for card in stuck if card != move.card]
    covered_anyway = covers(before, others)
    in_groups = {card for group in fate.groups for card in group}

    def rank(each: Harm) -> tuple[object, ...]:
        gone = each.lost in fate.trapped or each.lost in (move.card, Spot.EMPTY)
        return (
            each.lost in covered_anyway and each.way is not Way.ITSELF,
            not gone,
            not (each.was_last and each.lost in (move.card, move.target)),
            not (each.way is Way.FOUNDATION and each.needer == move.card),
            each.way is Way.ITSELF,
            not each.was_last,
            each.needer not in in_groups,
            _when_used(each, win),
            each.needer,
        )

    harms = sorted(_harms(before, move, stuck, fate, win), key=rank)
    for each in harms[:_TRIALS]:
        if _is_won_without(after, each.victim, stop):
            return each
    return harms[0] if harms else None


def _harms(
    before: Position, move: Move, stuck: Collection[Card], fate: Fate, win: Sequence[Move]
) -> Iterator[Harm]:
    after = before.play(move)
    buried = beneath(after, move.card) if isinstance(move.target, Card) else ()
    taken = buried or ((move.card,) if move.target is Spot.FOUNDATION else ())
    made = {step[:2] for step in win}
    for needer in stuck:
        if move.target is Spot.EMPTY and needer != move.card and (needer, Spot.EMPTY) in made:
            yield Harm(Way.LANDING, Spot.EMPTY, needer)
        if needer not in buried and needer != move.card:
            is_last = (
                fate.stays(needer)
                and needer.rank not in before.rules.fillers
                and fate.trapped.issuperset(parents(after, needer))
            )
            for parent in parents(before, needer):
                if parent in taken and (is_last or (needer, parent) in made):
                    yield Harm(Way.LANDING, parent, needer, is_last)
        if lower := [card for card in predecessors(after, needer) if card in buried]:
            yield Harm(Way.FOUNDATION, lower[0], needer)
        if needer in buried and any(card.rank < needer.rank for card in beneath(after, needer)):
            yield Harm(Way.ITSELF, needer, needer)


def _when_used(harm: Harm, win: Sequence[Move]) -> int:
    """How soon the winning line makes the move that the harm prevents."""
    for at, move in enumerate(win):
        if move.card == harm.victim and (harm.way is not Way.LANDING or move.target == harm.lost):
            return at
    return len(win)


def _is_won_without(position: Position, victim: Card, stop: Stop) -> bool:
    """Whether the game could be won if this one card had a column of its own."""
    columns = [tuple(card for card in column if card != victim) for column in position.columns]
    relieved = position._replace(columns=(*columns, (victim,)))
    rest = [card for column in columns for card in column]
    return is_stuck(relieved, rest, _EFFORT, stop) is False
