"""Large words on the felt: the result of a game, or that it is paused."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPen
from PySide6.QtWidgets import QGraphicsItem, QStyleOptionGraphicsItem, QWidget

from bakersdozen.ui.table.art.marks import GOLD
from bakersdozen.ui.table.layout import Layout
from bakersdozen.ui.table.motion import AIR

# Lengths are in units, of about a card's width.
_TITLE, _DETAIL = 0.42, 0.165
_SIDE, _TOP, _BOTTOM, _BETWEEN = 0.35, 0.14, 0.22, 0.03
_STARS = 0.5
#: Lines wrap at this width, so that the win's ring of cards stays in sight.
_WIDEST = 4.8
_SMALLEST_UNIT = 84
_WRAPPED = Qt.AlignmentFlag.AlignHCenter | Qt.TextFlag.TextWordWrap


class Paragraph(NamedTuple):
    text: str
    font: QFont
    #: Across, it is measured from the middle of the panel.
    rect: QRectF


class HeadlineText(NamedTuple):
    title: str = ""
    lines: tuple[str, ...] = ()
    starred: bool = False


class Headline(QGraphicsItem):
    def __init__(self) -> None:
        super().__init__()
        self.title = ""
        self.lines: Sequence[str] = ()
        self.starred = False
        self.paragraphs: list[Paragraph] = []
        self._unit = 1.0
        self._rect = QRectF()
        self.setZValue(3 * AIR)
        self.setCacheMode(QGraphicsItem.CacheMode.DeviceCoordinateCache)
        self.hide()

    def set_words(self, title: str, lines: Sequence[str], starred: bool) -> None:
        self.title, self.lines, self.starred = title, tuple(filter(None, lines)), starred
        if not title:
            self.hide()

    def fit(self, layout: Layout) -> None:
        """Show the words, wrapped, and shrunk until they fit on the table."""
        if not self.title:
            return
        self.prepareGeometryChange()
        width, height = layout.width * 0.94, layout.height * 0.94
        self._unit = max(layout.card_width, _SMALLEST_UNIT)
        self._wrap(width)
        while self._unit > 24 and (self._rect.width() > width or self._rect.height() > height):
            self._unit *= 0.9
            self._wrap(width)
        x, y = layout.field.centre
        half, tall = self._rect.width() / 2, self._rect.height()
        x = min(max(x, half), layout.width - half)
        self.setPos(round(x), round(min(max(y - tall / 2, 0), layout.height - tall)))
        self.show()
        self.update()

    def boundingRect(self) -> QRectF:
        return self._rect

    def paint(
        self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None
    ) -> None:
        unit = self._unit
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(QPen(GOLD, 2) if self.starred else Qt.PenStyle.NoPen)
        painter.setBrush(QColor(12, 18, 16, 205))
        painter.drawRoundedRect(self._rect.adjusted(1, 1, -1, -1), unit * 0.16, unit * 0.16)
        if self.starred:
            for x, y, radius in ((-0.5, 0.48, 0.17), (0, 0.42, 0.26), (0.5, 0.48, 0.17)):
                _paint_star(painter, QPointF(x, y) * unit, radius * unit, lean=x * 0.5)
        for number, (text, font, rect) in enumerate(self.paragraphs):
            painter.setFont(font)
            painter.setPen(QColor("white") if number else GOLD)
            painter.drawText(rect, _WRAPPED, text)

    def _wrap(self, table_width: float) -> None:
        unit = self._unit
        large, small = QFont(), QFont()
        large.setPixelSize(round(unit * _TITLE))
        large.setBold(True)
        small.setPixelSize(round(unit * _DETAIL))
        room = QRectF(0, 0, min(_WIDEST * unit, table_width - 2 * _SIDE * unit - 2), 0)
        y, widest = unit * (_TOP + _STARS * self.starred), 1.4 * unit * self.starred
        self.paragraphs = []
        for text, font in ((self.title, large), *((line, small) for line in self.lines)):
            size = QFontMetricsF(font).boundingRect(room, _WRAPPED, text).size()
            width = max(size.width(), room.width())
            self.paragraphs.append(
                Paragraph(text, font, QRectF(-width / 2, y, width, size.height()))
            )
            y, widest = y + size.height() + _BETWEEN * unit, max(widest, size.width())
        half = math.ceil(widest / 2 + _SIDE * unit)
        self._rect = QRectF(-half, 0, 2 * half, math.ceil(y + _BOTTOM * unit))


def _paint_star(painter: QPainter, centre: QPointF, radius: float, lean: float) -> None:
    """Five points, each with a lit and a shaded face."""
    turns = [lean + math.tau * corner / 10 for corner in range(10)]
    corners = [
        centre + QPointF(math.sin(turn), -math.cos(turn)) * radius * (0.46 if number % 2 else 1)
        for number, turn in enumerate(turns)
    ]
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(GOLD)
    painter.drawPolygon(corners)
    painter.setBrush(GOLD.darker(122))
    for tip in range(0, 10, 2):
        painter.drawPolygon([centre, corners[tip], corners[tip + 1]])
