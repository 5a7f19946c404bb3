"""The picture cards' middles: the courts in their panels, and the Aces in their wreaths."""

from PySide6.QtGui import QPainter

from bakersdozen.engine.cards import Card, Suit
from bakersdozen.ui.table.art.colours import Style
from bakersdozen.ui.table.art.drawing import paint_drawing
from bakersdozen.ui.table.art.figures import FIGURES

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
