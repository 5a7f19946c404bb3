"""Which play the search tries first. Lower is sooner, and no priority can change a verdict.

The weights are whole numbers, so every machine searches alike. docs/solver.md says how they were
fitted.
"""

from collections.abc import Collection
from typing import NamedTuple

from bakersdozen.engine.cards import KING
from bakersdozen.solver.encoding import (
    ALL_CARDS,
    FOUNDATION,
    KINGS,
    UNITS,
    CardSet,
    of_ranks,
    singles,
)
from bakersdozen.solver.state_space import PARENT, Play, Stage, State, StateSpace

_HIGH = of_ranks(range(9, KING + 1))
#: A guide's cost for a play that its plan makes, and more for each play that the plan makes first.
_PLANNED, _TOO_EARLY, _MOST_EARLY = -30, 40, 4
#: A guide's cost for a play that its plan does without, by the play's destination.
_UNPLANNED = {FOUNDATION: 75, PARENT: 150}


class Weights(NamedTuple):
    """The terms of a priority. Par rests on these defaults, and on their number and order."""

    # The cost of a card by where it is after the play.
    base: int = 28
    on_parent: int = 17
    buried: int = 13
    #: More for a card on a parent, and for a pending base, if its own rank is not on top.
    covered: int = 4
    covered_base: int = 15
    # A *pending* base has yet to leave the card beneath it. Its cost, and more by what it blocks.
    pending: int = 10
    disorder: int = -1
    blocking_queen: int = 18
    # Rewards, after the play.
    rank_on_top: int = 18
    movable_base: int = 16
    bankable_card: int = 38
    #: For a card above a lower one of its suit, if two parents are on top.
    room_for_blocker: int = 13
    # Costs, before the play.
    outlook: int = 1
    frozen_wanted: int = 33
    frozen_blocker: int = 25
    each_bank: int = 35
    each_move: int = 9
    # The cost of each doubling of the earlier states that are alike in some way. These costs lead
    # the search away from a part of the game in which it finds nothing.
    same_but_frozen: int = 85
    same_bases: int = 14
    same_high_bases: int = 9
    same_foundations: int = 10
    #: The cost of each further choice of frozen cards.
    other_outcome: int = 80


#: Other weights go wrong on other deals. These dig for low cards first.
DIGGING = Weights(pending=-25, disorder=5)
#: Weights for ``VariedPriorities``, tuned on the deals that the two sets above find hard.
VARIED = Weights(
    base=53,
    on_parent=10,
    buried=24,
    covered=14,
    covered_base=44,
    pending=35,
    disorder=-3,
    blocking_queen=46,
    rank_on_top=40,
    movable_base=-33,
    bankable_card=-2,
    room_for_blocker=-11,
    outlook=3,
    frozen_wanted=-22,
    frozen_blocker=10,
    each_bank=78,
    each_move=30,
    same_but_frozen=100,
    same_bases=7,
    same_high_bases=52,
    same_foundations=12,
    other_outcome=158,
)
#: ``VariedPriorities`` adds these: for banking, and for each doubling of the times that a play
#: has been on offer.
_BANKING, _SAME_PLAY = -62, 61


class Guide:
    """Lets the plan that won an easier game steer the search of a harder one.

    A play costs less the better it fits the plan, times ``strength``. The guide prices only the
    plays that use up a top card of a ``counted`` rank.
    """

    def __init__(self, plan: list[Stage], counted: Collection[int], strength: int = 1) -> None:
        self._strength = strength
        self._judged = {FOUNDATION: of_ranks(counted), PARENT: of_ranks(counted) >> 4}
        self._earlier: dict[tuple[CardSet, int], CardSet] = {}
        played = 0
        for card, destination, _ in plan:
            if 1 << card & self._judged.get(destination, 0):
                self._earlier[1 << card, destination] = played
                played |= 1 << card

    def cost(self, card: CardSet, destination: int, unplayed: CardSet) -> int:
        if not card & self._judged.get(destination, 0):
            return 0
        if (earlier := self._earlier.get((card, destination))) is None:
            return self._strength * _UNPLANNED[destination]
        early = min((earlier & unplayed).bit_count(), _MOST_EARLY)
        return self._strength * (_PLANNED + _TOO_EARLY * early)


class Priorities:
    """Ranks the plays of one search, and counts the states that the search has met."""

    def __init__(self, space: StateSpace, weights: Weights, guide: Guide | None) -> None:
        self._space, self._weights, self._guide = space, weights, guide
        self._with_bases: dict[CardSet, tuple[int, int]] = {}
        self._with_high_bases: dict[CardSet, int] = {}
        self._with_wanted: dict[CardSet, int] = {}
        #: For each pending base: its cost with those beneath it, and the cost of its leaving.
        self._column: dict[CardSet, int] = {}
        self._leaving: dict[CardSet, int] = {}
        for base, under in space.beneath.items():  # From the bottom up.
            if base & space.start.grounded:
                continue
            own = weights.pending + weights.disorder * under.relief
            own += weights.blocking_queen * bool(base & space.blockers & KINGS >> 4)
            self._column[base] = own + self._column.get(under.base, 0)
            self._leaving[base] = (
                weights.base * (bool(under.run) - 1)
                + weights.on_parent * (under.run ^ under.base).bit_count()
                - weights.buried * under.run.bit_count()
                - own
            )
        self._high_bases = sum(self._column) & _HIGH

    def of_plays(
        self, state: State, plays: list[Play], way: int, outlook: int, visits: int
    ) -> list[tuple[int, int, Play]]:
        """Returns, for each play: its priority, the guide's charges so far, and the play."""
        space, weights, guide = self._space, self._weights, self._guide
        pool, bases, grounded, wanted, _, _, frozen = state
        pending, on_parents = bases & ~grounded, pool & ~bases
        buried = wanted * UNITS & ALL_CARDS & ~pool
        unplayed = bases | buried
        must_move = unplayed & space.own_suit_blockers
        banks = [play[1] for play in plays].count(FOUNDATION)
        common = (
            self._visit(pending, unplayed & self._high_bases, wanted)
            + weights.same_but_frozen * visits.bit_length()
            + weights.base * bases.bit_count()
            + weights.on_parent * on_parents.bit_count()
            + weights.buried * buried.bit_count()
            + weights.outlook * outlook
            + weights.frozen_wanted * (frozen & wanted).bit_count()
            + weights.frozen_blocker * (frozen & must_move).bit_count()
            + weights.each_bank * banks
            + weights.each_move * (len(plays) - banks)
        )
        raised, uncounted = ALL_CARDS & ~grounded, space.uncounted & UNITS
        found = []
        for play in plays:
            card, destination, (_, run, base, _, _), tops, _ = play
            # The first bit of each rank that is on top twice, and of each that is there at all.
            twice = (tops >> 1 | tops >> 2 | tops >> 3 | tops & uncounted) & UNITS
            once = tops & UNITS | twice
            on_top = 15 * once
            placed, waiting, ready = on_parents | run ^ base, pending | base & raised, wanted
            if card & pending:
                cost = common + self._leaving[card]
                waiting ^= card
            elif card & bases:
                cost = common - weights.base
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
            free = waiting & on_top
            cost += (
                weights.covered * (placed & ~on_top).bit_count()
                + weights.covered_base * (waiting ^ free).bit_count()
                - weights.rank_on_top * once.bit_count()
                - weights.movable_base * (free & on_top >> 4).bit_count()
                - weights.bankable_card * (ready & (pool | run) & on_top).bit_count()
                - weights.room_for_blocker * (must_move & ~card & 15 * twice >> 4).bit_count()
            )
            onward = way + guide.cost(card, destination, unplayed) if guide else 0
            found.append((cost + onward, onward, play))
        return found

    def _visit(self, pending: CardSet, high_bases: CardSet, wanted: CardSet) -> int:
        """Count a state. Returns the cost of its pending bases and of similar earlier states."""
        weights = self._weights
        if known := self._with_bases.get(pending):
            same_bases, cost = known
        else:
            same_bases, cost = 0, sum(map(self._column.__getitem__, singles(pending)))
        self._with_bases[pending] = same_bases + 1, cost
        same_high = self._with_high_bases[high_bases] = (
            self._with_high_bases.get(high_bases, -1) + 1
        )
        same_wanted = self._with_wanted[wanted] = self._with_wanted.get(wanted, -1) + 1
        return (
            cost
            + weights.same_bases * same_bases.bit_length()
            + weights.same_high_bases * same_high.bit_length()
            + weights.same_foundations * same_wanted.bit_length()
        )


class VariedPriorities(Priorities):
    """Prefers a play that has seldom been on offer, as a hard deal often turns on such a play."""

    def __init__(self, space: StateSpace, weights: Weights, guide: Guide | None) -> None:
        super().__init__(space, weights, guide)
        self._offers: dict[tuple[CardSet, int], int] = {}

    def of_plays(
        self, state: State, plays: list[Play], way: int, outlook: int, visits: int
    ) -> list[tuple[int, int, Play]]:
        found = []
        for priority, onward, play in super().of_plays(state, plays, way, outlook, visits):
            card_and_destination = play[:2]
            offers = self._offers.get(card_and_destination, 0)
            self._offers[card_and_destination] = offers + 1
            extra = _SAME_PLAY * offers.bit_length() + (_BANKING if play[1] == FOUNDATION else 0)
            found.append((priority + extra, onward, play))
        return found
