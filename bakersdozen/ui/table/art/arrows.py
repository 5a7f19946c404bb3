"""The arrow that shows a move: one curve, bent to the side where it hides least."""

import math
from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from itertools import pairwise

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QPainterPath, QPainterPathStroker, QPolygonF

from bakersdozen.ui.table.art.marks import Mark
from bakersdozen.ui.table.layout import Box

#: Points along an arrow from its tail to its tip, each as x + yj.
Curve = list[complex]
#: An area that an arrow should keep off, and how much that matters.
Obstacle = tuple[Box, float]

#: How far the curve's control point lies to one side, in lengths of the arrow. Gentlest first.
_BENDS = (0.16, -0.16, 0.3, -0.3, 0.48, -0.48, 0.7, -0.7)
_POINTS = 40
# These lengths are in card widths.
_HEAD, _WING, _SHAFT = 0.27, 0.155, 0.1
#: Half the shaft, and a little air.
CLEARANCE = 0.07


def curve_between(
    start: complex, end: complex, table: Box | None = None, obstacles: Sequence[Obstacle] = ()
) -> Curve:
    """Return the gentlest curve that stays on the table and crosses the least of the obstacles."""
    # With nothing in the way an arrow sags, since the ranks are at the top of the cards.
    side = (end - start) * (1j if end.real >= start.real else -1j)
    best: Curve = []
    least = math.inf
    for sharpness, bend in enumerate(_BENDS):
        if sharpness >= least:  # No sharper curve can cost less.
            break
        curve = _curve(start, (start + end) / 2 + side * bend, end)
        if (cost := _cost(curve, table, obstacles) + sharpness) < least:
            best, least = curve, cost
    return best


def _cost(curve: Curve, table: Box | None, obstacles: Sequence[Obstacle]) -> float:
    """Return how much it matters that the curve leaves the table and hides the obstacles."""
    points = sorted((point.real, point.imag) for point in curve)
    cost: float = 50 * sum(not table.contains(x, y) for x, y in points) if table else 0
    xs = [x for x, _ in points]
    for (left, top, width, height), weight in obstacles:
        for _, y in points[bisect_right(xs, left) : bisect_left(xs, left + width)]:
            if top < y < top + height:
                cost += weight
    return cost


def arrow_shape(curve: Curve, card_width: float, mark: Mark) -> QPainterPath:
    """Return the outline to fill. Advice swells, a mistake is dashed, and any other is slim."""
    size = card_width * (0.8 if mark is Mark.POINTED else 1)
    tip = curve[-1]
    shaft = [point for point in curve if abs(tip - point) > _HEAD * size] or curve[:1]
    heading = _unit(tip - shaft[-1])
    neck, wing = tip - heading * _HEAD * size * 0.8, 1j * heading * _WING * size
    barb = tip - heading * _HEAD * size
    head = _path([neck, barb + wing, tip, barb - wing, neck])
    shaft.append(neck + heading * 0.04 * size)
    if mark is Mark.ADVISED:
        return _swelling(shaft, _SHAFT * size).united(head)
    stroker = QPainterPathStroker()
    stroker.setWidth(size * _SHAFT * (0.85 if mark is Mark.MISTAKE else 0.6))
    if mark is Mark.MISTAKE:
        stroker.setCapStyle(Qt.PenCapStyle.FlatCap)
        stroker.setDashPattern([2.6, 0.8])
    else:
        stroker.setCapStyle(Qt.PenCapStyle.RoundCap)
    return stroker.createStroke(_path(shaft[::-1])).united(head)


def _curve(start: complex, control: complex, end: complex) -> Curve:
    parts = (step / _POINTS for step in range(_POINTS + 1))
    return [(1 - t) ** 2 * start + 2 * t * (1 - t) * control + t * t * end for t in parts]


def _swelling(shaft: Curve, width: float) -> QPainterPath:
    """Return a shaft that grows from a fine tail to this width."""
    headings = [_unit(after - before) for before, after in pairwise(shaft)]
    sides = [
        1j * heading * width * (0.2 + 0.35 * number / len(shaft))
        for number, heading in enumerate([headings[0], *headings])
    ]
    left = [point + side for point, side in zip(shaft, sides, strict=True)]
    right = [point - side for point, side in zip(shaft, sides, strict=True)]
    tail = [shaft[0] - sides[0] * 1j ** (-eighth / 2) for eighth in range(1, 5)]
    return _path([*left, *reversed(right), *tail])


def _unit(direction: complex) -> complex:
    return direction / (abs(direction) or 1)


def _path(points: Curve) -> QPainterPath:
    path = QPainterPath()
    path.addPolygon(QPolygonF([QPointF(point.real, point.imag) for point in points]))
    return path
