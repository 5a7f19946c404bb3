"""Small signs for a card's top edge. Each is drawn round the origin, with a radius of 1."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen

GREEN = QColor("#0d7a43")
RED = QColor("#d81e2c")
VIOLET = QColor("#6a35d6")
_WHITE = QColor("white")


def paint_up(painter: QPainter) -> None:
    _disc(painter, GREEN)
    _polygon(painter, (0, -0.6), (0.58, 0.4), (-0.58, 0.4))


def paint_exclamation(painter: QPainter) -> None:
    _disc(painter, VIOLET)
    _lines(painter, ((0, -0.52), (0, 0.08)), ((0, 0.51), (0, 0.52)))


def paint_tick(painter: QPainter) -> None:
    _disc(painter, GREEN)
    _lines(painter, ((-0.48, 0.04), (-0.14, 0.4), (0.48, -0.36)))


def paint_cross(painter: QPainter) -> None:
    _disc(painter, RED, rounding=0.35)
    _lines(painter, ((-0.42, -0.42), (0.42, 0.42)), ((0.42, -0.42), (-0.42, 0.42)))


def paint_padlock(painter: QPainter) -> None:
    shackle = QPainterPath(QPointF(-0.48, 0))
    shackle.arcTo(QRectF(-0.48, -0.9, 0.96, 0.96), 180, -180)
    shackle.lineTo(0.48, 0)
    painter.strokePath(shackle, QPen(RED, 0.28))
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(RED)
    painter.drawRoundedRect(QRectF(-0.85, -0.2, 1.7, 1.2), 0.2, 0.2)
    _lines(painter, ((0, 0.22), (0, 0.58)))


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
