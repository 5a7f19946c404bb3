"""The arrows that show a move, as shapes to fill. A course is a list of points, each x + yj."""

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QPainterPath, QPainterPathStroker, QPolygonF

from bakersdozen.ui.table.layout import Box
from bakersdozen.ui.table.routes import route

_HEAD = 0.24  # of the card's width


def solid_arrow(start: QPointF, end: QPointF, card_width: float) -> QPainterPath:
    """An arrow for a picture that has nothing in its way."""
    ends = complex(*start.toTuple()), complex(*end.toTuple())
    return arrow(route(*ends, [], Box(-1e6, -1e6, 2e6, 2e6), 0), card_width)


def arrow(course: list[complex], card_width: float, dashed: bool = False) -> QPainterPath:
    tip, length = course[-1], _HEAD * card_width
    shaft = [point for point in course if abs(tip - point) > length] or course[:1]
    heading = (tip - shaft[-1]) / (abs(tip - shaft[-1]) or 1)
    neck, wing = tip - heading * length, 1j * heading * card_width * 0.135
    stroker = QPainterPathStroker()
    stroker.setWidth(card_width * 0.065)
    if dashed:
        stroker.setCapStyle(Qt.PenCapStyle.FlatCap)
        stroker.setDashPattern([2.2, 1.0])
    else:
        stroker.setCapStyle(Qt.PenCapStyle.RoundCap)
    body = stroker.createStroke(path_through([neck + heading, *reversed(shaft)]))
    return body.united(path_through([neck + wing, tip, neck - wing, neck + wing]))


def path_through(points: list[complex]) -> QPainterPath:
    path = QPainterPath()
    path.addPolygon(QPolygonF([QPointF(point.real, point.imag) for point in points]))
    return path
