"""The game with its shifts taken out: states, and the plays that lead from one to the next.

Each column is cut into *runs* that descend by one rank; the bottom card of a run is its *base*.
The top runs make up the *pool*, and a card of the pool is *loose* if shifts can uncover it.
A *state* stands for all the positions that shifts turn into one another, and a *play* is any
other move, made after whatever shifts it needs.
"""

from itertools import pairwise
from typing import NamedTuple

from bakersdozen.solver.cardsets import (
    FLOORS,
    KINGS,
    UNIT,
    CardSet,
    disorder,
    set_of,
    singles,
    whole_ranks,
)
from bakersdozen.solver.layout import FLOOR, FOUNDATION, Layout
from bakersdozen.solver.ties import Ties, freeze, thaw

#: Beside FOUNDATION and FLOOR, where a play can go: on any top card one rank higher.
PARENT = 1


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

_PARENT_UNCOVERED = {card: Uncovered(unit << 4) for card, unit in UNIT.items()}


class Tableau:
    """The rules of the game from one position on.

    Without ``freezing`` it is the *pooled game*, an easier one in which a card is loose whenever
    its rank is on top. What is lost there is lost for real; a win there proves nothing.
    """

    def __init__(self, layout: Layout, freezing: bool = True) -> None:
        self.freezing = freezing
        self.fillers = sum(15 << 4 * rank for rank in layout.fillers)
        self.floor = Uncovered(UNIT[1 << FLOOR] if self.fillers else 0)
        self.beneath: dict[CardSet, Uncovered] = {}
        runs = [self._cut(column) for column in layout.columns]
        # Every card's parent is known here, so there is just one way to thaw.
        (self.start,) = self._states(
            sum(run.run for run in runs),
            sum(run.base for run in runs),
            set_of(column[0] for column in layout.columns if column),
            set_of(layout.wanted),
            sum(run.top for run in runs),
            [tuple(tie for run in runs for tie in run.ties)],
        )

    def safe_card(self, state: State) -> CardSet:
        """A card that it cannot hurt to bank, as any card that might need it can be banked too."""
        ready = state.pool & state.wanted & ~state.frozen
        card = ready & -ready
        return card if card < UNIT[state.wanted & -state.wanted] << 8 else 0

    def plays(self, state: State) -> list[Play]:
        """Enough plays to win, if the state can be won."""
        pool, bases, grounded, wanted, tops, _, frozen = state
        loose = pool & ~frozen
        if safe := self.safe_card(state):
            choices = [(FOUNDATION, safe)]
        else:
            # To move a column's last card only uses up a parent, unless the room is of use.
            movable = bases & ~KINGS if self.fillers else bases & ~grounded & ~KINGS
            choices = [
                (FOUNDATION, loose & wanted),
                (PARENT, loose & movable & whole_ranks(tops) >> 4),
                (FLOOR, loose & self.fillers & ~grounded if tops & FLOORS else 0),
            ]
        plays = []
        for destination, cards in choices:
            for card in singles(cards):
                if card & bases:
                    uncovered = self.floor if card & grounded else self.beneath[card]
                else:
                    uncovered = _PARENT_UNCOVERED[card]
                if destination == FLOOR:
                    spent = self.floor.top
                else:
                    spent = UNIT[card] << 4 if destination == PARENT else UNIT[card]
                left, rank = tops - spent + uncovered.top, spent * 15
                freezes = not left & rank and loose & ~card & rank
                plays.append((card, destination, uncovered, left, rank if freezes else 0))
        return plays

    def after(self, state: State, play: Play) -> list[State]:
        """The states that a play can lead to: one for each choice of the cards that freeze."""
        pool, bases, grounded, wanted, tops, ties, frozen = state
        card, destination, uncovered, left, freezing_rank = play
        bases = bases & ~card | uncovered.base
        grounded &= ~card
        if destination == FOUNDATION:
            pool ^= card
            wanted ^= card | card << 4
        elif destination == FLOOR:
            bases |= card
            grounded |= card
        ties += uncovered.ties
        choices = [ties]
        if freezing_rank and self.freezing:
            new = freeze(freezing_rank, pool & ~frozen, bases, whole_ranks(tops))
            choices = [ties + more for more in new]
        return self._states(pool | uncovered.run, bases, grounded, wanted, left, choices)

    def _states(
        self,
        pool: CardSet,
        bases: CardSet,
        grounded: CardSet,
        wanted: CardSet,
        tops: int,
        choices: list[Ties],
    ) -> list[State]:
        on_top = whole_ranks(tops)
        if not self.freezing:
            return [State(pool, bases, grounded, wanted, tops, (), pool & ~on_top)]
        return [
            State(pool, bases, grounded, wanted, tops, ties, frozen)
            for choice in choices
            for ties, frozen in thaw(sorted(choice), on_top)
        ]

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
            self.beneath[base] = below._replace(relief=sum(disorder(c, buried) for c in run))
            ties = tuple(map(set_of, pairwise(run)))
            below = Uncovered(UNIT[1 << run[-1]], set_of(run), base, ties)
        return below
