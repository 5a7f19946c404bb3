"""Best-first search over states. It tries every play in the end, so to run dry proves a loss."""

from collections.abc import Iterator
from heapq import heappop, heappush
from itertools import count
from typing import NamedTuple

from bakersdozen.solver.encoding import whole_ranks
from bakersdozen.solver.guide import Guide, Stage
from bakersdozen.solver.priority import Priorities, Weights
from bakersdozen.solver.relaxation import outlook
from bakersdozen.solver.state_space import Play, State, StateSpace
from bakersdozen.solver.ties import Ties, allows


class Finding(NamedTuple):
    won: bool
    plan: list[Stage]


#: A search runs as it is read: None for each state that it looks at, and at last its finding.
Search = Iterator[Finding | None]

#: The ties of a state, and the trail and the play that came before it.
_Trail = tuple[Ties, "_Trail | None", "Play | None"]
#: A state that offers a choice, and the way there.
_Fork = tuple[State, _Trail | None]
#: A play waits unmade, as most are never needed; once made, with the states it has yet to give.
#: It begins with its priority, a number that breaks ties, and the cost of the way there.
_Entry = tuple[int, int, int, _Fork, Play | None, Iterator[State] | None]
_HOPELESS = -1


def search(
    space: StateSpace, weights: Weights, capacity: int, guide: Guide | None = None
) -> Search:
    """Ends with no finding rather than keep more than ``capacity`` states."""
    priorities = Priorities(space, weights, guide).of_plays
    newest_first = count(0, -1)
    queue: list[_Entry] = [(0, 1, 0, (space.start, None), None, iter([space.start]))]
    seen: dict[int, tuple[Ties, ...]] = {}
    visits: dict[int, int] = {}
    while queue:
        priority, _, cost, fork, play, outcomes = heappop(queue)
        state, trail = fork
        while True:
            if outcomes is None:
                assert play
                made = space.after(state, play)
                if type(made) is list and len(made) == 1:
                    state = made[0]
                else:
                    outcomes, fork = iter(made), (state, trail)
            if outcomes is not None:
                if (outcome := next(outcomes, None)) is None:
                    break
                later = priority + weights.other_outcome
                heappush(queue, (later, next(newest_first), cost, fork, play, outcomes))
                state, outcomes = outcome, None
            yield None
            _, bases, grounded, wanted, tops, ties, frozen = state
            trail = (ties, trail, play)
            if not bases & ~grounded:
                yield Finding(True, _plan(trail))
                return

            # All of the state but what is frozen, in one number.
            pooled = ((bases << 60 | wanted) << 60 | grounded & bases) << 60 | whole_ranks(tops)
            if (visited := visits.get(pooled, 0)) == _HOPELESS:
                break
            alike = seen.get(key := pooled << 60 | frozen, ())
            if alike and (ties in alike or any(allows(other, ties) for other in alike)):
                break
            if (capacity := capacity - 1) < 0:
                return
            seen[key] = (*alike, ties)
            visits[pooled] = visited + 1

            plays = space.plays(state)
            if len(plays) == 1:
                play = plays[0]
                continue
            if (delay := outlook(space, state)) is not None:
                fork = (state, trail)
                for priority, way, play in priorities(state, plays, cost, delay, visited):
                    heappush(queue, (priority, next(newest_first), way, fork, play, None))
            elif visited == 1 and outlook(space, state._replace(ties=(), frozen=0)) is None:
                visits[pooled] = _HOPELESS
            break
    yield Finding(False, [])


def _plan(trail: _Trail) -> list[Stage]:
    plan = []
    ties, before, play = trail
    while before and play:
        plan.append(Stage(play[0].bit_length() - 1, play[1], ties))
        ties, before, play = before
    return plan[::-1]
