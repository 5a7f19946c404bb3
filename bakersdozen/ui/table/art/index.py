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
    top_share, share = (0.17, 0.75) if squeeze == 1 else (0.14, 0.8)
    top = whole_pixels(top_share * strip, pixel)
    height = min(whole_pixels(share * strip, pixel), whole_pixels(strip - top - pixel, pixel))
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
