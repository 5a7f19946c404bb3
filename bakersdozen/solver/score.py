"""How promising a position looks to the beam. Lower is better, and no score can change a verdict.

The weights are whole numbers, so every machine ranks positions alike.
"""

from collections.abc import Collection, Sequence

from bakersdozen.engine.cards import QUEEN
from bakersdozen.solver.encoding import FLOOR, UNIT, UNITS, CardSet, whole_ranks

# The cost of a card, by what it lies on.
_ON_PARENT, _ON_OTHER, _ON_FLOOR = 23, 63, 32
#: In place of _ON_FLOOR, where an empty column takes any card.
_FILLING = 170
#: A *blocker* lies somewhere above a lower card. Its further cost, by whether such a card is of
#: its own suit, and by whether it lies on a parent.
_BLOCKER = {(False, False): -66, (False, True): -23, (True, False): 75, (True, True): 162}
# More for a blocker: by its rank, by the lowest rank beneath it, and by the gap between the two.
_RANK, _LOWEST, _GAP, _QUEEN = 14, -8, 12, 36

# A summary packs five sets of cards and a cost into one integer, so that one addition updates all.
_SET = (1 << 60) - 1
_FREE, _SECOND, _BLOCKERS, _OWN_SUIT, _BASES, _COST = range(0, 360, 60)


class Stack:
    """A column, as its top card and the stack under that. An empty one is just the floor."""

    __slots__ = ("base", "beneath", "bit", "card", "change", "children", "cost", "summary", "under")

    def __init__(self, under: "Stack | None" = None, card: int = FLOOR) -> None:
        self.card = card
        self.under = under or self
        self.bit: CardSet = 0
        self.beneath: CardSet = 0
        #: The card, if it lies on another that is no parent.
        self.base: CardSet = 0
        #: The cards that may go on this one.
        self.children: CardSet = 0
        #: What the card adds to the summary of the stack under it.
        self.change: int = 0
        self.summary: int = 0
        #: The cost of the card; of the floor, that of a card that stands on it.
        self.cost: int = 0
        if under is None:
            return
        self.bit = bit = 1 << card
        self.beneath = under.beneath | under.bit
        self.children = UNIT[bit] * 15 >> 4
        on_parent = bool(bit & under.children)
        cost = _ON_PARENT if on_parent else _ON_OTHER if under.bit else under.cost
        change = bit - under.bit + (under.bit - under.under.bit << _SECOND)
        if under.bit and not on_parent:
            self.base = bit
            change += bit << _BASES
        if lower := self.beneath & UNIT[bit] - 1:
            rank, lowest = card >> 2, (lower & -lower).bit_length() - 1 >> 2
            own_suit = bool(lower & UNITS << (card & 3))
            cost += _BLOCKER[own_suit, on_parent] + _RANK * rank + _LOWEST * lowest
            cost += _QUEEN * (rank == QUEEN) + (0 if own_suit else _GAP * (rank - lowest))
            change += bit << _BLOCKERS | own_suit * bit << _OWN_SUIT
        self.cost = cost
        self.change = change + (cost << _COST)
        self.summary = under.summary + self.change


def floor(fillers: Collection[int]) -> Stack:
    """An empty column."""
    empty = Stack()
    empty.cost = _FILLING if len(fillers) > 1 else _ON_FLOOR
    return empty


def landing_cost(stack: Stack, wanted: CardSet) -> int:
    """The part of the score that the stack's top card brings, roughly."""
    return stack.cost + (20 if stack.beneath & (wanted | wanted << 4) else 0)


def covering(stacks: Sequence[Stack], wanted: CardSet) -> tuple[CardSet, CardSet]:
    """The cards above a wanted card, and the others above a card that is wanted after those."""
    now = later = 0
    soon = wanted | wanted << 4
    for stack in stacks:
        while stack.beneath & soon:
            if stack.beneath & wanted:
                now |= stack.bit
            else:
                later |= stack.bit
            stack = stack.under
    return now, later


def score(summary: int, wanted: CardSet, now: CardSet, later: CardSet) -> int:
    """``now`` and ``later`` are what ``covering`` gives."""
    free, second = summary & _SET, summary >> _SECOND & _SET
    blockers, bases = summary >> _BLOCKERS & _SET, summary >> _BASES & _SET
    has_parent = whole_ranks(free) >> 4
    free_blockers = free & blockers
    return (
        (summary >> _COST)
        # Cards in the way of the foundations, above all those with nowhere to go.
        + 15 * now.bit_count()
        + 35 * (now & ~has_parent).bit_count()
        + 17 * later.bit_count()
        - 35 * (wanted & second).bit_count()
        # Blockers whose parents all lie deep.
        + 46 * (blockers & bases & ~(has_parent | whole_ranks(second) >> 4)).bit_count()
        # Cards that must move and have a parent; that can move now; and that can stop blocking.
        - 34 * (summary >> _OWN_SUIT & has_parent).bit_count()
        - 40 * (free & bases & has_parent).bit_count()
        - 29 * (free_blockers & whole_ranks(free ^ free_blockers) >> 4).bit_count()
    )


def is_deadlocked(stacks: Sequence[Stack], summary: int, wanted: CardSet) -> bool:
    """Whether a blocker could never leave, even if a free parent took any number of cards."""
    reached, blockers = summary & _SET, summary >> _BLOCKERS & _SET
    can_leave = whole_ranks(reached) >> 4 | wanted
    while blockers & ~can_leave:
        before, rest = can_leave, []
        for stack in stacks:
            while stack.bit & can_leave:
                stack = stack.under
                reached |= stack.bit
                can_leave |= stack.children
            if stack.beneath:
                rest.append(stack)
        while banked := wanted & reached:
            wanted ^= banked | banked << 4
            can_leave |= wanted
        if can_leave == before:
            return True
        stacks = rest
    return False
