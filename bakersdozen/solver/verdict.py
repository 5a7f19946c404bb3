"""What the solver answers. Cheap to import, so that the window can."""

from collections.abc import Callable
from enum import StrEnum
from typing import NamedTuple

from bakersdozen.engine.moves import Move

#: A search asks this often, and ends once it says yes.
Poll = Callable[[], bool]


class Verdict(StrEnum):
    WINNABLE = "winnable"
    LOST = "lost"
    UNKNOWN = "unknown"


class Solution(NamedTuple):
    verdict: Verdict
    #: A winning line if the position is winnable; otherwise empty.
    moves: tuple[Move, ...]
    seconds: float


class Review(NamedTuple):
    #: One for each position, the start included.
    verdicts: tuple[Verdict, ...]
    #: From 1. Only when the position before it is proved winnable and the one after proved lost.
    losing_move: int | None
    #: A winning line from the last position that is proved winnable.
    better: tuple[Move, ...]

    @property
    def last_winnable(self) -> int | None:
        """How many moves lead to the last position that is proved winnable."""
        count = self.verdicts.count(Verdict.WINNABLE)
        return count - 1 if count else None


class Difficulty(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


def never() -> bool:
    """The ``cancelled`` of work that nobody cancels."""
    return False
