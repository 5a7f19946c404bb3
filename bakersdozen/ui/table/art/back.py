"""The back of the cards: a lattice, and a rosette with a baker's dozen of petals."""

from PySide6.QtGui import QPainter

from bakersdozen.engine.cards import Suit
from bakersdozen.ui.table.art.drawing import paint_drawing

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
