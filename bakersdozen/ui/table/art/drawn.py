"""The game's own deck."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from bakersdozen.engine.cards import ACE, JACK, Card
from bakersdozen.ui.table.art.back import paint_pattern
from bakersdozen.ui.table.art.blank import enter_card, paint_blank, whole_pixels
from bakersdozen.ui.table.art.colours import PALETTES
from bakersdozen.ui.table.art.drawing import brush
from bakersdozen.ui.table.art.index import INDEX_HEIGHT, paint_index
from bakersdozen.ui.table.art.letters import rank_label
from bakersdozen.ui.table.art.pictures import paint_ace, paint_court
from bakersdozen.ui.table.art.pips import pips

STYLES = ("classic", "four-colour", "high-contrast")


class DrawnDeck:
    """A Deck of vector shapes, in one of the STYLES. ``letters`` come from ``court_letters``."""

    aspect = 1.36
    index_height = INDEX_HEIGHT

    def __init__(self, style: str, letters: str | None = None) -> None:
        self.style, self.letters = PALETTES[style], letters

    def paint(
        self,
        painter: QPainter,
        card: Card,
        rect: QRectF,
        squeeze: float = 1.0,
        index_only: bool = False,
    ) -> None:
        ink = self.style.suits[card.suit].ink
        painter.save()
        self._begin(painter, rect, squeeze)
        label = rank_label(card.rank, self.letters)
        paint_index(painter, label, card.suit, ink, squeeze, self.style.stretch)
        if not index_only:
            self._paint_picture(painter, card)
        painter.restore()

    def paint_back(self, painter: QPainter, rect: QRectF) -> None:
        painter.save()
        self._begin(painter, rect)
        paint_pattern(painter)
        painter.restore()

    def _paint_picture(self, painter: QPainter, card: Card) -> None:
        if card.rank == ACE:
            paint_ace(painter, card.suit, self.style)
        elif card.rank >= JACK:
            paint_court(painter, card, self.style)
        else:
            for pip in pips(card):  # quicker, in Qt, than one large path
                painter.fillPath(pip, brush(self.style.suits[card.suit].ink))

    def _begin(self, painter: QPainter, rect: QRectF, squeeze: float = 1.0) -> None:
        style = self.style
        pixel = enter_card(painter, rect, self.aspect)
        edge_width = whole_pixels(style.edge_width * squeeze, pixel)
        paint_blank(painter, self.aspect, brush(style.paper), style.edge, edge_width)
