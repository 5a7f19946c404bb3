"""A deal's par: a short win, found with a fixed amount of work."""

from collections.abc import Callable
from itertools import count

from bakersdozen.engine.moves import Move
from bakersdozen.engine.position import Position
from bakersdozen.solver.beam import beam
from bakersdozen.solver.decide import decide
from bakersdozen.solver.encoding import Layout, to_moves
from bakersdozen.solver.shorten import shorten
from bakersdozen.solver.verdict import Verdict, never

_WIDTH = 200
_POLLS = 3000


def par(position: Position, cancelled: Callable[[], bool] = never) -> tuple[Move, ...] | None:
    """A short winning line, the same on every machine. None if none is found, or if cancelled."""
    layout = Layout.of(position)
    moves = beam(layout, _WIDTH, cancelled)
    if moves is None:
        polls = count()
        verdict, moves = decide(layout, lambda: next(polls) >= _POLLS or cancelled())
        if verdict is not Verdict.WINNABLE:
            return None
    line = to_moves(shorten(layout, moves, cancelled))
    return None if cancelled() else line
