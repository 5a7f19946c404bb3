"""The strip of the player's felt at the top of a dialog."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QBoxLayout, QLabel, QWidget

from bakersdozen.engine.cards import ACE, KING, QUEEN, Card, Suit
from bakersdozen.ui.common.theme import felt_name
from bakersdozen.ui.common.widgets import across, down, label
from bakersdozen.ui.table.art.drawn import DrawnDeck
from bakersdozen.ui.table.felt import felt_strip

#: Each card of the fan, with its angle in degrees.
_FAN = {Card(KING, Suit.CLUBS): -14, Card(QUEEN, Suit.HEARTS): 0, Card(ACE, Suit.SPADES): 14}


class Header(QWidget):
    """A fan of cards, a title above a line, and a large figure above its caption."""

    def __init__(self, title: str) -> None:
        super().__init__()
        self.setObjectName("felt")
        self.title, self.line = label(title, scale=1.5, bold=True), label(look="quiet", wrap=True)
        self.figure, self.caption = label(scale=1.5, bold=True), label(look="quiet")
        #: Further widgets may be added at its end. Labels in it are light, to show on the felt.
        self.row = across(16, self)
        self.row.setContentsMargins(124, 14, 18, 14)
        self.row.addLayout(_stacked(self.title, self.line), 1)
        self.row.addLayout(_stacked(self.figure, self.caption))
        for each in (self.figure, self.caption):
            each.setAlignment(Qt.AlignmentFlag.AlignRight)
        self._refresh()

    def set_line(self, text: str) -> None:
        self.line.setText(text)
        self._refresh()

    def set_figure(self, figure: str, caption: str) -> None:
        self.figure.setText(figure)
        self.caption.setText(caption)
        self._refresh()

    def _refresh(self) -> None:
        labels = (self.line, self.figure, self.caption)
        for each in labels:
            each.setVisible(bool(each.text()))
        # Labels take no focus, so a screen reader hears them as the dialog opens.
        self.window().setAccessibleDescription(" ".join(each.text() for each in labels).strip())

    def paintEvent(self, event: QPaintEvent) -> None:
        ratio, deck = self.devicePixelRatioF(), DrawnDeck("classic")
        felt = felt_strip(felt_name(), round(2 * self.height() * ratio))
        felt.setDevicePixelRatio(ratio)
        card = QRectF(-24, -96, 48, 48 * deck.aspect)
        with QPainter(self) as painter:
            painter.drawTiledPixmap(self.rect(), felt)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(0, 0, 0, 60))
            for face, angle in _FAN.items():
                painter.resetTransform()
                painter.translate(62, max(self.height(), 60) + 50)
                painter.rotate(angle)
                painter.drawRoundedRect(card.adjusted(-1.5, -1, 1.5, 1), 5, 5)
                deck.paint(painter, face, card)


def _stacked(upper: QLabel, lower: QLabel) -> QBoxLayout:
    column = down(0)
    column.addWidget(upper)
    column.addWidget(lower)
    return column
