"""Shows a position. It holds no rules and no history."""

import math
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cached_property

from PySide6.QtCore import QObject, QPointF, QTimer, Signal
from PySide6.QtWidgets import QGraphicsScene

from bakersdozen.engine.cards import PACK, Card
from bakersdozen.engine.moves import Pile
from bakersdozen.engine.position import Position
from bakersdozen.ui.table import motion
from bakersdozen.ui.table.art.deck import Deck
from bakersdozen.ui.table.art.marks import Mark
from bakersdozen.ui.table.items import LIFT, CardItem, Pose, Shown, SlotItem
from bakersdozen.ui.table.layout import Box, Grid, Shape, TableLayout
from bakersdozen.ui.table.motion import AIR, Leg, Motion, Rest
from bakersdozen.ui.table.move_overlay import MoveOverlay, ShownMoves
from bakersdozen.ui.table.pixmap_cache import PixmapCache, Size
from bakersdozen.ui.table.redraw_queue import RedrawQueue


class TableScene(QGraphicsScene):
    #: Another position is on show, or the same one somewhere else.
    changed_places = Signal()
    deck_changed = Signal()

    def __init__(self, position: Position, deck: Deck, parent: QObject) -> None:
        super().__init__(parent)
        self.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self.position = position
        self.motion = Motion(self)
        self.cards = {card: CardItem(card) for card in PACK}
        self.slots: dict[Pile, SlotItem] = {}
        self.face_down = False
        self.felt = "green"
        #: The card in hand, which floats above its place.
        self._lifted: Card | None = None
        #: The position's columns, each at the longest that ghosts have made it.
        self._with_ghosts = position
        self.deck, self._arrangement, self._foundations = deck, "largest", "right"
        self._size, self._ratio = (0.0, 0.0), 1.0
        self._dealing_or_celebrating = False
        for item in self.cards.values():
            self.addItem(item)
        self.overlay = MoveOverlay(self, self.motion)
        self.redraw_queue = RedrawQueue(self.cards, self.slots, self)
        self.motion.restacked.connect(self._hide_covered)
        # A win is more work than fits in a frame, so the flourish comes a little later.
        self._flourish_timer = QTimer(self, singleShot=True, interval=30)
        self._flourish_timer.timeout.connect(self._start_flourish)
        self._grid: Grid | None = None

    @cached_property
    def layout(self) -> TableLayout:
        """Where the piles lie. Each change of size or position sets a new one."""
        return self._new_layout()

    # What is where. These answer from the position, never from cards in flight.

    def box(self, card: Card) -> Box:
        pile = self.position.pile_of(card)
        cards = self.position.cards(pile)
        return self.layout.card(pile, cards.index(card), len(cards))

    def extent(self, pile: Pile) -> Box:
        return self.layout.extent(pile, len(self.position.cards(pile)))

    def pile_at(self, point: QPointF) -> Pile | None:
        x, y = point.x(), point.y()
        piles = [pile for pile in self.slots if self.extent(pile).contains(x, y)]
        # A long column may run over a spent place.
        return min(piles, key=self.layout.spent.__contains__, default=None)

    def card_at(self, point: QPointF) -> Card | None:
        pile = self.pile_at(point)
        cards = reversed(self.position.cards(pile)) if pile else iter(())
        return next((card for card in cards if self.box(card).contains(point.x(), point.y())), None)

    # Size and look

    def fit(self, width: float, height: float, ratio: float) -> None:
        if ((width, height), ratio) != (self._size, self._ratio):
            self._size, self._ratio = (width, height), ratio
            self.setSceneRect(0, 0, width, height)
            self._lay_out()

    def restyle(self, deck: Deck, arrangement: str, foundations: str) -> None:
        before = self.deck, self._arrangement, self._foundations
        self.deck, self._arrangement, self._foundations = deck, arrangement, foundations
        if (deck, arrangement, foundations) != before:
            self._grid = None
            self._lay_out()
        if deck != before[0]:
            self.deck_changed.emit()

    def set_felt(self, name: str) -> None:
        """Dimmed cards take the felt's colour."""
        self.felt = name
        self._lay_out()

    def turn_over(self, face_down: bool) -> None:
        self.face_down = face_down
        for item in self.cards.values():
            item.face_down = face_down
        self.motion.land_all()
        self.changed_places.emit()

    def set_marks(self, marks: Iterable[tuple[Card | Pile, Mark]], moves: ShownMoves) -> None:
        found: defaultdict[Card | Pile, set[Mark]] = defaultdict(set)
        for place, mark in marks:
            found[place].add(mark)
        for card, item in self.cards.items():
            item.set_marks(found[card])
        for pile, slot in self.slots.items():
            slot.set_marks(found[pile])
        if moves.has_ghosts:
            self._make_room(self.position.play_all(moves.moves))
        if pixmaps := self.redraw_queue.pixmaps:
            were_faded = self.overlay.shown.ghosted
            self.overlay.show(moves, self.layout, self.position, pixmaps)
            if moves.ghosted != were_faded:
                self._hide_covered()

    @property
    def is_settled(self) -> bool:
        """Nothing is moving, and every card is drawn at its true size."""
        waiting = self._flourish_timer.isActive()
        return not (self.motion.is_moving or self.redraw_queue.is_busy or waiting)

    # Movement

    def show(
        self, position: Position, order: Sequence[Card] = (), *, winds_back: bool = False
    ) -> None:
        """Animate toward the position, from wherever the cards are.

        The cards in ``order`` go one after another, and any others at once. ``winds_back`` is
        for an undo, or a jump to an earlier move.
        """
        before, self.position = self.position, position
        if before != position:
            self._lifted, self._with_ghosts = None, position
        if before.rules != position.rules:
            self._dealing_or_celebrating = False
            self._lay_out()
            return
        self.skip_deal_or_flourish()
        self.motion.hurry()
        self._send_to_places(before, order, winds_back)
        self._refresh()

    def _send_to_places(
        self, before: Position, order: Sequence[Card] = (), winds_back: bool = False
    ) -> None:
        self._place_piles()
        was, now, rests = _piles(before), _piles(self.position), self._rests(self.position)
        begins, gap = 0.0, motion.turn_gap(len(order))
        for card in dict.fromkeys([*order, *now]):
            item, rest = self.cards[card], rests[card]
            if self.motion.destination(item) == rest:
                continue
            if was[card] == now[card] and item.zValue() < AIR:
                legs = motion.sliding(item.pose, rest)
            elif card in order:
                legs = self._flight(item, rest, now[card], begins, winds_back)
                # Cards that go up by themselves wait for the player's card to land.
                is_awaited = card == order[0] and not (winds_back or now[card].is_foundation)
                begins = legs[-1].ends if is_awaited else begins + gap
            else:
                legs = self._flight(item, rest, now[card], 0, winds_back)
            self.motion.send(item, legs, rest)

    def _make_room(self, supposed: Position) -> None:
        """Make room for ghosts. It stays until the next move, so no place shifts under a drag."""
        pairs = zip(self._with_ghosts.columns, supposed.columns, strict=True)
        longest = tuple(max(pair, key=len) for pair in pairs)
        if longest != self._with_ghosts.columns:
            self._with_ghosts = self.position._replace(columns=longest)
            self._send_to_places(self.position)
            self._hide_covered()

    def deal(self, position: Position, as_dealt: Position) -> None:
        """Deal the cards out where they fall, then sink the Kings."""
        before, self.position = self.position, position
        self._lifted, self._with_ghosts = None, position
        if before.rules != position.rules:
            self._lay_out()
        self._place_piles()
        dealt, rests = self._rests(as_dealt), self._rests(position)
        turns = sorted(PACK, key=lambda card: (dealt[card].z, dealt[card].pose.y, dealt[card].pose))
        for turn, card in enumerate(turns):
            legs = motion.deal_flight(self.layout, card, turn, dealt[card], rests[card])
            self.cards[card].set_pose(legs[0].path(0))  # Or the old pile is painted again.
            self.motion.send(self.cards[card], legs, rests[card])
        self._dealing_or_celebrating = True
        self._refresh()

    def celebrate(self) -> None:
        """Once the last cards are home, send the pack round in a flourish."""
        if self.motion.pace:
            self._dealing_or_celebrating = True
            self._flourish_timer.start()

    def _start_flourish(self) -> None:
        if self._dealing_or_celebrating and self.position.is_won:
            after = self.motion.remaining() + 0.1
            for card, rest in self._rests(self.position).items():
                legs = motion.win_flight(self.layout, card, rest, after)
                self.motion.follow(self.cards[card], legs, rest)

    def skip_deal_or_flourish(self) -> None:
        if self._dealing_or_celebrating:
            self._dealing_or_celebrating = False
            self.motion.land_all()

    def lift(self, card: Card | None) -> None:
        """Raise the card in hand, if there is one, and set down the card that was held before."""
        before, self._lifted = self._lifted, card
        if card:
            self.skip_deal_or_flourish()
            self.motion.hurry()
        for each in filter(None, (before, card)):
            self.send_back(each)

    def carry(self, card: Card, corner: QPointF) -> None:
        """Hold the card above the table with its corner here."""
        rest = Rest(Pose(corner.x(), corner.y(), LIFT), 2 * AIR)
        was_carried = self.cards[card].zValue() == rest.z
        self.motion.send(self.cards[card], [], rest)
        if not was_carried:
            self._hide_in(self.position.pile_of(card))

    def peek(self, card: Card) -> None:
        """Lift a covered card into full view."""
        item, box = self.cards[card], self.box(card)
        rest = Rest(Pose(box.x, box.y, LIFT), 2 * AIR)
        self.motion.send(item, motion.lifting(item.pose, rest), rest)
        self._hide_covered()

    def send_back(self, card: Card) -> None:
        """Let the card go to where it belongs now."""
        pile = self.position.pile_of(card)
        item, rest = self.cards[card], self._rests(self.position, [pile])[card]
        if card == self._lifted:
            legs = motion.lifting(item.pose, rest)
        elif card in self.position.tops:
            legs = motion.landing(item.pose, rest, self.layout.card_width)
        else:
            legs = motion.sliding(item.pose, rest)
        self.motion.send(item, legs, rest)
        self._hide_in(pile)

    def _flight(
        self, item: CardItem, rest: Rest, pile: Pile, begins: float, winds_back: bool
    ) -> list[Leg]:
        if winds_back:
            return motion.winding_back(item.pose, rest, begins)
        is_dropped_there = math.dist(item.pose[:2], rest.pose[:2]) < self.layout.card_width
        if pile.is_foundation and not is_dropped_there:
            return motion.going_up(item.pose, rest, begins)
        return motion.landing(item.pose, rest, self.layout.card_width, begins)

    def _new_layout(self) -> TableLayout:
        shape = Shape(self.deck.aspect, self.deck.index_height)
        columns = self.position.rules.columns
        return TableLayout(
            self._size,
            columns,
            shape,
            self._arrangement,
            self._ratio,
            foundations=self._foundations,
            position=self._with_ghosts,
            grid=self._grid,
        )

    def _lay_out(self) -> None:
        """Put every card in its place at once."""
        if not all(self._size):
            return
        self._place_piles()
        for card, rest in self._rests(self.position).items():
            self.motion.send(self.cards[card], [], rest)
        self._refresh()

    def _place_piles(self) -> None:
        layout = self.layout = self._new_layout()
        size = Size(layout.card_width, layout.card_height, layout.widest_step, self._ratio)
        if all(self._size):
            self._grid, pixmaps = layout.grid, self.redraw_queue.pixmaps
            wanted = self.deck, size, self.felt
            if not pixmaps or (pixmaps.deck, pixmaps.size, pixmaps.felt) != wanted:
                self.redraw_queue.change_to(PixmapCache(*wanted))
        piles = self.position.piles
        for pile in self.slots.keys() - piles:
            self.removeItem(self.slots.pop(pile))
        for pile in piles:
            if pile not in self.slots:
                self.slots[pile] = SlotItem(pile)
                self.addItem(self.slots[pile])
            self.slots[pile].takes_cards = pile.is_foundation or bool(self.position.rules.fillers)
            self.slots[pile].setPos(*self.layout.card(pile)[:2])

    def _rests(self, position: Position, piles: Sequence[Pile] = ()) -> dict[Card, Rest]:
        """Return where each card of these piles belongs, or else of all the piles."""
        rests = {}
        for pile in piles or position.piles:
            cards = position.cards(pile)
            for place, corner in enumerate(self.layout.corners(pile, len(cards))):
                rests[cards[place]] = Rest(Pose(*corner), place)
        if self._lifted and self._lifted in rests:
            # It moves down a little, to keep off the rank of the card beneath.
            x, y, _, _ = rests[self._lifted].pose
            lower = round((LIFT - 1) * self.layout.card_height / 2)
            rests[self._lifted] = Rest(Pose(x, y + lower, LIFT), AIR)
        return rests

    def _refresh(self) -> None:
        self._hide_covered()
        self.changed_places.emit()

    def _hide_covered(self) -> None:
        for pile in self.slots:
            self._hide_in(pile)

    def _hide_in(self, pile: Pile) -> None:
        """Work out how much of each of the pile's items lies in view."""
        if not (pixmaps := self.redraw_queue.pixmaps):
            return
        slot, items = self.slots[pile], [self.cards[card] for card in self.position.cards(pile)]
        resting = [*(self._rests_on(item, slot) for item in items), False]
        squeeze = pixmaps.squeeze_for(self.layout.step(pile, len(items)))
        self.redraw_queue.show(slot, Shown.NOTHING if resting[0] else Shown.WHOLE)
        for place, item in enumerate(items):
            if not (resting[place] and resting[place + 1]):
                self.redraw_queue.show(item, Shown.WHOLE)
            elif pile.is_foundation:
                self.redraw_queue.show(item, Shown.NOTHING)
            else:
                self.redraw_queue.show(item, Shown.STRIP, squeeze)

    def _rests_on(self, item: CardItem, slot: SlotItem) -> bool:
        if slot.pile.is_foundation:  # Even while it waits its turn in the flourish.
            on_slot = abs(item.pose.x - slot.x()) + abs(item.pose.y - slot.y()) < 0.01
            return on_slot and item.zValue() < AIR
        return not (self.motion.is_in_air(item) or Mark.FADED in item.marks)


def _piles(position: Position) -> dict[Card, Pile]:
    return {card: pile for pile in position.piles for card in position.cards(pile)}
