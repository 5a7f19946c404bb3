"""A small picture of a few columns and a move, drawn with the game's own cards."""

from collections.abc import Collection, Sequence

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from bakersdozen.engine.cards import ACE, Card
from bakersdozen.engine.moves import Move, Spot
from bakersdozen.ui.common.theme import felt_name, scaled
from bakersdozen.ui.table.art.arrows import arrow_shape, curve_between
from bakersdozen.ui.table.art.drawn import DrawnDeck
from bakersdozen.ui.table.art.marks import COLOURS, INK, Mark, paint_marks, paint_slot
from bakersdozen.ui.table.felt import FELTS

_CARD, _PITCH, _STEP, _MARGIN = 44, 55, 17, 10


class CardPicture(QWidget):
    """Columns on felt, and a foundation if the move goes up. ``sign`` is a tick or a cross."""

    def __init__(
        self,
        columns: Sequence[Sequence[Card]],
        move: Move | None = None,
        lit: Collection[Card] = (),
        sign: Mark | None = None,
        zoom: float = 1,
    ) -> None:
        super().__init__()
        self._deck, self._zoom = DrawnDeck("classic"), zoom * scaled(100) / 100
        self._move, self._lit, self._sign = move, lit, sign
        self._goes_up = move is not None and move.target is Spot.FOUNDATION
        self._piles = list(columns)
        if move and self._goes_up:
            rank, suit = move.card
            self._piles.append([Card(rank - 1, suit)] if rank > ACE else [])
        self._places = max(3, len(self._piles))
        width = (self._places - 1) * _PITCH + _CARD + 2 * _MARGIN
        height = self._rect(0, max(map(len, self._piles)) - 1).bottom() + _MARGIN
        self.setFixedSize(round(width * self._zoom), round(height * self._zoom))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(FELTS[felt_name()][0]))
            painter.drawRoundedRect(self.rect(), 9, 9)
            painter.scale(self._zoom, self._zoom)
            for number, cards in enumerate(self._piles):
                if self._move and self._goes_up and number == len(self._piles) - 1:
                    # Wider than its card, so that it is not taken for a column.
                    place = self._rect(number, 0).adjusted(-6, -6, 6, 6)
                    paint_slot(painter, place, self._move.card.suit, True)
                elif not cards:
                    paint_slot(painter, self._rect(number, 0), None, True)
                for height, card in enumerate(cards):
                    self._deck.paint(painter, card, self._rect(number, height))
                    if card in self._lit:
                        showing = self._rect(number, height)
                        if card != cards[-1]:  # Or the frame would seem to be its cover's too.
                            showing.setHeight(_STEP + 2)
                        paint_marks(painter, {Mark.POINTED}, showing, None)
            if self._move:
                self._paint_move(painter, self._move)

    def _paint_move(self, painter: QPainter, move: Move) -> None:
        tops = [cards[-1] if cards else Spot.EMPTY for cards in self._piles]
        target = len(tops) - 1 if self._goes_up else tops.index(move.target)
        start, end = (
            self._rect(number, max(len(self._piles[number]) - 1, 0))
            for number in (tops.index(move.card), target)
        )
        lower = 12j  # Clear of the ranks.
        tail, tip = (complex(*each.center().toTuple()) + lower for each in (start, end))
        mark = Mark.MISTAKE if self._sign is Mark.LOSES else Mark.ADVISED
        shape = arrow_shape(curve_between(tail, tip), _PITCH, mark)
        painter.strokePath(shape, QPen(QColor("white"), 3.5))  # Or it is lost among small pips.
        painter.setPen(QPen(INK, 0.8))
        painter.setBrush(COLOURS[mark])
        painter.drawPath(shape)
        if self._sign:
            paint_marks(painter, {self._sign}, end.adjusted(-_CARD + 8, -3, 8, 0), 18)

    def _rect(self, pile: int, height: int) -> QRectF:
        left = _MARGIN + ((self._places - len(self._piles)) / 2 + pile) * _PITCH
        return QRectF(left, _MARGIN + height * _STEP, _CARD, round(_CARD * self._deck.aspect))
