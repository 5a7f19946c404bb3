"""Moves, the piles they join, and the rules they can break."""

from dataclasses import dataclass
from enum import Enum
from typing import NamedTuple

from bakersdozen.engine.cards import Card


class Spot(Enum):
    """A destination that is not a card."""

    FOUNDATION = "F"
    EMPTY = "_"


class Move(NamedTuple):
    card: Card
    target: Card | Spot
    #: Which empty column, from 0. None means the first.
    column: int | None = None

    def __str__(self) -> str:
        if isinstance(self.target, Card):
            return f"{self.card}>{self.target}"
        return f"{self.card}>{self.target.value}{'' if self.column is None else self.column + 1}"


@dataclass(frozen=True, order=True, slots=True)
class Pile:
    """A column by its place from 0, or a foundation by its suit. Unlike a tuple, never a Card."""

    number: int
    is_foundation: bool = False


class Refusal(Enum):
    """A rule that a move breaks. The value says so, given ``card`` and ``target``."""

    BANKED = "The {card} is banked, and comes back only by undo."
    COVERED = "The {card} is covered: only a column's top card moves."
    TARGET_COVERED = "The {target} is not the top card of another column."
    WRONG_RANK = "The {card} cannot go on the {target}: it needs a card one rank higher."
    KING_ON_CARD = "Nothing outranks the {card}, so it cannot go on another card."
    WRONG_SUIT = "The {card} belongs on the foundation of its own suit."
    NOT_NEXT = "The {card} must wait: its foundation needs the {target} next."
    STAYS_EMPTY = "An empty column takes nothing."
    KINGS_ONLY = "An empty column takes only a King."
    NOT_EMPTY = "There is no such empty column for the {card}."


class IllegalMove(ValueError):
    """A well-formed move that the rules do not allow."""

    def __init__(self, refusal: Refusal, card: Card, target: Card | None = None) -> None:
        super().__init__(refusal.value.format(card=card, target=target))
        self.refusal = refusal
        self.card = card
        self.target = target
