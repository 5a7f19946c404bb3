"""The signs laid over cards. Each differs in shape as well as in colour."""

from enum import Enum, auto

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen

from bakersdozen.engine.cards import Suit
from bakersdozen.ui.table.art.deck import CORNER
from bakersdozen.ui.table.art.suits import paint_suit

GOLD = QColor("#ffc93c")
INK = QColor("#1d2327")
_SKY = QColor("#6fdcff")
#: How far a mark may reach beyond its card, in card widths.
REACH = 0.1


class Mark(Enum):
    LANDING = auto()
    NEXT = auto()
    DESTINATION = auto()
    CHOSEN = auto()
    CURSOR = auto()


def paint_mark(painter: QPainter, mark: Mark, card: QRectF, strip: float) -> None:
    """``strip`` is how much of the card's top edge is sure to show."""
    width = card.width()
    line = max(2.0, width * 0.032)
    if mark is Mark.CHOSEN:
        _outline(painter, card, line / 3, QPen(GOLD, line * 1.3), QColor(255, 201, 60, 14))
    elif mark is Mark.DESTINATION:
        dashed = QPen(GOLD, line, Qt.PenStyle.CustomDashLine, Qt.PenCapStyle.RoundCap)
        dashed.setDashPattern([2.2, 2.0])
        _outline(painter, card, line * 0.8, dashed, QColor(255, 201, 60, 30))
    elif mark is Mark.LANDING:
        dotted = QPen(_SKY, line, Qt.PenStyle.DotLine, Qt.PenCapStyle.RoundCap)
        _outline(painter, card, line * 0.6, dotted, QColor(60, 190, 255, 50))
    elif mark is Mark.NEXT:
        _next_badge(painter, card, strip)
    else:
        _brackets(painter, card, line)


def paint_slot(painter: QPainter, card: QRectF, suit: Suit | None, open_: bool) -> None:
    """An empty pile: a foundation with its suit, or a column that may or may not be filled."""
    line = max(1.0, card.width() * 0.014)
    edge = QPen(QColor(255, 255, 255, 70 if open_ else 16), line)
    _outline(painter, card, -line, edge, QColor(0, 0, 0, 44 if open_ else 12))
    if suit is not None:
        emblem = QRectF(0, 0, card.width() * 0.44, card.width() * 0.44)
        emblem.moveCenter(card.center())
        paint_suit(painter, suit, emblem, QColor(255, 255, 255, 78))


def arrow_path(start: QPointF, end: QPointF, card_width: float) -> QPainterPath:
    """A tapering arrow that bows a little, as a filled shape."""
    length = max((QPointF.dotProduct(end - start, end - start)) ** 0.5, 1.0)
    along = (end - start) / length
    up = QPointF(along.y(), -along.x()) * (1 if along.x() >= 0 else -1)
    bend = (start + end) / 2 + up * min(length * 0.14, card_width * 0.5)
    heading = (end - bend) / max(QPointF.dotProduct(end - bend, end - bend) ** 0.5, 1.0)
    side = QPointF(heading.y(), -heading.x()) * card_width
    neck = end - heading * card_width * 0.24
    path = QPainterPath(start + side * 0.012)
    path.quadTo(bend + side * 0.03, neck + side * 0.045)
    for corner in (neck + side * 0.13, end, neck - side * 0.13, neck - side * 0.045):
        path.lineTo(corner)
    path.quadTo(bend - side * 0.03, start - side * 0.012)
    path.closeSubpath()
    return path


def _outline(painter: QPainter, card: QRectF, grown: float, pen: QPen, tint: QColor) -> None:
    radius = CORNER * card.width() + grown
    painter.setPen(pen)
    painter.setBrush(tint)
    painter.drawRoundedRect(card.adjusted(-grown, -grown, grown, grown), radius, radius)


def _next_badge(painter: QPainter, card: QRectF, strip: float) -> None:
    radius = min(strip * 0.42, card.width() * 0.1)
    centre = QPointF(card.right() - card.width() * 0.14, card.top() + strip / 2)
    painter.setPen(QPen(QColor("white"), radius * 0.2))
    painter.setBrush(QColor("#0d7a43"))
    painter.drawEllipse(centre, radius, radius)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor("white"))
    corners = ((0, -0.6), (0.58, 0.4), (-0.58, 0.4))
    painter.drawPolygon([centre + QPointF(x, y) * radius for x, y in corners])


def _brackets(painter: QPainter, card: QRectF, line: float) -> None:
    # Close along the top, where the index of the card beneath must stay clear.
    frame = card.adjusted(-line * 1.5, line * 0.1, line * 1.5, line * 1.5)
    arm, bend = card.width() * 0.26, card.width() * CORNER + line * 1.5
    path = QPainterPath()
    for x, across in ((frame.left(), 1), (frame.right(), -1)):
        for y, down in ((frame.top(), 1), (frame.bottom(), -1)):
            path.moveTo(x, y + down * arm)
            path.lineTo(x, y + down * bend)
            path.quadTo(x, y, x + across * bend, y)
            path.lineTo(x + across * arm, y)
    for colour, weight in ((INK, 1.9), (_SKY, 1.15)):
        painter.strokePath(
            path, QPen(colour, line * weight, Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap)
        )
