"""The arrows that show a move, as shapes to fill."""

from PySide6.QtCore import QLineF, QPointF, Qt
from PySide6.QtGui import QPainterPath, QPainterPathStroker


def solid_arrow(start: QPointF, end: QPointF, card_width: float) -> QPainterPath:
    """It tapers, and bows a little."""
    bend, neck, side = _course(start, end, card_width)
    path = QPainterPath(start + side * 0.012)
    path.quadTo(bend + side * 0.03, neck + side * 0.045)
    for corner in (neck + side * 0.13, end, neck - side * 0.13, neck - side * 0.045):
        path.lineTo(corner)
    path.quadTo(bend - side * 0.03, start - side * 0.012)
    path.closeSubpath()
    return path


def dashed_arrow(start: QPointF, end: QPointF, card_width: float) -> QPainterPath:
    """The same course in dashes."""
    bend, neck, side = _course(start, end, card_width)
    shaft = QPainterPath(neck - (end - neck) * 0.2)  # From the head, which no dash then touches.
    shaft.quadTo(bend, start)
    stroker = QPainterPathStroker()
    stroker.setWidth(card_width * 0.07)
    stroker.setCapStyle(Qt.PenCapStyle.FlatCap)
    stroker.setDashPattern([2.0, 1.0])
    path = stroker.createStroke(shaft)
    path.moveTo(end)
    path.lineTo(neck + side * 0.14)
    path.lineTo(neck - side * 0.14)
    path.closeSubpath()
    return path


def _course(start: QPointF, end: QPointF, card_width: float) -> tuple[QPointF, QPointF, QPointF]:
    """The curve's control point, the base of the head, and a card's width across the head."""
    length = max(QLineF(start, end).length(), 1.0)
    along = (end - start) / length
    up = QPointF(along.y(), -along.x()) * (1 if along.x() >= 0 else -1)
    bend = (start + end) / 2 + up * min(length * 0.14, card_width * 0.5)
    heading = (end - bend) / max(QLineF(bend, end).length(), 1.0)
    return bend, end - heading * card_width * 0.24, QPointF(heading.y(), -heading.x()) * card_width
