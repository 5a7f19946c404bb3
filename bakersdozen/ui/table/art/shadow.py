"""The soft shadow under a card."""

from PySide6.QtCore import QPointF, QRect
from PySide6.QtGui import QColor, QGradient, QImage, QLinearGradient, QPainter, QRadialGradient

from bakersdozen.ui.table.art.deck import CORNER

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
