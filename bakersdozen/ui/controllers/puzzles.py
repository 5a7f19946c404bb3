"""Puzzles: starts them, notes how they go, and has the coach explain a losing move at once."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer

from bakersdozen.engine.autofinish import auto_finish
from bakersdozen.play.game import Game
from bakersdozen.play.kinds import Help, Kind
from bakersdozen.play.learning import Mistake
from bakersdozen.play.puzzles import LESSON, is_solved
from bakersdozen.solver.verdict import Solution, Verdict
from bakersdozen.state.current_game import Cause, Change, CurrentGame
from bakersdozen.state.modes import Modes
from bakersdozen.state.profile import Profile
from bakersdozen.state.puzzle_book import Entry, next_after, places
from bakersdozen.state.verdict_asker import VerdictAsker
from bakersdozen.ui.common.text import tr
from bakersdozen.ui.controllers.coach import VERDICT_SECONDS
from bakersdozen.ui.controllers.dealing import Dealing
from bakersdozen.ui.dialogs.puzzles import PuzzlesDialog
from bakersdozen.ui.table.view import TableView
from bakersdozen.ui.window.status_line import StatusLine

#: The explanation of a losing move is part of every puzzle, so a review is no help here.
_HELP = (Help.HINT, Help.VERDICT, Help.REWIND, Help.WATCH)
#: In these an arrow shows each move, since a newcomer does not yet know where the foundations are.
_GUIDED = {step.id for step in LESSON[:2]}


class Puzzles(QObject):
    def __init__(
        self,
        view: TableView,
        status_line: StatusLine,
        dealing: Dealing,
        current: CurrentGame,
        modes: Modes,
        profile: Profile,
        asker: VerdictAsker,
        explain_loss: Callable[[], None],
    ) -> None:
        super().__init__(view)
        self._view, self._status_line, self._dealing = view, status_line, dealing
        self._current, self._modes, self._profile = current, modes, profile
        self._asker, self._explain_loss = asker, explain_loss
        current.changed.connect(self._follow)
        current.helped.connect(self._note_help)
        modes.entered.connect(lambda: self._check(after_move=False))
        self._check(after_move=False)

    def choose(self, chapter: str | None = None) -> None:
        learning = self._profile.learning
        if place := chapter is None and places(learning).get(self._current.game.puzzle or ""):
            chapter = place.chapter
        dialog = PuzzlesDialog(self._view.window(), learning, chapter)
        dialog.chosen.connect(self.start)
        dialog.present(760, 420)

    def start_lesson(self) -> None:
        self._profile.prefer(lesson_offered=True)
        self.start(LESSON[0])

    def start_next(self) -> None:
        if entry := next_after(self._current.game.puzzle, self._profile.learning):
            self.start(entry)
        else:
            self.choose()

    def start(self, entry: Entry) -> None:
        self._dealing.offer(Game.for_puzzle(entry.id, entry.position), tr("Start this puzzle?"))

    def _follow(self, change: Change) -> None:
        game = self._current.game
        if game.puzzle and change.cause is Cause.DEALT:
            self._profile.learning.note_try(game.puzzle)
            if (mistake := self._own_mistake()) and mistake.number:
                # It tells as much of its deal as a review does.
                self._current.note_help(Help.REVIEW, Game.dealt(mistake.number, mistake.rules))
            self._profile.save()
        elif game.puzzle and change.won:
            self._profile.learning.note_solved(game.puzzle, self._was_helped(game))
            self._profile.save()
            self._status_line.focus_first_offer()
        self._check(after_move=change.cause is Cause.PLAYED)

    def _own_mistake(self) -> Mistake | None:
        puzzle_id = self._current.game.puzzle
        return next((m for m in self._profile.learning.mistakes if m.id == puzzle_id), None)

    def _note_help(self) -> None:
        """Help belongs to the puzzle, so starting it afresh does not clear it."""
        game, learning = self._current.game, self._profile.learning
        if game.puzzle and self._was_helped(game):
            learning.note_help(game.puzzle)

    def _was_helped(self, game: Game) -> bool:
        return any(game.help[kind] for kind in _HELP)

    def _check(self, after_move: bool) -> None:
        game = self._current.game
        self._asker.cancel()
        if game.kind is not Kind.PUZZLE or not self._modes.is_playing or game.position.is_won:
            return
        if game.puzzle in _GUIDED or not is_solved(game.position):
            self._asker.ask_verdict(VERDICT_SECONDS, lambda found: self._judge(found, after_move))
        elif after_move and not any(step.id == game.puzzle for step in LESSON):
            self._after_this_move(lambda: self._current.take(auto_finish(game.position)))

    def _judge(self, solution: Solution, after_move: bool) -> None:
        if solution.moves and self._current.game.puzzle in _GUIDED:
            self._view.selection.show_hint(solution.moves[0], armed=True)
        elif solution.moves and after_move and self._own_mistake():  # The win may be far off.
            self._status_line.say(tr("So far, so good: the game can still be won."))
        elif solution.verdict is Verdict.LOST and after_move:
            self._after_this_move(self._explain_loss)
        elif solution.verdict is Verdict.LOST:
            self._status_line.say(
                tr("From here the game cannot be won."), ("why", "undo", "restart")
            )

    def _after_this_move(self, act: Callable[[], None]) -> None:
        """Once everyone has heard of the move, and only if no other has followed it."""
        game, position = self._current.game, self._current.game.position

        def act_if_current() -> None:
            if self._current.game is game and game.position == position and self._modes.is_playing:
                act()

        QTimer.singleShot(0, self, act_if_current)
