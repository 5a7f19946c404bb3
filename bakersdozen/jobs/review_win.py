"""The request for a review of a won game."""

from collections.abc import Callable
from dataclasses import dataclass

from bakersdozen.coach.detours import Waste
from bakersdozen.engine.moves import Move
from bakersdozen.engine.record import Record
from bakersdozen.jobs.requests import Request


@dataclass(frozen=True)
class ReviewWin(Request[Waste | None]):
    """Where the extra moves went. Given par's line, the costs cover the moves over par."""

    record: Record
    par_line: tuple[Move, ...] = ()

    def answer(self, cancelled: Callable[[], bool]) -> Waste | None:
        from bakersdozen.coach.waste import find_waste

        return find_waste(self.record, self.par_line, cancelled)

    def unanswered(self) -> None:
        return None
