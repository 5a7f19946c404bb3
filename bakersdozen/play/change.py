"""How the position on the table came about."""

from dataclasses import dataclass
from enum import Enum, auto

from bakersdozen.play.move_history import Step


class Cause(Enum):
    DEALT = auto()
    #: A game that was waiting is back.
    RETURNED = auto()
    PLAYED = auto()
    UNDONE = auto()
    JUMPED = auto()


@dataclass(frozen=True, eq=False)
class Change:
    """One change. It equals only itself, so it also marks a moment in a game."""

    cause: Cause
    step: Step = ()
    #: This change is the game's one true win.
    won: bool = False

    @property
    def is_another_game(self) -> bool:
        return self.cause in (Cause.DEALT, Cause.RETURNED)
