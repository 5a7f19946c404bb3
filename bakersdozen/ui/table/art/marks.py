"""The marks laid over cards. Each has one meaning, and differs in shape as well as in colour."""

from collections.abc import Set
from enum import Enum, auto

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPainterPath, QPen

from bakersdozen.engine.cards import Suit
from bakersdozen.ui.common.text import tr
from bakersdozen.ui.table.art.deck import CORNER
from bakersdozen.ui.table.art.suits import paint_suit


class Mark(Enum):
    """In the order in which they are painted."""

    DIMMED = auto()
    #: Dimming lifts this far while a card is in hand.
    HALF_DIMMED = auto()
    #: A card whose ghost lies elsewhere. Its item turns translucent, and nothing is painted.
    FADED = auto()
    GHOST = auto()
    MOVED_LAST = auto()
    #: Whatever the player or the coach points at.
    POINTED = auto()
    MISTAKE = auto()
    #: Do this. Nothing else on the table is gold.
    ADVISED = auto()
    CAREFUL = auto()
    CURSOR = auto()
    #: Its foundation waits for it.
    NEXT = auto()
    STUCK = auto()
    SAFE = auto()
    LOSES = auto()


GOLD = QColor("#ffc93c")
INK = QColor("#1d2327")
_GREEN, _RED, _WHITE = QColor("#0d7a43"), QColor("#d81e2c"), QColor("white")
_SKY, _PEACH = QColor("#5fd4ff"), QColor("#ffa184")
#: Those of outlines and arrows. The red is brighter than any pip or felt that it may cross.
COLOURS = {Mark.POINTED: _SKY, Mark.MISTAKE: QColor("#ff4538"), Mark.ADVISED: GOLD}
#: How far a mark may reach beyond its card, in card widths.
REACH = 0.1
_NO_PEN = QPen(Qt.PenStyle.NoPen)


def paint_marks(
    painter: QPainter, marks: Set[Mark], card: QRectF, strip: float | None, shade: QColor = INK
) -> None:
    """``strip`` is how much shows of a covered card, and ``shade`` is the colour of dimming."""
    line = max(2.0, card.width() * 0.032)
    if Mark.DIMMED in marks:
        _outline(painter, card, 0, _NO_PEN, _with_alpha(shade, 112))
    if Mark.HALF_DIMMED in marks:
        _outline(painter, card, 0, _NO_PEN, _with_alpha(shade.lighter(160), 60))
    if Mark.GHOST in marks:
        _outline(painter, card, 0, _dashed(GOLD, line * 0.8), _with_alpha(GOLD, 26))
    if Mark.MOVED_LAST in marks:
        _glow(painter, card, _WHITE, 26)
    # A card has one outline, and the coach's comes before the pointer's.
    if Mark.ADVISED in marks:
        _glow(painter, card, GOLD, 40)
        _band(painter, card, strip, line * 1.8, GOLD)
    elif Mark.MISTAKE in marks:
        _outline(painter, card, line * 0.4, QPen(INK, line * 1.7), QColor(0, 0, 0, 0))
        red = COLOURS[Mark.MISTAKE]
        _outline(painter, card, line * 0.4, _dashed(red, line * 1.3), _with_alpha(red, 20))
    elif Mark.POINTED in marks:
        _band(painter, card, strip, line * 1.35, _SKY)
    if Mark.CAREFUL in marks:
        #: One short word on a card, where a move would use up the last free card of a rank.
        _label(painter, card, tr("Careful"))
    if Mark.CURSOR in marks:
        _brackets(painter, card, line)
    _paint_badges(painter, marks, card, strip)


def paint_slot(painter: QPainter, card: QRectF, suit: Suit | None, takes_cards: bool) -> None:
    """An empty pile: a foundation with its suit, or a column that may or may not be filled."""
    line = max(1.0, card.width() * 0.014)
    edge = QPen(QColor(255, 255, 255, 70 if takes_cards else 16), line)
    _outline(painter, card, -line, edge, QColor(0, 0, 0, 44 if takes_cards else 12))
    if suit is not None:
        emblem = QRectF(0, 0, card.width() * 0.44, card.width() * 0.44)
        emblem.moveCenter(card.center())
        paint_suit(painter, suit, emblem, QColor(255, 255, 255, 78))


def _paint_badges(painter: QPainter, marks: Set[Mark], card: QRectF, strip: float | None) -> None:
    """Paint them from the right of the top edge, which has room for two beside the rank."""
    badges = {Mark.LOSES: _cross, Mark.SAFE: _tick, Mark.STUCK: _padlock, Mark.NEXT: _triangle}
    shown = [mark for mark in badges if mark in marks][:2]
    right = card.right() - card.width() * 0.04
    for mark in shown:
        is_large = not strip and mark is shown[0] and mark is not Mark.NEXT
        radius = card.width() * (0.16 if is_large else 0.125 if mark is Mark.STUCK else 0.1)
        radius = min(radius, strip * 0.46) if strip else radius
        painter.save()
        painter.translate(right - radius, card.top() + (strip / 2 if strip else radius * 1.35))
        painter.scale(radius, radius)
        badges[mark](painter)
        painter.restore()
        right -= radius * 2.15


def _triangle(painter: QPainter) -> None:
    _disc(painter, _GREEN)
    painter.setPen(_NO_PEN)
    painter.setBrush(_WHITE)
    painter.drawPolygon([QPointF(0, -0.6), QPointF(0.58, 0.4), QPointF(-0.58, 0.4)])


def _tick(painter: QPainter) -> None:
    _disc(painter, _GREEN)
    _lines(painter, ((-0.48, 0.04), (-0.14, 0.4), (0.48, -0.36)))


def _cross(painter: QPainter) -> None:
    _disc(painter, _RED, rounding=0.35)
    _lines(painter, ((-0.42, -0.42), (0.42, 0.42)), ((0.42, -0.42), (-0.42, 0.42)))


def _padlock(painter: QPainter) -> None:
    _disc(painter, INK)
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawRoundedRect(QRectF(-0.28, -0.6, 0.56, 0.9), 0.28, 0.28)
    painter.setPen(_NO_PEN)
    painter.setBrush(_WHITE)
    painter.drawRoundedRect(QRectF(-0.5, -0.14, 1, 0.72), 0.12, 0.12)
    painter.setBrush(INK)
    painter.drawRoundedRect(QRectF(-0.08, 0.05, 0.16, 0.34), 0.08, 0.08)


def _disc(painter: QPainter, colour: QColor, rounding: float = 1.0) -> None:
    painter.setPen(QPen(_WHITE, 0.16))
    painter.setBrush(colour)
    painter.drawRoundedRect(QRectF(-1, -1, 2, 2), rounding, rounding)


def _lines(painter: QPainter, *lines: tuple[tuple[float, float], ...]) -> None:
    round_ = Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin
    painter.setPen(QPen(_WHITE, 0.28, Qt.PenStyle.SolidLine, *round_))
    for line in lines:
        painter.drawPolyline([QPointF(*point) for point in line])


def _with_alpha(colour: QColor, alpha: int) -> QColor:
    return QColor(colour.red(), colour.green(), colour.blue(), alpha)


def _dashed(colour: QColor, width: float) -> QPen:
    pen = QPen(colour, width, Qt.PenStyle.CustomDashLine, Qt.PenCapStyle.FlatCap)
    pen.setDashPattern([3.2, 1.4])
    return pen


def _glow(painter: QPainter, card: QRectF, colour: QColor, alpha: int) -> None:
    """Paint a soft light on the felt round the card, as faint rings that add up near its edge."""
    for ring in range(1, 6):
        width = card.width() * REACH * ring / 5.5
        pen = QPen(_with_alpha(colour, alpha), width)
        _outline(painter, card, width / 2, pen, QColor(0, 0, 0, 0))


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
    _outline(painter, card, 0, _NO_PEN, _with_alpha(colour, 36 if strip else 20))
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
    for colour, weight in ((INK, 2.0), (_SKY, 1.3)):
        painter.strokePath(
            path, QPen(colour, line * weight, Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap)
        )
