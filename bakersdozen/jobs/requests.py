"""What the window can ask of the solver's process, and how it travels there: one value a line.

This module is cheap to import, so that the window can.
"""

import pickle
from base64 import b64decode, b64encode
from dataclasses import dataclass
from enum import IntEnum
from typing import Any, Generic, NamedTuple, TypeVar

from bakersdozen.coach.losses.explanation import (
    Explanation,
    JudgedMoves,
    JudgedTry,
    Trap,
    TryOutcome,
)
from bakersdozen.coach.practice.drill import Drill, DrillKind
from bakersdozen.coach.practice.learning import Mistake
from bakersdozen.coach.waste.detours import Waste
from bakersdozen.engine.moves import Move
from bakersdozen.engine.position import Position
from bakersdozen.engine.record import Record
from bakersdozen.solver.verdict import Difficulty, Review, Solution, Verdict

T = TypeVar("T")


class Request(Generic[T]):
    """A question whose answer is a ``T``. ``answers.py`` does the work."""

    @property
    def deadline(self) -> float:
        """The seconds after which the asker stops waiting."""
        return 60.0

    def unanswered(self) -> T:
        """What the asker gets if the deadline passes, or the process keeps dying."""
        raise NotImplementedError


class OptionalRequest(Request[T | None]):
    """A question whose answer is None if nothing is found."""

    def unanswered(self) -> None:
        return None


@dataclass(frozen=True)
class Solve(Request[Solution]):
    position: Position
    seconds: float

    @property
    def deadline(self) -> float:
        return self.seconds

    def unanswered(self) -> Solution:
        return Solution(Verdict.UNKNOWN, (), 0)


@dataclass(frozen=True)
class ReviewLines(Request[tuple[Review, ...]]):
    """A review of each line, in order."""

    lines: tuple[Record, ...]

    def unanswered(self) -> tuple[Review, ...]:
        unknown = (Verdict.UNKNOWN,)
        return tuple(Review(unknown * (len(line.moves) + 1), None, ()) for line in self.lines)


@dataclass(frozen=True)
class Explain(Request[Explanation]):
    """Why the move loses and what to play instead, or with no move why the position is lost."""

    position: Position
    move: Move | None = None

    def unanswered(self) -> Explanation:
        return Explanation()


@dataclass(frozen=True)
class JudgeMoves(Request[JudgedMoves]):
    position: Position

    def unanswered(self) -> JudgedMoves:
        return JudgedMoves((), (), tuple(self.position.legal_moves()))


@dataclass(frozen=True)
class JudgeTry(Request[JudgedTry]):
    """Whether a move loses a winnable position and why, or else whether it ends the trap."""

    position: Position
    move: Move
    trap: Trap | None = None
    #: A win from the position, if one is known. It saves searching.
    win: tuple[Move, ...] = ()

    def unanswered(self) -> JudgedTry:
        return JudgedTry(TryOutcome.UNSURE)


@dataclass(frozen=True)
class Rate(OptionalRequest[Difficulty]):
    """The grade of a deal, if it is proved winnable."""

    position: Position


class DealRating(NamedTuple):
    #: The win whose length is the par.
    line: tuple[Move, ...]
    difficulty: Difficulty


@dataclass(frozen=True)
class FindPar(OptionalRequest[DealRating]):
    position: Position

    @property
    def deadline(self) -> float:
        return 300.0  # Its work is fixed, and every other job goes first.


@dataclass(frozen=True)
class FindShortWin(OptionalRequest[tuple[Move, ...]]):
    """A win from any position, with as much work as par gets."""

    position: Position


@dataclass(frozen=True)
class ReviewWin(OptionalRequest[Waste]):
    """Where the extra moves went. Given par's line, the costs cover the moves over par."""

    record: Record
    par_line: tuple[Move, ...] = ()


@dataclass(frozen=True)
class MakeDrill(OptionalRequest[Drill]):
    kind: DrillKind
    loses: bool
    #: The patterns that a losing move may have, or the reasons that a short way may.
    lessons: frozenset[str]
    level: int
    seed: int


@dataclass(frozen=True)
class MakeOwnDrill(OptionalRequest[Drill]):
    mistake: Mistake


@dataclass(frozen=True)
class FindSlip(Request[tuple[int, tuple[Move, ...]]]):
    """How many moves of a try that ran out were good, and a win in time from after them."""

    drill: Drill
    played: tuple[Move, ...]

    def unanswered(self) -> tuple[int, tuple[Move, ...]]:
        return self.drill.known_way(self.played)


class Priority(IntEnum):
    """A job pauses for one of a higher priority. Equals take turns in the order they came."""

    BACKGROUND = 0
    #: For something that is on show unasked, such as the live verdict.
    LIVE = 1
    #: The player is waiting.
    ASKED = 2


class Start(NamedTuple):
    id: int
    priority: Priority
    request: Request[Any]


class Cancel(NamedTuple):
    id: int


class Reply(NamedTuple):
    id: int
    answer: Any


def encode(value: Start | Cancel | Reply | None) -> bytes:
    """None is a heartbeat: the process sends one at its start, as it works, and when idle again."""
    return b64encode(pickle.dumps(value)) + b"\n"


def decode(line: bytes) -> Any:
    return pickle.loads(b64decode(line))
