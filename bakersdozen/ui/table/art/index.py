"""The rank and suit along a card's top edge: all that shows of a covered card."""

from PySide6.QtGui import QPainter, QTransform

from bakersdozen.engine.cards import Suit
from bakersdozen.ui.table.art.blank import pixel_size, whole_pixels
from bakersdozen.ui.table.art.drawing import brush
from bakersdozen.ui.table.art.ranks import lettering
from bakersdozen.ui.table.art.suits import sign

INDEX_HEIGHT = 0.27  # of the card's width
_LEFT = 6


def paint_index(
    painter: QPainter, label: str, suit: Suit, ink: str, squeeze: float, stretch: float = 1
) -> None:
    """Paint the index on a card 100 units wide."""
    strip, pixel = 100 * INDEX_HEIGHT * squeeze, pixel_size(painter)
    # Margins give way faster than the letters do. Whole pixels keep the level strokes sharp.
    top = whole_pixels(5.2 * squeeze - 0.6, pixel)
    foot = 2.2 * squeeze**2
    if strip >= 11 * pixel:  # room to stand clear of this card's edge and the next one's
        top, foot = max(top, 2 * pixel), max(foot, pixel)
    height = max((strip - top - foot) // pixel, 1) * pixel
    # What is lost in height is partly made up in width, of which there is plenty.
    em = height * max(stretch, 1 + 0.4 * (1 - squeeze))
    rank = lettering(label)
    width = rank.boundingRect().width() * em / 100
    # Single figures share one slot, so that the suits of a column fall in line.
    slot = max(width, 0.92 * em)
    left = _LEFT + (slot - width) / 2
    painter.fillPath(QTransform(em / 100, 0, 0, height / 100, left, top).map(rank), brush(ink))
    place = QTransform(em, 0, 0, height, _LEFT + slot + 0.68 * em, top + height / 2)
    painter.fillPath(place.map(sign(suit, 0, 0, 1)), brush(ink))
