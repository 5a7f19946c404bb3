"""Best-first search over states. It tries every play in the end, so to run dry proves a loss."""

from collections.abc import Iterator
from heapq import heappop, heappush
from itertools import count
from typing import NamedTuple

from bakersdozen.solver.cardsets import whole_ranks
from bakersdozen.solver.encoding import FOUNDATION
from bakersdozen.solver.relaxation import outlook
from bakersdozen.solver.state_space import Play, State, StateSpace
from bakersdozen.solver.ties import Ties


class Weights(NamedTuple):
    """What the search tries first, in units of disorder. No taste can change a verdict."""

    #: Rewards: for a banked card, and for each rank that is on top.
    bank: float = 2.5
    rank_on_top: float = 3.5
    #: Costs: of any other play, of a play that freezes, and of each frozen card.
    move: float = 6.5
    freeze: float = 10
    frozen_card: float = 1.3
    outlook: float = 0.45
    #: The cost of each earlier state that differs only in what is frozen.
    revisit: float = 12


class Stage(NamedTuple):
    """One play of a winning plan, and the ties that hold after it."""

    card: int
    destination: int
    ties: Ties


class Finding(NamedTuple):
    won: bool
    plan: list[Stage]


#: A search runs as it is read: None for each state that it looks at, and at last its finding.
Search = Iterator[Finding | None]

#: A state, the cost of the way there, and the trail and the play that came before it.
_Trail = tuple[State, float, "_Trail | None", "Play | None"]
#: A play waits unmade, as most are never needed; once made, with the states it has yet to give.
_Entry = tuple[float, int, _Trail | None, Play | None, Iterator[State] | None]
_HOPELESS = -1


def search(space: StateSpace, weights: Weights, capacity: int) -> Search:
    """Ends with no finding rather than keep more than ``capacity`` states."""
    bank, rank_on_top, move, freeze, frozen_card, foresight, revisit = weights
    newest_first = count(0, -1)
    queue: list[_Entry] = [(0, next(newest_first), None, None, iter([space.start]))]
    seen: set[tuple[int, Ties]] = set()
    visits: dict[int, int] = {}
    while queue:
        priority, _, before, play, outcomes = heappop(queue)
        cost = 0.0
        if before and play:
            outcomes = outcomes or space.after(before[0], play)
            cost = before[1] + (-bank if play[1] == FOUNDATION else move) - play[2].relief
        assert outcomes
        if (state := next(outcomes, None)) is None:
            continue
        yield None
        trail = (state, cost, before, play)
        _, bases, grounded, wanted, tops, ties, frozen = state
        if not bases & ~grounded:
            yield Finding(True, _plan(trail))
            return

        # All of the state but its ties, in one number.
        pooled = ((bases << 60 | wanted) << 60 | grounded & bases) << 60 | whole_ranks(tops)
        visited = visits.get(pooled, 0)
        if visited == _HOPELESS:
            continue
        if ties:
            heappush(queue, (priority + revisit, next(newest_first), before, play, outcomes))
        if (pooled, ties) in seen:
            continue
        if len(seen) == capacity:
            return
        seen.add((pooled, ties))
        visits[pooled] = visited + 1

        plays = space.plays(state)
        if len(plays) == 1:
            heappush(queue, (priority, next(newest_first), trail, plays[0], None))
            continue
        delay = outlook(space, state)
        if delay is None:
            if not visited and outlook(space, state._replace(ties=(), frozen=0)) is None:
                visits[pooled] = _HOPELESS
            continue
        cost += foresight * delay + frozen_card * frozen.bit_count() + revisit * visited
        for play in plays:
            _, destination, uncovered, tops, freezes = play
            priority = (
                cost
                + (-bank if destination == FOUNDATION else move)
                - uncovered.relief
                - rank_on_top * (whole_ranks(tops).bit_count() >> 2)
                + (freeze if freezes else 0)
            )
            heappush(queue, (priority, next(newest_first), trail, play, None))
    yield Finding(False, [])


def _plan(trail: _Trail) -> list[Stage]:
    plan = []
    state, _, before, play = trail
    while before and play:
        plan.append(Stage(play[0].bit_length() - 1, play[1], state.ties))
        state, _, before, play = before
    return plan[::-1]
