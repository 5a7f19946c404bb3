"""Small cards that show how a day, a game or a puzzle went, by shape as well as by colour."""

from collections.abc import Mapping

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen, QPixmap
from PySide6.QtWidgets import QBoxLayout, QFrame, QLabel, QWidget

from bakersdozen.engine.shared_result import MOST_STARS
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
_STAR = "M0 -50 L14 -17 50 -14 23 10 31 46 0 27 ="
_SIGNS = {
    DayMark.WON_ON_THE_DAY: (_STAR, _STYLE.frame),
    DayMark.WON_LATER: ("M-42 4 L-28 -10 -12 7 28 -36 42 -22 -12 35 Z", "#1b7147"),
    DayMark.TRIED: ("O-32 0 10 0 0 10 32 0 10", _STYLE.paper),
}
_STAR_FILL, _STAR_EDGE, _NO_STAR = QColor("#ffc93c"), QColor("#7a5200"), QColor("#8d9490")


def paint_stars(painter: QPainter, row: QRectF, stars: int) -> None:
    """Paint three places in a row: a star for each that was earned, and a dot for the others."""
    side = row.width() / MOST_STARS
    for place in range(MOST_STARS):
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.translate(row.left() + (place + 0.5) * side, row.center().y())
        painter.scale(side / 106, side / 106)
        if place < stars:
            painter.fillPath(shape(_STAR), _STAR_FILL)
            painter.strokePath(shape(_STAR), QPen(_STAR_EDGE, 7, j=Qt.PenJoinStyle.RoundJoin))
        else:
            painter.fillPath(shape("O0 3 13"), _NO_STAR)
        painter.restore()


def stars_picture(stars: int, height: int) -> QPixmap:
    picture = blank_picture(QSize(MOST_STARS * height, height))
    with QPainter(picture) as painter:
        paint_stars(painter, QRectF(0, 0, MOST_STARS * height, height), stars)
    return picture


def paint_card(
    painter: QPainter, card: QRectF, mark: DayMark, text: str = "", stars: int = 0
) -> None:
    """Paint a face with a star or a tick, a back, or an empty place. Text goes above the sign.

    A win's ``stars`` take the place of the sign. A later win then has a corner turned down.
    """
    face_up, radius = mark >= DayMark.WON_LATER, card.width() / 8
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    if mark is DayMark.UNPLAYED:
        painter.setPen(QPen(QColor(255, 255, 255, 90), 1))
        painter.setBrush(QColor(0, 0, 0, 30))
    else:
        painter.setPen(QColor(_STYLE.edge if face_up else _STYLE.paper))
        painter.setBrush(QColor(_STYLE.paper if face_up else _BACK))
    if stars and mark is DayMark.WON_LATER:
        _paint_with_turned_corner(painter, card, radius)
    else:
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
    if stars:
        margin = card.width() * 0.05
        paint_stars(painter, card.adjusted(margin, card.height() / 2, -margin, 0), stars)
    elif mark in _SIGNS:
        outline, colour = _SIGNS[mark]
        size = card.height() * (0.36 if text else 0.56) / 100
        painter.translate(card.center().x(), card.top() + card.height() * (0.73 if text else 0.5))
        painter.scale(size, size)
        painter.fillPath(shape(outline), QColor(colour))
    painter.restore()


def _paint_with_turned_corner(painter: QPainter, card: QRectF, radius: float) -> None:
    fold, corner = card.width() * 0.3, card.topRight()
    crease = [corner - QPointF(fold, 0), corner + QPointF(0, fold)]
    face, cut = QPainterPath(), QPainterPath()
    face.addRoundedRect(card, radius, radius)
    cut.addPolygon([crease[0] - QPointF(2, 2), corner + QPointF(2, -2), crease[1] + QPointF(2, 2)])
    painter.setBrush(QColor(_STYLE.paper).darker(118))
    painter.drawPath(face.subtracted(cut))
    painter.setBrush(QColor(_STYLE.paper))
    painter.drawPolygon([*crease, corner + QPointF(-fold, fold)])


def card_picture(mark: DayMark, height: int, text: str = "", stars: int = 0) -> QPixmap:
    picture = blank_picture(QSize(round(height * WIDTH), height))
    with QPainter(picture) as painter:
        paint_card(painter, QRectF(0.5, 0.5, height * WIDTH - 1.5, height - 1), mark, text, stars)
    return picture


def felt_colour() -> QColor:
    return QColor(FELTS[felt_name()][0]).darker(125)


def cards_beside(
    cards: QWidget, side: QBoxLayout, legend: Mapping[DayMark, str], stars: int = 0
) -> QBoxLayout:
    """The cards on felt, beside a column that ends with what each mark means.

    The wins among the examples have so many ``stars``.
    """
    felt, page, halves = QFrame(), QWidget(), across_if_room(16)
    felt.setStyleSheet(f".QFrame {{ background: {felt_colour().name()}; border-radius: 9px; }}")
    down(0, felt).addWidget(cards)
    page.setLayout(side)
    side.setContentsMargins(0, 0, 0, 0)
    for mark, meaning in legend.items():
        side.addLayout(row := across(8))
        example = card_picture(mark, scaled(28), stars=stars if mark >= DayMark.WON_LATER else 0)
        row.addWidget(QLabel(pixmap=example))
        row.addWidget(label(tr(meaning), "quiet", wrap=True), 1)
    halves.addWidget(felt, 8)
    halves.addWidget(ScrollingPage(page), 5)
    return halves
