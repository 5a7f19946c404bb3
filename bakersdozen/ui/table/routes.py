"""Finds a smooth way between two points that keeps out of some boxes. A point is x + yj. No Qt."""

import heapq
from collections.abc import Sequence
from itertools import count, pairwise

from bakersdozen.ui.table.layout import Box

#: An arrow bows to one side by this share of its length, where there is room.
_BOW = 0.14


def route(
    start: complex, end: complex, boxes: Sequence[Box], table: Box, gap: float, bow: float = 1
) -> list[complex]:
    """Points along a curve that passes the boxes at about ``gap``, or none if they bar the way."""
    near = [box.grown(gap / 3) for box in boxes]
    near = [box for box in near if not any(box.contains(p.real, p.imag) for p in (start, end))]
    corners = [each for box in boxes for each in _corners(box.grown(gap))]
    turns = [each for each in corners if table.contains(each.real, each.imag)]
    if not (points := _shortest(start, end, turns, near)):
        return []
    if len(points) == 2:
        side = (end - start) * _BOW * bow * (-1j if end.real > start.real else 1j)
        for top in ((start + end) / 2 + side * share for share in (1, -1, 0.4, -0.4)):
            if table.contains(top.real, top.imag) and _is_clear(near, start, top, end):
                points.insert(1, top)
                break
    for _ in range(4):
        bends = zip(points, points[1:], points[2:], strict=False)
        points = [start, *(each for bend in bends for each in _cut(*bend, near, gap)), end]
    return points


def _shortest(
    start: complex, end: complex, turns: list[complex], boxes: list[Box]
) -> list[complex]:
    """An A* search, which tests a stretch only once it looks the best."""
    order, left = count(), {*turns, end}
    queue = [(0.0, next(order), 0.0, [start])]
    while queue:
        *_, length, path = heapq.heappop(queue)
        here = path[-1]
        if len(path) == 1 or (here in left and _is_clear(boxes, *path[-2:])):
            if here == end:
                return path if len(path) > 1 else [start, end]
            left.discard(here)
            for turn in left:
                further = length + abs(turn - here)
                heapq.heappush(
                    queue, (further + abs(end - turn), next(order), further, [*path, turn])
                )
    return []


def _cut(
    before: complex, at: complex, after: complex, boxes: list[Box], gap: float
) -> list[complex]:
    """Two points in place of a corner, as far from it as the boxes allow."""
    for reach in (99 * gap, 3 * gap, 1.4 * gap, 0.5 * gap):
        cut = [at + (to - at) * min(0.28, reach / (abs(to - at) or 1)) for to in (before, after)]
        if _is_clear(boxes, *cut):
            return cut
    return [at]


def _is_clear(boxes: list[Box], *points: complex) -> bool:
    for start, end in pairwise(points):
        (left, right), (top, foot) = sorted((start.real, end.real)), sorted((start.imag, end.imag))
        for box in boxes:
            if left - box.width < box.x < right and top - box.height < box.y < foot:
                sides = [
                    ((each - start) * (end - start).conjugate()).imag for each in _corners(box)
                ]
                if min(sides) < 0 < max(sides):
                    return False
    return True


def _corners(box: Box) -> list[complex]:
    return [complex(box.x + x, box.y + y) for x in (0, box.width) for y in (0, box.height)]
