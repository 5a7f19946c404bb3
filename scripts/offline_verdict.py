"""Verdicts for the shipped tables: limited by effort, not by the clock, so the same everywhere."""

from itertools import count

from bakersdozen.engine.position import Position
from bakersdozen.solver.beam import beam
from bakersdozen.solver.checks import checked_win
from bakersdozen.solver.decide import TURN, decide
from bakersdozen.solver.encoding import Layout, to_moves
from bakersdozen.solver.replay import replay
from bakersdozen.solver.verdict import Verdict, never


def offline_verdict(position: Position, states: int) -> Verdict:
    """The verdict once the searches have looked at so many states. The engine replays every win.

    Memory grows with ``states``, by up to about 3 kB each.
    """
    layout = Layout.of(position)
    verdict, moves = Verdict.WINNABLE, beam(layout, 4, never)
    if moves is None:
        taken = count(0, TURN)
        verdict, moves = decide(layout, lambda: next(taken) >= states, capacity=states)
    if verdict is Verdict.WINNABLE:
        checked_win(position, to_moves(replay(layout, moves) or ()))
    return verdict
