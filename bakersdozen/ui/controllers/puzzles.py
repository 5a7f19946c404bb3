"""The course: starts its puzzles, notes how they go, and explains a losing move at once."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QWidget

from bakersdozen.coach.practice.course import Puzzle, next_unsolved
from bakersdozen.engine.autofinish import auto_finish
from bakersdozen.modes.playing.verdicts import LiveVerdict
from bakersdozen.play.game import Game
from bakersdozen.play.kinds import Help
from bakersdozen.play.move_history import Cause, Change
from bakersdozen.state.current_game import CurrentGame
from bakersdozen.state.modes import Modes
from bakersdozen.state.profile import Profile
from bakersdozen.ui.common.text import tr
from bakersdozen.ui.controllers.dealing import Dealing

#: The explanation of a losing move is part of every puzzle, so a review is no help here.
_HELP = (Help.HINT, Help.VERDICT, Help.REWIND, Help.WATCH)


class Puzzles(QObject):
    def __init__(
        self,
        window: QWidget,
        dealing: Dealing,
        current: CurrentGame,
        modes: Modes,
        profile: Profile,
        live: LiveVerdict,
        explain_loss: Callable[[], None],
    ) -> None:
        super().__init__(window)
        self._window, self._dealing, self._explain_loss = window, dealing, explain_loss
        self._current, self._modes, self._profile = current, modes, profile
        current.changed.connect(self._follow)
        current.helped.connect(self._note_help)
        live.found_lost.connect(lambda: self._after_this_move(self._explain))

    def choose(self) -> None:
        from bakersdozen.ui.dialogs.course import PuzzlesDialog  # Few starts need it.

        dialog = PuzzlesDialog(self._window, self._profile.learning, self._current.game.puzzle)
        dialog.chosen.connect(self.start)
        dialog.present()

    def start_next(self) -> None:
        if puzzle := next_unsolved(self._profile.learning, self._current.game.puzzle):
            self.start(puzzle)
        else:
            self.choose()

    def start(self, puzzle: Puzzle) -> None:
        self._dealing.offer(Game.for_puzzle(puzzle.id, puzzle.position), tr("Start this puzzle?"))

    def _follow(self, change: Change) -> None:
        game, learning = self._current.game, self._profile.learning
        if game.puzzle and change.cause is Cause.DEALT:
            learning.note_try(game.puzzle)
            self._profile.save()
        elif game.puzzle and change.won:
            learning.note_solved(game.puzzle, _was_helped(game))
            self._profile.save()
        elif (
            game.traits.is_coached and (rest := auto_finish(game.position)) and game.as_good_as_won
        ):
            self._after_this_move(lambda: self._current.take(rest))

    def _explain(self) -> None:
        if puzzle := self._current.game.puzzle:
            self._profile.learning.note_miss(puzzle)
            self._explain_loss()

    def _note_help(self) -> None:
        """Help belongs to the puzzle, so starting it afresh does not clear it."""
        game = self._current.game
        if game.puzzle and _was_helped(game):
            self._profile.learning.note_help(game.puzzle)

    def _after_this_move(self, act: Callable[[], None]) -> None:
        """Act once the move has been shown, and only if nothing else has happened since."""
        change = self._current.change

        def act_if_current() -> None:
            if self._current.change is change and self._modes.is_playing:
                act()

        if change.cause is Cause.PLAYED:
            QTimer.singleShot(0, self, act_if_current)


def _was_helped(game: Game) -> bool:
    return any(game.help[kind] for kind in _HELP)
