"""What a losing move did to the stuck cards.

A move only ever takes away: the cards that it covers, the card that it banks, or an empty column.
"""

from collections.abc import Collection, Iterator, Sequence
from enum import Enum, auto
from typing import NamedTuple

from bakersdozen.coach.budget import Stop
from bakersdozen.coach.deadlock import beneath, parents, predecessors
from bakersdozen.coach.fate import Fate
from bakersdozen.coach.stuck import is_stuck
from bakersdozen.engine.cards import Card
from bakersdozen.engine.moves import Move, Spot
from bakersdozen.engine.position import Position

TWO = 2
_EFFORT = 600
#: How many harms to put to the test, the most telling first.
_TRIALS = 6


class Kind(Enum):
    #: The move took the free card, or the empty column, that the needer could move onto.
    TOOK_PLACE = auto()
    #: It buried, further down the column, a card that the needer could move onto.
    BURIED_PLACE = auto()
    #: It buried a card that has to reach their foundation before the needer.
    BURIED_LOWER = auto()
    #: It buried the needer itself, which is in the way of a lower card.
    BURIED_MOVER = auto()


class Harm(NamedTuple):
    kind: Kind
    #: What the move covered, banked or filled.
    lost: Card | Spot
    #: The stuck card that had a use for it.
    needer: Card
    #: The needer can never move. No other place is free or, after a burial, can come free.
    was_last: bool = False

    @property
    def victim(self) -> Card:
        """The card that should have been seen to first."""
        if self.kind is Kind.TOOK_PLACE or isinstance(self.lost, Spot):
            return self.needer
        return self.lost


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
    depth = {card: at for column in after.columns for at, card in enumerate(reversed(column))}
    dug = beneath(before, move.card)
    in_conflict = {card for group in fate.conflicts for card in group}

    def obscurity(each: Harm) -> tuple[float, Card]:
        """What a player cannot see at a glance: the cards in between, and any choice."""
        needer = each.needer
        steps = depth[each.victim] + (0 if needer == each.victim else depth[needer] / 2)
        steps += 0 if needer in fate.fixed else 2 if needer in in_conflict else 5
        steps += 0 if is_in_the_way(after, needer) else 1
        steps -= 1 if any(card.rank <= TWO for card in beneath(after, needer)) else 0
        # The column that the move dug in is where the player was looking.
        steps -= 2 if needer in dug and needer in fate.fixed else 0
        if each.kind is not Kind.TOOK_PLACE:
            steps += 2 if each.lost in fate.trapped else 8
        if each.kind is Kind.BURIED_LOWER:
            steps += -3 if needer == move.card else (needer.rank - each.victim.rank) / 3
        return steps + _when_used(each, win) / 20, needer

    harms = sorted(_harms(before, move, stuck, fate, win), key=obscurity)
    for each in harms[:_TRIALS]:
        if _is_shown_by(win, each) or _is_won_without(after, each.victim, stop):
            return each
    return harms[0] if harms else None


def is_in_the_way(position: Position, card: Card) -> bool:
    return any(under.rank < card.rank for under in beneath(position, card))


def _harms(
    before: Position, move: Move, stuck: Collection[Card], fate: Fate, win: Sequence[Move]
) -> Iterator[Harm]:
    after = before.play(move)
    buried = beneath(after, move.card) if isinstance(move.target, Card) else ()
    taken = move.card if move.target is Spot.FOUNDATION else move.target
    made = {step[:2] for step in win}
    for needer in stuck:
        waited_for = predecessors(after, needer)
        # A card that lay over its own predecessor had to move first anyway, so it lost nothing.
        had_to_move = needer != move.card and not set(waited_for).isdisjoint(beneath(after, needer))
        if not had_to_move and (lower := [card for card in waited_for if card in buried]):
            yield Harm(Kind.BURIED_LOWER, lower[0], needer)
        if needer in buried and is_in_the_way(after, needer):
            yield Harm(Kind.BURIED_MOVER, needer, needer)
        if needer in buried or needer == move.card:
            continue
        places, is_fixed = parents(after, needer), needer in fate.fixed
        if taken is Spot.EMPTY:
            if (needer, taken) in made:
                yield Harm(Kind.TOOK_PLACE, taken, needer)
        elif taken in parents(before, needer):
            is_last = is_fixed and set(places).isdisjoint(after.tops)
            if is_last or (needer, taken) in made:
                yield Harm(Kind.TOOK_PLACE, taken, needer, is_last)
        is_last = is_fixed and fate.trapped.issuperset(places)
        for place in places:
            if place in buried[:-1] and (is_last or (needer, place) in made):
                yield Harm(Kind.BURIED_PLACE, place, needer, is_last)


def _when_used(harm: Harm, win: Sequence[Move]) -> int:
    """How soon the winning line makes the move that the harm prevents."""
    is_place = harm.kind in (Kind.TOOK_PLACE, Kind.BURIED_PLACE)
    for at, move in enumerate(win):
        if move[:2] == (harm.needer, harm.lost) if is_place else move.card == harm.lost:
            return at
    return len(win)


def _is_shown_by(win: Sequence[Move], harm: Harm) -> bool:
    """Whether the winning line gives the place that was taken to the needer, and to it first."""
    first = next((move for move in win if harm.lost in move[:2]), None)
    return harm.kind is Kind.TOOK_PLACE and first == Move(harm.needer, harm.lost)


def _is_won_without(position: Position, victim: Card, stop: Stop) -> bool:
    """Whether the game could be won if this one card had a column of its own."""
    columns = [tuple(card for card in column if card != victim) for column in position.columns]
    relieved = position._replace(columns=(*columns, (victim,)))
    rest = [card for column in columns for card in column]
    return is_stuck(relieved, rest, _EFFORT, stop) is False
