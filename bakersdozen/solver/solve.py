"""Decide whether a position can be won, and find a short way to win it."""

import gc
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from time import perf_counter

from bakersdozen.engine.position import Position
from bakersdozen.solver.beam import beam
from bakersdozen.solver.decide import decide
from bakersdozen.solver.encoding import Layout, to_moves
from bakersdozen.solver.shorten import shorten
from bakersdozen.solver.verdict import Solution, Verdict, never

_NARROW, _WIDE = 8, 24
#: Freeing a search's memory takes up to this share of the time spent filling it.
_TO_FREE = 0.04


def solve(
    position: Position, timeout: float = 1.0, cancelled: Callable[[], bool] = never
) -> Solution:
    """Winnable with a line, lost on proof, or unknown when out of time or cancelled.

    Given enough time, the same position always gets the same line.
    """
    began = perf_counter()
    layout = Layout.of(position)

    def until(share: float) -> Callable[[], bool]:
        deadline = began + share * timeout
        return lambda: perf_counter() >= deadline or cancelled()

    stop = until(1 - _TO_FREE)
    with _collector_paused():
        verdict, moves = Verdict.WINNABLE, beam(layout, _NARROW, stop)
        if moves is None:
            verdict, moves = decide(layout, stop)
            if verdict is not Verdict.WINNABLE:
                return Solution(verdict, (), perf_counter() - began)
            moves = beam(layout, _WIDE, stop) or moves
        line = to_moves(shorten(layout, moves, stop))
    return Solution(verdict, line, perf_counter() - began)


@contextmanager
def _collector_paused() -> Iterator[None]:
    """A search leaves no cycles to speak of, and a pass over its states would stall it for long."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()
