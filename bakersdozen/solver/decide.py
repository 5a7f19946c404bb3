"""Lets several searches take turns, each within its memory, until one of them has an answer."""

import gc
from collections.abc import Collection, Generator, Iterable, Iterator
from contextlib import contextmanager
from itertools import chain, cycle, islice
from random import Random

from bakersdozen.engine.cards import ACE, JACK, KING
from bakersdozen.solver.depth_first import depth_first
from bakersdozen.solver.encoding import Layout, Step
from bakersdozen.solver.priority import DIGGING, VARIED, Guide, VariedPriorities, Weights
from bakersdozen.solver.search import Finding, Search, search
from bakersdozen.solver.state_space import StateSpace
from bakersdozen.solver.unfold import unfold
from bakersdozen.solver.verdict import Poll, Verdict

#: The states that one of the main searches may keep.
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
_ALL_RANKS = range(ACE, KING + 1)
#: The rounds of ``decide_quickly`` before all searches join in, and then before narrowing leads.
_OPENING_ROUNDS, _EVEN_ROUNDS = 15, 50
#: The states of the pooled search's first try, and how closely the search keeps to a pooled plan.
_FIRST_POOLED, _POOLED_STRENGTH = 3000, 2


@contextmanager
def collector_paused() -> Iterator[None]:
    """Pause the garbage collector, whose passes over a search's states would take long."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


def decide(layout: Layout, stop: Poll, capacity: int = CAPACITY) -> tuple[Verdict, list[Step]]:
    """Returns the verdict and, if it is winnable, moves after which banking alone wins.

    Par and the shipped tables rest on these searches and their turns, which must never change.
    """
    space = StateSpace(layout)
    direct = search(space, Weights(), capacity)
    widening, narrowing = _widening(layout, space, capacity), _narrowing(layout, capacity // 2)
    # The first two decide most positions that can be decided quickly, and the others the rest.
    turns = chain(
        [direct] * _HEAD_START,
        ([direct, widening] * 2 + [narrowing]) * _FIRST_ROUNDS,
        [direct, widening] * _MIDDLE_ROUNDS,
        cycle([direct, narrowing, widening, narrowing, _restarts(space, capacity // 4)]),
    )
    return _first_answer(layout, turns, stop)


def decide_quickly(layout: Layout, stop: Poll) -> tuple[Verdict, list[Step]]:
    """Returns what ``decide`` does, but sooner on hard deals, and perhaps with another line.

    Par does not use this function, so its searches and their turns are free to be tuned.
    """
    space = StateSpace(layout)
    direct = search(space, Weights(), CAPACITY // 4)
    widening, narrowing = _widening(layout, space, CAPACITY), _narrowing(layout, CAPACITY // 2)
    varied = search(space, VARIED, CAPACITY, ranking=VariedPriorities)
    each_round = [direct, *[varied, widening, narrowing, _pooled(layout, space, CAPACITY // 4)] * 2]
    if not layout.fillers:
        each_round += [_depth_first_win(space, CAPACITY // 2)] * 2
        # This search soon ends, unless the deal is lost. So a large share of the turns is cheap.
        each_round += [_depth_first_loss(layout, CAPACITY * 3)] * 5
    turns = chain(
        [direct] * _HEAD_START,
        [direct, widening, varied, narrowing] * _OPENING_ROUNDS,
        each_round * _EVEN_ROUNDS,
        # A deal that is still open is often a loss that only the narrowing search can prove.
        cycle(each_round + [narrowing] * 8),
    )
    return _first_answer(layout, turns, stop)


def _first_answer(
    layout: Layout, turns: Iterable[Search], stop: Poll
) -> tuple[Verdict, list[Step]]:
    """Run each search for a turn, until one has a finding or ``stop`` says to end."""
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
    """Search an easier game. Only a loss is a finding. After a win, returns a guide to its plan."""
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


def _pooled(layout: Layout, space: StateSpace, capacity: int) -> Search:
    """Win the pooled game, and follow its plan in the real game. Retries with other weights."""
    random, pooled_game = Random(0), StateSpace(layout, _ALL_RANKS)
    weights, size = VARIED, min(_FIRST_POOLED, capacity)
    while True:
        for finding in search(pooled_game, weights, size, ranking=VariedPriorities):
            if finding and finding.won:
                guide = Guide(finding.plan, _ALL_RANKS, _POOLED_STRENGTH)
                yield from search(space, weights, size, guide, VariedPriorities)
            else:
                yield finding
        weights = Weights(*(int(weight * (0.5 + random.random())) for weight in VARIED))
        size = min(size + size // 5, capacity)


def _depth_first_loss(layout: Layout, capacity: int) -> Search:
    """Try every state of the pooled game. Only a loss is a finding."""
    for finding in depth_first(StateSpace(layout, _ALL_RANKS), capacity):
        if not (finding and finding.won):
            yield finding


def _depth_first_win(space: StateSpace, capacity: int) -> Search:
    """Search the real game depth first, in ever new orders. Only a win is a finding."""
    random = Random(0)
    while True:
        for finding in depth_first(space, capacity, random):
            yield finding if finding and finding.won else None
