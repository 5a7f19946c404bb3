"""What the table needs from a deck of cards, and the colours of each style."""

from typing import NamedTuple, Protocol

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from bakersdozen.engine.cards import Card

CORNER = 0.07  # corner radius / card width


class Deck(Protocol):
    aspect: float
    """Height / width."""

    index_height: float
    """The strip along the top that shows rank and suit at full size, as a fraction of the width."""

    letters: str | None
    """The letters of the Ace and the courts, if they are not the English ones."""

    def paint(
        self,
        painter: QPainter,
        card: Card,
        rect: QRectF,
        squeeze: float = 1.0,
        index_only: bool = False,
    ) -> None:
        """Paint the face and its edge inside ``rect``, leaving the painter as it was.

        Rank and suit can be read from the top ``index_height * squeeze * width`` alone.
        ``index_only`` leaves out the picture, of which a covered card would show a sliver.
        """


class SuitColours(NamedTuple):
    ink: str  # index and pips
    robe: str
    fold: str  # the robe in shadow
    lining: str  # sets off the robe
    wall: str  # behind a court figure
    halo: str


class Style(NamedTuple):
    paper: str
    edge: str
    edge_width: float  # in hundredths of the card's width
    frame: str
    stretch: float  # of the index, sideways
    suits: tuple[SuitColours, SuitColours, SuitColours, SuitColours]  # in the order of Suit


_SPADES = SuitColours("#191d29", "#27406f", "#1a2b4f", "#b92b3a", "#a9bfdf", "#cfddf0")
_CLUBS = SuitColours("#191d29", "#23565a", "#163c40", "#c8532f", "#a8cdc3", "#d0e6dd")
_HEARTS = SuitColours("#c8182d", "#c22438", "#8f1729", "#27406f", "#f1c0bd", "#fae1da")
_DIAMONDS = SuitColours("#c8182d", "#d24628", "#a12f1c", "#23565a", "#f4d3a4", "#fbebcd")
# A dark green and a light red, which a red-green blind player tells apart by their lightness.
_LIGHT_HEARTS = _HEARTS._replace(ink="#e01f2d", robe="#dc2c3c")
_GREEN_CLUBS = SuitColours("#00612a", "#0f6433", "#0a4623", "#8f2a3c", "#b9dbb4", "#e0f0d8")
_BLUE_DIAMONDS = SuitColours("#1459cf", "#2463cc", "#184595", "#c8532f", "#b4d2f4", "#ddecfb")
_GREY_SPADES = SuitColours("#191d29", "#343947", "#1f232d", "#b92b3a", "#c9ccd6", "#e7e8ed")
_STARK_BLACK = SuitColours("#000000", "#20232b", "#000000", "#5d6b86", "#c9ced8", "#e4e7ec")
_STARK_RED = SuitColours("#b80012", "#b80012", "#7d000c", "#20232b", "#f0c4c4", "#f9e2e2")

PALETTES = {
    "classic": Style(
        "#fffdf7", "#8f8c80", 0.6, "#c0922f", 1, (_CLUBS, _DIAMONDS, _HEARTS, _SPADES)
    ),
    "four-colour": Style(
        "#fffdf7",
        "#8f8c80",
        0.6,
        "#c0922f",
        1,
        (_GREEN_CLUBS, _BLUE_DIAMONDS, _LIGHT_HEARTS, _GREY_SPADES),
    ),
    "high-contrast": Style(
        "#ffffff",
        "#000000",
        1.4,
        "#000000",
        1.18,
        (_STARK_BLACK, _STARK_RED, _STARK_RED, _STARK_BLACK),
    ),
}
