"""A deck drawn at one size, pixel for pixel, so that showing a card never scales it."""

from collections.abc import Callable
from functools import cached_property

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPixmap

from bakersdozen.engine.cards import Card, Suit
from bakersdozen.ui.table.art.deck import Deck
from bakersdozen.ui.table.art.drawn import DrawnDeck
from bakersdozen.ui.table.art.marks import REACH, Mark, paint_mark, paint_slot
from bakersdozen.ui.table.art.shadow import shadow_image

_SQUEEZES = (1.0, 0.85, 0.7, 0.58, 0.47, 0.38)


class Faces:
    def __init__(self, deck: Deck, width: float, height: float, ratio: float) -> None:
        self.deck, self.width, self.height, self.ratio = deck, width, height, ratio
        #: How far marks and shadows reach beyond the card.
        self.margin = self.whole_pixels(max(REACH * width, 6))
        self.blur = self.whole_pixels(max(0.05 * width, 2))
        self._marks: dict[tuple[Mark, float], QPixmap] = {}

    def whole_pixels(self, length: float) -> float:
        return round(length * self.ratio) / self.ratio

    def squeeze_for(self, strip: float) -> float:
        """The largest index that can be read in a strip this high."""
        full = self.deck.index_height * self.width
        return next((each for each in _SQUEEZES if each * full <= strip + 0.5), _SQUEEZES[-1])

    def face(self, card: Card, squeeze: float = 1.0) -> QPixmap:
        return self._render(lambda painter, rect: self.deck.paint(painter, card, rect, squeeze))

    def slot(self, suit: Suit | None, open_: bool) -> QPixmap:
        return self._render(lambda painter, rect: paint_slot(painter, rect, suit, open_))

    def mark(self, mark: Mark, squeeze: float) -> QPixmap:
        key = mark, squeeze if mark is Mark.NEXT else 1.0
        if key not in self._marks:
            strip = self.deck.index_height * self.width * squeeze
            self._marks[key] = self._render(
                lambda painter, rect: paint_mark(painter, mark, rect, strip), self.margin
            )
        return self._marks[key]

    @cached_property
    def back(self) -> QPixmap:
        return self._render(DrawnDeck("classic").paint_back)

    @cached_property
    def shadow(self) -> QPixmap:
        lengths = (round(each * self.ratio) for each in (self.width, self.height, self.blur))
        pixmap = QPixmap.fromImage(shadow_image(*lengths))
        pixmap.setDevicePixelRatio(self.ratio)
        return pixmap

    def _render(self, paint: Callable[[QPainter, QRectF], None], margin: float = 0) -> QPixmap:
        pixmap = QPixmap(
            round((self.width + 2 * margin) * self.ratio),
            round((self.height + 2 * margin) * self.ratio),
        )
        pixmap.setDevicePixelRatio(self.ratio)
        pixmap.fill(Qt.GlobalColor.transparent)
        with QPainter(pixmap) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            paint(painter, QRectF(margin, margin, self.width, self.height))
        return pixmap
