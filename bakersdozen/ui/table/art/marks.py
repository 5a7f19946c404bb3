"""The signs laid over cards. Each differs in shape as well as in colour."""

from collections.abc import Set
from enum import Enum, auto

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen

from bakersdozen.engine.cards import Suit
from bakersdozen.ui.table.art import badges
from bakersdozen.ui.table.art.deck import CORNER
from bakersdozen.ui.table.art.suits import paint_suit

GOLD = QColor("#ffc93c")
INK = QColor("#1d2327")
_SKY = QColor("#6fdcff")
#: How far a mark may reach beyond its card, in card widths.
REACH = 0.1


class Mark(Enum):
    """In the order in which they are painted."""

    DIMMED = auto()
    LANDING = auto()
    LIT = auto()
    DESTINATION = auto()
    CHOSEN = auto()
    CURSOR = auto()
    NEXT = auto()
    SAFE = auto()
    LOSES = auto()


#: From the right. A card has room for two beside its rank and suit.
_BADGES = {
    Mark.LOSES: badges.paint_cross,
    Mark.SAFE: badges.paint_tick,
    Mark.NEXT: badges.paint_up,
}


def paint_marks(
    painter: QPainter, marks: Set[Mark], card: QRectF, strip: float, covered: bool
) -> None:
    """``strip`` is how much of the card's top edge is sure to show."""
    for mark in Mark:
        if mark in marks:
            _paint_frame(painter, mark, card, strip, covered)
    right = card.right() - card.width() * 0.05
    for mark in [each for each in _BADGES if each in marks][:2]:
        radius, y = min(strip * 0.42, card.width() * 0.1), strip * 0.55
        if Mark.DESTINATION in marks and mark in (Mark.SAFE, Mark.LOSES):
            radius, y = card.width() * 0.17, card.width() * 0.22  # To be seen in mid-drag.
        painter.save()
        painter.translate(right - radius, card.top() + y)
        painter.scale(radius, radius)
        _BADGES[mark](painter)
        painter.restore()
        right -= radius * 2.15


def paint_slot(painter: QPainter, card: QRectF, suit: Suit | None, takes_cards: bool) -> None:
    """An empty pile: a foundation with its suit, or a column that may or may not be filled."""
    line = max(1.0, card.width() * 0.014)
    edge = QPen(QColor(255, 255, 255, 70 if takes_cards else 16), line)
    _outline(painter, card, -line, edge, QColor(0, 0, 0, 44 if takes_cards else 12))
    if suit is not None:
        emblem = QRectF(0, 0, card.width() * 0.44, card.width() * 0.44)
        emblem.moveCenter(card.center())
        paint_suit(painter, suit, emblem, QColor(255, 255, 255, 78))


def _paint_frame(painter: QPainter, mark: Mark, card: QRectF, strip: float, covered: bool) -> None:
    line = max(2.0, card.width() * 0.032)
    if mark is Mark.DIMMED:
        _outline(painter, card, 0, QPen(Qt.PenStyle.NoPen), QColor(14, 22, 24, 118))
    elif mark is Mark.CHOSEN:
        _outline(painter, card, line / 3, QPen(GOLD, line * 1.3), QColor(255, 201, 60, 14))
    elif mark is Mark.DESTINATION:
        dashed = QPen(GOLD, line, Qt.PenStyle.CustomDashLine, Qt.PenCapStyle.RoundCap)
        dashed.setDashPattern([2.2, 2.0])
        _outline(painter, card, line * 0.8, dashed, QColor(255, 201, 60, 30))
    elif mark is Mark.LANDING:
        dotted = QPen(_SKY, line, Qt.PenStyle.DotLine, Qt.PenCapStyle.RoundCap)
        _outline(painter, card, line * 0.6, dotted, QColor(60, 190, 255, 50))
    elif mark is Mark.LIT:
        _outline(painter, card, line * 0.5, QPen(INK, line * 2), QColor(255, 201, 60, 40))
        _outline(painter, card, line * 0.5, QPen(GOLD, line * 1.3), QColor(0, 0, 0, 0))
    elif mark is Mark.CURSOR and covered:
        _side_pointers(painter, card, strip, line)
    elif mark is Mark.CURSOR:
        _brackets(painter, card, line)


def _outline(painter: QPainter, card: QRectF, grown: float, pen: QPen, tint: QColor) -> None:
    radius = CORNER * card.width() + grown
    painter.setPen(pen)
    painter.setBrush(tint)
    painter.drawRoundedRect(card.adjusted(-grown, -grown, grown, grown), radius, radius)


def _side_pointers(painter: QPainter, card: QRectF, strip: float, line: float) -> None:
    """The cursor on a covered card, which has no corners to put brackets round."""
    y, half = card.top() + strip * 0.55, max(strip * 0.45, line * 2)
    painter.setPen(QPen(INK, line * 0.4))
    painter.setBrush(_SKY)
    for x, inward in ((card.left(), 1), (card.right(), -1)):
        base, tip = x - inward * card.width() * 0.09, x + inward * card.width() * 0.055
        painter.drawPolygon([QPointF(base, y - half), QPointF(tip, y), QPointF(base, y + half)])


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
