"""The signs laid over cards. Each differs in shape as well as in colour."""

from collections.abc import Set
from enum import Enum, auto

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPainterPath, QPen, QTransform

from bakersdozen.engine.cards import Suit
from bakersdozen.ui.common.text import tr
from bakersdozen.ui.table.art.deck import CORNER
from bakersdozen.ui.table.art.index import lettering
from bakersdozen.ui.table.art.suits import paint_suit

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


GOLD = QColor("#ffc93c")
INK = QColor("#1d2327")
_SKY = QColor("#6fdcff")
_PEACH = QColor("#ffab70")
#: How far a mark may reach beyond its card, in card widths.
REACH = 0.1


class Mark(Enum):
    """In the order in which they are painted."""

    DIMMED = auto()
    #: The ways out of the card that is pointed at.
    COVERED_WAY = auto()
    FREE_WAY = auto()
    #: It still needs the rank that a place marked CAREFUL would use up.
    NEEDY = auto()
    LIT = auto()
    DESTINATION = auto()
    CHOSEN = auto()
    CAREFUL = auto()
    CURSOR = auto()
    NEXT = auto()
    SAFE = auto()
    LOSES = auto()


#: From the right. A card has room for two beside its rank and suit.
_BADGES = {
    Mark.LOSES: paint_cross,
    Mark.SAFE: paint_tick,
    Mark.NEXT: paint_up,
}


def paint_marks(
    painter: QPainter, marks: Set[Mark], card: QRectF, strip: float, covered: bool
) -> None:
    """``strip`` is how much of the card's top edge is sure to show."""
    for mark in Mark:
        if mark in marks:
            _paint_frame(painter, mark, card, strip if covered else None)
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


def _paint_frame(painter: QPainter, mark: Mark, card: QRectF, strip: float | None) -> None:
    """``strip`` is how much shows of a covered card."""
    line = max(2.0, card.width() * 0.032)
    if mark is Mark.DIMMED:
        _outline(painter, card, 0, QPen(Qt.PenStyle.NoPen), QColor(10, 24, 24, 104))
    elif mark in (Mark.LIT, Mark.CHOSEN):
        _band(painter, card, strip, line * 1.7, GOLD)
    elif mark is Mark.NEEDY:
        _band(painter, card, strip, line * 1.2, _PEACH)
    elif mark is Mark.FREE_WAY:
        _band(painter, card, strip, line, _SKY)
    elif mark is Mark.COVERED_WAY:
        dotted = QPen(_SKY.darker(150), line * 0.7, Qt.PenStyle.DotLine, Qt.PenCapStyle.RoundCap)
        _outline(painter, card, -line * 0.3, dotted, QColor(40, 170, 255, 50))
    elif mark is Mark.DESTINATION:
        dashed = QPen(GOLD, line, Qt.PenStyle.CustomDashLine, Qt.PenCapStyle.RoundCap)
        dashed.setDashPattern([2.2, 2.0])
        _outline(
            painter, card.adjusted(0, line, 0, 0), line * 0.8, dashed, QColor(255, 201, 60, 30)
        )
    elif mark is Mark.CAREFUL:
        #: One short word on a card, where a move would use up the last free card of a rank.
        _label(painter, card, tr("Careful"))
    elif mark is Mark.CURSOR:
        _brackets(painter, card, line)


def _band(
    painter: QPainter, card: QRectF, strip: float | None, width: float, colour: QColor
) -> None:
    """A bright outline with a dark edge. It is thin along the top, to spare the indexes."""
    top = min(width, (strip or card.height()) * 0.11, card.width() * 0.03) / 2
    outer = card.adjusted(-width * 0.75, -top, width * 0.75, width * 0.75)
    inner = card.adjusted(width * 0.25, top, -width * 0.25, -width * 0.25)
    radius = CORNER * card.width()
    if strip:
        outer.setHeight(strip + top + radius / 2)
    tint = QColor(colour.red(), colour.green(), colour.blue(), 52 if strip else 22)
    _outline(painter, card, 0, QPen(Qt.PenStyle.NoPen), tint)
    for fill, edge in ((INK, max(0.8, width * 0.15)), (colour, 0)):
        whole, hole = QPainterPath(), QPainterPath()
        whole.addRoundedRect(outer.adjusted(-edge, -edge, edge, edge), radius + top, radius + top)
        hole.addRoundedRect(inner.adjusted(edge, edge, -edge, -edge), radius - top, radius - top)
        painter.fillPath(whole.subtracted(hole), fill)


def _label(painter: QPainter, card: QRectF, text: str) -> None:
    """A word across the foot of the card, which the card in hand seldom hides."""
    font, letters = QFont(), QPainterPath()
    font.setBold(True)
    font.setPixelSize(100)
    letters.addText(0, 0, font, text)
    tag = QRectF(0, 0, card.width() * 1.04, max(card.width() * 0.27, 17))
    tag.moveCenter(QPointF(card.center().x(), card.bottom() - tag.height() * 0.45))
    box = letters.boundingRect()
    scale = min(tag.height() * 0.0066, tag.width() * 0.86 / box.width())
    painter.save()
    painter.setPen(QPen(INK, 1))
    painter.setBrush(_PEACH)
    painter.drawRoundedRect(tag, tag.height() / 2, tag.height() / 2)
    painter.translate(tag.center())
    painter.scale(scale, scale)
    painter.fillPath(letters.translated(-box.center()), INK)
    painter.restore()


def _outline(painter: QPainter, card: QRectF, grown: float, pen: QPen, tint: QColor) -> None:
    radius = CORNER * card.width() + grown
    painter.setPen(pen)
    painter.setBrush(tint)
    painter.drawRoundedRect(card.adjusted(-grown, -grown, grown, grown), radius, radius)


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
