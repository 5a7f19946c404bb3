"""The four suit signs."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter, QPainterPath, QTransform

from bakersdozen.engine.cards import Suit
from bakersdozen.ui.table.art.paths import shape

# Each fits a box of 100 about the origin. The club's leaves are cut far apart and the spade is
# narrow and sharp, so that the two differ in outline even when ten pixels high.
_SIGNS = {
    Suit.CLUBS: "M0 -50 C12 -50 21 -41 21 -29.5 C21 -19 13 -13 6 -2 C14 -6 20 -11 29 -11"
    "C41 -11 50 -2 50 10 C50 22 41 31 29 31 C17 31 11 23 4 13 C4 30 7 42 17 50 L0 50 =",
    Suit.DIAMONDS: "M0 -50 Q18 -22 41 0 Q18 22 0 50 =",
    Suit.HEARTS: "M0 -25 C4 -39 13 -47 25 -47 C39 -47 48 -36 48 -22 C48 4 19 21 0 50 =",
    Suit.SPADES: "M0 -50 C13 -27 43 -12 43 12 C43 25 35 33 24 33 C15 33 8 29 4 22"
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
