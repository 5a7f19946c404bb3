"""The felt."""

import random
from functools import cache, lru_cache

from PySide6.QtCore import QPoint, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QLinearGradient, QPainter, QPixmap, QTransform
from PySide6.QtWidgets import QWidget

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


def paint_felt(painter: QPainter, area: QRect | QRectF, widget: QWidget, name: str) -> None:
    """Paint this area of a widget as a part of one felt that covers the widget's window."""
    window, ratio = widget.window(), widget.devicePixelRatioF()
    # In steps, so that a resize seldom has to draw a new strip.
    height = (round(window.height() * ratio) // 128 + 1) * 128
    # In device pixels the felt is a plain copy at any scale.
    pixels = QTransform.fromScale(ratio, ratio).mapRect(QRectF(area)).toAlignedRect()
    corner = widget.mapTo(window, QPoint()) * ratio + pixels.topLeft()
    painter.save()
    painter.scale(1 / ratio, 1 / ratio)
    painter.drawTiledPixmap(pixels, _window_strip(name, height), corner)
    painter.restore()


@lru_cache(maxsize=1)
def _window_strip(name: str, height: int) -> QPixmap:
    return felt_strip(name, height)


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
