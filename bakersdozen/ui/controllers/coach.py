"""Hints, verdicts and the rewind."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer

from bakersdozen.engine.moves import Move
from bakersdozen.play.advice import reason, rule_of_thumb
from bakersdozen.solver.proofs import Proofs
from bakersdozen.solver.verdict import Review, Solution, Verdict
from bakersdozen.state.current_game import Cause, Change, CurrentGame
from bakersdozen.state.profile import Profile
from bakersdozen.state.solver_client import SolverClient
from bakersdozen.ui.common.text import count_moves, describe_move, tr, translated
from bakersdozen.ui.common.widgets import announce
from bakersdozen.ui.window.main_window import MainWindow

_HINT_SECONDS = 1.0
_VERDICT_SECONDS = 5.0
_NOT_SURE = Solution(Verdict.UNKNOWN, (), 0)


class Coach(QObject):
    def __init__(
        self, window: MainWindow, current: CurrentGame, profile: Profile, solver: SolverClient
    ) -> None:
        super().__init__(window)
        self._window, self._current, self._profile, self._solver = window, current, profile, solver
        self._status_line, self._selection = window.status_line, window.view.selection
        self._proofs = Proofs()
        #: What to do with the answer that is awaited.
        self._then: Callable[[Solution], None] | None = None
        self._live: Verdict | None = None
        self._patience = QTimer(self, singleShot=True)
        self._patience.timeout.connect(lambda: self._answer(_NOT_SURE))
        current.changed.connect(self._start_afresh)
        current.holds_changed.connect(self._follow_holds)
        profile.changed.connect(self.keep_verdict_live)

    def hint(self) -> None:
        self._window.view.cancel()
        self._current.note_help()
        self._inquire(_HINT_SECONDS, self._give_hint)

    def press(self) -> None:
        """The key that picks up or plays a hint. A quick H then Enter plays the hint too."""
        if self._then in (self._give_hint, self._play_hint):
            self._then = self._play_hint
        else:
            self._selection.press()

    def verdict(self) -> None:
        self._current.note_help()
        self._inquire(_VERDICT_SECONDS, self._give_verdict)

    def rewind(self) -> None:
        self._current.note_help()
        self._stop_waiting()
        self._status_line.say(tr("Looking for the last winnable position…"))
        self._solver.review(self._current.game.record(), self._rewind)

    def keep_verdict_live(self) -> None:
        wanted = self._profile.preferences.live_verdict and not self._current.holds
        wanted = wanted and not self._current.game.position.is_won
        self._status_line.show_verdict(self._live, wanted)
        if wanted:
            self._current.note_help()
        if wanted and self._live is None and not self._solver.is_asked:
            self._inquire(_VERDICT_SECONDS, self._tell_if_lost, quietly=True)

    def _start_afresh(self, change: Change) -> None:
        if change.cause is Cause.DEALT:
            self._proofs = Proofs()
        self._stop_waiting()
        self._live = None
        self.keep_verdict_live()

    def _follow_holds(self) -> None:
        if self._current.holds:
            self._stop_waiting()
        self.keep_verdict_live()

    def _stop_waiting(self) -> None:
        self._then = None
        self._patience.stop()
        self._solver.cancel()

    def _inquire(
        self, seconds: float, then: Callable[[Solution], None], quietly: bool = False
    ) -> None:
        self._stop_waiting()
        self._then = then
        game = self._current.game
        if known := self._proofs.recall(game.trail()):
            self._answer(known)
            return
        if not quietly:
            self._status_line.message.setText(tr("Thinking…"))
        self._patience.start(int(seconds * 1000))  # The process may be starting, or stuck.
        self._solver.solve(game.position, seconds * 0.95, self._learn)

    def _learn(self, solution: Solution) -> None:
        self._proofs.add(self._current.game.position, solution)
        self._answer(solution)

    def _answer(self, solution: Solution) -> None:
        then, self._then = self._then, None
        self._patience.stop()
        self._live = solution.verdict
        self.keep_verdict_live()
        if then:
            then(solution)

    def _tell_if_lost(self, solution: Solution) -> None:
        if solution.verdict is Verdict.LOST:
            announce(self._status_line, tr("This game can no longer be won."))

    def _give_hint(self, solution: Solution) -> None:
        game = self._current.game
        if solution.moves:
            why = translated(reason(game.position, solution.moves).text)
            first = solution.moves[0]
            self._mark(first, tr("{move}. {why}", move=describe_move(first), why=why))
        elif move := rule_of_thumb(game.trail()):
            if solution.verdict is Verdict.LOST:
                text = tr("This game is lost, but you can play {move}.", move=describe_move(move))
                self._mark(move, text, ("rewind",))
            else:
                text = tr("Unproved, by rule of thumb: {move}.", move=describe_move(move))
                self._mark(move, text)
        elif move := next(game.position.legal_moves(), None):
            self._selection.show_hint(move, armed=False)
            text = tr("This game is lost: {move} only goes in circles.", move=describe_move(move))
            self._status_line.say(text)
        else:
            self._status_line.say(tr("This game is lost: no move is left."))

    def _mark(self, move: Move, text: str, offers: tuple[str, ...] = ()) -> None:
        self._window.view.gestures.cancel()
        self._window.view.setFocus()
        self._selection.show_hint(move, armed=True)
        if key := self._window.commands.key("press"):
            text += " " + tr("{key} plays it.", key=key)
        self._status_line.say(text, offers)

    def _play_hint(self, solution: Solution) -> None:
        self._give_hint(solution)
        if self._selection.hint:
            self._selection.press()

    def _give_verdict(self, solution: Solution) -> None:
        if solution.verdict is Verdict.WINNABLE:
            self._status_line.say(tr("Yes: this game can still be won."))
        elif solution.verdict is Verdict.LOST:
            self._status_line.say(tr("No: this game can no longer be won."), ("rewind", "review"))
        else:
            self._status_line.say(tr("Not sure: the solver found no win, and no proof of a loss."))

    def _rewind(self, review: Review) -> None:
        last, played = review.last_winnable, len(review.verdicts) - 1
        if last is None and review.verdicts[0] is Verdict.LOST:
            self._status_line.say(tr("This deal could not be won from the start."), ("new_deal",))
        elif last is None:
            self._status_line.say(tr("Not sure: no earlier position was proved winnable."))
        elif last == played:
            self._status_line.say(tr("No need to rewind: this game can still be won."))
        else:
            start, _, moves = self._current.game.record()
            solution = Solution(Verdict.WINNABLE, review.better, 0)
            self._proofs.add(start.play_all(moves[:last]), solution)
            self._current.go_back_to(last)
            back = count_moves(played - self._current.game.move_count)
            self._status_line.say(
                tr("Went back {moves}. From here the game can be won.", moves=back)
            )
        self.keep_verdict_live()
