"""Small cards that show how a day, a game or a puzzle went, by shape as well as by colour."""

from collections.abc import Mapping

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPixmap
from PySide6.QtWidgets import QBoxLayout, QFrame, QLabel, QWidget

from bakersdozen.play.daily import DayMark
from bakersdozen.ui.common.paths import shape
from bakersdozen.ui.common.text import tr
from bakersdozen.ui.common.theme import felt_name, scaled
from bakersdozen.ui.common.widgets import across, down, label
from bakersdozen.ui.dialogs.base import ScrollingPage, across_if_room, blank_picture
from bakersdozen.ui.table.art.deck import PALETTES
from bakersdozen.ui.table.felt import FELTS

#: A card's width, for a height of 1.
WIDTH = 0.76
_STYLE = PALETTES["classic"]
_BACK = _STYLE.suits[3].robe
_SIGNS = {
    DayMark.WON_ON_THE_DAY: ("M0 -50 L14 -17 50 -14 23 10 31 46 0 27 =", _STYLE.frame),
    DayMark.WON_LATER: ("M-42 4 L-28 -10 -12 7 28 -36 42 -22 -12 35 Z", "#1b7147"),
    DayMark.TRIED: ("O-32 0 10 0 0 10 32 0 10", _STYLE.paper),
}


def paint_card(painter: QPainter, card: QRectF, mark: DayMark, text: str = "") -> None:
    """Paint a face with a star or a tick, a back, or an empty place. Text goes above the sign."""
    face_up, radius = mark >= DayMark.WON_LATER, card.width() / 8
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    if mark is DayMark.UNPLAYED:
        painter.setPen(QPen(QColor(255, 255, 255, 90), 1))
        painter.setBrush(QColor(0, 0, 0, 30))
    else:
        painter.setPen(QColor(_STYLE.edge if face_up else _STYLE.paper))
        painter.setBrush(QColor(_STYLE.paper if face_up else _BACK))
    painter.drawRoundedRect(card, radius, radius)
    painter.setPen(QColor(_STYLE.suits[3].ink if face_up else "white"))
    font = painter.font()
    least = min(painter.fontInfo().pixelSize(), card.height() * 0.43)
    font.setPixelSize(round(max(card.height() * 0.34, least)))
    font.setBold(True)
    painter.setFont(font)
    painter.drawText(
        card.adjusted(0, 0, 0, -0.4 * card.height()), Qt.AlignmentFlag.AlignCenter, text
    )
    if mark in _SIGNS:
        outline, colour = _SIGNS[mark]
        size = card.height() * (0.36 if text else 0.56) / 100
        painter.translate(card.center().x(), card.top() + card.height() * (0.73 if text else 0.5))
        painter.scale(size, size)
        painter.fillPath(shape(outline), QColor(colour))
    painter.restore()


def card_picture(mark: DayMark, height: int, text: str = "") -> QPixmap:
    picture = blank_picture(QSize(round(height * WIDTH), height))
    with QPainter(picture) as painter:
        paint_card(painter, QRectF(0.5, 0.5, height * WIDTH - 1.5, height - 1), mark, text)
    return picture


def felt_colour() -> QColor:
    return QColor(FELTS[felt_name()][0]).darker(125)


def cards_beside(cards: QWidget, side: QBoxLayout, legend: Mapping[DayMark, str]) -> QBoxLayout:
    """The cards on felt, beside a column that ends with what each mark means."""
    felt, page, halves = QFrame(), QWidget(), across_if_room(16)
    felt.setStyleSheet(f".QFrame {{ background: {felt_colour().name()}; border-radius: 9px; }}")
    down(0, felt).addWidget(cards)
    page.setLayout(side)
    side.setContentsMargins(0, 0, 0, 0)
    for mark, meaning in legend.items():
        side.addLayout(row := across(8))
        row.addWidget(QLabel(pixmap=card_picture(mark, scaled(22))))
        row.addWidget(label(tr(meaning), "quiet", wrap=True), 1)
    halves.addWidget(felt, 8)
    halves.addWidget(ScrollingPage(page), 5)
    return halves
