"""The game's own deck: its pips, its picture cards and its back."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPainterPath

from bakersdozen.engine.cards import ACE, JACK, Card, Suit
from bakersdozen.ui.table.art.deck import PALETTES, Style
from bakersdozen.ui.table.art.drawing import (
    brush,
    enter_card,
    paint_blank,
    paint_drawing,
    whole_pixels,
)
from bakersdozen.ui.table.art.figures import FIGURES
from bakersdozen.ui.table.art.index import INDEX_HEIGHT, paint_index, rank_label
from bakersdozen.ui.table.art.suits import sign

# Rows run from -1 at the top to 1 at the foot: those with a pair of pips, then those with one.
_ROWS: dict[int, tuple[tuple[float, ...], tuple[float, ...]]] = {
    2: ((), (-1, 1)),
    3: ((), (-1, 0, 1)),
    4: ((-1, 1), ()),
    5: ((-1, 1), (0,)),
    6: ((-1, 0, 1), ()),
    7: ((-1, 0, 1), (-1 / 2,)),
    8: ((-1, 0, 1), (-1 / 2, 1 / 2)),
    9: ((-1, -1 / 3, 1 / 3, 1), (0,)),
    10: ((-1, -1 / 3, 1 / 3, 1), (-2 / 3, 2 / 3)),
}
_SIZES = {2: 29, 3: 27, 4: 26, 5: 25, 6: 24.5, 7: 22.5, 8: 22.5, 9: 20, 10: 20}
_MIDDLE, _REACH, _SPREAD = 80, 48, 24.5


def pips(card: Card) -> list[QPainterPath]:
    """All the pips, on a card 100 wide. As on a real card, the lower ones are upside down."""
    pairs, singles = _ROWS[card.rank]
    size = _SIZES[card.rank]
    reach = _REACH - size / 2 - (4 if card.rank in (2, 4, 5) else 0)  # two rows sit closer
    places = [(side * _SPREAD, row) for row in pairs for side in (-1, 1)]
    places += [(0, row) for row in singles]
    return [
        sign(card.suit, 50 + x, _MIDDLE + row * reach, -size if row > 0 else size)
        for x, row in places
    ]


_MATERIALS = {
    "gold": "#f0b93f",
    "brass": "#c98d24",
    "steel": "#b7c1d0",
    "iron": "#76839a",
    "silver": "#e3e8ef",
    "wood": "#7a4a2b",
    "leaf": "#3d7d4a",
    "white": "#ffffff",
    "line": "#241f2b",
    "lips": "#b8323f",
    "blush": "#38e8584f",
}
_PANEL = "M0 0 H45 Q50 0 50 5 V114 H0 ="
_BACKDROP = f"""
wall {_PANEL}
halo O0 49 42
"""
_FRAME = f"frame/1.2 {_PANEL}"

_ACE = """
frame M-3 38.4 Q-6 45.6 -14.5 43 Q-10.5 37.4 -3 38.4 Z *9 17.6 &
frame M-3 38.4 Q-8.5 38.4 -12 32.6 Q-5.5 32.4 -3 38.4 Z *9 17.6 &
frame M0 -47 Q1 -41 6 -40 Q1 -39 0 -33.5 = O0 39 1.8
halo O0 0 31.5
paper/3.4 @ 0 {drop} 50
ink @ 0 {drop} 50
"""
# How far each sign is lowered to look central in its ring.
_ACE_DROP = {Suit.CLUBS: -2, Suit.DIAMONDS: 0, Suit.HEARTS: 2.5, Suit.SPADES: -1.5}


def paint_court(painter: QPainter, card: Card, style: Style) -> None:
    """Paint below the index of a card 100 by 136. The painter is left transformed."""
    figure = FIGURES[card]
    colours = _colours(card.suit, style) | figure.complexion._asdict()
    painter.translate(50, 29.7)
    painter.scale(0.88, 0.88)
    for drawing in (_BACKDROP, figure.drawing, _FRAME):
        paint_drawing(painter, drawing, card.suit, colours)


def paint_ace(painter: QPainter, suit: Suit, style: Style) -> None:
    """Paint below the index of a card 100 by 136. The painter is left transformed."""
    painter.translate(50, 80)
    paint_drawing(painter, _ACE.format(drop=_ACE_DROP[suit]), suit, _colours(suit, style))


def _colours(suit: Suit, style: Style) -> dict[str, str]:
    return _MATERIALS | style.suits[suit]._asdict() | {"paper": style.paper, "frame": style.frame}


_COLOURS = {"blue": "#21396a", "weave": "#35528c", "gold": "#e3b350"}
_LATTICE = "".join(
    f"M{x} {y - 4.2} L{x + 3.4} {y} {x} {y + 4.2} {x - 3.4} {y} Z"
    for row, y in enumerate(range(-54, 55, 6))
    for x in range(-35 + row % 2 * 5, 36, 10)
)
_GROUND = f"""
blue R-45 -63 90 126 3.5
weave {_LATTICE}
gold/0.8 R-41.5 -59.5 83 119 1.5
blue O0 0 28
gold/1 O0 0 26
gold O0 0 4
gold M0 -6 Q5.4 -16 0 -23 = *13
gold O0 22.4 1 *13
"""


def paint_pattern(painter: QPainter) -> None:
    """Paint on a card 100 by 136. The painter is left transformed."""
    painter.translate(50, 68)
    paint_drawing(painter, _GROUND, Suit.SPADES, _COLOURS)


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
