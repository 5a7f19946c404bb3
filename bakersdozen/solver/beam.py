"""Look for a short win by following only the best positions at each move.

It banks whatever it can and never goes back, so to fail proves nothing. But it sees every shift,
and counts it, so the lines that it does find are shorter than those of the full search.

A banked card stays a *spare* while its column and its foundation are left alone: it can still take
a card, as if it had not been banked yet.
"""

from collections.abc import Callable, Iterator
from functools import cache
from itertools import islice
from math import inf
from operator import itemgetter

from bakersdozen.solver.encoding import FLOOR_RANK, FLOORS, CardSet, Layout, Step, set_of
from bakersdozen.solver.score import Stack, covering, floor, is_deadlocked, landing_cost, score
from bakersdozen.solver.verdict import Poll

#: Moves between columns. Few wins need more, and the full search finds those.
LONGEST = 60
#: A narrower beam gains more by trying only the best target of each card.
_WIDE = 64
_POSITIONS_A_POLL = 16

#: The last move, and the line before it.
_Chain = tuple[Step, "_Chain"] | None
#: A column's number, and a stack there.
_Pile = tuple[int, Stack]
#: The score, the stacks, their summary, the wanted cards, the bases that have moved, the moves,
#: the spares, and the two sets of ``covering``.
_Node = tuple[int, tuple[Stack, ...], int, CardSet, CardSet, _Chain, list[_Pile], CardSet, CardSet]


def beam(layout: Layout, width: int, stop: Poll, longest: int = LONGEST) -> list[Step] | None:
    """At most ``longest`` moves between columns after which banking wins, if some are found."""
    running = beam_search(layout, width, longest)
    for taken, moves in enumerate(running):
        if moves is not None:
            return moves
        if taken % _POSITIONS_A_POLL == 0 and stop():
            break
    return None


def beam_search(layout: Layout, width: int, longest: int = LONGEST) -> Iterator[list[Step] | None]:
    """The beam, run as it is read: None for each position that it follows, and at last any win."""
    place: Callable[[Stack, int], Stack] = cache(Stack)
    stacks = [floor(layout.fillers)] * len(layout.columns)
    for number, column in enumerate(layout.columns):
        for card in column:
            stacks[number] = place(stacks[number], card)
    spares: list[_Pile] = []
    summary, wanted = _bank(stacks, sum(s.summary for s in stacks), set_of(layout.wanted), spares)
    if wanted == FLOORS:
        yield []
        return
    start = tuple(stacks)
    reached: dict[tuple[Stack, ...], _Node] = {
        start: (0, start, summary, wanted, 0, None, spares, *covering(start, wanted))
    }
    followed: set[tuple[Stack, ...]] = set()
    for _ in range(longest):
        ranked = _varied(sorted(reached.values(), key=itemgetter(0)), followed)
        if not layout.fillers:
            ranked = (node for node in ranked if not is_deadlocked(node[1], node[2], node[3]))
        reached = {}
        for node in islice(ranked, width):
            yield None
            if line := _follow(node, reached, layout.fillers, place, width >= _WIDE):
                yield _unwound(line)
                return


def _varied(nodes: list[_Node], followed: set[tuple[Stack, ...]]) -> Iterator[_Node]:
    """Positions in which the same cards have moved would crowd out the rest: one of each first."""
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
    reached: dict[tuple[Stack, ...], _Node],
    fillers: frozenset[int],
    place: Callable[[Stack, int], Stack],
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
                new_now, new_later = covering(key, new_wanted)
            elif top.beneath & wanted:
                new_now, new_later = now | bit, later & ~bit
            else:
                new_now = now & ~bit
                new_later = later | bit if top.beneath & wanted << 4 else later & ~bit
            reached[key] = (
                score(new_summary, new_wanted, new_now, new_later),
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
    targets: list[_Pile], card: int, wanted: CardSet, place: Callable[[Stack, int], Stack]
) -> _Pile:
    best, least = targets[0], inf
    for pile in targets:
        if (cost := landing_cost(place(pile[1], card), wanted)) < least:
            best, least = pile, cost
    return best


def _bank(
    stacks: list[Stack], summary: int, wanted: CardSet, spares: list[_Pile]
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
