"""Let several searches take turns, each within its memory, until one of them has an answer."""

from collections.abc import Callable
from itertools import chain, repeat, zip_longest
from random import Random

from bakersdozen.engine.cards import ACE, KING
from bakersdozen.solver.encoding import Layout, Step
from bakersdozen.solver.search import Search, Weights, search
from bakersdozen.solver.state_space import StateSpace
from bakersdozen.solver.unfold import unfold
from bakersdozen.solver.verdict import Verdict

#: The states that the main search may keep. The other two keep a quarter as many each.
CAPACITY = 120_000
#: The states that the main search has to itself, which is enough for most positions.
_HEAD_START = 300
TURNS_A_POLL = 16
#: How many neighbouring ranks a pooled game counts, when to count them all takes too long.
_WIDTHS = (1, 2, 3, 4, 6, 8)


def decide(
    layout: Layout, stop: Callable[[], bool], capacity: int = CAPACITY
) -> tuple[Verdict, list[Step]]:
    """The verdict and, if it is winnable, moves after which banking alone wins."""
    space = StateSpace(layout)
    turns = zip_longest(
        search(space, Weights(), capacity),
        chain(repeat(None, _HEAD_START), _pooled(layout, capacity // 4)),
        chain(repeat(None, _HEAD_START), _scouts(space, capacity // 4)),
    )
    for turn, findings in enumerate(turns):
        for won, plan in filter(None, findings):
            return (Verdict.WINNABLE, unfold(layout, plan)) if won else (Verdict.LOST, [])
        if turn % TURNS_A_POLL == 0 and stop():
            break
    return Verdict.UNKNOWN, []


def _pooled(layout: Layout, capacity: int) -> Search:
    """Try to lose a pooled game: most losses come of a shortage in a few neighbouring ranks."""
    windows = [set(range(ACE, KING + 1))] + [
        set(range(low, low + width)) for width in _WIDTHS for low in range(ACE, KING + 2 - width)
    ]
    size = 4 * _HEAD_START
    while windows and size <= capacity:
        for window in windows.copy():
            if window not in windows:
                continue
            for finding in search(StateSpace(layout, counted=window), Weights(), size):
                if finding and finding.won:
                    # To count fewer ranks only makes the game easier still.
                    windows = [other for other in windows if not other <= window]
                else:
                    yield finding
        size *= 5


def _scouts(space: StateSpace, capacity: int) -> Search:
    """Start afresh with other tastes, for ever: one early mistake can hold a search for long."""
    random = Random(0)
    size = _HEAD_START
    while True:
        weights = Weights(*(weight * (2 * random.random()) ** 2 for weight in Weights()))
        yield from search(space, weights, size)
        size = min(size + size // 10, capacity)
