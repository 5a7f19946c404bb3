"""A card with nothing on it."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QBrush, QPainter, QPainterPath

from bakersdozen.ui.table.art.deck import CORNER
from bakersdozen.ui.table.art.drawing import brush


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
