"""The rank and suit along a card's top edge: all that shows of a covered card."""

from PySide6.QtGui import QColor, QPainter

from bakersdozen.engine.cards import Card
from bakersdozen.ui.table.art.paths import placed
from bakersdozen.ui.table.art.ranks import glyph
from bakersdozen.ui.table.art.suits import sign

INDEX_HEIGHT = 0.27  # of the card's width


def paint_index(painter: QPainter, card: Card, ink: QColor, squeeze: float, pixel: float) -> None:
    """Paint the index on a card 100 units wide, where a device pixel measures ``pixel`` units."""
    strip = 100 * INDEX_HEIGHT * squeeze
    # Margins give way faster than the letters do. Whole pixels keep the level strokes sharp.
    top = max(round((5.2 * squeeze - 0.6) / pixel), 1) * pixel
    height = max((strip - top - 2.2 * squeeze**2) // pixel, 1) * pixel
    stretch = 1 + 0.4 * (1 - squeeze)  # there is always width to spare
    rank = glyph(card.rank)
    width = rank.boundingRect().width() * height / 100
    # Single figures share one slot, so that the suits of a column fall in line.
    slot = max(width, 0.92 * height)
    painter.save()
    painter.translate(6, top)
    painter.scale(stretch, 1)
    painter.fillPath(placed(rank, (slot - width) / 2, 0, height / 100), ink)
    painter.fillPath(sign(card.suit, slot + 0.68 * height, height / 2, height), ink)
    painter.restore()
