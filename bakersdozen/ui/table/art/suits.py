"""The four suit signs."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter, QPainterPath, QTransform

from bakersdozen.engine.cards import Suit
from bakersdozen.ui.common.paths import shape

# Each is 100 high, centred on the origin. The club's leaves are cut far apart and the spade is
# narrow and sharp, so that the two differ in outline even when ten pixels high.
_SIGNS = {
    Suit.CLUBS: "M0 -50 C12 -50 21 -41.5 21 -30.5 C21 -18 9 -14 5 3 C13 -3 19 -9 30 -9"
    "C42 -9 51 0 51 11.5 C51 23 42 32 30 32 C18 32 12 23 4 15 C4 31 7 42 16 50 L0 50 =",
    Suit.DIAMONDS: "M0 -50 Q18 -22 41 0 Q18 22 0 50 =",
    Suit.HEARTS: "M0 -25 C4 -39 13 -47 25 -47 C39 -47 48 -36 48 -22 C48 4 19 21 0 50 =",
    Suit.SPADES: "M0 -50 C13 -28 42 -14 42 10 C42 24 34 32 23 32 C15 32 8 29 4 23"
    "C5 35 9 44 17 50 L0 50 =",
}


def sign(suit: Suit, x: float, y: float, size: float) -> QPainterPath:
    """The suit's sign, centred on (x, y). A negative size stands it on its head."""
    return QTransform(size / 100, 0, 0, size / 100, x, y).map(shape(_SIGNS[suit]))


def paint_suit(painter: QPainter, suit: Suit, rect: QRectF, colour: QColor) -> None:
    """Paint the sign as large as fits, in the middle of ``rect``."""
    centre = rect.center()
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.fillPath(sign(suit, centre.x(), centre.y(), min(rect.width(), rect.height())), colour)
    painter.restore()
