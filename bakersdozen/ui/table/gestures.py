"""The mouse: drag, click then click, double-click, and a peek with the right button."""

from typing import NamedTuple

from PySide6.QtCore import QObject, QPointF
from PySide6.QtWidgets import QApplication

from bakersdozen.engine.cards import Card
from bakersdozen.engine.moves import Pile
from bakersdozen.ui.table.scene import TableScene
from bakersdozen.ui.table.selection import Selection


class _Press(NamedTuple):
    point: QPointF
    pile: Pile | None
    card: Card | None


class Gestures(QObject):
    def __init__(self, scene: TableScene, selection: Selection) -> None:
        super().__init__(scene)
        self._scene, self._selection = scene, selection
        self._press: _Press | None = None
        self.dragged: Card | None = None
        self._peeked: Card | None = None
        #: The card that the last click was on, unless that click made a move.
        self._clicked: Card | None = None
        self._hovered: Card | None = None
        scene.changed_places.connect(self._let_go)

    def hover(self, point: QPointF | None) -> None:
        """A mouse that only trembles does not take the pointing away from the keyboard."""
        card = None if point is None or self._scene.face_down else self._scene.card_at(point)
        if card != self._hovered or not self._selection.cursor_card:
            self._hovered = card
            self._selection.point_at(card)

    def press(self, point: QPointF) -> None:
        self.cancel()
        self._selection.show_cursor(False)
        self.hover(point)
        self._press = _Press(point, self._scene.pile_at(point), self._scene.card_at(point))

    def double_click(self, point: QPointF) -> None:
        card = self._scene.card_at(point)
        if card and card == self._clicked and card in self._scene.position.tops:
            self._selection.send(card)
        else:
            self.press(point)

    def move(self, point: QPointF) -> None:
        if self._press is None:
            self.hover(point)
            return
        travel, card = point - self._press.point, self._press.card
        if card and not self.dragged and travel.manhattanLength() >= _drag_distance():
            if not self._selection.can_lift(card):
                self._press = None
                return
            self.dragged = card
            self._selection.pick_up(card)
        if self.dragged:
            self._scene.carry(self.dragged, QPointF(*self._scene.box(self.dragged)[:2]) + travel)

    def release(self, point: QPointF) -> None:
        self.move(point)
        press, self._press = self._press, None
        dragged, self.dragged = self.dragged, None
        self._clicked = None
        if dragged:
            self._drop(dragged)
        elif press:
            self._click(press)

    def peek(self, point: QPointF) -> None:
        card = self._scene.card_at(point)
        if card and not self._press and not self._scene.position.pile_of(card).is_foundation:
            self.cancel()
            self._peeked = card
            self._scene.peek(card)

    def end_peek(self) -> None:
        if self._peeked:
            self.cancel()

    def cancel(self) -> bool:
        """Send home whatever is in the air. Says whether anything was."""
        lifted = self.dragged or self._peeked
        if self.dragged:
            self._selection.put_back()
        self._press = self.dragged = self._peeked = None
        if lifted:
            self._scene.send_home(lifted)
        return lifted is not None

    def _let_go(self) -> None:
        """The table changed under the mouse, and has already sent each card to its place."""
        if self.dragged:
            self._selection.put_back()
        self._press = self.dragged = self._peeked = self._clicked = None

    def _click(self, press: _Press) -> None:
        selection, position = self._selection, self._scene.position
        if press.pile is None:
            selection.put_back()
            return
        selection.cursor = press.pile
        was_held = selection.held
        selection.choose(press.pile, press.card)
        if self._scene.position == position:
            self._clicked = press.card
            # A refused click on another card that can move was most likely a change of mind.
            refused = was_held is not None and selection.held == was_held
            if refused and press.card and position.destinations(press.card):
                selection.pick_up(press.card)

    def _drop(self, card: Card) -> None:
        scene, position = self._scene, self._scene.position
        pose = scene.cards[card].pose
        box = scene.box(card)._replace(x=pose.x, y=pose.y)
        overlaps = {pile: box.overlap(scene.extent(pile)) for pile in position.piles}
        touched = sorted(filter(overlaps.get, overlaps), key=overlaps.__getitem__, reverse=True)
        legal = [pile for pile in touched if pile in position.destinations(card)]
        home = position.pile_of(card)
        # A card that has barely left its place was not meant for the pile next door.
        stayed = box.overlap(scene.box(card)) > 0.7 * box.width * box.height
        if touched and not stayed and (legal or touched[0] != home):
            self._selection.put_on((legal or touched)[0])
        if scene.position == position:
            self._selection.put_back()
            scene.send_home(card)


def _drag_distance() -> int:
    return min(QApplication.startDragDistance(), 6)
