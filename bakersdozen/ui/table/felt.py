"""The felt."""

import random
from functools import cache

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QImage, QLinearGradient, QPainter, QPixmap

#: The colour where the light falls, and in the shade.
FELTS = {
    "green": ("#23794f", "#11492f"),
    "blue": ("#27628f", "#143555"),
    "wine": ("#7d2c3f", "#451623"),
    "slate": ("#454e59", "#22272e"),
    "walnut": ("#76523a", "#422b1d"),
}
_TILE = 256


def felt_shade(name: str) -> QColor:
    """Return the colour that dims a card on this felt. It is rich, since white paper greys it."""
    felt = QColor(FELTS[name][0])
    return QColor.fromHsvF(felt.hueF(), min(felt.saturationF() + 0.5, 1), 0.42)


def felt_strip(name: str, height: int) -> QPixmap:
    """One strip of felt, in device pixels, that tiles from left to right."""
    lit, shaded = map(QColor, FELTS[name])
    light = QLinearGradient(0, 0, 0, height)
    light.setStops([(0.0, lit.darker(116)), (0.22, lit), (1.0, shaded)])
    strip = QPixmap(_TILE, max(height, 1))
    with QPainter(strip) as painter:
        painter.fillRect(strip.rect(), light)
        painter.fillRect(strip.rect(), _specks())
    return strip


@cache
def _specks() -> QImage:
    """Faint specks, which also hide the bands of the gradient."""
    specks = (
        random.Random(13).randbytes(_TILE * _TILE).translate(bytes(n // 14 for n in range(256)))
    )
    image = QImage(specks, _TILE, _TILE, QImage.Format.Format_Alpha8)
    return image.convertToFormat(
        QImage.Format.Format_ARGB32_Premultiplied, Qt.ImageConversionFlag.AutoColor
    )
