"""A deal's par: a short win, found with a fixed amount of work."""

from itertools import count

from bakersdozen.engine.moves import Move
from bakersdozen.engine.position import Position
from bakersdozen.solver.beam import beam
from bakersdozen.solver.checks import checked_win
from bakersdozen.solver.decide import collector_paused, decide
from bakersdozen.solver.encoding import Layout, to_moves
from bakersdozen.solver.shorten import improve
from bakersdozen.solver.verdict import Poll, Verdict, never

_FIRST_WIDTH = 30
#: Wider beams, each tried while the line has more than so many moves between columns.
_WIDER = ((400, 0), (1500, 28))
#: The turns that the full search may take to find any win.
_TURNS = 6000


def par(position: Position, cancelled: Poll = never) -> tuple[Move, ...] | None:
    """Returns a short win, the same on every machine; None if cancelled or if no win is found."""
    layout, turns = Layout.of(position), count()
    with collector_paused():
        moves = beam(layout, _FIRST_WIDTH, cancelled)
        if moves is None:
            verdict, moves = decide(layout, lambda: next(turns) >= _TURNS or cancelled())
            if verdict is not Verdict.WINNABLE:
                return None
        line = to_moves(improve(layout, moves, _WIDER, cancelled))
    return None if cancelled() else checked_win(position, line)
