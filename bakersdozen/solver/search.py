"""Best-first search over states. It tries every play in the end, so to run dry proves a loss."""

from collections.abc import Iterator
from heapq import heappop, heappush
from itertools import count
from typing import NamedTuple

from bakersdozen.solver.encoding import ALL_CARDS, FLOORS, KINGS, whole_ranks
from bakersdozen.solver.priority import Guide, Priorities, Weights
from bakersdozen.solver.state_space import Play, Stage, State, StateSpace
from bakersdozen.solver.ties import Ties, allows, surely_frozen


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
#: A round of the outlook costs this much, and one more for each base that has yet to leave.
_ROUND = 5


def search(
    space: StateSpace,
    weights: Weights,
    capacity: int,
    guide: Guide | None = None,
    ranking: type[Priorities] = Priorities,
) -> Search:
    """Search for a win. The search ends with no finding once it holds ``capacity`` states."""
    priorities = ranking(space, weights, guide).of_plays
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


def outlook(space: StateSpace, state: State) -> int | None:
    """Returns how slowly a far easier game uncovers every card, or None if the state is lost.

    In this game a top card is never used up. So no play is a mistake, and all plays are made at
    once, round after round. If even this game gets stuck, the real one is lost.
    """
    pool, bases, grounded, wanted, tops, ties, frozen = state
    beneath, liftable = space.beneath, space.liftable
    on_parents = pool & ~bases
    on_top = thawed_for = whole_ranks(tops)
    room = FLOORS if space.fillers else 0
    # Room for a King is a parent like any other. Room for more may free anything.
    opens_all = FLOORS if space.fillers & ~KINGS else 0
    rounds = waiting = 0
    raised = ALL_CARDS & ~grounded
    while bases & raised and not on_top & opens_all:
        if frozen & (on_top ^ thawed_for):
            frozen, thawed_for = surely_frozen(ties, on_top, space.uncounted), on_top
        loose = on_top & ~frozen if frozen else on_top
        banked = pool & wanted & loose
        lifted = bases & loose & (on_top >> 4 | wanted)
        if liftable and (aside := liftable & loose & (on_parents | bases & raised)):
            on_top |= whole_ranks(aside & on_parents) << 4
            on_parents &= ~aside
            lifted |= aside & bases
        elif not (banked or lifted):
            return None
        rounds += 1
        if banked:
            pool ^= banked
            wanted += 15 * banked
            if banked & on_parents:
                on_top |= whole_ranks(banked & on_parents) << 4
        bases ^= lifted
        if lifted & grounded:
            on_top |= room
            lifted &= raised
        while lifted:
            card = lifted & -lifted
            lifted ^= card
            top, run, base, run_ties, _ = beneath[card]
            pool |= run
            bases |= base
            if run_ties:
                on_parents |= run ^ base
            on_top |= top * 15
            waiting += rounds
    return _ROUND * rounds + waiting


def _plan(trail: _Trail) -> list[Stage]:
    plan = []
    ties, before, play = trail
    while before and play:
        plan.append(Stage(play[0].bit_length() - 1, play[1], ties))
        ties, before, play = before
    return plan[::-1]
