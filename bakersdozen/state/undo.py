"""The undo stack. It is built from the game's one history, and it alone moves the game's cursor."""

from PySide6.QtCore import QObject, QSignalBlocker, Signal
from PySide6.QtGui import QUndoCommand, QUndoStack

from bakersdozen.play.game import Game
from bakersdozen.play.move_history import Step

#: Commands built on each side of the cursor. Building all 10,000 of a long game would take a
#: tenth of a second at start, so the rest are built when undo or redo reaches them.
_REACH = 150


class _TakeStep(QUndoCommand):
    def __init__(self, game: Game, step: int) -> None:
        super().__init__()
        self._game, self._step = game, step

    def redo(self) -> None:
        self._game.cursor = self._step + 1

    def undo(self) -> None:
        self._game.cursor = self._step


class StepStack(QUndoStack):
    #: A push, an undo or a redo moved the game's cursor by this many steps.
    moved = Signal(int)

    def __init__(self, game: Game, parent: QObject) -> None:
        super().__init__(parent)
        self.rebuild(game, game.cursor)
        self.indexChanged.connect(self._report)

    def rebuild(self, game: Game, cursor: int) -> None:
        """Start again from the game's steps, with this many in force. Signals nothing."""
        self._game, self._cursor = game, cursor
        #: The step that the first command takes.
        self._first = max(cursor - _REACH, 0)
        with QSignalBlocker(self):
            self.clear()
            for step in range(self._first, min(cursor + _REACH, len(game.steps))):
                self.push(_TakeStep(game, step))
            self.setIndex(cursor - self._first)

    def take(self, step: Step) -> None:
        self._game.extend([step])
        self.push(_TakeStep(self._game, self._game.cursor))

    def jump_to(self, cursor: int) -> None:
        """Undo or redo until this many steps are in force, and signal only once."""
        if not 0 <= cursor - self._first <= self.count():
            before = self._cursor
            self.rebuild(self._game, cursor)
            self.moved.emit(cursor - before)
        else:
            self.setIndex(cursor - self._first)

    def _report(self) -> None:
        game = self._game
        steps, self._cursor = game.cursor - self._cursor, game.cursor
        can_go = self.canUndo(), self.canRedo()
        if steps and can_go != (game.cursor > 0, game.cursor < len(game.steps)):
            self.rebuild(game, game.cursor)
        if steps:
            self.moved.emit(steps)
