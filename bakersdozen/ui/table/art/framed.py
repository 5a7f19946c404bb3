"""Another deck's pictures, framed under our own index.

Nearly every such deck has its suit below its rank, where the next card hides it, and some have no
index at all. The frame keeps every card readable, and hides none of the picture.
"""

from collections import Counter
from collections.abc import Mapping

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPainterPath
from PySide6.QtSvg import QSvgRenderer

from bakersdozen.engine.cards import Card, Suit
from bakersdozen.ui.table.art.blank import enter_card, paint_blank, whole_pixels
from bakersdozen.ui.table.art.colours import PALETTES
from bakersdozen.ui.table.art.drawing import brush
from bakersdozen.ui.table.art.index import INDEX_HEIGHT, paint_index
from bakersdozen.ui.table.art.letters import rank_label
from bakersdozen.ui.table.art.svg import Svg

_OURS = PALETTES["classic"]
_TOP, _MARGIN = 100 * INDEX_HEIGHT + 1, 3  # round the picture, on a card 100 wide
_TRIM = 3.3  # cut from each side of the picture, to lose the edge that it came with
_ASPECTS = (1.2, 1.55)  # any taller, and all the cards would have to shrink to fit the table
_SMALL = 200  # pixels across
_SAMPLE = 15  # pixels each way
_PALE, _DEEP = 215, 85  # grey levels: paper is at least the first, ink at most the second
_COLOURFUL = 50  # the least spread between red, green and blue that is not a grey


class FramedDeck:
    """A Deck. ``elements`` gives the id of each card's picture in the file."""

    index_height = INDEX_HEIGHT

    def __init__(self, svg: Svg, elements: Mapping[Card, str], shape: float) -> None:
        """``shape`` is the pictures' height / width."""
        self._renderer, self._has_bitmaps = svg
        self._elements = elements
        across = 100 - 2 * _MARGIN
        self.aspect = min(max((_TOP + across * shape + _MARGIN) / 100, _ASPECTS[0]), _ASPECTS[1])
        room = QRectF(_MARGIN, _TOP, across, 100 * self.aspect - _TOP - _MARGIN)
        width = min(room.width(), (room.height() + 2 * _TRIM) / shape)
        self._picture = QRectF(0, 0, width, width * shape)
        self._picture.moveCenter(room.center())
        self._frame = QPainterPath()
        self._frame.addRect(self._picture.adjusted(-1, -1, 1, 1))
        self._frame.addRoundedRect(self._picture.adjusted(_TRIM, _TRIM, -_TRIM, -_TRIM), 5, 5)
        self._colours = {suit: self._sample(suit) for suit in Suit}

    def paint(
        self,
        painter: QPainter,
        card: Card,
        rect: QRectF,
        squeeze: float = 1.0,
        index_only: bool = False,
    ) -> None:
        paper, ink = self._colours[card.suit]
        painter.save()
        pixel = enter_card(painter, rect, self.aspect)
        edge_width = whole_pixels(_OURS.edge_width, pixel)
        paint_blank(painter, self.aspect, paper, _OURS.edge, edge_width)
        if not index_only:
            self._frame_picture(painter, card, paper, pixel)
        paint_index(painter, rank_label(card.rank, None), card.suit, ink, squeeze)
        painter.restore()

    def _frame_picture(self, painter: QPainter, card: Card, paper: str, pixel: float) -> None:
        painter.save()
        # The clip keeps both picture and frame off the card's edge; the frame smooths the clip.
        bleed = _TRIM / 2
        clip = self._picture.adjusted(bleed, bleed, -bleed, -bleed)
        painter.setClipRect(clip, Qt.ClipOperation.IntersectClip)
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        self._paint_picture(painter, self._elements[card], pixel)
        painter.fillPath(self._frame, brush(paper))
        painter.restore()

    def _paint_picture(self, painter: QPainter, element: str, pixel: float) -> None:
        size = (self._picture.size() / pixel).toSize()
        if self._has_bitmaps and 0 < size.width() < _SMALL:
            # Qt shrinks a bitmap by skipping pixels, which speckles. Drawing it large first helps.
            picture = _rendered(self._renderer, element, size * 2, Qt.GlobalColor.transparent)
            painter.drawImage(self._picture, picture)
        else:
            self._renderer.render(painter, element, self._picture)

    def _sample(self, suit: Suit) -> tuple[str, str]:
        """The deck's own paper and ink, where they read well. A Three has a pip dead centre."""
        image = thumbnail(self._renderer, self._elements[Card(3, suit)])
        paper = QColor(Counter(pixels(image)).most_common(1)[0][0])
        pip = image.pixelColor(_SAMPLE // 2, _SAMPLE // 2)
        if _grey(paper) < _PALE:
            return _OURS.paper, _OURS.suits[suit].ink
        if pip.value() * pip.hsvSaturationF() < _COLOURFUL:
            return paper.name(), _OURS.suits[suit].ink
        ink = QColor.fromHsv(pip.hsvHue(), 225, 205)  # a four-colour deck keeps its four colours
        return paper.name(), ink.darker(max(round(100 * _grey(ink) / _DEEP), 100)).name()


def thumbnail(renderer: QSvgRenderer, element: str) -> QImage:
    return _rendered(renderer, element, QSize(_SAMPLE, _SAMPLE), Qt.GlobalColor.white)


def _rendered(renderer: QSvgRenderer, element: str, size: QSize, ground: Qt.GlobalColor) -> QImage:
    image = QImage(size, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(ground)
    painter = QPainter(image)
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
    renderer.render(painter, element, QRectF(image.rect()))
    painter.end()
    return image


def pixels(image: QImage) -> list[int]:
    return [image.pixel(x, y) for x in range(image.width()) for y in range(image.height())]


def _grey(colour: QColor) -> float:
    return 0.3 * colour.red() + 0.59 * colour.green() + 0.11 * colour.blue()
