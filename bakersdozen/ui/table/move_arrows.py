"""Draws the moves of the coach's marks as arrows, and numbers the steps of a plan."""

from collections.abc import Iterator

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QPainterPath, QPen
from PySide6.QtWidgets import QGraphicsPathItem, QGraphicsScene

from bakersdozen.coach.marks import Marks
from bakersdozen.engine.cards import Card
from bakersdozen.engine.moves import Move, Pile, Spot
from bakersdozen.engine.position import Position
from bakersdozen.ui.table.art.arrows import arrow, path_through
from bakersdozen.ui.table.art.marks import GOLD, INK, number_outline
from bakersdozen.ui.table.layout import Box, TableLayout
from bakersdozen.ui.table.motion import AIR
from bakersdozen.ui.table.routes import route

#: Brighter than any pip or felt that the arrow may cross.
SCARLET = QColor("#ff4538")
WHITE = QColor("white")
#: Where a covered card has room beside its rank and suit, in card widths from its left edge.
_BESIDE_INDEX = 0.83
#: More would be a tangle. Later steps have only their numbers.
_MOST_ARROWS = 3
#: A red arrow swings this much wider, so that it does not run along a gold one.
_WIDE = 2


class MoveArrows:
    def __init__(self, scene: QGraphicsScene) -> None:
        self._scene = scene
        self.arrows: list[QPainterPath] = []
        #: The line along which each arrow runs.
        self.courses: list[QPainterPath] = []
        #: The disc of each step of the plan, in order.
        self.numbers: list[QPainterPath] = []
        #: An item with an empty path is free to be used again.
        self._items: list[QGraphicsPathItem] = []
        self._shown: object = None

    def show(self, layout: TableLayout, position: Position, marks: Marks) -> None:
        """Replace what is drawn. The marks must fit the position."""
        moves = marks.arrow, marks.mistake, marks.question, marks.steps
        if self._shown == (layout, position, moves):
            return
        self._shown, self._layout, self._position = (layout, position, moves), layout, position
        for item in self._items:
            item.setPath(QPainterPath())
        self.arrows, self.courses, self.numbers = [], [], []
        counts = {pile: len(position.cards(pile)) for pile in position.piles if any(moves)}
        self._indexes = [layout.indexes(pile, count) for pile, count in counts.items() if count]
        steps = [
            (self._add_number(move.card, start), end)
            for move, (start, end) in zip(marks.steps, self._ends(*marks.steps), strict=True)
        ]
        for place, (start, end) in enumerate(steps[:_MOST_ARROWS]):
            # An arrow to where a card will lie by then would seem to break the rules.
            if marks.steps[place].target not in [move.card for move in marks.steps[:place]]:
                self._add_arrow(start, end, GOLD, 0.7 if place else 1)
        if marks.mistake:
            self._add_arrow(*next(self._ends(marks.mistake)), SCARLET)
        if marks.question:
            self._add_arrow(*next(self._ends(marks.question)), WHITE)
        if marks.arrow and marks.arrow not in marks.steps[:1]:
            self._add_arrow(*next(self._ends(marks.arrow)), GOLD)

    def _ends(self, *moves: Move) -> Iterator[tuple[complex, complex]]:
        """Where each move starts and ends. A card that has moved is where its arrow left it."""
        position, moved = self._position, dict[Card | Spot, complex]()
        for move in moves:
            card, target, pile = move.card, move.target, position.destination(move)
            if isinstance(target, Card):
                end = moved.get(target) or self._card_point(target)
            elif leaving := () if pile.is_foundation else self._position.cards(pile):
                end = self._card_point(leaving[0])
            else:
                end = self._pile_point(pile)
            yield moved.get(card) or self._card_point(card), end
            position, moved[card] = position.play(move), end + 0.28j * self._layout.card_width

    def _pile_point(self, pile: Pile) -> complex:
        return complex(*self._layout.top(pile, len(self._position.cards(pile))).centre)

    def _card_point(self, card: Card) -> complex:
        """A point on the card that shows, and is clear of its index."""
        pile = self._position.pile_of(card)
        cards = self._position.cards(pile)
        if card == cards[-1] or pile.is_foundation:
            return self._pile_point(pile)
        box = self._layout.card(pile, cards.index(card), len(cards))
        step = self._layout.step(pile, len(cards))
        return complex(box.x + _BESIDE_INDEX * box.width, box.y + step / 2)

    def _add_arrow(self, start: complex, end: complex, colour: QColor, weight: float = 1) -> None:
        layout, width = self._layout, self._layout.card_width
        table, gap = Box(0, 0, layout.width, layout.height), 0.22 * width
        bounds = (disc.boundingRect() for disc in self.numbers)
        discs = [Box(it.x(), it.y(), it.width(), it.height()).grown(-gap / 6) for it in bounds]
        # Numbers can shut an arrow in, and then it passes beneath them.
        courses = (
            route(start, end, self._indexes + more, table, gap * wide, wide)
            for wide in ((_WIDE, 1) if colour == SCARLET else (1,))
            for more in (discs, [])
        )
        course = next(filter(None, courses), [start, end])
        self.courses.append(path_through(course))
        self.arrows.append(arrow(course, width * weight, dashed=colour == SCARLET))
        # Smoothed, any edge wider than a hairline takes twenty times as long to paint.
        edge = QPen(INK, width / 110 if layout.is_fine else 0)
        self._draw(self.arrows[-1], edge, colour, AIR - 3)

    def _add_number(self, card: Card, point: complex) -> complex:
        """Put the next number here, or just below any that is in its way. Returns its middle."""
        pile, radius = self._position.pile_of(card), self._layout.card_width * 0.17
        if point != self._pile_point(pile):
            radius = self._layout.step(pile, len(self._position.cards(pile))) / 2
        radius = max(radius, 8)
        taken = [complex(*disc.boundingRect().center().toTuple()) for disc in self.numbers]
        while any(abs(point - each) < 1.8 * radius for each in taken):
            point += 0.5j * radius
        middle, disc = QPointF(point.real, point.imag), QPainterPath()
        disc.addEllipse(middle, radius, radius)
        self.numbers.append(disc)
        self._draw(disc, QPen(INK, radius / 8), GOLD, AIR - 2)
        figure = number_outline(len(self.numbers), radius * 1.2).translated(middle)
        self._draw(figure, QPen(Qt.PenStyle.NoPen), INK, AIR - 1)
        return point

    def _draw(self, path: QPainterPath, pen: QPen, fill: QColor, z: float) -> None:
        if not (item := next((each for each in self._items if each.path().isEmpty()), None)):
            self._items.append(item := self._scene.addPath(path))
        item.setPath(path)
        item.setPen(pen)
        item.setBrush(fill)
        item.setZValue(z)
