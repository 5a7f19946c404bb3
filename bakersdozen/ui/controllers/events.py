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
        selection.held_changed.connect(lambda: selection.held and send(lambda model: model.touch()))
        selection.cursor_moved.connect(lambda: send(lambda model: model.touch()))
        table.clicked_while_locked.connect(lambda: send(lambda m: m.click(selection.pointed_at)))
        table.wheel_turned.connect(self._step)
        bar.stepped.connect(self._step)
        bar.track.valueChanged.connect(lambda move: send(lambda model: model.seek(move)))
        bar.run_toggled.connect(lambda: send(lambda model: model.toggle_running()))
        bar.left.connect(self._leave)
        presenter.ticked.connect(lambda: send(lambda model: model.tick()))
        for row in (parts.panel.row, parts.status_line.row):
            row.pressed.connect(self._press_named)

    def send(self, event: Callable[[Model], object]) -> None:
        event(self._presenter.model)
        self._presenter.draw()

    def act(self, action: str, is_repeat: bool) -> None:
        """Pass on one of the actions that the view says apply."""
        if action == "hint":
            self._parts.table.cancel()
            self._parts.table.setFocus()  # So that Enter plays the hint.
        self.send(lambda model: model.act(action, is_repeat))

    def press(self) -> None:
        """Enter or Space: the main button if there is one, and otherwise the cards."""
        view = self._presenter.view
        if self._selection.held or self._selection.rank:
            self._selection.press()
        elif view.main_button:
            self._press(view.main_button)
        elif view.takes_moves and not self._presenter.model.press():
            self._selection.press()

    def arrow(self, across: int, down: int) -> None:
        if self._presenter.view.takes_moves:
            self._selection.move_cursor(across, down)
        elif across:
            self._step(across)
        else:
            self.send(lambda model: model.turn_page(down))

    def cancel(self) -> bool:
        """Esc: put away the innermost thing. Says whether there was anything."""
        if self._parts.table.cancel() or self._presenter.model.cancel():
            self._presenter.draw()
            self._presenter.show_message("")
            return True
        return self._leave()

    def _step(self, moves: int) -> None:
        self.send(lambda model: model.step(moves))

    def _leave(self) -> bool:
        if bar := self._presenter.view.bar:
            self._press(bar.leave)
        return bar is not None

    def _press_named(self, name: str) -> None:
        view = self._presenter.view
        buttons = (*(view.panel.buttons if view.panel else ()), *view.line.buttons)
        if button := next((each for each in buttons if each.name == name), None):
            self._press(button)

    def _press(self, button: Button) -> None:
        self._parts.table.setFocus()
        (button.press or self._parts.actions[button.name].trigger)()
        self._presenter.draw()
