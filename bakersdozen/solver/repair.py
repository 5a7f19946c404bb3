"""Carry a winning line over to a nearby position, with no search."""

from collections.abc import Sequence

from bakersdozen.engine.moves import Move, Spot
from bakersdozen.engine.position import Position
from bakersdozen.solver.checks import checked_win, is_win
from bakersdozen.solver.encoding import FLOOR, Layout, Step, to_moves, to_steps
from bakersdozen.solver.replay import replay, without_circles


def repair(position: Position, line: Sequence[Move]) -> tuple[Move, ...] | None:
    """A winning line from this position, made of one that won from a position near it.

    It always succeeds if the player has followed the line, or has only banked spare cards.
    """
    if (rest := _rest_of(line, position)) is not None:
        return rest
    layout, steps = Layout.of(position), to_steps(line)
    for attempt in (_still_to_make(steps, layout), steps):
        if mended := replay(layout, attempt):
            return checked_win(position, to_moves(without_circles(layout, mended)))
    return None


def _rest_of(line: Sequence[Move], position: Position) -> tuple[Move, ...] | None:
    """The shortest end of the line that wins as it stands."""
    unbanked = sum(map(len, position.columns))
    for start in range(len(line), -1, -1):
        if not unbanked and is_win(position, line[start:]):
            return tuple(line[start:])
        if start and line[start - 1].target is Spot.FOUNDATION:
            unbanked -= 1
    return None


def _still_to_make(steps: list[Step], layout: Layout) -> list[Step]:
    """Leave out each card's moves up to the one that put it where it lies."""
    made: dict[int, int] = {}
    for column in layout.columns:
        for step in zip(column, (FLOOR, *column), strict=False):
            if step in steps:
                made[step[0]] = steps.index(step)
    return [step for at, step in enumerate(steps) if at > made.get(step[0], -1)]
