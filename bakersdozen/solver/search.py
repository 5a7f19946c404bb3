"""Best-first search over states. It tries every play in the end, so to run dry proves a loss."""

from collections.abc import Iterator
from heapq import heappop, heappush
from itertools import count
from typing import NamedTuple

from bakersdozen.solver.cardsets import CardSet, singles, whole_ranks
from bakersdozen.solver.layout import FOUNDATION
from bakersdozen.solver.outlook import outlook
from bakersdozen.solver.tableau import Play, State, Tableau
from bakersdozen.solver.ties import Ties


class Taste(NamedTuple):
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


#: A search runs as it is read: None for each state that it keeps, and at last its finding.
Search = Iterator[Finding | None]

#: A state, the cost of the way there, and the trail and the play that came before it.
_Trail = tuple[State, float, "_Trail | None", "Play | None"]
_HOPELESS = -1


def search(tableau: Tableau, taste: Taste) -> Search:
    bank, rank_on_top, move, freeze, frozen_card, foresight, revisit = taste
    newest_first = count(0, -1)
    # A play waits here unmade, as most are never needed. An entry with no play is a state.
    queue: list[tuple[float, int, _Trail, Play | None]] = [
        (0, next(newest_first), (tableau.start, 0, None, None), None)
    ]
    seen: set[tuple[int, Ties]] = set()
    visits: dict[int, int] = {}
    while queue:
        priority, _, trail, play = heappop(queue)
        state, cost, _, _ = trail
        if play:
            cost += (-bank if play[1] == FOUNDATION else move) - play[2].relief
            state, *others = _best_first(tableau, tableau.after(state, play))
            for place, other in enumerate(others, 1):
                later = (other, cost, trail, play)
                heappush(queue, (priority + revisit * place, next(newest_first), later, None))
            trail = (state, cost, trail, play)
        _, bases, grounded, wanted, _, ties, frozen = state
        if not bases & ~grounded:
            yield Finding(True, _plan(trail))
            return

        pooled = (bases << 60 | wanted) << 60 | grounded & bases
        visited = visits.get(pooled, 0)
        if visited == _HOPELESS or (pooled, ties) in seen:
            continue
        seen.add((pooled, ties))
        visits[pooled] = visited + 1
        yield None

        if tableau.safe_card(state):
            heappush(queue, (priority, next(newest_first), trail, tableau.plays(state)[0]))
            continue
        delay = outlook(tableau, state)
        if delay is None:
            if not visited and outlook(tableau, state._replace(ties=(), frozen=0)) is None:
                visits[pooled] = _HOPELESS
            continue
        cost += foresight * delay + frozen_card * frozen.bit_count() + revisit * visited
        for play in tableau.plays(state):
            _, destination, uncovered, tops, freezes = play
            priority = (
                cost
                + (-bank if destination == FOUNDATION else move)
                - uncovered.relief
                - rank_on_top * (whole_ranks(tops).bit_count() >> 2)
                + (freeze if freezes else 0)
            )
            heappush(queue, (priority, next(newest_first), trail, play))
    yield Finding(False, [])


def _best_first(tableau: Tableau, states: list[State]) -> list[State]:
    """Prefer to freeze few cards, and least of all the bases that are in the way."""

    def harm(frozen: CardSet, bases: CardSet) -> int:
        return 4 * frozen.bit_count() + sum(
            2 + tableau.beneath[base].relief for base in singles(frozen & bases)
        )

    if len(states) > 1:
        states.sort(key=lambda state: harm(state.frozen, state.bases & ~state.grounded))
    return states


def _plan(trail: _Trail) -> list[Stage]:
    plan = []
    state, _, before, play = trail
    while before and play:
        plan.append(Stage(play[0].bit_length() - 1, play[1], state.ties))
        state, _, before, play = before
    return plan[::-1]
