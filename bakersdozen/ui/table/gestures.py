"""What a mouse or a finger means: a drag, a click, a double-click or a peek."""

from dataclasses import dataclass
from typing import NamedTuple

from PySide6.QtCore import QEvent, QLineF, QObject, QPointF, QTimer, Signal
from PySide6.QtGui import QEventPoint, QInputDevice, QInputEvent, QTouchEvent
from PySide6.QtWidgets import QApplication, QWidget

from bakersdozen.engine.cards import Card
from bakersdozen.engine.moves import Move, Pile, Spot
from bakersdozen.ui.table.scene import TableScene
from bakersdozen.ui.table.selection import Selection

#: A press that strays no more pixels than this is a click, wherever it ends.
_SLIP = 16
#: So is a drag of up to this many card widths that ends on its own pile.
_SHORT_DRAG = 0.5


@dataclass
class _Press:
    point: QPointF
    #: The event's timestamp, in milliseconds.
    time: int
    pile: Pile | None
    card: Card | None
    #: The card that was in hand before.
    held: Card | None
    #: It follows hard on a click that made a move, so it may drag but not click.
    is_echo: bool
    strayed: float = 0.0


class _Click(NamedTuple):
    press: _Press
    moved: bool


class Gestures(QObject):
    def __init__(self, scene: TableScene, selection: Selection) -> None:
        super().__init__(scene)
        self._scene, self._selection = scene, selection
        #: A click sends a card to its most sensible place, and does not pick it up.
        self.one_click = False
        self.dragged: Card | None = None
        self.peeked: Card | None = None
        self._hovered: tuple[Card | None, Pile | None] = None, None
        self._press: _Press | None = None
        self._last_click: _Click | None = None
        scene.changed_places.connect(self._let_go)

    def hover(self, point: QPointF | None) -> None:
        """A mouse that only trembles does not take the pointing away from the keyboard."""
        scene = self._scene
        found: tuple[Card | None, Pile | None] = None, None
        if point is not None and not scene.face_down:
            found = scene.card_at(point), scene.pile_at(point)
        if found != self._hovered or not self._selection.cursor_shown:
            self._hovered = found
            self._selection.point_at(*found)

    def press(self, point: QPointF, time: int, doubled: bool = False) -> None:
        """``doubled`` is Qt's word for it, which a slip of a few pixels is enough to lose."""
        scene, selection = self._scene, self._selection
        self.cancel()
        selection.put_keyboard_away()
        self.hover(point)
        last, self._last_click = self._last_click, None
        if last and not (doubled or _follows(last.press, point, time)):
            last = None
        is_echo = bool(last and last.moved)
        card = scene.card_at(point)
        pile = scene.pile_at(point)
        press = _Press(point, time, pile, card, selection.held, is_echo)
        is_second_click = (
            last and not is_echo and (pile, card) == (last.press.pile, last.press.card)
        )
        if is_second_click and card and self._is_free(card):
            selection.send(card)
            self._last_click = _Click(press, moved=True)
        elif is_second_click and pile and pile.is_foundation and not selection.held:
            selection.send_suit(pile)
            self._last_click = _Click(press, moved=True)
        else:
            self._press = press

    def move(self, point: QPointF) -> None:
        if not (press := self._press):
            self.hover(point)
            return
        press.strayed = max(press.strayed, QLineF(press.point, point).length())
        if press.card and not self.dragged and press.strayed > self._drag_start(press, press.card):
            if not self._selection.can_lift(press.card):
                self._press = None
                return
            self.dragged = press.card
            self._selection.pick_up(press.card)
        if self.dragged:
            corner = QPointF(*self._scene.box(self.dragged)[:2])
            self._scene.carry(self.dragged, corner + point - press.point)

    def release(self, point: QPointF) -> None:
        if self._press:
            self.move(point)
        press, self._press = self._press, None
        dragged, self.dragged = self.dragged, None
        if press and dragged:
            self._drop(press, dragged)
        elif press:
            self._click(press)

    def right_click(self, point: QPointF, locked: bool) -> None:
        """Send a free card up if it can go. Any other card is lifted for a look."""
        position, card = self._scene.position, self._scene.card_at(point)
        if card and not (locked or self._press) and position.is_legal(Move(card, Spot.FOUNDATION)):
            self._selection.send(card)
        else:
            self.peek(point)

    def peek(self, point: QPointF) -> None:
        card = self._scene.card_at(point)
        if not card or card == self.peeked or self._press or self._scene.face_down:
            return
        if not self._scene.position.pile_of(card).is_foundation:
            self.cancel()
            self.peeked = card
            self._scene.peek(card)

    def hold(self, point: QPointF) -> None:
        """A finger has rested here. On a covered card, that is a peek and no longer a tap."""
        card = self._scene.card_at(point)
        if not card or self.dragged or self._is_free(card):
            return
        if not self._scene.position.pile_of(card).is_foundation:
            self._press = None
            self.peek(point)

    def end_peek(self) -> None:
        if self.peeked:
            self.cancel()

    def cancel(self) -> bool:
        """Send back whatever is in the air. Says whether anything was."""
        lifted = self.dragged or self.peeked
        if self.dragged:
            self._selection.put_back()
        self._press = self.dragged = self.peeked = None
        if lifted:
            self._scene.send_back(lifted)
        return lifted is not None

    def _let_go(self) -> None:
        """The table changed under the mouse, and has already sent each card to its place."""
        if self.dragged:
            self._selection.put_back()
        self._press = self.dragged = self.peeked = None

    def _is_free(self, card: Card) -> bool:
        return card in self._scene.position.tops

    def _drag_start(self, press: _Press, card: Card) -> float:
        """A card answers the hand at once, unless the press may well be choosing a destination."""
        if press.held not in (None, card) or not self._is_free(card):
            return self._slip_limit()
        return min(QApplication.startDragDistance(), 5)

    def _slip_limit(self) -> float:
        return max(_SLIP, 0.3 * self._scene.layout.card_width)

    def _click(self, press: _Press) -> None:
        position = self._scene.position
        if not press.is_echo:
            self._choose(press)
        self._last_click = _Click(press, press.is_echo or self._scene.position != position)

    def _choose(self, press: _Press) -> None:
        selection, position = self._selection, self._scene.position
        pile, card, held = press.pile, press.card, selection.held
        if pile is None:
            selection.put_back()
            return
        selection.cursor = pile
        if self.one_click and pile.is_foundation and not held:
            selection.send_suit(pile)
            return
        if self.one_click and card and not held:
            if selection.can_lift(card):
                selection.send(card)
            return
        selection.choose(pile, card)
        # A refused click on another card that can move was most likely a change of mind.
        refused = held and selection.held == held and self._scene.position == position
        if refused and card and position.destinations(card):
            selection.pick_up(card)

    def _drop(self, press: _Press, card: Card) -> None:
        scene, selection, position = self._scene, self._selection, self._scene.position
        pile = self._pile_under(card) if press.strayed > _SLIP else None
        if pile:
            selection.put_on(pile)
        if scene.position != position:
            return
        selection.put_back()
        scene.send_back(card)
        if not pile and press.strayed <= max(_SLIP, _SHORT_DRAG * scene.layout.card_width):
            if press.held:
                selection.pick_up(press.held)
            self._click(press)

    def _pile_under(self, card: Card) -> Pile | None:
        """The other pile, if any, that the card in the air is meant for."""
        scene, position = self._scene, self._scene.position
        pose = scene.cards[card].pose
        box = scene.box(card)._replace(x=pose.x, y=pose.y)
        # A card that has barely left its place was not meant for the pile next door.
        if box.overlap(scene.box(card)) > 0.7 * box.width * box.height:
            return None
        overlaps = {pile: box.overlap(scene.extent(pile)) for pile in position.piles}
        touched = sorted(filter(overlaps.get, overlaps), key=overlaps.__getitem__, reverse=True)
        legal = [pile for pile in touched if pile in position.destinations(card)]
        pile = next(iter(legal or touched), None)
        return None if pile == position.pile_of(card) else pile


def _follows(first: _Press, point: QPointF, time: int) -> bool:
    soon = 0 <= time - first.time < QApplication.doubleClickInterval()
    return soon and QLineF(first.point, point).length() <= 2 * _SLIP


_HOLD_MS = 450


def is_from_touch_screen(event: QInputEvent) -> bool:
    return event.deviceType() == QInputDevice.DeviceType.TouchScreen


class Touch(QObject):
    tapped_while_locked = Signal()

    def __init__(self, viewport: QWidget, scene: TableScene, gestures: Gestures) -> None:
        super().__init__(viewport)
        self._scene, self._gestures = scene, gestures
        self.locked = False
        #: The first finger down. Any others are ignored.
        self._finger: int | None = None
        self._point = QPointF()
        self.hold_timer = QTimer(self, singleShot=True, interval=_HOLD_MS)
        self.hold_timer.timeout.connect(lambda: gestures.hold(self._point))
        viewport.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        # A Mac's trackpad sends touches too, but it is a mouse.
        if not isinstance(event, QTouchEvent) or not is_from_touch_screen(event):
            return False
        if event.type() == QEvent.Type.TouchCancel:
            self._let_go()
            self._gestures.cancel()
        elif event.type() == QEvent.Type.TouchBegin:
            self._press(event.points()[0], event.timestamp())
        elif point := next((each for each in event.points() if each.id() == self._finger), None):
            self._point = point.position()
            if point.state() == QEventPoint.State.Released:
                self._release()
            else:
                self._move()
        event.accept()
        return True

    def _press(self, point: QEventPoint, time: int) -> None:
        self._finger, self._point = point.id(), point.position()
        self._scene.skip_deal_or_flourish()
        self.hold_timer.start()
        if self.locked:
            self._gestures.hover(self._point)
        else:
            self._gestures.press(self._point, time)

    def _move(self) -> None:
        self._gestures.move(self._point)
        if self._gestures.peeked:  # A covered card is a small target, so the finger may slide.
            self._gestures.peek(self._point)

    def _release(self) -> None:
        self._let_go()
        if self._gestures.peeked:
            self._gestures.end_peek()
        elif self.locked:
            self.tapped_while_locked.emit()
        else:
            self._gestures.release(self._point)

    def _let_go(self) -> None:
        self._finger = None
        self.hold_timer.stop()
