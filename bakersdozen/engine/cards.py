"""The pack."""

from enum import IntEnum
from typing import NamedTuple

ACE, JACK, QUEEN, KING = 1, 11, 12, 13
RANK_LETTERS = "A23456789TJQK"
SUIT_LETTERS = "CDHS"
SUIT_SYMBOLS = "♣♦♥♠"


class Suit(IntEnum):
    CLUBS = 0
    DIAMONDS = 1
    HEARTS = 2
    SPADES = 3


class Card(NamedTuple):
    rank: int
    suit: Suit

    def __str__(self) -> str:
        """The card in notation: ``TH``."""
        return RANK_LETTERS[self.rank - 1] + SUIT_LETTERS[self.suit]

    @property
    def label(self) -> str:
        """The card as a player writes it: ``10♥``."""
        return RANK_LETTERS[self.rank - 1].replace("T", "10") + SUIT_SYMBOLS[self.suit]


PACK = tuple(Card(rank, suit) for suit in Suit for rank in range(ACE, KING + 1))
