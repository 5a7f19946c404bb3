"""Ties the actions to the game, and keeps each enabled only while it makes sense."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import QObject

from bakersdozen.engine.autofinish import auto_finish
from bakersdozen.engine.cards import Card
from bakersdozen.engine.position import Position
from bakersdozen.state.current_game import CurrentGame, Hold
from bakersdozen.ui.common.text import tr
from bakersdozen.ui.window.main_window import MainWindow

#: These need a game that can be played on.
_IN_PLAY = ("hint", "auto_finish", "verdict", "rewind", "watch", "send")
_CURSOR = ("left", "right", "up", "down")


class Controls(QObject):
    def __init__(self, window: MainWindow, current: CurrentGame) -> None:
        super().__init__(window)
        self._window, self._current = window, current
        selection = window.view.selection
        selection.move_requested.connect(current.play)
        window.view.clicked_while_locked.connect(lambda: current.hold(Hold.PAUSED, False))
        for signal in (
            current.changed,
            current.holds_changed,
            selection.held_changed,
            window.full_screen_changed,
        ):
            signal.connect(self._enable)

    def connect_actions(self, handlers: Mapping[str, Callable[[], object]]) -> None:
        for name, action in self._window.commands.items():
            action.triggered.connect(lambda _=False, handler=handlers[name]: handler())
        self._enable()

    def auto_finish(self) -> None:
        position = self._current.game.position
        if moves := auto_finish(position):
            self._current.take(moves)
        else:
            self._window.status_line.say(_why_nothing_goes(position))

    def toggle_pause(self) -> None:
        self._current.hold(Hold.PAUSED, Hold.PAUSED not in self._current.holds)

    def _enable(self) -> None:
        game, holds, actions = self._current.game, self._current.holds, self._window.commands
        free = not holds
        in_play = free and not game.position.is_won
        enabled = dict.fromkeys(_IN_PLAY, in_play) | dict.fromkeys(_CURSOR, free)
        enabled |= {
            "undo": free and game.cursor > 0,
            "redo": free and game.cursor < len(game.steps),
            "restart": free and game.move_count > 0,
            "review": free and game.move_count > 0,
            "pause": Hold.REVIEWING not in holds and not game.position.is_won,
            "press": in_play or holds == {Hold.PAUSED},
            "copy": Hold.PAUSED not in holds,
            # Otherwise Tab goes on to the buttons, as it does everywhere.
            "next_destination": self._window.view.selection.held is not None,
        }
        for name, is_enabled in enabled.items():
            actions[name].setEnabled(is_enabled)
        actions["pause"].setChecked(Hold.PAUSED in holds)
        actions["full_screen"].setChecked(self._window.isFullScreen())


def _why_nothing_goes(position: Position) -> str:
    ready = [card for card in position.tops if position.can_bank(card)]
    if not ready:
        return tr("Nothing to auto-finish: no top card is next on its foundation.")
    card = min(ready)
    lower = min(
        Card(card.rank - 1, other.suit)
        for column in position.columns
        for other in column
        if other.rank < card.rank
    )
    return tr("Auto-finish keeps the {card}: the {lower} may need it.", card=card, lower=lower)
