"""Sets of cards as the bits of an integer, in which each rank is one hexadecimal digit.

So ``cards << 4`` is one rank up, and a single card is a set with one bit.
"""

from collections.abc import Iterable

from bakersdozen.engine.cards import ACE, KING
from bakersdozen.solver.encoding import FLOOR, FLOOR_RANK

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
