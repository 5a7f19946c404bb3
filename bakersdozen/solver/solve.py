"""Decide whether a position can be won, and find a short way to win it."""

from time import perf_counter

from bakersdozen.engine.position import Position
from bakersdozen.solver.beam import beam
from bakersdozen.solver.checks import checked_win
from bakersdozen.solver.decide import collector_paused, decide_quickly
from bakersdozen.solver.encoding import Layout, to_moves
from bakersdozen.solver.shorten import improve
from bakersdozen.solver.verdict import Poll, Solution, Verdict, never

_FIRST_WIDTH = 5
#: Wider beams, each tried while the line has more than so many moves between columns.
_WIDER = ((20, 22), (80, 32))
#: Freeing a search's memory takes up to this share of the time spent filling it.
_TO_FREE = 0.04


def solve(position: Position, timeout: float = 1.0, cancelled: Poll = never) -> Solution:
    """Returns winnable with a line, lost on proof, or unknown when out of time or cancelled.

    The engine has played the line to a win. Given enough time, the same position always gets the
    same line. Raises UnmodelledRules for rules that the solver does not model.
    """
    began = perf_counter()
    layout = Layout.of(position)
    deadline = began + (1 - _TO_FREE) * timeout

    def stop() -> bool:
        return perf_counter() >= deadline or cancelled()

    with collector_paused():
        verdict, moves = Verdict.WINNABLE, beam(layout, _FIRST_WIDTH, stop)
        if moves is None:
            verdict, moves = decide_quickly(layout, stop)
            if verdict is not Verdict.WINNABLE:
                return Solution(verdict, (), perf_counter() - began)
        line = to_moves(improve(layout, moves, _WIDER, stop))
    return Solution(verdict, checked_win(position, line), perf_counter() - began)
