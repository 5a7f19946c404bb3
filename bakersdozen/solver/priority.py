"""Which play the search tries first. Lower is sooner, and no priority can change a verdict.

The weights are whole numbers, so every machine searches alike. docs/solver.md says how they were
fitted.
"""

from typing import NamedTuple

from bakersdozen.solver.cardsets import ALL_CARDS, KINGS, UNITS, CardSet
from bakersdozen.solver.encoding import FOUNDATION
from bakersdozen.solver.guide import Guide
from bakersdozen.solver.state_space import PARENT, Play, State, StateSpace


class Weights(NamedTuple):
    # The cost of a card by where it is after the play.
    base: int = 38
    on_parent: int = 14
    buried: int = 7
    #: More for a card on a parent, if its own rank is not on top.
    covered: int = 10
    #: More for a Queen that has yet to leave lower cards.
    blocking_queen: int = 66
    # Rewards, after the play.
    rank_on_top: int = 38
    rank_twice_on_top: int = 18
    king_on_top: int = 27
    movable_base: int = 15
    bankable_card: int = 23
    #: For a card above a lower one of its suit, if two parents are on top.
    room_for_blocker: int = 10
    # Costs, before the play.
    outlook: int = 1
    frozen_card: int = 3
    frozen_wanted: int = 17
    each_play: int = 7
    # The cost of each doubling of the earlier states that are alike in some way. These costs lead
    # the search away from a part of the game in which it finds nothing.
    same_but_frozen: int = 71
    same_bases: int = 28
    same_foundations: int = 12
    #: The cost of each further choice of frozen cards.
    other_outcome: int = 85


class Priorities:
    def __init__(self, space: StateSpace, weights: Weights, guide: Guide | None) -> None:
        self._space, self._weights, self._guide = space, weights, guide
        self._with_bases: dict[CardSet, int] = {}
        self._with_wanted: dict[CardSet, int] = {}
        #: What it costs that each base leaves, apart from where it goes.
        self._leaving = {
            base: weights.base * (bool(under.run) - 1)
            + weights.on_parent * (under.run ^ under.base).bit_count()
            - weights.buried * under.run.bit_count()
            - weights.blocking_queen * bool(base & space.blockers & KINGS >> 4)
            for base, under in space.beneath.items()
        }

    def of_plays(
        self, state: State, plays: list[Play], way: int, outlook: int, visits: int
    ) -> list[tuple[int, int, Play]]:
        """Each play with its priority, and with what the guide has charged on the way there."""
        space, weights, guide = self._space, self._weights, self._guide
        pool, bases, grounded, wanted, _, _, frozen = state
        pending, on_parents = bases & ~grounded, pool & ~bases
        buried = wanted * UNITS & ALL_CARDS & ~pool
        self._with_bases[pending] = same_bases = self._with_bases.get(pending, -1) + 1
        self._with_wanted[wanted] = same_wanted = self._with_wanted.get(wanted, -1) + 1
        unplayed = bases | buried
        common = (
            weights.base * bases.bit_count()
            + weights.on_parent * on_parents.bit_count()
            + weights.buried * buried.bit_count()
            + weights.blocking_queen * (unplayed & space.blockers & KINGS >> 4).bit_count()
            + weights.outlook * outlook
            + weights.frozen_card * frozen.bit_count()
            + weights.frozen_wanted * (frozen & wanted).bit_count()
            + weights.each_play * len(plays)
            + weights.same_but_frozen * visits.bit_length()
            + weights.same_bases * same_bases.bit_length()
            + weights.same_foundations * same_wanted.bit_length()
        )
        must_move = (unplayed & space.own_suit_blockers) << 4
        raised, uncounted, leaving = ALL_CARDS & ~grounded, space.uncounted & UNITS, self._leaving
        found = []
        for play in plays:
            card, destination, (_, run, base, _, _), tops, _ = play
            # The first bit of each rank that is on top, and of each that is there twice.
            twice = (tops >> 1 | tops >> 2 | tops >> 3 | tops & uncounted) & UNITS
            once = tops & UNITS | twice
            on_top = 15 * once
            placed, movable, ready = on_parents | run ^ base, pending | base & raised, wanted
            if card & bases:
                cost = common + leaving.get(card, 0)
                movable &= ~card
            else:
                cost = common - weights.on_parent
                placed ^= card
            if destination == FOUNDATION:
                ready += 15 * card
            elif destination == PARENT:
                cost += weights.on_parent
                placed |= card
            else:
                cost += weights.base
            if on_top & KINGS:
                cost -= weights.king_on_top
            cost += (
                weights.covered * (placed & ~on_top).bit_count()
                - weights.rank_on_top * once.bit_count()
                - weights.rank_twice_on_top * twice.bit_count()
                - weights.movable_base * (movable & on_top & on_top >> 4).bit_count()
                - weights.bankable_card * (ready & (pool | run) & on_top).bit_count()
                - weights.room_for_blocker * (must_move & ~(card << 4) & 15 * twice).bit_count()
            )
            onward = way + guide.cost(card, destination, unplayed) if guide else 0
            found.append((cost + onward, onward, play))
        return found
