"""The game's own deck."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from bakersdozen.engine.cards import Card
from bakersdozen.ui.table.art.index import INDEX_HEIGHT, paint_index
from bakersdozen.ui.table.art.pips import pips
from bakersdozen.ui.table.art.suits import sign

STYLES = ("classic", "four-colour", "high-contrast")


class DrawnDeck:
    aspect = 1.36
    index_height = INDEX_HEIGHT

    def __init__(self, style: str) -> None:
        self.style = style

    def paint(self, painter: QPainter, card: Card, rect: QRectF, squeeze: float = 1.0) -> None:
        ink = QColor("#c8202f" if card.suit in (1, 2) else "#1b1f2a")
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.translate(rect.topLeft())
        painter.scale(rect.width() / 100, rect.height() / 136)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor("#888"))
        painter.drawRoundedRect(QRectF(0, 0, 100, 136), 7, 7)
        painter.setBrush(QColor("#fff"))
        painter.drawRoundedRect(QRectF(0.8, 0.8, 98.4, 134.4), 6.2, 6.2)
        paint_index(painter, card, ink, squeeze, 100 / rect.width())
        painter.fillPath(pips(card) if 2 <= card.rank <= 10 else sign(card.suit, 50, 80, 60), ink)
        painter.restore()

    def paint_back(self, painter: QPainter, rect: QRectF) -> None:
        painter.fillRect(rect, QColor("#23406e"))
