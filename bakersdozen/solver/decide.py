"""Lets several searches take turns, each within its memory, until one of them has an answer."""

import gc
from collections.abc import Collection, Generator, Iterator
from contextlib import contextmanager
from itertools import chain, cycle, islice
from random import Random

from bakersdozen.engine.cards import ACE, JACK, KING
from bakersdozen.solver.encoding import Layout, Step
from bakersdozen.solver.guide import Guide
from bakersdozen.solver.pooled import pooled_search
from bakersdozen.solver.priority import DIGGING, Weights
from bakersdozen.solver.search import Finding, Search, search
from bakersdozen.solver.state_space import StateSpace
from bakersdozen.solver.unfold import unfold
from bakersdozen.solver.verdict import Poll, Verdict


@contextmanager
def collector_paused() -> Iterator[None]:
    """A search leaves no cycles to speak of, and a pass over its states would stall it for long."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


#: The states that each of the first two searches may keep.
CAPACITY = 80_000
#: The states that a search looks at in one turn. There is a poll after each.
TURN = 32
#: The turns that the direct search has to itself; the rounds that give the narrowing search time
#: for one quick try; and the rounds without it.
_HEAD_START, _FIRST_ROUNDS, _MIDDLE_ROUNDS = 30, 45, 300
#: The states of a quick search at first, and how many times as many a thorough one keeps.
_QUICK, _THOROUGH = 100, 30
_FIRST_RESTART = 600
_PARENT_RANKS = range(ACE + 1, KING + 1)


def decide(
    layout: Layout, stop: Poll, capacity: int = CAPACITY, pooled: bool = False
) -> tuple[Verdict, list[Step]]:
    """The verdict and, if it is winnable, moves after which banking alone wins.

    ``pooled`` adds a fifth search. Par and the shipped tables rest on the turns without it, so
    those must never change.
    """
    space = StateSpace(layout)
    direct = search(space, Weights(), capacity)
    widening, narrowing = _widening(layout, space, capacity), _narrowing(layout, capacity // 2)
    added = [pooled_search(layout, space, capacity // 4)] * 2 if pooled else []
    # The first two decide most positions that can be decided quickly, and the others the rest.
    turns = chain(
        [direct] * _HEAD_START,
        ([direct, widening] * 2 + [narrowing, *added]) * _FIRST_ROUNDS,
        [direct, widening, *added] * _MIDDLE_ROUNDS,
        cycle([direct, narrowing, widening, narrowing, _restarts(space, capacity // 4), *added]),
    )
    for running in turns:
        for won, plan in filter(None, islice(running, TURN)):
            return (Verdict.WINNABLE, unfold(layout, plan)) if won else (Verdict.LOST, [])
        if stop():
            break
    return Verdict.UNKNOWN, []


def _widening(layout: Layout, space: StateSpace, capacity: int) -> Search:
    """Count the highest ranks, then more and more. Each win guides the search of the next game."""
    guide = None
    for lowest in range(JACK, ACE, -2):
        guide = yield from _try_to_lose(layout, range(lowest, KING + 1), DIGGING, capacity, guide)
        if guide is None:
            return
    yield from search(space, DIGGING, capacity, guide)


def _narrowing(layout: Layout, capacity: int) -> Search:
    """Stop counting each rank without which the game is no quick win, and try to lose the rest."""
    effort = _QUICK
    while effort <= capacity:
        counted = set(_PARENT_RANKS)
        for rank in _PARENT_RANKS:
            if (yield from _try_to_lose(layout, counted - {rank}, Weights(), effort)) is None:
                counted.remove(rank)
        yield from _try_to_lose(layout, counted, Weights(), min(effort * _THOROUGH, capacity))
        effort *= 6


def _try_to_lose(
    layout: Layout,
    counted: Collection[int],
    weights: Weights,
    capacity: int,
    guide: Guide | None = None,
) -> Generator[Finding | None, None, Guide | None]:
    """Search an easier game. A win is no finding, as it proves nothing: it returns a guide."""
    for finding in search(StateSpace(layout, counted, freezing=True), weights, capacity, guide):
        if finding and finding.won:
            return Guide(finding.plan, counted)
        yield finding
    return None


def _restarts(space: StateSpace, capacity: int) -> Search:
    """Start afresh with other weights, for ever: one early mistake can hold a search for long."""
    random = Random(0)
    size = _FIRST_RESTART
    while True:
        weights = Weights(*(int(weight * 2 * random.random()) for weight in Weights()))
        yield from search(space, weights, size)
        size = min(size + size // 10, capacity)
