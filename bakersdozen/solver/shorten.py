"""Take the needless moves out of a winning line."""

from collections.abc import Iterable, Iterator

from bakersdozen.solver.beam import beam
from bakersdozen.solver.encoding import FOUNDATION, Layout, Step
from bakersdozen.solver.replay import replay, without_circles
from bakersdozen.solver.verdict import Poll


def improve(
    layout: Layout, moves: list[Step], beams: Iterable[tuple[int, int]], stop: Poll
) -> list[Step]:
    """Shorten a win, and let wider beams try to beat it.

    Each beam is a width, and the count of moves between columns above which it is worth running.
    """
    line = shorten(layout, moves, stop)
    for width, enough in beams:
        length = len(_between_columns(line))
        if length > enough and (found := beam(layout, width, stop, length)):
            line = min(line, shorten(layout, found, stop), key=len)
    return line


def shorten(layout: Layout, moves: list[Step], stop: Poll) -> list[Step]:
    """A whole winning line from moves after which banking wins. If stopped, the best so far."""
    line = replay(layout, moves)
    assert line is not None, "the search only reports moves that win"
    moves = _between_columns(line)
    at = tried = 0
    while tried < len(moves) and not stop():
        at = (at - 1) % len(moves)
        tried += 1
        for fewer in _one_fewer(moves, at):
            if shorter := replay(layout, fewer):
                line, moves, tried = shorter, _between_columns(shorter), 0
                break
    return without_circles(layout, line)


def _between_columns(line: list[Step]) -> list[Step]:
    return [step for step in line if step[1] != FOUNDATION]


def _one_fewer(moves: list[Step], at: int) -> Iterator[list[Step]]:
    """The card stays where it is; or it goes straight to where it is moved next."""
    before, after = moves[:at], moves[at + 1 :]
    yield before + after
    for again, step in enumerate(after):
        if step[0] == moves[at][0]:
            yield [*before, step, *after[:again], *after[again + 1 :]]
            return
