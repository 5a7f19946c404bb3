"""The game with its shifts taken out: states, and the plays that lead from one to the next.

Each column is cut into *runs* that descend by one rank; the bottom card of a run is its *base*.
The top runs make up the *pool*, and a card of the pool is *loose* if shifts can uncover it.
A *state* stands for all the positions that shifts turn into one another, and a *play* is any
other move, made after whatever shifts it needs.
"""

from collections.abc import Callable, Iterable
from functools import partial
from itertools import pairwise
from typing import NamedTuple

from bakersdozen.solver.encoding import (
    ALL_CARDS,
    FLOOR,
    FLOORS,
    FOUNDATION,
    KINGS,
    UNIT,
    UNITS,
    CardSet,
    Layout,
    disorder,
    of_ranks,
    set_of,
    singles,
    whole_ranks,
)
from bakersdozen.solver.ties import PARENTS, Ties, freeze, thaw

#: Beside FOUNDATION and FLOOR, where a play can go: on any top card one rank higher.
PARENT = 1
#: The cost, in units of disorder, of a freeze that spreads one card further.
_SPREAD = 12


class State(NamedTuple):
    pool: CardSet
    bases: CardSet
    #: The cards that stand on the floor, in the pool or beneath it.
    grounded: CardSet
    #: The card that each foundation takes next.
    wanted: CardSet
    #: A digit for each rank, which counts its top cards; for the floor, the usable empty columns.
    tops: int
    ties: Ties
    frozen: CardSet


#: Three times as fast as the constructor.
_new_state: Callable[[tuple[object, ...]], State] = partial(tuple.__new__, State)


class Uncovered(NamedTuple):
    """What a card leaves on top. From under a base, a whole run joins the pool."""

    #: The unit of the new top card's rank.
    top: int
    run: CardSet = 0
    base: CardSet = 0
    ties: Ties = ()
    #: The disorder that goes with the base.
    relief: int = 0


#: A single card, its destination, what it uncovers, the new tops, and the rank that this freezes.
Play = tuple[CardSet, int, Uncovered, int, CardSet]


class Stage(NamedTuple):
    """One play of a winning plan, and the ties that hold after it."""

    card: int
    destination: int
    ties: Ties


_PARENT_UNCOVERED = {card: Uncovered(unit << 4) for card, unit in UNIT.items()}
_NOTHING = Uncovered(0)


class StateSpace:
    """The rules of the game from one position on.

    Given ``counted``, it is an easier game: only the top cards of the counted ranks are ever used
    up. A card of another rank is loose once its rank has been on top. Unless ``freezing``, it is a
    *pooled game*, in which any card is loose whenever its rank is on top. What is lost in an
    easier game is lost for real; a win there proves nothing.

    Given ``liftable`` cards it is easier too: each of them, once loose, gets a new column of its
    own, which vanishes when the card is banked. The coach finds stuck cards with this game.
    """

    def __init__(
        self,
        layout: Layout,
        counted: Iterable[int] | None = None,
        liftable: CardSet = 0,
        freezing: bool = False,
    ) -> None:
        self.liftable = liftable
        self._pooled = counted is not None and not freezing
        self.uncounted = 0 if counted is None else ALL_CARDS & ~of_ranks(counted)
        self.fillers = of_ranks(layout.fillers)
        self.floor = Uncovered(UNIT[1 << FLOOR] if self.fillers else 0)
        self.beneath: dict[CardSet, Uncovered] = {}
        #: The bases that lie above a lower card, and above a lower card of their own suit.
        self.blockers = self.own_suit_blockers = 0
        runs = [self._cut(column) for column in layout.columns]
        grounded = set_of(column[0] for column in layout.columns if column)
        # Every card's parent is known here, so there is just one way to thaw.
        (self.start,) = self._thawed(
            sum(run.run for run in runs),
            sum(run.base for run in runs),
            grounded & ~liftable if self.fillers else grounded,  # A lift makes room.
            set_of(layout.wanted),
            sum(run.top for run in runs),
            tuple(tie for run in runs for tie in run.ties),
        )

    def plays(self, state: State) -> list[Play]:
        """Enough plays to win, if the state can be won."""
        pool, bases, grounded, wanted, tops, _, frozen = state
        loose = pool & ~frozen
        if lift := loose & self.liftable & ~grounded:
            card = lift & -lift
            uncovered = self.beneath[card] if card & bases else _PARENT_UNCOVERED[card]
            return [(card, FLOOR, uncovered, tops + uncovered.top, 0)]
        if uncounted := self.uncounted:
            # A play that uses up nothing can only help.
            if free := loose & wanted & uncounted & ~self.liftable:
                return [self._free_play(state, free & -free, FOUNDATION)]
            free = loose & bases & ~grounded & (whole_ranks(tops) & uncounted) >> 4
            if free:
                return [self._free_play(state, free & -free, PARENT)]
        if loose & wanted and (safe := self._safe_card(state)):
            choices = [(FOUNDATION, safe)]
        else:
            # To move a column's last card only uses up a parent, unless the room is of use.
            movable = bases & ~KINGS if self.fillers else bases & ~grounded & ~KINGS
            choices = [
                (FOUNDATION, wanted & loose and wanted & self._worth_banking(loose, grounded)),
                (PARENT, loose & movable & ~self.liftable & whole_ranks(tops) >> 4),
                (FLOOR, loose & self.fillers & ~grounded if tops & FLOORS else 0),
            ]
        plays = []
        for destination, cards in choices:
            while cards:
                card = cards & -cards
                cards ^= card
                if card & self.liftable:
                    uncovered = _NOTHING
                elif card & bases:
                    uncovered = self.floor if card & grounded else self.beneath[card]
                else:
                    uncovered = _PARENT_UNCOVERED[card]
                if destination == FLOOR:
                    spent = self.floor.top
                else:
                    spent = UNIT[card] << 4 if destination == PARENT else UNIT[card]
                if spent & self.uncounted:  # It costs nothing, so it can only help.
                    return [(card, destination, uncovered, tops + uncovered.top, 0)]
                left, rank = tops - spent + uncovered.top, spent * 15
                freezes = not left & rank and loose & ~card & rank
                plays.append((card, destination, uncovered, left, rank if freezes else 0))
        return plays

    def after(self, state: State, play: Play) -> Iterable[State]:
        """The states that a play can lead to: one for each choice of the cards that freeze."""
        pool, bases, grounded, wanted, tops, ties, frozen = state
        card, destination, (top, run, base, run_ties, _), left, freezing_rank = play
        bases = bases & ~card | base
        grounded &= ~card
        if destination == FOUNDATION:
            pool ^= card
            wanted ^= card | card << 4
        elif destination == FLOOR:
            bases |= card
            grounded |= card
        if freezing_rank and not self._pooled:
            cost = partial(self._freezing_cost, bases, grounded)
            # Children can be of any rank, but only the counted ranks freeze.
            loose = pool & ~frozen & (~self.uncounted | freezing_rank >> 4)
            choices = freeze(freezing_rank, loose, bases, cost)
            thawed = partial(self._thawed, pool | run, bases, grounded, wanted, left)
            return (after for new in choices for after in thawed(ties + run_ties + new))
        if run_ties or self._pooled or (frozen & top * 15 and not tops & top * 15):
            return self._thawed(pool | run, bases, grounded, wanted, left, ties + run_ties)
        return [_new_state((pool | run, bases, grounded, wanted, left, ties, frozen))]

    def _free_play(self, state: State, card: CardSet, destination: int) -> Play:
        if card & state.bases:
            uncovered = self.floor if card & state.grounded else self.beneath[card]
        else:
            uncovered = _PARENT_UNCOVERED[card]
        return card, destination, uncovered, state.tops + uncovered.top, 0

    def _safe_card(self, state: State) -> CardSet:
        """A card that it cannot hurt to bank, as any card that might need it can be banked too."""
        pool, _, grounded, wanted, _, _, frozen = state
        movers = wanted * UNITS & ALL_CARDS & ~(self.liftable | (0 if self.fillers else grounded))
        movers &= ~wanted | whole_ranks(movers) << 4
        safe = pool & wanted & ~frozen & ~(whole_ranks(movers) << 4)
        return safe & -safe

    def _worth_banking(self, loose: CardSet, grounded: CardSet) -> CardSet:
        """A card that uncovers nothing can wait until the next of its suit is worth banking."""
        idle = loose & (self.liftable if self.fillers else grounded)
        worth = loose ^ idle
        while more := idle & worth >> 4 & ~worth:
            worth |= more
        return worth

    def _thawed(
        self,
        pool: CardSet,
        bases: CardSet,
        grounded: CardSet,
        wanted: CardSet,
        tops: int,
        ties: Ties,
    ) -> list[State]:
        on_top = whole_ranks(tops)
        if self._pooled:
            return [_new_state((pool, bases, grounded, wanted, tops, (), pool & ~on_top))]
        never_frozen = on_top & self.uncounted
        held = [tie for tie in ties if not PARENTS[tie] & never_frozen] if never_frozen else ties
        return [
            _new_state((pool, bases, grounded, wanted, tops, *outcome))
            for outcome in thaw(sorted(held), on_top)
        ]

    def _freezing_cost(self, bases: CardSet, grounded: CardSet, frozen: CardSet) -> int:
        """A frozen base keeps all beneath it buried; any other card freezes its parent too."""
        cost = _SPREAD * (frozen & ~bases).bit_count()
        if pending := frozen & bases & ~grounded:
            for base in singles(pending):
                cost += 2 + self.beneath[base].relief
        return cost

    def _cut(self, column: tuple[int, ...]) -> Uncovered:
        """Note what lies beneath each base of the column, and return its top run."""
        starts = [
            height
            for height, card in enumerate(column)
            if not height or column[height - 1] >> 2 != (card >> 2) + 1
        ]
        below = self.floor
        for start, end in pairwise([*starts, len(column)]):
            run, buried = column[start:end], set_of(column[:start])
            base = 1 << run[0]
            if lower := buried & UNIT[base] - 1:
                self.blockers |= base
                self.own_suit_blockers |= base * bool(lower & UNITS << (run[0] & 3))
            self.beneath[base] = below._replace(relief=sum(disorder(c, buried) for c in run))
            ties = tuple(map(set_of, pairwise(run)))
            below = Uncovered(UNIT[1 << run[-1]], set_of(run), base, ties)
        return below
