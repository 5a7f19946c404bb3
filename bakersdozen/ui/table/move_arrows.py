"""The two arrows that can lie on the table: a hint's, and the losing move's."""

from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor, QPainterPath, QPen
from PySide6.QtWidgets import QGraphicsScene

from bakersdozen.engine.cards import Card
from bakersdozen.engine.moves import Move, Pile
from bakersdozen.engine.position import Position
from bakersdozen.ui.table.art.arrows import dashed_arrow, solid_arrow
from bakersdozen.ui.table.art.marks import GOLD, INK
from bakersdozen.ui.table.layout import Layout
from bakersdozen.ui.table.motion import AIR

#: Brighter than any pip or felt that the losing arrow may cross.
_SCARLET = QColor("#ff4538")


class MoveArrows:
    def __init__(self, scene: QGraphicsScene) -> None:
        self.losing = scene.addPath(QPainterPath(), brush=_SCARLET)
        self.hint = scene.addPath(QPainterPath(), brush=GOLD)
        for arrow in (self.losing, self.hint):
            arrow.setZValue(AIR - 1)

    def show(
        self,
        layout: Layout,
        position: Position,
        hint: Move | None,
        losing: tuple[Pile, Move] | None,
    ) -> None:
        """A hint is still to be played. The losing move has been, from that pile."""

        def pile_middle(pile: Pile) -> QPointF:
            return QPointF(*layout.top(pile, len(position.cards(pile))).centre)

        def card_middle(card: Card) -> QPointF:
            """Of the part that shows."""
            pile = position.pile_of(card)
            cards = position.cards(pile)
            if card == cards[-1] or pile.is_foundation:
                return pile_middle(pile)
            box = layout.card(pile, cards.index(card), len(cards))
            return QPointF(*box._replace(height=layout.step(pile, len(cards))).centre)

        hint_path, losing_path, width = QPainterPath(), QPainterPath(), layout.card_width
        if hint:
            end = pile_middle(position.destination(hint))
            hint_path = solid_arrow(card_middle(hint.card), end, width)
        if losing:
            source, move = losing
            losing_path = dashed_arrow(pile_middle(source), card_middle(move.card), width)
        for arrow, path in ((self.hint, hint_path), (self.losing, losing_path)):
            arrow.setPen(QPen(INK, min(1.5, width / 70)))
            arrow.setPath(path)
