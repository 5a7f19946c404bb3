"""The baseline: plain best-first search, one move at a time, for columns that stay empty.

It banks safe cards at once, orders positions by disorder, and penalises those that differ from
earlier ones only by shifts. It does not shorten its lines.
"""

from collections import Counter
from functools import cache
from heapq import heappop, heappush
from time import process_time

from bakersdozen.solver.encoding import FOUNDATION, Layout, to_moves
from bakersdozen.solver.verdict import Solution, Verdict


def solve(position, timeout):
    began = process_time()
    measure = cache(_measure)
    columns, wanted, _ = Layout.of(position)
    queue = [(0, 0, columns, wanted, ())]
    seen = {columns}
    visits = Counter()
    while queue:
        if process_time() - began > timeout:
            return Solution(Verdict.UNKNOWN, (), process_time() - began)
        _, _, columns, wanted, line = heappop(queue)
        if not any(columns):
            return Solution(Verdict.WINNABLE, to_moves(line), process_time() - began)
        for source, target in _moves(columns, wanted):
            after, card = list(columns), columns[source][-1]
            after[source] = after[source][:-1]
            if target is None:
                step, now_wanted = (card, FOUNDATION), tuple(c + 4 * (c == card) for c in wanted)
            else:
                step, now_wanted = (card, after[target][-1]), wanted
                after[target] += (card,)
            if (after := tuple(after)) not in seen:
                seen.add(after)
                costs, depths = zip(*map(measure, after), strict=True)
                priority = sum(costs) + 8 * visits[depths, now_wanted]
                visits[depths, now_wanted] += 1
                heappush(queue, (priority, -len(seen), after, now_wanted, (*line, step)))
    return Solution(Verdict.LOST, (), process_time() - began)


def _moves(columns, wanted):
    tops = {column[-1]: number for number, column in enumerate(columns) if column}
    ready = sorted(card for card in wanted if card in tops)
    if ready and ready[0] >> 2 <= (min(wanted) >> 2) + 1:
        return [(tops[ready[0]], None)]
    return [(tops[card], None) for card in ready] + [
        (source, tops[parent])
        for card, source in tops.items()
        if len(columns[source]) > 1
        for parent in range((card | 3) + 1, (card | 3) + 5)
        if parent in tops
    ]


def _measure(column):
    """The column's disorder, and its height up to the base of its top run."""
    cost, lowest, depth = 0, 14, 0
    for height, card in enumerate(column):
        if card >> 2 > lowest:
            cost += 18 - lowest
        lowest = min(lowest, card >> 2)
        if not height or column[height - 1] >> 2 != (card >> 2) + 1:
            depth = height + 1
    return cost, depth
