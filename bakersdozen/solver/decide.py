"""Let several searches take turns, each within its memory, until one of them has an answer."""

from collections.abc import Callable
from itertools import chain, islice, repeat, zip_longest
from random import Random

from bakersdozen.solver.layout import Layout, Step
from bakersdozen.solver.search import Search, Taste, search
from bakersdozen.solver.tableau import Tableau
from bakersdozen.solver.unfold import unfold
from bakersdozen.solver.verdict import Verdict

#: The states that the main search may keep. The other two keep a quarter as many each.
CAPACITY = 160_000
#: The states that the main search has to itself, which is enough for most positions.
_HEAD_START = 300
_TURNS_A_POLL = 16


def decide(
    layout: Layout, stop: Callable[[], bool], capacity: int = CAPACITY
) -> tuple[Verdict, list[Step]]:
    """The verdict and, if it is winnable, moves after which banking alone wins."""
    tableau = Tableau(layout)
    turns = zip_longest(
        islice(search(tableau, Taste()), capacity),
        chain(repeat(None, _HEAD_START), _pooled(layout, capacity // 4)),
        chain(repeat(None, _HEAD_START), _scouts(tableau, capacity // 4)),
    )
    for turn, findings in enumerate(turns):
        for won, plan in filter(None, findings):
            return (Verdict.WINNABLE, unfold(layout, plan)) if won else (Verdict.LOST, [])
        if turn % _TURNS_A_POLL == 0 and stop():
            break
    return Verdict.UNKNOWN, []


def _pooled(layout: Layout, capacity: int) -> Search:
    """The pooled game has far fewer states, but only a loss there counts."""
    for finding in islice(search(Tableau(layout, freezing=False), Taste()), capacity):
        if not (finding and finding.won):
            yield finding


def _scouts(tableau: Tableau, capacity: int) -> Search:
    """Start afresh with other tastes, for ever: one early mistake can hold a search for long."""
    random = Random(0)
    size = _HEAD_START
    while True:
        taste = Taste(*(weight * random.lognormvariate(0, 0.6) for weight in Taste()))
        yield from islice(search(tableau, taste), size)
        size = min(size + size // 5, capacity)
