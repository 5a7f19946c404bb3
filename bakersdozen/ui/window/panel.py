"""The panel for the moments that matter, such as a win, and where it hides least of the table."""

import math
from typing import NamedTuple

from PySide6.QtCore import QMargins, QPoint, QPointF, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QBoxLayout, QWidget

from bakersdozen.coach.marks import Marks
from bakersdozen.engine.cards import Suit
from bakersdozen.state.view import Words
from bakersdozen.ui.common.text import sentences, tr, translated
from bakersdozen.ui.common.theme import colours
from bakersdozen.ui.common.widgets import down, label, scaled_font
from bakersdozen.ui.table.art.marks import GOLD, Mark
from bakersdozen.ui.table.art.suits import paint_suit
from bakersdozen.ui.table.picture import CardPicture
from bakersdozen.ui.table.scene import TableScene
from bakersdozen.ui.window.actions import Actions
from bakersdozen.ui.window.button_row import ButtonRow
from bakersdozen.ui.window.card_text import CardText
from bakersdozen.ui.window.status_line import text_scale

#: How much it matters to hide a dimmed card's rank, a free card, any other rank, part of an arrow,
#: and the rank of a card that the panel speaks of.
_DIMMED, _CARD, _RANK, _ARROW, _SPOKEN_OF = 0.02, 1, 6, 150, 1000
_ACROSS, _DOWN = 12, 8


class Obstacle(NamedTuple):
    area: QRect
    weight: float


def obstacles(scene: TableScene, marks: Marks) -> list[Obstacle]:
    position, found = scene.position, []
    if scene.face_down or position.is_won:
        return []
    spoken_of = {*marks.lit, *(each for move in scene.overlay.shown.moves for each in move[:2])}
    for pile in position.piles:
        cards = position.cards(pile)
        for card in cards[-1:] if pile.is_foundation else cards:
            box = QRectF(*scene.box(card)).toRect()
            weight = _SPOKEN_OF if card in spoken_of else _DIMMED if marks.dim else _RANK
            found.append(Obstacle(QRect(box.topLeft(), QSize(3, 2) * (box.width() / 6)), weight))
            if card == cards[-1] and weight != _DIMMED:
                found.append(Obstacle(box, weight * _CARD / _RANK))
    for point in scene.overlay.curve[::4]:
        found.append(Obstacle(QRect(int(point.real) - 15, int(point.imag) - 15, 30, 30), _ARROW))
    return found


def best_place(size: QSize, table: QRect, obstacles: list[Obstacle]) -> QRect:
    """Where it hides least, by weight, and otherwise lies nearest the middle."""
    (width, height), spare = size.toTuple(), table.size() - size
    edges = [
        (at.left(), at.top(), at.right() + 1, at.bottom() + 1, weight) for at, weight in obstacles
    ]
    costs, middle = {}, table.center() - QPoint(width, height) / 2
    for y in (table.y() + spare.height() * step // _DOWN for step in range(_DOWN + 1)):
        row = [
            (left, right, weight * tall)
            for left, top, right, foot, weight in edges
            if (tall := min(foot, y + height) - max(top, y)) > 0
        ]
        for x in (table.x() + spare.width() * step // _ACROSS for step in range(_ACROSS + 1)):
            hidden = sum(
                weight * (min(right, x + width) - max(left, x))
                for left, right, weight in row
                if x < right and left < x + width
            )
            costs[x, y] = hidden + abs(x - middle.x()) + abs(y - middle.y())
    return QRect(QPoint(*min(costs, key=costs.__getitem__)), size)


def hides_its_subject(place: QRect, obstacles: list[Obstacle]) -> bool:
    return any(weight == _SPOKEN_OF and place.intersects(area) for area, weight in obstacles)


_SHADOW, _CORNER, _MOST_STARS = 12, 14, 3
_SHADOWS = QMargins(*[_SHADOW] * 4)
_SHRINKING = (1, 0.93, 0.8, 0.68, 0.55)
#: In lines of text: its usual width, its padding, and the height of its stars or its suits.
_WIDTH, _PADDING, _STARS, _SUITS = 22, 1.2, 2.8, 1.0
_CENTRE = Qt.AlignmentFlag.AlignHCenter


class Panel(QWidget):
    def __init__(self, table: QWidget, actions: Actions) -> None:
        super().__init__(table)
        self._table = table
        self._stars, self._unit = 0, 1
        self._picture: QWidget | None = None
        self.headline, self.text, self.row = CardText(), CardText(), ButtonRow(actions)
        self._column = down(0, self)
        self._column.setSizeConstraint(QBoxLayout.SizeConstraint.SetNoConstraint)
        for text in (self.headline, self.text):
            text.setAlignment(_CENTRE)
            self._column.addWidget(text)
        self._column.addWidget(self.row, 0, _CENTRE)
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        self.hide()

    def show_words(self, words: Words, obstacles: list[Obstacle]) -> None:
        """Lie where it hides least. With too little room, it drops its picture and shrinks."""
        if self._picture:
            self._picture.hide()
            self._picture.deleteLater()
        self._picture, self._stars = None, words.stars
        room, scale = self._table.rect(), text_scale(self.window().size())
        if words.picture:
            position, move, lit = words.picture
            self._picture = QWidget()
            rows = down(4, self._picture)
            rows.setContentsMargins(QMargins())
            cards = CardPicture(position.columns, move, lit, Mark.LOSES, 1.15 * scale)
            rows.addWidget(cards, 0, _CENTRE)
            rows.addWidget(label(tr("The same trap, with other cards"), "quiet"), 0, _CENTRE)
            self._column.insertWidget(1, self._picture, 0, _CENTRE)
        for share in _SHRINKING:
            if self._picture:
                self._picture.setVisible(share > _SHRINKING[1])
            size = self._fill(words, scale * share, room.width())
            place = best_place(size.shrunkBy(_SHADOWS), room - _SHADOWS, obstacles)
            may_hide = share <= _SHRINKING[2] or not hides_its_subject(place, obstacles)
            if may_hide and room.contains(place + _SHADOWS):
                break
        self.setGeometry(place + _SHADOWS)
        self.setAccessibleName(self.headline.accessibleName())
        self.show()

    def _fill(self, words: Words, scale: float, widest: int) -> QSize:
        self.headline.setFont(scaled_font(self, 2.2 * scale))
        self.headline.set_words("", sentences(words.headline))
        self.text.setFont(scaled_font(self, 1.25 * scale))
        self.text.set_words("\n".join(map(translated, words.lines)))
        self.text.setVisible(bool(words.lines))
        self.row.show_buttons(words, scaled_font(self, 1.15 * scale))
        self._unit = unit = self.text.fontMetrics().height()
        side = _SHADOW + round(_PADDING * unit)
        top = side + round((_STARS if words.stars else _SUITS) * unit) - unit // 4
        self._column.setContentsMargins(side, top, side, side)
        self._column.setSpacing(round(0.6 * unit))
        width = max(min(_WIDTH * unit + 2 * side, widest), self.row.sizeHint().width() + 2 * side)
        self._column.invalidate()
        return QSize(width, self._column.totalHeightForWidth(width))

    def paintEvent(self, event: QPaintEvent) -> None:
        face = QRectF(self.rect()).adjusted(_SHADOW, _SHADOW - 3, -_SHADOW, -_SHADOW)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for reach in (2, 5, 8):
                painter.setPen(QPen(QColor(0, 0, 0, 68 - 7 * reach), 3))
                ring = face.adjusted(-reach, 3 - reach, reach, 2 + reach).adjusted(1, 1, -1, -1)
                painter.drawRoundedRect(ring, _CORNER + reach, _CORNER + reach)
            painter.setPen(QPen(GOLD, 2))
            painter.setBrush(QColor(colours().panel))
            painter.drawRoundedRect(face, _CORNER, _CORNER)
            for suit in () if self._stars else Suit:
                x = face.center().x() + (1.1 * suit - 2) * self._unit
                place = QRectF(x, face.top() + 0.9 * self._unit, 0.7 * self._unit, 0.7 * self._unit)
                paint_suit(painter, suit, place, GOLD.darker(112))
            for star in range(_MOST_STARS if self._stars else 0):
                aside, colour = star - 1, GOLD if star < self._stars else QColor(colours().line)
                centre = QPointF(2.5 * aside, 2.1 + 0.3 * abs(aside)) * self._unit
                radius = (1.35 - 0.4 * abs(aside)) * self._unit
                _paint_star(
                    painter, centre + QPointF(face.center().x(), face.top()), radius, colour
                )


def _paint_star(painter: QPainter, centre: QPointF, radius: float, colour: QColor) -> None:
    """Five points, each with a lit and a shaded face."""
    turns = [math.tau * corner / 10 for corner in range(10)]
    corners = [
        centre + QPointF(math.sin(turn), -math.cos(turn)) * radius * (0.46 if number % 2 else 1)
        for number, turn in enumerate(turns)
    ]
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(colour)
    painter.drawPolygon(corners)
    painter.setBrush(colour.darker(122))
    for tip in range(0, 10, 2):
        painter.drawPolygon([centre, corners[tip], corners[tip + 1]])
