"""Find the move that lost a game.

No move leads from a lost position to a winnable one. So one proof colours everything on one side
of it, and bisection finds the turning point in a few searches.
"""

from collections.abc import Sequence

from bakersdozen.engine.moves import Move
from bakersdozen.engine.position import Position
from bakersdozen.solver.solve import solve
from bakersdozen.solver.verdict import Poll, Review, Verdict, never

#: Searches that may run out of time before the rest of the game is left as "not sure".
_PATIENCE = 8


def review(
    start: Position,
    moves: Sequence[Move],
    timeout: float = 1.0,
    cancelled: Poll = never,
) -> Review:
    """Judge every position of a game, with ``timeout`` seconds for each one that is searched."""
    positions = start.trail(moves)
    last_winnable, first_lost = -1, len(positions)
    better: tuple[Move, ...] = ()
    undecided: list[int] = []
    at: int | None = len(moves)  # The end first: if it is winnable, so was the whole game.
    while at is not None and len(undecided) < _PATIENCE and not cancelled():
        solution = solve(positions[at], timeout, cancelled)
        if solution.verdict is Verdict.WINNABLE:
            last_winnable, better = at, solution.moves
        elif solution.verdict is Verdict.LOST:
            first_lost = at
        else:
            undecided.append(at)
        at = _next_to_search(last_winnable, first_lost, undecided)
    verdicts = (
        (Verdict.WINNABLE,) * (last_winnable + 1)
        + (Verdict.UNKNOWN,) * (first_lost - last_winnable - 1)
        + (Verdict.LOST,) * (len(positions) - first_lost)
    )
    turned = 0 < first_lost == last_winnable + 1 < len(positions)
    return Review(verdicts, first_lost if turned else None, better)


def _next_to_search(last_winnable: int, first_lost: int, undecided: list[int]) -> int | None:
    """The middle of the widest stretch of open positions that no search has tried."""
    inside = sorted(at for at in undecided if last_winnable < at < first_lost)
    stretches = zip([last_winnable, *inside], [*inside, first_lost], strict=True)
    low, high = max(stretches, key=lambda stretch: stretch[1] - stretch[0])
    return (low + high) // 2 if high - low > 1 else None
