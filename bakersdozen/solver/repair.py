"""Carry a winning line over to a nearby position, with no search."""

from collections.abc import Sequence

from bakersdozen.engine.moves import Move
from bakersdozen.engine.position import Position
from bakersdozen.solver.layout import Layout, to_moves, to_steps
from bakersdozen.solver.replay import replay


def repair(position: Position, line: Sequence[Move]) -> tuple[Move, ...] | None:
    """A winning line from this position, made of one that won from a position near it."""
    mended = replay(Layout.of(position), to_steps(line))
    return None if mended is None else to_moves(mended)
