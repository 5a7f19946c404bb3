"""Passes what the player does to whichever model has the table, and has the result drawn."""

from collections.abc import Callable

from PySide6.QtCore import QObject

from bakersdozen.state.model import Model
from bakersdozen.state.view import Button
from bakersdozen.ui.controllers.presenter import Parts, Presenter


class Events(QObject):
    def __init__(self, parts: Parts, presenter: Presenter) -> None:
        super().__init__(presenter)
        self._parts, self._presenter = parts, presenter
        self._selection = selection = parts.table.selection
        send, table, bar = self.send, parts.table, parts.mode_bar
        selection.move_requested.connect(lambda move: send(lambda model: model.play(move)))
        selection.moves_requested.connect(lambda moves: send(lambda model: model.play_all(moves)))
        selection.held_changed.connect(lambda: selection.held and send(lambda m: m.touch(False)))
        selection.cursor_moved.connect(lambda: send(lambda model: model.touch(True)))
        table.clicked_while_locked.connect(lambda: send(lambda model: model.click()))
        table.wheel_turned.connect(self._step)
        bar.stepped.connect(self._step)
        for strip in (bar.strip, parts.foot.strip):
            strip.valueChanged.connect(lambda place: send(lambda model: model.seek(place)))
        parts.proof.pointed.connect(lambda line: send(lambda model: model.point_at(line)))
        bar.elsewhere_chosen.connect(self._go_elsewhere)
        bar.run_toggled.connect(lambda: send(lambda model: model.toggle_running()))
        bar.left.connect(self._leave)
        presenter.ticked.connect(lambda: send(lambda model: model.tick()))
        parts.foot.line.row.pressed.connect(self._press_named)

    def send(self, event: Callable[[Model], object]) -> None:
        event(self._presenter.model)
        self._presenter.draw()

    def act(self, action: str, is_repeat: bool) -> None:
        """Pass on one of the actions that the view says apply."""
        if action == "hint":
            self._parts.table.cancel()
            self._parts.table.view.setFocus()  # So that Enter plays the hint.
        self.send(lambda model: model.act(action, is_repeat))

    def press(self) -> None:
        """Enter or Space: the main button if there is one, and otherwise the cards."""
        view = self._presenter.view
        if self._selection.held or self._selection.rank:
            self._selection.press()
        elif view.line.main:
            self._press(view.line.main)
        elif view.takes_moves and not self._presenter.model.press():
            self._selection.press()

    def arrow(self, across: int, down: int) -> None:
        """In a review, Left and Right go through the game until the cursor or a card is in use."""
        view, selection = self._presenter.view, self._selection
        is_for_cards = down or selection.held or selection.cursor_shown or not self._is_in_review()
        if view.takes_moves and is_for_cards:
            selection.move_cursor(across, down)
        elif across:
            self._step(across)
        else:
            self.send(lambda model: model.go_down(down))

    def cancel(self) -> bool:
        """Esc: put away the innermost thing. Says whether there was anything."""
        drops_cursor = self._is_in_review() and self._selection.cursor_shown
        if drops_cursor:
            self._selection.show_cursor(False)
        if self._parts.table.cancel() or self._presenter.model.cancel() or drops_cursor:
            self._presenter.draw()
            self._presenter.show_message("")
            return True
        return self._leave()

    def _is_in_review(self) -> bool:
        return bool(self._presenter.view.bar and self._presenter.view.timeline)

    def _go_elsewhere(self) -> None:
        if (bar := self._presenter.view.bar) and bar.elsewhere:
            self._press(bar.elsewhere[0])

    def _step(self, moves: int) -> None:
        self.send(lambda model: model.step(moves))

    def _leave(self) -> bool:
        if bar := self._presenter.view.bar:
            self._press(bar.leave)
        return bar is not None

    def _press_named(self, name: str) -> None:
        buttons = self._presenter.view.line.buttons
        if button := next((each for each in buttons if each.name == name), None):
            self._press(button)

    def _press(self, button: Button) -> None:
        self._parts.table.view.setFocus()
        (button.press or self._parts.actions[button.name].trigger)()
        self._presenter.draw()
