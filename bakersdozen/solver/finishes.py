"""Find a short win from every position of a won game, with a fixed amount of work."""

from collections.abc import Callable, Sequence

from bakersdozen.engine.moves import Move
from bakersdozen.engine.position import Position
from bakersdozen.solver.checks import checked_win
from bakersdozen.solver.encoding import Layout, to_moves, to_steps
from bakersdozen.solver.shorten import improve


def best_finishes(
    trail: Sequence[Position],
    moves: Sequence[Move],
    known: tuple[Move, ...],
    cancelled: Callable[[], bool],
) -> list[tuple[Move, ...]]:
    """A win from each position, never longer than its move plus the next position's win."""
    finishes: list[tuple[Move, ...]] = [()] * len(trail)
    for at in reversed(range(len(moves))):
        line = (moves[at], *finishes[at + 1])
        found = improve(Layout.of(trail[at]), to_steps(line), (), cancelled)
        finishes[at] = checked_win(trail[at], min(line, to_moves(found), key=len))
    finishes[0] = min(finishes[0], known or finishes[0], key=len)
    return finishes
