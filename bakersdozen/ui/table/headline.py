"""Large words on the cloth: the result of a game, or that it is paused."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter
from PySide6.QtWidgets import QGraphicsItem, QStyleOptionGraphicsItem, QWidget

from bakersdozen.ui.table.art.marks import GOLD
from bakersdozen.ui.table.layout import Layout
from bakersdozen.ui.table.motion import AIR


class Headline(QGraphicsItem):
    def __init__(self) -> None:
        super().__init__()
        self.title = self.detail = ""
        self._unit = 1.0
        self._rect = QRectF()
        self.setZValue(3 * AIR)
        self.setCacheMode(QGraphicsItem.CacheMode.DeviceCoordinateCache)
        self.hide()

    def show_words(self, title: str, detail: str, layout: Layout) -> None:
        self.prepareGeometryChange()
        self.title, self.detail = title, detail
        self.setVisible(bool(title))
        if title:
            self._unit = unit = max(layout.card_width, 84)
            widths = (QFontMetricsF(font).horizontalAdvance(text) for font, text in self._lines())
            self._rect = QRectF(0, 0, max(widths) + unit * 0.7, unit * 1.2)
            x, y = layout.field.centre
            self.setPos(round(x - self._rect.width() / 2), round(y - self._rect.height() / 2))
            self.update()

    def boundingRect(self) -> QRectF:
        return self._rect

    def paint(
        self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None
    ) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(12, 18, 16, 205))
        painter.drawRoundedRect(self._rect, self._unit * 0.16, self._unit * 0.16)
        looks = ((GOLD, -0.16), (QColor("white"), 0.3))
        for (font, text), (colour, drop) in zip(self._lines(), looks, strict=True):
            painter.setFont(font)
            painter.setPen(colour)
            where = self._rect.translated(0, drop * self._unit)
            painter.drawText(where, Qt.AlignmentFlag.AlignCenter, text)

    def _lines(self) -> list[tuple[QFont, str]]:
        large, small = QFont(), QFont()
        large.setPixelSize(round(self._unit * 0.42))
        large.setBold(True)
        small.setPixelSize(round(self._unit * 0.165))
        return [(large, self.title), (small, self.detail)]
