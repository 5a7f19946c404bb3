"""Another deck's pictures, framed under our own index.

Nearly every such deck has its suit below its rank, where the next card hides it, and some have no
index at all. The frame keeps every card readable, and hides none of the picture.
"""

from collections.abc import Iterable, Mapping

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QImage, QLinearGradient, QPainter, QTransform

from bakersdozen.engine.cards import Card
from bakersdozen.ui.table.art.deck import PALETTES
from bakersdozen.ui.table.art.drawing import brush, enter_card, paint_blank, whole_pixels
from bakersdozen.ui.table.art.index import INDEX_HEIGHT, paint_index, rank_label

_OURS = PALETTES["classic"]
_TOP, _MARGIN = 100 * INDEX_HEIGHT + 4, 6  # round the picture, on a card 100 wide
_ASPECTS = (1.2, 1.55)  # any taller, and all the cards would have to shrink to fit the table
#: The share of a picture's width that is cut from each side to lose its own edge: least and most.
_TRIM = (0.035, 0.07)
_PALE, _DEEP = 190, 85  # grey levels: paper is at least the first, ink at most the second
_COLOURFUL = 50  # the least spread between red, green and blue that is not a grey
_STOPS = 40


class FramedDeck:
    """A Deck. The pictures must include the Threes, which show the deck's paper and inks."""

    index_height = INDEX_HEIGHT

    def __init__(self, pictures: Mapping[Card, QImage], letters: str | None) -> None:
        self.letters = letters
        threes = {card.suit: picture for card, picture in pictures.items() if card.rank == 3}
        inside = _inside_edge(next(iter(threes.values())))
        shape, across = inside.height() / inside.width(), 100 - 2 * _MARGIN
        self.aspect = min(max((_TOP + across * shape + _MARGIN) / 100, _ASPECTS[0]), _ASPECTS[1])
        room = QRectF(_MARGIN, _TOP, across, 100 * self.aspect - _TOP - _MARGIN)
        width = min(room.width(), room.height() / shape)
        self._place = QRectF(0, 0, width, width * shape)
        self._place.moveCenter(room.center())
        self._pictures = {card: picture.copy(inside) for card, picture in pictures.items()}
        self._paper = _paper((three.copy(inside) for three in threes.values()), self._place)
        self._inks = {suit: _ink(three, _OURS.suits[suit].ink) for suit, three in threes.items()}

    def paint(
        self,
        painter: QPainter,
        card: Card,
        rect: QRectF,
        squeeze: float = 1.0,
        index_only: bool = False,
    ) -> None:
        painter.save()
        pixel = enter_card(painter, rect, self.aspect)
        edge_width = whole_pixels(_OURS.edge_width, pixel)
        paint_blank(painter, self.aspect, self._paper, _OURS.edge, edge_width)
        if not index_only:
            picture = _scaled(self._pictures[card], *(self._place.size() / pixel).toTuple())
            fill, place = QBrush(picture), self._place
            across, down = place.width() / picture.width(), place.height() / picture.height()
            fill.setTransform(QTransform(across, 0, 0, down, place.x(), place.y()))
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(fill)
            painter.drawRoundedRect(place.adjusted(*[pixel / 2] * 2, *[-pixel / 2] * 2), 5, 5)
        label = rank_label(card.rank, self.letters)
        paint_index(painter, label, card.suit, self._inks[card.suit], squeeze)
        painter.restore()


def _paper(threes: Iterable[QImage], place: QRectF) -> QBrush:
    """The deck's paper, with any shading across it, to carry on out to the card's edge."""
    samples = [_scaled(three, _STOPS, 60) for three in threes]
    # The palest near the top, since any other may be ink.
    colours = [
        max((each.pixelColor(x, y) for each in samples for y in range(9)), key=_grey)
        for x in range(_STOPS)
    ]
    stops = [((x + 0.5) / _STOPS, each) for x, each in enumerate(colours) if _grey(each) >= _PALE]
    shading = QLinearGradient(place.left(), 0, place.right(), 0)
    shading.setStops(stops)
    return QBrush(shading) if len(stops) > 0.8 * _STOPS else brush(_OURS.paper)


def _inside_edge(three: QImage) -> QRect:
    """The part of a picture within its border."""
    least, most = (round(three.width() * share) for share in _TRIM)

    def border(image: QImage) -> int:
        """How far down to cut, to lose any line that runs close along the top."""
        rows = _scaled(image.copy(image.width() // 3, 0, image.width() // 3, most), 1, most)
        greys = [_grey(rows.pixelColor(0, y)) for y in range(most)]
        return max([least, *(y + 2 for y in range(most) if greys[y] < greys[-1] - 20)])

    across, down = border(three.transformed(QTransform().rotate(90))), border(three)
    return three.rect().adjusted(across, down, -across, -down)


def _ink(three: QImage, usual: str) -> str:
    """The colour of the Three's middle pip, made dark enough: four colours stay four."""
    small = _scaled(three, 15, 15)
    pip, paper = small.pixelColor(7, 7), small.pixelColor(3, 7)
    if _grey(paper) < _PALE or pip.value() * pip.hsvSaturationF() < _COLOURFUL:
        return usual
    ink = QColor.fromHsv(pip.hsvHue(), 225, 205)
    return ink.darker(max(round(100 * _grey(ink) / _DEEP), 100)).name()


def _scaled(image: QImage, width: float, height: float) -> QImage:
    smooth = Qt.TransformationMode.SmoothTransformation
    return image.scaled(max(round(width), 1), max(round(height), 1), mode=smooth)


def _grey(colour: QColor) -> float:
    return 0.3 * colour.red() + 0.59 * colour.green() + 0.11 * colour.blue()
