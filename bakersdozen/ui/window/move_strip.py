"""The strip of a game's moves, in play and in a review. It goes to any of them."""

from bisect import bisect_right
from functools import lru_cache
from itertools import accumulate, groupby

from PySide6.QtCore import QEvent, QPointF, QRectF, QSignalBlocker, Qt
from PySide6.QtGui import (
    QBrush,
    QColor,
    QFont,
    QHelpEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QPixmap,
    QWheelEvent,
)
from PySide6.QtWidgets import QSizePolicy, QSlider, QToolTip

from bakersdozen.engine.cards import Card, Suit
from bakersdozen.engine.moves import Spot
from bakersdozen.play.move_history import Step
from bakersdozen.solver.verdict import Verdict
from bakersdozen.state.view import Timeline
from bakersdozen.ui.common.paths import shape
from bakersdozen.ui.common.text import sentences, tr
from bakersdozen.ui.table.art.index import rank_label
from bakersdozen.ui.table.art.suits import paint_suit
from bakersdozen.ui.window.card_text import CardText

#: A strip that is lower than this shows each move as a dash, and not as a card.
_LOWEST_WITH_CARDS = 26
#: In heights of the strip's cards: the widest that a cell is, and the narrowest that has a card.
_WIDEST, _NARROWEST = 0.8, 0.42
#: The share of a cell that a move to a foundation gets, once room is short.
_SHORT_CELL = 0.35
#: With more steps than this, all cells are alike, so that a long game costs no more to draw.
_MOST_CELLS = 400
_INSET, _BAND, _NOTCH = 10, 4, 120
_WHITE, _ROSE, _PAPER = QColor("white"), QColor("#ffd0ca"), QColor("#fdfcf7")
_RED, _GREEN, _AMBER = QColor("#ff5a4d"), QColor("#8fe3b4"), QColor("#ffb870")
_BANDS = {
    Verdict.WINNABLE: QBrush(_GREEN),
    Verdict.LOST: QBrush(_RED, Qt.BrushStyle.Dense3Pattern),
    Verdict.UNKNOWN: QBrush(_WHITE, Qt.BrushStyle.Dense6Pattern),
}
_PENNANT, _RIBBON = "M0 0 L9 4 1.5 8 V16 H0 Z", "M-4 0 H4 V12 L0 8.5 -4 12 Z"


class MoveStrip(QSlider):
    """A row of cells. The first is the deal, and each other is the position after one step.

    In a review a band beneath the cells is solid while the game can be won and hatched once it is
    lost. A pennant stands before each losing move, and a dot under each costly one.
    """

    def __init__(self) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self.timeline = Timeline((), 0)
        #: The height of a card in the strip, which also sets the cells' width.
        self.card_height = 30
        self._wheel_angle = 0
        self.setAccessibleName(tr("Move", "the number of a move in a game"))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def show_timeline(self, timeline: Timeline) -> None:
        """Show these moves. Signals nothing, though the value may change."""
        if timeline != self.timeline:
            self.timeline = timeline
            with QSignalBlocker(self):
                self.setMaximum(len(timeline.steps))
                self.setValue(timeline.place)
            self.update()

    def middle_of(self, place: int) -> float:
        edges = self._edges()
        cell = self._cell_of(place)
        return (edges[cell] + edges[cell + 1]) / 2

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.setValue(self._place_at(event.position().x()))

    mouseMoveEvent = mousePressEvent

    def wheelEvent(self, event: QWheelEvent) -> None:
        """Down or right is onward, as on the table. A touchpad's small angles add up."""
        self._wheel_angle -= max(event.angleDelta().x(), event.angleDelta().y(), key=abs)
        notches = int(self._wheel_angle / _NOTCH)
        self._wheel_angle -= notches * _NOTCH
        self.setValue(self.value() + notches)

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ToolTip and isinstance(event, QHelpEvent):
            QToolTip.showText(event.globalPos(), self._describe(self._place_at(event.x())), self)
            return True
        return super().event(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        timeline, edges = self.timeline, self._edges()
        has_cards = self.height() >= _LOWEST_WITH_CARDS
        band = _BAND + 1 if timeline.verdicts else 0
        height = min(self.card_height, self.height() - band - 2) if has_cards else 5
        row = QRectF(0, (self.height() - band - height) / 2, self.width(), height)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            for cell in range(len(edges) - 1):
                box = QRectF(edges[cell], row.y(), edges[cell + 1] - edges[cell], height)
                self._paint_cell(painter, cell, box, has_cards)
            self._paint_verdicts(painter, edges, row.bottom() + 2)
            self._paint_signs(painter, edges, max(row.y() - 2, 0))
            if self.hasFocus():
                painter.setPen(QPen(_WHITE, 2))
                painter.setBrush(Qt.BrushStyle.NoBrush)
                painter.drawRoundedRect(QRectF(self.rect()).adjusted(1, 1, -1, -1), 6, 6)

    # Cells

    def _cell_of(self, place: int) -> int:
        count = len(self.timeline.steps)
        return place if count <= _MOST_CELLS else place * _MOST_CELLS // count

    def _place_at(self, x: float) -> int:
        edges, count = self._edges(), len(self.timeline.steps)
        cell = min(max(bisect_right(edges, x) - 1, 0), len(edges) - 2)
        return cell if count <= _MOST_CELLS else -(-cell * count // _MOST_CELLS)

    def _edges(self) -> list[float]:
        """The left edge of each cell, and the right edge of the last."""
        steps, room = self.timeline.steps, self.width() - 2 * _INSET
        weights = [1.0] * (min(len(steps), _MOST_CELLS) + 1)
        is_short_of_room = room / len(weights) < 0.6 * self.card_height
        if is_short_of_room and len(steps) <= _MOST_CELLS:
            weights[1:] = [_SHORT_CELL if _goes_up(step) else 1 for step in steps]
        unit = min(room / sum(weights), _WIDEST * self.card_height)
        return list(accumulate((weight * unit for weight in weights), initial=_INSET))

    def _describe(self, place: int) -> str:
        steps, costs = self.timeline.steps, self.timeline.costs
        if not place or not steps[place - 1]:
            return tr("The start.")
        number = 1
        for step in steps[: place - 1]:
            number = number + len(step) if step else 1
        #: {move} is such as "8♥ onto 9♣".
        text = tr("Move {number}: {move}.", number=number, move=steps[place - 1][0])
        cost = costs[place - 1] if costs else 0
        return sentences(text, cost and tr("It cost %n extra move(s).", "", cost))

    # Painting

    def _paint_cell(self, painter: QPainter, cell: int, box: QRectF, has_cards: bool) -> None:
        steps, current = self.timeline.steps, self._cell_of(self.timeline.place)
        step = steps[cell - 1] if 0 < cell <= len(steps) <= _MOST_CELLS else None
        gap = min(box.width() / 8, 1.5)
        box = box.adjusted(gap, 0, -gap, 0)
        fits_card = has_cards and box.width() >= _NARROWEST * self.card_height
        if fits_card and step:
            # Moves between columns stand out most, and moves that are not in force least.
            depth = 20 if cell > current else 70 if _goes_up(step) else 130
            painter.setBrush(_PAPER if cell == current else QColor(0, 0, 0, depth))
            painter.drawRoundedRect(box, 4, 4)
            ratio, letters = self.devicePixelRatioF(), CardText.look.letters
            picture = _index(step[0].card, round(box.height()), ratio, letters, cell == current)
            corner = box.center() - QPointF(*picture.deviceIndependentSize().toTuple()) / 2
            painter.drawPixmap(corner.toPoint(), picture)
            return
        shade = QColor(255, 255, 255, 255 if cell == current else 130 if cell < current else 50)
        painter.setBrush(shade)
        if cell == 0 or step == ():
            radius = min(max(box.width() / 2, 3), 5)
            painter.drawEllipse(box.center(), radius, radius)
            return
        if cell == current:
            box = box.adjusted(-0.5, -2 * (not has_cards), 0.5, 2 * (not has_cards))
        elif has_cards:
            box.setTop(box.bottom() - box.height() * (0.3 if step and _goes_up(step) else 0.7))
        painter.drawRoundedRect(box, 2, 2)

    def _paint_verdicts(self, painter: QPainter, edges: list[float], top: float) -> None:
        first = 0
        for verdict, run in groupby(self.timeline.verdicts):
            last = first + len(list(run)) - 1
            left, right = edges[self._cell_of(first)], edges[self._cell_of(last) + 1]
            painter.fillRect(QRectF(left, top, right - left, _BAND - 1), _BANDS[verdict])
            first = last + 1

    def _paint_signs(self, painter: QPainter, edges: list[float], top: float) -> None:
        timeline = self.timeline
        painter.setBrush(_AMBER)
        for place in (at + 1 for at, cost in enumerate(timeline.costs) if cost):
            painter.drawEllipse(QPointF(self.middle_of(place), self.height() - 3.5), 3.2, 3.2)
        signs = [(place, _PENNANT, _RED) for place in timeline.mistakes]
        if timeline.bookmark is not None:
            signs.append((timeline.bookmark, _RIBBON, _AMBER))
        painter.setPen(QPen(QColor(0, 0, 0, 150), 1))
        for place, outline, colour in signs:
            painter.setBrush(colour)
            painter.drawPath(shape(outline).translated(edges[self._cell_of(place) + 1] - 1, top))


def _goes_up(step: Step) -> bool:
    return bool(step) and step[0].target is Spot.FOUNDATION


@lru_cache(maxsize=256)
def _index(card: Card, height: int, ratio: float, letters: str | None, on_paper: bool) -> QPixmap:
    """A card's rank above its suit, in light ink for the felt or in the deck's own for paper."""
    ink = _ROSE if card.suit in (Suit.HEARTS, Suit.DIAMONDS) else _WHITE
    if on_paper:
        ink = QColor(CardText.look.palette.suits[card.suit].ink)
    picture = QPixmap(round(height * ratio), round(height * ratio))
    picture.setDevicePixelRatio(ratio)
    picture.fill(Qt.GlobalColor.transparent)
    font = QFont()
    font.setPixelSize(round(height * 0.42))
    font.setWeight(QFont.Weight.DemiBold)
    font.setLetterSpacing(QFont.SpacingType.PercentageSpacing, 82 if card.rank == 10 else 100)
    sign = height * 0.32
    with QPainter(picture) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setFont(font)
        painter.setPen(ink)
        upper = QRectF(0, height * 0.04, height, height * 0.52)
        painter.drawText(upper, Qt.AlignmentFlag.AlignCenter, rank_label(card.rank, letters))
        paint_suit(painter, card.suit, QRectF((height - sign) / 2, height * 0.58, sign, sign), ink)
    return picture
