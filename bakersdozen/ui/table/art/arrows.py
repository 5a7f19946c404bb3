"""The arrows that show a move, as shapes to fill. Inside, a point is a complex number."""

from itertools import pairwise, product

from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QPainterPath, QPainterPathStroker, QPolygonF, QRegion

#: How far each half of an arrow may bow to one side, as a share of its reach. The first is usual.
_BOWS = (0.1, -0.1, 0.35, -0.35, 0.7, -0.7)
#: A length of arrow in the region to avoid costs as much as a detour this many times as long.
_DETOUR = 8
_POINTS = 28
_HEAD = 0.24  # of the card's width


def solid_arrow(
    start: QPointF, end: QPointF, card_width: float, avoid: QRegion | None = None
) -> QPainterPath:
    """A tapering arrow, which bends to keep out of ``avoid`` as far as it can."""
    shaft, head = _course(start, end, card_width, avoid or QRegion())
    left, right = [], []
    for number, (point, ahead) in enumerate(pairwise([*shaft, head[1]])):
        side = 1j * _unit(ahead - point) * card_width * (0.018 + 0.027 * number / len(shaft))
        left.append(point + side)
        right.append(point - side)
    return _path([*left, *head, *reversed(right), left[0]])


def dashed_arrow(start: QPointF, end: QPointF, card_width: float, avoid: QRegion) -> QPainterPath:
    """The same course in dashes."""
    shaft, head = _course(start, end, card_width, avoid)
    stroker = QPainterPathStroker()
    stroker.setWidth(card_width * 0.07)
    stroker.setCapStyle(Qt.PenCapStyle.FlatCap)
    stroker.setDashPattern([0.01, 0.7, 2.0, 0.3])  # A gap first, so that no dash touches the head.
    path = stroker.createStroke(_path(shaft[::-1]))
    path.addPath(_path([*head, head[0]]))
    return path


def _course(
    start: QPointF, end: QPointF, card_width: float, avoid: QRegion
) -> tuple[list[complex], list[complex]]:
    """Points along the shaft, and the three corners of the head."""
    tail, tip = complex(start.x(), start.y()), complex(end.x(), end.y())
    span = tip - tail
    reach = min(max(abs(span), card_width), 4 * card_width)
    up = _unit(span) * reach * (-1j if span.real >= 0 else 1j)

    def curve(bows: tuple[float, float]) -> list[complex]:
        first, second = tail + span / 3 + up * bows[0], tip - span / 3 + up * bows[1]
        return [
            (1 - t) ** 3 * tail + 3 * t * (1 - t) * ((1 - t) * first + t * second) + t**3 * tip
            for t in (number / _POINTS for number in range(_POINTS + 1))
        ]

    def cost(points: list[complex]) -> float:
        return sum(
            abs(point - before) * (1 + _DETOUR * avoid.contains(_pixel(point)))
            for before, point in pairwise(points)
        )

    # An arc is prettier than an S, so an S has to earn its place.
    curves = {bows: curve(bows) for bows in product(_BOWS, _BOWS)}
    best = min(curves, key=lambda bows: round(cost(curves[bows]) + reach * abs(bows[0] - bows[1])))
    length = _HEAD * card_width
    shaft = [point for point in curves[best] if abs(tip - point) > 1.1 * length] or [tail]
    heading = _unit(tip - shaft[-1])
    neck, wing = tip - heading * length, 1j * heading * card_width * 0.135
    return [*shaft, neck], [neck + wing, tip, neck - wing]


def _unit(vector: complex) -> complex:
    return vector / abs(vector) if vector else 1


def _pixel(point: complex) -> QPoint:
    return QPoint(int(point.real), int(point.imag))


def _path(points: list[complex]) -> QPainterPath:
    path = QPainterPath()
    path.addPolygon(QPolygonF([QPointF(point.real, point.imag) for point in points]))
    return path
