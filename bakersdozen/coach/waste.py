"""Find where the extra moves of a won game went."""

from collections.abc import Callable

from bakersdozen.coach.detours import Detour, Waste
from bakersdozen.engine.moves import Move
from bakersdozen.engine.record import Record
from bakersdozen.solver.finishes import best_finishes
from bakersdozen.solver.verdict import never


def find_waste(
    record: Record, par_line: tuple[Move, ...] = (), cancelled: Callable[[], bool] = never
) -> Waste | None:
    """The costs and detours of a game. None if it is not won, or if cancelled."""
    trail = record.start.trail(record.moves)
    if not trail[-1].is_won:
        return None
    waste = Waste(tuple(best_finishes(trail, record.moves, par_line, cancelled)), ())
    detours = (
        Detour((at + 1,), cost, waste.finishes[at], 1, (record.moves[at].card,), None)
        for at, cost in enumerate(waste.costs)
        if cost
    )
    return None if cancelled() else waste._replace(detours=tuple(detours))
