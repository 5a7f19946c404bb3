"""A deck drawn at one size, pixel for pixel, so that showing a card never scales it."""

from collections.abc import Callable, Iterator, Set
from functools import cached_property
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRect, QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QGradient,
    QImage,
    QLinearGradient,
    QPainter,
    QPixmap,
    QRadialGradient,
)

from bakersdozen.engine.cards import PACK, Card, Suit
from bakersdozen.ui.table.art.deck import CORNER, Deck
from bakersdozen.ui.table.art.drawn import DrawnDeck
from bakersdozen.ui.table.art.marks import REACH, Mark, paint_marks, paint_slot
from bakersdozen.ui.table.felt import felt_shade
from bakersdozen.ui.table.layout import READABLE_STEP

_ALPHA = 115  # 45% black
_STEPS = 8


def shadow_image(width: int, height: int, blur: int) -> QImage:
    """The shadow of a card of this size in device pixels, with a margin of ``blur`` all round.

    A blurred rounded rectangle is a flat middle, four ramps and four quarter discs, so gradients
    draw it without any filtering.
    """
    across, down = width + 2 * blur, height + 2 * blur
    image = QImage(across, down, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(QColor(0, 0, 0, _ALPHA))
    rim = min(blur + max(round(CORNER * width), blur), across // 2, down // 2)
    if rim == 0:
        return image
    solid = max(1 - max(2 * blur, 1) / rim, 0)
    inner_width, inner_height = across - 2 * rim, down - 2 * rim

    painter = QPainter(image)
    painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Source)
    corner = _fading(QRadialGradient(QPointF(0, 0), rim), solid)
    side = _fading(QLinearGradient(0, 0, rim, 0), solid)
    painter.translate(across - rim, down - rim)
    for length in (inner_height, inner_width) * 2:
        painter.fillRect(QRect(0, 0, rim, rim), corner)
        painter.fillRect(QRect(0, -length, rim, length), side)
        painter.translate(0, -length)
        painter.rotate(-90)
    painter.end()
    return image


def _fading(gradient: QGradient, solid: float) -> QGradient:
    """Full strength as far as ``solid``, then a smooth step down to nothing."""
    for step in range(_STEPS + 1):
        t = step / _STEPS
        alpha = round(_ALPHA * (1 - t * t * (3 - 2 * t)))
        gradient.setColorAt(min(solid + (1 - solid) * t, 1), QColor(0, 0, 0, alpha))
    return gradient


Paint = Callable[[QPainter, QRectF], None]
#: The scale of a card in the win's flourish.
SMALL = 0.62
_SQUEEZES = (1.0, 0.85, 0.7, 0.58, 0.47, 0.38)


class Size(NamedTuple):
    width: float
    height: float
    #: The most that ever shows of a covered card.
    step: float
    #: Device pixels to the unit.
    ratio: float


class PixmapCache:
    def __init__(self, deck: Deck, size: Size, felt: str = "green") -> None:
        self.deck, self.size, self.felt = deck, size, felt
        self.width, self.height, _, self.ratio = size
        #: How far marks and shadows reach beyond the card.
        self.margin = self.whole_pixels(max(REACH * self.width, 6))
        self.blur = self.whole_pixels(max(0.05 * self.width, 2))
        #: A covered card is drawn this far down: to where the next one's corners end.
        self._strip_height = self.whole_pixels(size.step + CORNER * self.width + 1)
        self._drawn: dict[object, QPixmap] = {}

    def whole_pixels(self, length: float) -> float:
        return round(length * self.ratio) / self.ratio

    def squeeze_for(self, strip: float) -> float:
        """The largest index that can be read in a strip this high."""
        full = self.deck.index_height * self.width
        fitting = [
            each for each in (*_SQUEEZES, READABLE_STEP / full) if each * full < strip + 0.01
        ]
        return min(max(fitting, default=_SQUEEZES[-1]), 1)

    def prepare(self) -> Iterator[object]:
        """Draw what will soon be needed, with a pause after each drawing."""
        for card in PACK:
            if card not in self._drawn or (card, 1.0) not in self._drawn:
                yield self.face(card), self.strip(card, 1.0)
        for mark in (Mark.POINTED, Mark.ADVISED, Mark.MISTAKE, Mark.MOVED_LAST, Mark.DIMMED):
            yield self.marks({mark}, 1.0, covered=False)

    def face(self, card: Card) -> QPixmap:
        return self._cached(card, lambda painter, rect: self.deck.paint(painter, card, rect))

    def small_face(self, card: Card) -> QPixmap:
        """A face with only the pixels that show at the scale SMALL, which is quicker to turn."""
        if (key := ("small", card)) not in self._drawn:
            face = self.face(card)
            width = round(face.width() * SMALL)
            small = face.scaledToWidth(width, Qt.TransformationMode.SmoothTransformation)
            small.setDevicePixelRatio(width / self.width)
            self._drawn[key] = small
        return self._drawn[key]

    def strip(self, card: Card, squeeze: float) -> QPixmap:
        """All that shows of a covered card: its index, and none of its picture."""
        return self._cached(
            (card, squeeze),
            lambda painter, rect: self.deck.paint(painter, card, rect, squeeze, index_only=True),
            self._strip_height,
        )

    def back(self, covered: bool) -> QPixmap:
        paint = DrawnDeck("classic").paint_back
        return self._cached(("back", covered), paint, self._strip_height if covered else None)

    def slot(self, suit: Suit | None, takes_cards: bool) -> QPixmap:
        return self._cached(
            ("slot", suit, takes_cards),
            lambda painter, rect: paint_slot(painter, rect, suit, takes_cards),
        )

    def marks(self, marks: Set[Mark], squeeze: float, covered: bool) -> QPixmap:
        strip = self.size.step * squeeze if covered else None
        return self._cached(
            (frozenset(marks), strip),
            lambda painter, rect: paint_marks(painter, marks, rect, strip, felt_shade(self.felt)),
            self._strip_height if covered else None,
            self.margin,
        )

    @cached_property
    def shadow(self) -> QPixmap:
        lengths = (round(each * self.ratio) for each in (self.width, self.height, self.blur))
        pixmap = QPixmap.fromImage(shadow_image(*lengths))
        pixmap.setDevicePixelRatio(self.ratio)
        return pixmap

    @cached_property
    def strip_shadow(self) -> QPixmap:
        height = round((self.size.step + self.blur) * self.ratio)
        return self.shadow.copy(0, 0, self.shadow.width(), height)

    def _cached(
        self, key: object, paint: Paint, height: float | None = None, margin: float = 0
    ) -> QPixmap:
        if key not in self._drawn:
            self._drawn[key] = self._render(paint, height or self.height, margin)
        return self._drawn[key]

    def _render(self, paint: Paint, height: float, margin: float = 0) -> QPixmap:
        pixmap = QPixmap(
            round((self.width + 2 * margin) * self.ratio), round((height + 2 * margin) * self.ratio)
        )
        pixmap.setDevicePixelRatio(self.ratio)
        pixmap.fill(Qt.GlobalColor.transparent)
        with QPainter(pixmap) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            paint(painter, QRectF(margin, margin, self.width, self.height))
        return pixmap
