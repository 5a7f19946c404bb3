"""Draws the moves of the coach's marks as arrows, and numbers the steps of a plan."""

from collections.abc import Iterator

from PySide6.QtCore import QLineF, QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QPainterPath, QPen, QRegion
from PySide6.QtWidgets import QGraphicsPathItem, QGraphicsScene

from bakersdozen.engine.cards import Card
from bakersdozen.engine.moves import Move, Pile
from bakersdozen.engine.position import Position
from bakersdozen.play.marks import Marks
from bakersdozen.ui.table.art.arrows import dashed_arrow, solid_arrow
from bakersdozen.ui.table.art.badges import number_outline
from bakersdozen.ui.table.art.marks import GOLD, INK
from bakersdozen.ui.table.layout import Layout
from bakersdozen.ui.table.motion import AIR

#: Brighter than any pip or felt that the arrow may cross.
SCARLET = QColor("#ff4538")
WHITE = QColor("white")
#: Where a covered card has room beside its rank and suit, in card widths from its left edge.
_BESIDE_INDEX = 0.8


class MoveArrows:
    def __init__(self, scene: QGraphicsScene) -> None:
        self._scene = scene
        self.arrows: list[QGraphicsPathItem] = []
        #: A disc for each step of the plan, in order.
        self.numbers: list[QGraphicsPathItem] = []
        self._shown: object = None

    def show(self, layout: Layout, position: Position, marks: Marks) -> None:
        """Replace what is drawn. The marks must fit the position."""
        moves = marks.arrow, marks.mistake, marks.question, marks.steps
        if self._shown == (layout, position, moves):
            return
        self._shown, self._layout, self._position = (layout, position, moves), layout, position
        for item in (*self.arrows, *self.numbers):
            self._scene.removeItem(item)
        self.arrows, self.numbers = [], []
        if marks.mistake and position.pile_of(marks.mistake[1].card) != marks.mistake[0]:
            source, played = marks.mistake
            self._add_arrow(self._pile_point(source), self._card_point(played.card), SCARLET)
        elif marks.mistake:
            self._add_arrow(*next(self._ends(marks.mistake[1])), SCARLET)
        if marks.question:
            self._add_arrow(*next(self._ends(marks.question)), WHITE)
        if marks.arrow and marks.arrow not in marks.steps[:1]:
            self._add_arrow(*next(self._ends(marks.arrow)), GOLD)
        for number, (start, end) in enumerate(self._ends(*marks.steps), 1):
            middle = self._add_number(number, start)
            self._add_arrow(middle, end, GOLD, 1 if number == 1 else 0.62)

    def _ends(self, *moves: Move) -> Iterator[tuple[QPointF, QPointF]]:
        """Where each move starts and ends. A card that has moved is where its arrow left it."""
        position, moved = self._position, dict[Card, QPointF]()
        for move in moves:
            card, target, pile = move.card, move.target, position.destination(move)
            if isinstance(target, Card):
                end = moved.get(target) or self._card_point(target)
            elif left := () if pile.is_foundation else self._position.cards(pile):
                end = self._card_point(left[0])
            else:
                end = self._pile_point(pile)
            yield moved.get(card) or self._card_point(card), end
            position, moved[card] = position.play(move), end + QPointF(0, self._radius * 1.3)

    def _pile_point(self, pile: Pile) -> QPointF:
        return QPointF(*self._layout.top(pile, len(self._position.cards(pile))).centre)

    def _card_point(self, card: Card) -> QPointF:
        """A point on the card that shows, and is clear of its index."""
        pile = self._position.pile_of(card)
        cards = self._position.cards(pile)
        if card == cards[-1] or pile.is_foundation:
            return self._pile_point(pile)
        box = self._layout.card(pile, cards.index(card), len(cards))
        step = self._layout.step(pile, len(cards))
        return QPointF(box.x + _BESIDE_INDEX * box.width, box.y + step / 2)

    @property
    def _radius(self) -> float:
        return max(self._layout.card_width * 0.135, 10)

    def _add_arrow(self, start: QPointF, end: QPointF, colour: QColor, weight: float = 1) -> None:
        """The arrow goes round the indexes where it can, and beneath those that it must pass."""
        layout, width = self._layout, self._layout.card_width
        table = QRect(0, 0, round(layout.width), round(layout.height))
        avoid = QRegion(table.adjusted(-9999, -9999, 9999, 9999)) - table.adjusted(8, 8, -8, -8)
        indexes, margin = QPainterPath(), round(width * 0.07)
        for pile in self._position.piles:
            for box in layout.indexes(pile, len(self._position.cards(pile))):
                indexes.addRect(*box)
                avoid += QRectF(*box).toRect().adjusted(-margin, -margin, margin, margin)
        shape = dashed_arrow if colour == SCARLET else solid_arrow
        arrow = QGraphicsPathItem(shape(start, end, width * weight, avoid).subtracted(indexes))
        self._add(arrow, QPen(INK, min(1.5, width / 70)), colour, AIR - 2)
        self.arrows.append(arrow)

    def _add_number(self, number: int, point: QPointF) -> QPointF:
        """Put a numbered disc here, or just to the right of any that is in its way."""
        radius = self._radius
        while any(QLineF(point, each.pos()).length() < 1.9 * radius for each in self.numbers):
            point = point + QPointF(radius / 4, 0)
        path = QPainterPath()
        path.addEllipse(QPointF(), radius, radius)
        disc = QGraphicsPathItem(path)
        disc.setPos(point)
        figure = QGraphicsPathItem(number_outline(number, radius * 1.15), disc)
        figure.setPen(Qt.PenStyle.NoPen)
        figure.setBrush(INK if number == 1 else WHITE)
        edge, fill = (INK, GOLD) if number == 1 else (GOLD, INK)
        self._add(disc, QPen(edge, radius / 7), fill, AIR - 1)
        self.numbers.append(disc)
        return point

    def _add(self, item: QGraphicsPathItem, pen: QPen, fill: QColor, z: float) -> None:
        pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
        item.setPen(pen)
        item.setBrush(fill)
        item.setZValue(z)
        self._scene.addItem(item)
