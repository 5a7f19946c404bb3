"""Look for a short win by following only the best positions at each move.

The beam banks whatever it can and never goes back, so a failure proves nothing. But the beam counts
every shift as a move, so its lines are shorter than those of the full search.

A *score* says how promising a position looks. Lower is better, and no score can change a verdict.
The weights are whole numbers, so every machine ranks positions alike.

A banked card stays a *spare* while its column and its foundation are left alone: it can still take
a card, as if it had not been banked yet.
"""

from collections.abc import Callable, Collection, Iterator, Sequence
from functools import cache
from itertools import islice
from math import inf
from operator import itemgetter

from bakersdozen.engine.cards import QUEEN
from bakersdozen.solver.encoding import (
    FLOOR,
    FLOOR_RANK,
    FLOORS,
    UNIT,
    UNITS,
    CardSet,
    Layout,
    Step,
    set_of,
    whole_ranks,
)
from bakersdozen.solver.verdict import Poll

#: Moves between columns. Few wins need more, and the full search finds those.
LONGEST = 60
#: A narrower beam gains more by trying only the best target of each card.
_WIDE = 64
_POSITIONS_A_POLL = 16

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


class _Stack:
    """A column, as its top card and the stack under that. An empty one is just the floor."""

    __slots__ = ("base", "beneath", "bit", "card", "change", "children", "cost", "summary", "under")

    def __init__(self, under: "_Stack | None" = None, card: int = FLOOR) -> None:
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


#: The last move, and the line before it.
_Chain = tuple[Step, "_Chain"] | None
#: A column's number, and a stack there.
_Pile = tuple[int, _Stack]
#: The score, the stacks, their summary, the wanted cards, the bases that have moved, the moves,
#: the spares, and the two sets of ``_covering``.
_Node = tuple[int, tuple[_Stack, ...], int, CardSet, CardSet, _Chain, list[_Pile], CardSet, CardSet]


def beam(layout: Layout, width: int, stop: Poll, longest: int = LONGEST) -> list[Step] | None:
    """Returns at most ``longest`` moves between columns after which banking wins, or None."""
    running = beam_search(layout, width, longest)
    for taken, moves in enumerate(running):
        if moves is not None:
            return moves
        if taken % _POSITIONS_A_POLL == 0 and stop():
            break
    return None


def beam_search(layout: Layout, width: int, longest: int = LONGEST) -> Iterator[list[Step] | None]:
    """Run the beam step by step. Yields None for each position followed, and at last any win."""
    place: Callable[[_Stack, int], _Stack] = cache(_Stack)
    stacks = [_floor(layout.fillers)] * len(layout.columns)
    for number, column in enumerate(layout.columns):
        for card in column:
            stacks[number] = place(stacks[number], card)
    spares: list[_Pile] = []
    summary, wanted = _bank(stacks, sum(s.summary for s in stacks), set_of(layout.wanted), spares)
    if wanted == FLOORS:
        yield []
        return
    start = tuple(stacks)
    reached: dict[tuple[_Stack, ...], _Node] = {
        start: (0, start, summary, wanted, 0, None, spares, *_covering(start, wanted))
    }
    followed: set[tuple[_Stack, ...]] = set()
    for _ in range(longest):
        ranked = _varied(sorted(reached.values(), key=itemgetter(0)), followed)
        if not layout.fillers:
            ranked = (node for node in ranked if not _is_deadlocked(node[1], node[2], node[3]))
        reached = {}
        for node in islice(ranked, width):
            yield None
            if line := _follow(node, reached, layout.fillers, place, width >= _WIDE):
                yield _unwound(line)
                return


def _varied(nodes: list[_Node], followed: set[tuple[_Stack, ...]]) -> Iterator[_Node]:
    """Yields the nodes that have not been followed, one of each kind before the second of any.

    Positions in which the same cards have moved are of a kind, and would crowd out the rest.
    """
    while nodes:
        kinds, alike = set(), []
        for node in nodes:
            if (kind := node[3:5]) in kinds:
                alike.append(node)
            elif node[1] not in followed:
                kinds.add(kind)
                followed.add(node[1])
                yield node
        nodes = alike


def _follow(
    node: _Node,
    reached: dict[tuple[_Stack, ...], _Node],
    fillers: frozenset[int],
    place: Callable[[_Stack, int], _Stack],
    every_target: bool,
) -> _Chain:
    """Add to ``reached`` what one move leads to. Returns the line if that move wins."""
    _, stacks, summary, wanted, moved, line, spares, now, later = node
    with_top: dict[int, list[_Pile]] = {}
    for pile in enumerate(stacks):
        with_top.setdefault(pile[1].card >> 2, []).append(pile)
    room = with_top.pop(FLOOR_RANK, [])[:1]
    if spares:
        spares = [p for p in spares if stacks[p[0]] is p[1].under and wanted >> 4 & p[1].bit]
        for pile in spares:
            with_top.setdefault(pile[1].card >> 2, []).append(pile)
    for source, stack in enumerate(stacks):
        card = stack.card
        targets = with_top.get((card >> 2) + 1)
        if fillers:
            if room and stack.beneath and card >> 2 in fillers:
                targets = (targets or []) + room
        elif not stack.beneath:
            continue
        if not targets:
            continue
        if len(targets) > 1 and not every_target:
            targets = [_best_target(targets, card, wanted, place)]
        bit, under = stack.bit, stack.under
        for target, onto in targets:
            if target == source:
                continue
            after = list(stacks)
            after[source] = under
            after[target] = top = place(onto, card)
            new_summary = summary - stack.change + top.change
            new_wanted, new_spares = wanted, []
            for pile in spares:
                if source != pile[0] != target:
                    new_spares.append(pile)
                elif pile[1] is onto:  # It is banked later instead.
                    new_summary += onto.change
                    new_wanted -= 15 * onto.bit
            if new_wanted & under.bit:
                new_summary, new_wanted = _bank(after, new_summary, new_wanted, new_spares)
                if new_wanted == FLOORS:
                    return (card, onto.card), line
            if (key := tuple(after)) in reached:
                continue
            if new_wanted != wanted:
                new_now, new_later = _covering(key, new_wanted)
            elif top.beneath & wanted:
                new_now, new_later = now | bit, later & ~bit
            else:
                new_now = now & ~bit
                new_later = later | bit if top.beneath & wanted << 4 else later & ~bit
            reached[key] = (
                _score(new_summary, new_wanted, new_now, new_later),
                key,
                new_summary,
                new_wanted,
                moved | stack.base,
                ((card, onto.card), line),
                new_spares,
                new_now,
                new_later,
            )
    return None


def _best_target(
    targets: list[_Pile], card: int, wanted: CardSet, place: Callable[[_Stack, int], _Stack]
) -> _Pile:
    best, least = targets[0], inf
    for pile in targets:
        if (cost := _landing_cost(place(pile[1], card), wanted)) < least:
            best, least = pile, cost
    return best


def _bank(
    stacks: list[_Stack], summary: int, wanted: CardSet, spares: list[_Pile]
) -> tuple[int, CardSet]:
    """Take off the stacks all that can be banked, and add those cards to the spares."""
    while summary & wanted:  # A summary begins with the free cards.
        for number, stack in enumerate(stacks):
            if wanted & stack.bit:
                stacks[number] = stack.under
                wanted += 15 * stack.bit
                summary -= stack.change
                spares.append((number, stack))
    return summary, wanted


def _unwound(line: _Chain) -> list[Step]:
    moves = []
    while line:
        move, line = line
        moves.append(move)
    return moves[::-1]


def _floor(fillers: Collection[int]) -> _Stack:
    """An empty column."""
    empty = _Stack()
    empty.cost = _FILLING if len(fillers) > 1 else _ON_FLOOR
    return empty


def _landing_cost(stack: _Stack, wanted: CardSet) -> int:
    """The part of the score that the stack's top card brings, roughly."""
    return stack.cost + (20 if stack.beneath & (wanted | wanted << 4) else 0)


def _covering(stacks: Sequence[_Stack], wanted: CardSet) -> tuple[CardSet, CardSet]:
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


def _score(summary: int, wanted: CardSet, now: CardSet, later: CardSet) -> int:
    """Returns a position's score. ``now`` and ``later`` are the sets from ``_covering``."""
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


def _is_deadlocked(stacks: Sequence[_Stack], summary: int, wanted: CardSet) -> bool:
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
