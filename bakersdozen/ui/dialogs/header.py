"""The strip of the player's felt at the top of a dialog."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QGridLayout, QWidget

from bakersdozen.engine.cards import ACE, KING, QUEEN, Card, Suit
from bakersdozen.ui.common.text import sentences
from bakersdozen.ui.common.theme import felt_name
from bakersdozen.ui.common.widgets import label
from bakersdozen.ui.table.art.drawn import DrawnDeck
from bakersdozen.ui.table.felt import felt_strip

#: Each card of the fan, with its angle in degrees.
_FAN = {Card(KING, Suit.CLUBS): -14, Card(QUEEN, Suit.HEARTS): 0, Card(ACE, Suit.SPADES): 14}


class Header(QWidget):
    """A fan of cards, a title above a line, and a large figure above its caption."""

    def __init__(self, title: str) -> None:
        super().__init__()
        self.setObjectName("felt")
        self.line, self.caption = label(look="quiet", wrap=True), label(look="quiet")
        self.figure = label(scale=1.5, bold=True)
        self._grid = grid = QGridLayout(self)
        grid.setContentsMargins(124, 14, 18, 14)
        grid.setHorizontalSpacing(16)
        grid.setVerticalSpacing(0)
        grid.setColumnStretch(0, 1)
        grid.addWidget(label(title, scale=1.5, bold=True), 0, 0)
        grid.addWidget(self.line, 1, 0)
        for row, each in enumerate((self.figure, self.caption)):
            each.setAlignment(Qt.AlignmentFlag.AlignRight)
            grid.addWidget(each, row, 1)

    def set_words(self, line: str, figure: str = "", caption: str = "") -> None:
        for each, text in ((self.line, line), (self.figure, figure), (self.caption, caption)):
            each.setText(text)
            each.setVisible(bool(text))
        # Labels take no focus, so a screen reader hears them as the dialog opens.
        self.window().setAccessibleDescription(sentences(line, figure, caption))

    def add_control(self, control: QWidget) -> None:
        """Put it in the figure's place."""
        self._grid.addWidget(control, 0, 1)
        self._grid.addWidget(self.line, 1, 0, 1, 2)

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
