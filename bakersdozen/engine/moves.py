"""Moves, the piles they join, and the rules they can break."""

from dataclasses import dataclass
from enum import Enum
from typing import NamedTuple

from bakersdozen.engine.cards import Card
from bakersdozen.engine.message import tr_noop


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

    BANKED = tr_noop("The {card} is on its foundation, and comes back only by undo.")
    COVERED = tr_noop("The {card} is covered: only a free card can move.")
    TARGET_COVERED = tr_noop("The {target} is not a free card in another column.")
    WRONG_RANK = tr_noop("The {card} cannot go on the {target}: it needs a card one rank higher.")
    KING_ON_CARD = tr_noop("No card is higher than the {card}, so it cannot go on another card.")
    WRONG_SUIT = tr_noop("The {card} belongs on the foundation of its own suit.")
    NOT_NEXT = tr_noop("The {card} must wait: its foundation needs the {target} next.")
    STAYS_EMPTY = tr_noop("An empty column takes nothing.")
    KINGS_ONLY = tr_noop("An empty column takes only a King.")
    NOT_EMPTY = tr_noop("There is no such empty column for the {card}.")


class IllegalMove(ValueError):
    """A well-formed move that the rules do not allow."""

    def __init__(self, refusal: Refusal, card: Card, target: Card | None = None) -> None:
        super().__init__(refusal.value.format(card=card, target=target))
        self.refusal = refusal
        self.card = card
        self.target = target
