"""Look for a short win by following only the few best positions at each move.

It banks whatever it can and never goes back, so to fail proves nothing. But it sees every shift,
and counts it, so the lines that it does find are shorter than those of the full search.
"""

from collections.abc import Callable, Iterator
from functools import cache
from operator import itemgetter

from bakersdozen.solver.cardsets import FLOORS, UNIT, CardSet, disorder, set_of, whole_ranks
from bakersdozen.solver.encoding import FLOOR, FLOOR_RANK, Layout, Step

#: Moves between columns. A longer line is no better than the full search's.
_DEPTH = 28
# In units of disorder: the cost of a card that is not on a parent, and two rewards.
_BASE, _BANK, _RANK_ON_TOP = 3, 1.5, 3.5


class _Stack:
    """A column, as its top card and the stack under that."""

    __slots__ = ("base", "card", "cards", "cost", "under", "unit")

    def __init__(self, under: "_Stack | None", card: int) -> None:
        self.card = card
        self.under = under or self
        self.unit = UNIT[1 << card]
        self.cards: CardSet = under.cards | 1 << card if under else 0
        self.base = 1 << card if under and under.unit != self.unit << 4 else 0
        self.cost = disorder(card, self.cards) + (_BASE if self.base else 0)


#: Its score, the part of that which adds up move by move, the stacks, the wanted cards,
#: the count of top cards by rank, the bases that have moved, and the moves so far.
_Node = tuple[float, float, list[_Stack], CardSet, int, CardSet, tuple[Step, ...]]


def beam(layout: Layout, width: int, stop: Callable[[], bool]) -> list[Step] | None:
    """Moves between columns after which banking wins, if some are found."""
    place: Callable[[_Stack, int], _Stack] = cache(_Stack)
    stacks = [_Stack(None, FLOOR)] * len(layout.columns)
    for number, column in enumerate(layout.columns):
        for card in column:
            stacks[number] = place(stacks[number], card)
    cost, wanted, tops = _bank(stacks, 0, set_of(layout.wanted), sum(s.unit for s in stacks))
    reached: list[_Node] = [(0, cost, stacks, wanted, tops, 0, ())]
    seen: set[tuple[_Stack, ...]] = set()
    for _ in range(_DEPTH):
        # Positions that differ only by shifts would crowd out the rest: keep one of each kind.
        best: dict[tuple[CardSet, CardSet], _Node] = {}
        for node in sorted(reached, key=itemgetter(0)):
            _, _, stacks, wanted, _, moved, moves = node
            if wanted == FLOORS:
                return list(moves)
            if (wanted, moved) not in best and tuple(stacks) not in seen:
                seen.add(tuple(stacks))
                best[wanted, moved] = node
                if len(best) == width:
                    break
        if stop():
            break
        reached = [new for node in best.values() for new in _next(node, layout.fillers, place)]
    return None


def _next(
    node: _Node, fillers: frozenset[int], place: Callable[[_Stack, int], _Stack]
) -> Iterator[_Node]:
    _, cost, stacks, wanted, tops, moved, moves = node
    with_top: list[list[int]] = [[] for _ in range(FLOOR_RANK + 2)]
    for number, stack in enumerate(stacks):
        with_top[stack.card >> 2].append(number)
    room, with_top[FLOOR_RANK] = with_top[FLOOR_RANK][:1], []
    for source, stack in enumerate(stacks):
        card, under = stack.card, stack.under
        targets = with_top[(card >> 2) + 1]
        if under.card == FLOOR:
            if not fillers:
                continue
        elif room and card >> 2 in fillers:
            targets = targets + room
        for target in targets:
            onto, after = stacks[target], stacks.copy()
            after[source], after[target] = under, place(onto, card)
            new_cost = cost - stack.cost + after[target].cost
            new_wanted, new_tops = wanted, tops + under.unit - onto.unit
            if wanted >> under.card & 1:
                new_cost, new_wanted, new_tops = _bank(after, new_cost, wanted, new_tops)
            score = new_cost - _RANK_ON_TOP * (whole_ranks(new_tops & ~FLOORS).bit_count() >> 2)
            line = (*moves, (card, onto.card))
            yield score, new_cost, after, new_wanted, new_tops, moved | stack.base, line


def _bank(
    stacks: list[_Stack], cost: float, wanted: CardSet, tops: int
) -> tuple[float, CardSet, int]:
    """Take off the stacks all that can be banked."""
    before = 0
    while wanted != before:
        before = wanted
        for number, stack in enumerate(stacks):
            if wanted >> stack.card & 1 and stack.card != FLOOR:
                stacks[number] = stack.under
                wanted += 15 << stack.card
                cost -= stack.cost + _BANK
                tops += stack.under.unit - stack.unit
    return cost, wanted, tops
