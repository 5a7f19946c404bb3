"""Shows moves that have not been made: ghost cards where they end, and one arrow."""

from typing import NamedTuple

from PySide6.QtGui import QPainterPath, QPen
from PySide6.QtWidgets import QGraphicsScene

from bakersdozen.engine.cards import Card
from bakersdozen.engine.moves import Move, Pile
from bakersdozen.engine.position import Position
from bakersdozen.ui.table.art.arrows import CLEARANCE, Curve, Obstacle, arrow_shape, curve_between
from bakersdozen.ui.table.art.marks import COLOURS, INK, Mark
from bakersdozen.ui.table.items import GhostItem, Pose, Shown
from bakersdozen.ui.table.layout import Box, TableLayout
from bakersdozen.ui.table.motion import AIR, Motion, Rest, ghost_flight
from bakersdozen.ui.table.pixmap_cache import PixmapCache

#: Ghosts lie over every resting card. The arrow is over a lifted card, but under a dragged one.
_GHOST_Z, _ARROW_Z = AIR / 2, AIR * 1.5
#: How much it matters that the arrow keeps off the ranks at its ends, and off any other.
_OWN_RANK, _OTHER_RANK = 200, 2


class ShownMoves(NamedTuple):
    """Legal moves that follow one another. The last is drawn as an arrow."""

    moves: tuple[Move, ...] = ()
    #: What the arrow means.
    mark: Mark = Mark.ADVISED
    has_ghosts: bool = False

    @property
    def ghosted(self) -> set[Card]:
        return {move.card for move in self.moves} if self.has_ghosts else set()


class MoveOverlay:
    def __init__(self, scene: QGraphicsScene, motion: Motion) -> None:
        self._scene, self._motion = scene, motion
        self.shown = ShownMoves()
        self.ghosts: dict[Card, GhostItem] = {}
        self.arrow = scene.addPath(QPainterPath())
        self.arrow.setZValue(_ARROW_Z)
        #: The line along which the arrow runs, if there is one.
        self.curve: Curve = []
        self._table: tuple[TableLayout, Position, PixmapCache] | None = None

    def show(
        self, shown: ShownMoves, layout: TableLayout, position: Position, pixmaps: PixmapCache
    ) -> None:
        """Replace what is drawn. If one move has been added, its ghost glides to its place."""
        if (shown, (layout, position, pixmaps)) == (self.shown, self._table):
            return
        moves_before = self.shown.moves if self.shown.has_ghosts else ()
        is_one_more = shown.has_ghosts and shown.moves[:-1] == moves_before
        self.shown, self._table = shown, (layout, position, pixmaps)
        for card in self.ghosts.keys() - shown.ghosted:
            self._motion.forget(self.ghosts[card])
            self._scene.removeItem(self.ghosts.pop(card))
        if not shown.moves:
            self.curve = []
            self.arrow.setPath(QPainterPath())
            return
        *earlier, move = shown.moves
        before, after = (_Supposed(layout, position, each) for each in (earlier, [*earlier, move]))
        for card in shown.ghosted:
            self._place_ghost(card, after, pixmaps)
        if is_one_more:
            ghost = self.ghosts[move.card]
            rest, start = self._motion.destination(ghost), Pose(*before.box(move.card)[:2])
            ghost.set_pose(start)  # Or it is painted once at its end.
            self._motion.send(ghost, ghost_flight(start, rest), rest)
        pile = after.position.pile_of(move.card)
        end = after.box(move.card) if shown.has_ghosts else before.top(pile)
        self._draw_arrow(layout, position, [before.box(move.card), before.top(pile), end])

    def _place_ghost(self, card: Card, after: "_Supposed", pixmaps: PixmapCache) -> None:
        if card not in self.ghosts:
            self.ghosts[card] = GhostItem(card)
            self._scene.addItem(self.ghosts[card])
        ghost, pile = self.ghosts[card], after.position.pile_of(card)
        cards = after.position.cards(pile)
        covered = Shown.NOTHING if pile.is_foundation else Shown.STRIP
        ghost.shown = Shown.WHOLE if card == cards[-1] else covered
        ghost.redraw(pixmaps)
        self._motion.send(ghost, [], Rest(Pose(*after.box(card)[:2]), _GHOST_Z + cards.index(card)))

    def _draw_arrow(self, layout: TableLayout, position: Position, cards: list[Box]) -> None:
        """Draw from the first of the cards to the last, clear of the ranks of them all."""
        width = layout.card_width
        obstacles: list[Obstacle] = [
            (layout.index(box).grown(CLEARANCE * width), _OWN_RANK) for box in cards
        ]
        for pile in position.piles:
            if count := len(position.cards(pile)):
                obstacles.append((layout.indexes(pile, count), _OTHER_RANK))
        # A faded card is seen best at its foot, where no other card shows through it.
        start = _point_on(cards[0], 0.88 if self.shown.has_ghosts else 0.6)
        end = _point_on(cards[-1], 0.6)
        table = Box(0, 0, layout.width, layout.height).grown(-CLEARANCE * width)
        self.curve = curve_between(start, end, table, obstacles)
        self.arrow.setPath(arrow_shape(self.curve, width, self.shown.mark))
        # Smoothed, any edge wider than a hairline takes twenty times as long to paint.
        self.arrow.setPen(QPen(INK, width / 110 if layout.is_fine else 0))
        self.arrow.setBrush(COLOURS[self.shown.mark])


def _point_on(card: Box, down: float) -> complex:
    return complex(card.x + 0.56 * card.width, card.y + down * card.height)


class _Supposed:
    """Where the cards would lie after some moves, if no other card shifted to make room."""

    def __init__(self, layout: TableLayout, real: Position, moves: list[Move]) -> None:
        self._layout, self._real = layout, real
        self._moved = {move.card for move in moves}
        self.position = real.play_all(moves)

    def box(self, card: Card) -> Box:
        pile = self.position.pile_of(card)
        cards = self.position.cards(pile)
        place = cards.index(card)
        last_real = max(sum(each not in self._moved for each in cards) - 1, 0)
        box = self._layout.card(pile, min(place, last_real), len(self._real.cards(pile)))
        ghosts_below = 0 if pile.is_foundation else max(place - last_real, 0)
        return box._replace(y=box.y + round(ghosts_below * self._layout.widest_step))

    def top(self, pile: Pile) -> Box:
        cards = self.position.cards(pile)
        return self.box(cards[-1]) if cards else self._layout.card(pile)
