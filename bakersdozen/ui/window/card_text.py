"""A label whose text shows each card that it names as a small card."""

import re
from functools import lru_cache
from typing import ClassVar, NamedTuple

from PySide6.QtCore import QBuffer, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QImage, QPainter, QPen
from PySide6.QtWidgets import QLabel

from bakersdozen.engine.cards import Card
from bakersdozen.ui.common.card_names import BY_LABEL, LABEL, spoken
from bakersdozen.ui.common.text import sentences
from bakersdozen.ui.table.art.deck import PALETTES, Style
from bakersdozen.ui.table.art.index import rank_label
from bakersdozen.ui.table.art.suits import paint_suit

#: A small card's height, in heights of the font.
CARD_HEIGHT = 1.2
_LIFT = 0.14
#: As html.escape has them, but that module's table of entities is slow to load.
_ESCAPES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;"})


class CardLook(NamedTuple):
    palette: Style = PALETTES["classic"]
    #: As a deck has them.
    letters: str | None = None


class CardText(QLabel):
    #: As on the table.
    look: ClassVar = CardLook()

    def __init__(self) -> None:
        super().__init__(wordWrap=True, textFormat=Qt.TextFormat.RichText)
        self.setTextInteractionFlags(Qt.TextInteractionFlag.NoTextInteraction)
        self.words = ""
        #: The natural width, and the markup and the font that it was measured for.
        self._width, self._measured = 0, ("", "")

    def set_words(self, text: str, lead: str = "") -> None:
        """Show plain text after a bold lead. Set the font before the words."""
        self.words = sentences(lead, text)
        parts = lead and f"<b>{self._markup(lead)}</b>", self._markup(text)
        self.setText("&nbsp; ".join(filter(None, parts)))
        self.setAccessibleName(spoken(self.words))

    def natural_width(self) -> int:
        """The width that the words take on one line."""
        if not self.words:
            return 0
        if (shown := (self.text(), self.font().key())) != self._measured:
            self.setWordWrap(False)
            self._width, self._measured = self.sizeHint().width() + 2, shown
            self.setWordWrap(True)
        return self._width

    def _markup(self, text: str) -> str:
        height = round(self.fontMetrics().height() * CARD_HEIGHT)

        def image(label: re.Match[str]) -> str:
            return _image(BY_LABEL[label[0]], height, self.devicePixelRatioF(), self.look)

        return LABEL.sub(image, text.translate(_ESCAPES))


@lru_cache(maxsize=256)
def _image(card: Card, height: int, ratio: float, look: CardLook) -> str:
    palette, font = look.palette, QFont()
    font.setBold(True)
    font.setPixelSize(round(height * 0.7))
    rank = rank_label(card.rank, look.letters)
    edge, sign = height * 0.2, height * 0.58
    width = round(QFontMetricsF(font).horizontalAdvance(rank) + sign + 2.3 * edge)
    # Qt centres a picture on the small letters. Room beneath it lifts it to the capitals.
    tall = height + round(height * _LIFT)
    image = QImage(
        round(width * ratio), round(tall * ratio), QImage.Format.Format_ARGB32_Premultiplied
    )
    image.fill(0)
    ink, face = QColor(palette.suits[card.suit].ink), QRectF(0, 0, width, height)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.scale(ratio, ratio)
        painter.setPen(QPen(QColor(palette.edge), 1))
        painter.setBrush(QColor(palette.paper))
        painter.drawRoundedRect(face.adjusted(0.5, 0.5, -0.5, -0.5), edge, edge)
        painter.setPen(ink)
        painter.setFont(font)
        painter.drawText(face.adjusted(edge, 0, 0, 0), Qt.AlignmentFlag.AlignVCenter, rank)
        paint_suit(painter, card.suit, QRectF(width - edge - sign, 0, sign, height), ink)
    buffer = QBuffer()
    image.save(buffer, "PNG")  # type: ignore[call-overload]  # The stubs ask for bytes.
    source = "data:image/png;base64," + bytes(buffer.data().toBase64().data()).decode()
    return f'<img src="{source}" width="{width}" height="{tall}" style="vertical-align: middle">'
