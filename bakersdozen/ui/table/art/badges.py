"""Small signs for a card's top edge. Each is drawn round the origin, with a radius of 1."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen, QTransform

from bakersdozen.ui.table.art.ranks import lettering

GREEN = QColor("#0d7a43")
RED = QColor("#d81e2c")
_WHITE = QColor("white")


def paint_up(painter: QPainter) -> None:
    _disc(painter, GREEN)
    _polygon(painter, (0, -0.6), (0.58, 0.4), (-0.58, 0.4))


def paint_tick(painter: QPainter) -> None:
    _disc(painter, GREEN)
    _lines(painter, ((-0.48, 0.04), (-0.14, 0.4), (0.48, -0.36)))


def paint_cross(painter: QPainter) -> None:
    _disc(painter, RED, rounding=0.35)
    _lines(painter, ((-0.42, -0.42), (0.42, 0.42)), ((0.42, -0.42), (-0.42, 0.42)))


def number_outline(number: int, height: float) -> QPainterPath:
    """The number's figures, centred on the origin."""
    path = lettering(str(number))
    box = path.boundingRect()
    across = min(height / 100, 1.3 * height / box.width())
    return QTransform.fromScale(across, height / 100).map(path.translated(-box.center()))


def _disc(painter: QPainter, colour: QColor, rounding: float = 1.0) -> None:
    painter.setPen(QPen(_WHITE, 0.16))
    painter.setBrush(colour)
    painter.drawRoundedRect(QRectF(-1, -1, 2, 2), rounding, rounding)


def _polygon(painter: QPainter, *corners: tuple[float, float]) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(_WHITE)
    painter.drawPolygon([QPointF(*corner) for corner in corners])


def _lines(painter: QPainter, *lines: tuple[tuple[float, float], ...]) -> None:
    round_ = Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin
    painter.setPen(QPen(_WHITE, 0.28, Qt.PenStyle.SolidLine, *round_))
    for line in lines:
        painter.drawPolyline([QPointF(*point) for point in line])
