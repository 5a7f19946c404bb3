"""Decide whether a position can be won."""

from collections import Counter
from collections.abc import Callable
from functools import lru_cache
from heapq import heappop, heappush
from time import perf_counter

from bakersdozen.engine.moves import Move, Spot
from bakersdozen.engine.position import Column, Position
from bakersdozen.solver.verdict import Solution, Verdict, never


def solve(
    position: Position, timeout: float = 1.0, cancelled: Callable[[], bool] = never
) -> Solution:
    """Winnable with a line, lost on proof, or unknown when out of time or cancelled."""
    began = perf_counter()
    queue: list[tuple[int, int, Position, tuple[Move, ...]]] = [(0, 0, position, ())]
    seen = {position}
    visits: Counter[object] = Counter()
    while queue:
        if cancelled() or perf_counter() - began > timeout or len(seen) > 300_000:
            return Solution(Verdict.UNKNOWN, (), perf_counter() - began)
        _, _, position, line = heappop(queue)
        if position.is_won:
            return Solution(Verdict.WINNABLE, line, perf_counter() - began)
        moves = list(position.legal_moves())
        safe = min(position.foundations) + 2
        forced = [m for m in moves if m.target is Spot.FOUNDATION and m.card.rank <= safe]
        for move in forced[:1] or moves:
            if (after := position.play(move)) not in seen:
                seen.add(after)
                costs, depths = zip(*map(_measure, after.columns), strict=True)
                visits[key := (depths, after.foundations)] += 1
                cost = sum(costs) + 8 * visits[key] - sum(after.foundations)
                heappush(queue, (cost, -len(seen), after, (*line, move)))
    return Solution(Verdict.LOST, (), perf_counter() - began)


@lru_cache(maxsize=50_000)
def _measure(column: Column) -> tuple[int, int]:
    cost, lowest, depth = 0, 14, 0
    for height, card in enumerate(column):
        cost += 18 - lowest if card.rank > lowest else 0
        lowest = min(lowest, card.rank)
        if not height or column[height - 1].rank != card.rank + 1:
            depth = height + 1
    return cost, depth
