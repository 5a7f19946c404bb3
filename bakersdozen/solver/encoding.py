"""Positions, moves and sets of cards in small integers, which is how the solver reads them.

A card is ``4 * rank + suit``: so ``card >> 2`` is its rank, ``card & 3`` its suit, and
``card + 4`` follows it on its foundation. Every column stands on a FLOOR, which outranks a King.

A set of cards is the bits of an integer, in which each rank is one hexadecimal digit. So
``cards << 4`` is one rank up, and a single card is a set with one bit.
"""

from collections.abc import Iterable
from typing import NamedTuple

from bakersdozen.engine.cards import ACE, KING, PACK, Card
from bakersdozen.engine.moves import Move, Spot
from bakersdozen.engine.position import Position
from bakersdozen.solver.checks import require_modelled

FOUNDATION = 0
FLOOR_RANK = KING + 1
FLOOR = 4 * FLOOR_RANK

#: A card and where it goes: another card, FLOOR or FOUNDATION.
Step = tuple[int, int]

_CARDS = {4 * card.rank + card.suit: card for card in PACK}
_TARGETS: dict[int, Card | Spot] = {**_CARDS, FOUNDATION: Spot.FOUNDATION, FLOOR: Spot.EMPTY}
_NUMBERS = {target: number for number, target in _TARGETS.items()}


class Layout(NamedTuple):
    #: Bottom card first, without the floor.
    columns: tuple[tuple[int, ...], ...]
    #: The card that each suit's foundation takes next.
    wanted: tuple[int, ...]
    #: The ranks that an empty column takes.
    fillers: frozenset[int]

    @classmethod
    def of(cls, position: Position) -> "Layout":
        """Raises UnmodelledRules. Every search starts here, so none can run under such rules."""
        require_modelled(position.rules)
        return cls(
            tuple(tuple(_NUMBERS[card] for card in column) for column in position.columns),
            tuple(4 * (rank + 1) + suit for suit, rank in enumerate(position.foundations)),
            position.rules.fillers,
        )


def to_steps(moves: Iterable[Move]) -> list[Step]:
    return [(_NUMBERS[move.card], _NUMBERS[move.target]) for move in moves]


def to_moves(steps: Iterable[Step]) -> tuple[Move, ...]:
    return tuple(Move(_CARDS[card], _TARGETS[target]) for card, target in steps)


CardSet = int

#: The first bit of every rank.
UNITS = sum(1 << 4 * rank for rank in range(FLOOR_RANK + 1))
KINGS = 15 << 4 * KING
FLOORS = 15 << FLOOR
ALL_CARDS = (1 << FLOOR) - (1 << 4 * ACE)
#: For each single card, the first bit of its rank. Sums of these count cards rank by rank.
UNIT = {1 << card: 1 << (card & ~3) for card in range(FLOOR + 1)}


def set_of(cards: Iterable[int]) -> CardSet:
    return sum(1 << card for card in cards)


def of_ranks(ranks: Iterable[int]) -> CardSet:
    return sum(15 << 4 * rank for rank in ranks)


def singles(cards: CardSet) -> list[CardSet]:
    """Each card as a set of its own, lowest first."""
    found = []
    while cards:
        found.append(cards & -cards)
        cards &= cards - 1
    return found


def members(cards: CardSet) -> list[int]:
    return [card.bit_length() - 1 for card in singles(cards)]


def whole_ranks(digits: int) -> CardSet:
    """All four cards of every rank whose digit is not zero."""
    digits |= digits >> 2
    return ((digits | digits >> 1) & UNITS) * 15


def disorder(card: int, beneath: CardSet) -> int:
    """How much a card is in the way of the cards beneath it: most when they are low."""
    lower = beneath & UNIT[1 << card] - 1
    if not lower:
        return 0
    lowest = (lower & -lower).bit_length() - 1 >> 2
    blocks_own_suit = bool(lower & UNITS << (card & 3))
    return 17 - lowest + 4 * blocks_own_suit
