"""The undo stack, built from the game's one history."""

from PySide6.QtGui import QUndoCommand, QUndoStack

from bakersdozen.play.game import Game, Step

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
    def follow(self, game: Game, cursor: int) -> None:
        """Rebuild from the game's steps, and leave this many in force."""
        self.clear()
        self._game = game
        #: The step that the first command takes.
        self.first = max(cursor - _REACH, 0)
        for step in range(self.first, min(cursor + _REACH, len(game.steps))):
            self.push(_TakeStep(game, step))
        self.setIndex(cursor - self.first)

    def take(self, step: Step) -> None:
        self._game.extend([step])
        self.push(_TakeStep(self._game, self._game.cursor))

    def go_to(self, cursor: int) -> None:
        if 0 <= cursor - self.first <= self.count():
            self.setIndex(cursor - self.first)
        else:
            self.follow(self._game, cursor)
