"""A small picture of a deck, to choose it by."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPixmap

from bakersdozen.engine.cards import QUEEN, Card, Suit
from bakersdozen.ui.table.art.deck import Deck

#: These two show the pips, the courts, the letters and any extra colours.
THUMBNAIL_CARDS: tuple[Card, ...] = (Card(7, Suit.CLUBS), Card(QUEEN, Suit.DIAMONDS))
_OFFSET = 0.6  # of a card's width


def deck_thumbnail(deck: Deck, height: int, ratio: float) -> QPixmap:
    """Two cards, one half over the other, with ``ratio`` device pixels to the unit."""
    down = round(height * ratio)
    across = round(down / deck.aspect)
    offset = round(across * _OFFSET)
    pixmap = QPixmap(across + offset, down)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        for place, card in enumerate(THUMBNAIL_CARDS):
            deck.paint(painter, card, QRectF(place * offset, 0, across, down))
    pixmap.setDevicePixelRatio(ratio)
    return pixmap
