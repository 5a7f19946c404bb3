"""Keeps each action enabled only in its modes, and while its needs are met."""

from PySide6.QtCore import QObject

from bakersdozen.play.kinds import Kind
from bakersdozen.state.current_game import CurrentGame
from bakersdozen.state.modes import Mode, Modes
from bakersdozen.ui.table.selection import Selection
from bakersdozen.ui.window.actions import Actions, Need


class ActionStates(QObject):
    def __init__(
        self, actions: Actions, selection: Selection, current: CurrentGame, modes: Modes
    ) -> None:
        super().__init__(selection)
        self._actions, self._selection = actions, selection
        self._current, self._modes = current, modes
        for signal in (current.changed, current.ended, modes.entered, selection.held_changed):
            signal.connect(self._update)
        self._update()

    def _update(self) -> None:
        game, stack = self._current.game, self._current.stack
        needs = {
            Need.CARDS_LEFT: not game.position.is_won,
            Need.MOVES_MADE: game.move_count > 0,
            Need.UNDO: stack.canUndo(),
            Need.REDO: stack.canRedo(),
            Need.CARD_IN_HAND: self._selection.held is not None,
            Need.AWAY: game.kind is not Kind.ORDINARY,
            Need.PUZZLE: game.kind is Kind.PUZZLE,
            Need.ENDED_DEAL: game.over and game.number is not None,
        }
        self._actions.enable(self._modes.mode, Need(sum(n.value for n in needs if needs[n])))
        self._actions["pause"].setChecked(self._modes.mode is Mode.PAUSED)
