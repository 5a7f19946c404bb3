"""Drawings kept as text: one layer to a line, painted in order.

=======================  ============================================================
``gold M0 4 L7 22 =``    fill a shape (see paths.py) with the colour of that name
``gold/2 M0 4 L7 22``    stroke it instead, two units wide
``gold @ x y size``      fill the sign of the card's suit
=======================  ============================================================

An indented line continues the one above.
"""

from collections.abc import Mapping
from functools import cache

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QPainter, QPainterPath, QPen

from bakersdozen.engine.cards import Suit
from bakersdozen.ui.common.paths import shape
from bakersdozen.ui.table.art.deck import CORNER
from bakersdozen.ui.table.art.suits import sign


def paint_drawing(painter: QPainter, drawing: str, suit: Suit, colours: Mapping[str, str]) -> None:
    for name, width, path in _layers(drawing, suit):
        if width:
            painter.strokePath(path, pen(colours[name], width))
        else:
            painter.fillPath(path, brush(colours[name]))


@cache
def brush(colour: str) -> QBrush:
    return QBrush(QColor(colour))


@cache
def pen(colour: str, width: float) -> QPen:
    return QPen(
        brush(colour),
        width,
        Qt.PenStyle.SolidLine,
        Qt.PenCapStyle.RoundCap,
        Qt.PenJoinStyle.RoundJoin,
    )


@cache
def _layers(drawing: str, suit: Suit) -> list[tuple[str, float, QPainterPath]]:
    layers = []
    for line in filter(None, drawing.replace("\n ", " ").split("\n")):
        paint, _, notation = line.partition(" ")
        name, _, width = paint.partition("/")
        if notation.startswith("@"):
            path = sign(suit, *map(float, notation[1:].split()))
        else:
            path = shape(notation)
        layers.append((name, float(width or 0), path))
    return layers


def enter_card(painter: QPainter, rect: QRectF, aspect: float) -> float:
    """Make ``rect`` 100 units wide from the origin, and return a device pixel's size in units."""
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.translate(rect.topLeft())
    painter.scale(rect.width() / 100, rect.height() / (100 * aspect))
    return pixel_size(painter)


def pixel_size(painter: QPainter) -> float:
    """The height of a device pixel, in the painter's units."""
    device = painter.deviceTransform()
    return 1 / (abs(complex(device.m21(), device.m22())) or 1)


def paint_blank(painter: QPainter, aspect: float, paper: QBrush, edge: str, width: float) -> None:
    """Paint the paper, with an edge ``width`` units wide."""
    for fill, inset in ((brush(edge), 0), (paper, width)):
        path = QPainterPath()
        radius = 100 * CORNER - inset
        path.addRoundedRect(inset, inset, 100 - 2 * inset, 100 * aspect - 2 * inset, radius, radius)
        painter.fillPath(path, fill)


def whole_pixels(length: float, pixel: float) -> float:
    """The nearest length that is sharp on the screen, and never none."""
    return max(round(length / pixel), 1) * pixel
