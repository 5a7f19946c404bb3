"""Hints, verdicts and the rewind."""

from collections.abc import Callable

from PySide6.QtCore import QObject

from bakersdozen.engine.cards import Card
from bakersdozen.engine.moves import Move
from bakersdozen.jobs.requests import ReviewLines
from bakersdozen.play.advice import reason, rule_of_thumb
from bakersdozen.play.kinds import Help
from bakersdozen.solver.verdict import Review, Solution, Verdict
from bakersdozen.state.current_game import CurrentGame
from bakersdozen.state.modes import Modes
from bakersdozen.state.proofs import Proofs
from bakersdozen.state.solver_client import SolverClient
from bakersdozen.state.verdict_asker import VerdictAsker
from bakersdozen.ui.common.text import describe_move, move_sentence, sentences, tr
from bakersdozen.ui.table.view import TableView
from bakersdozen.ui.window.actions import Actions
from bakersdozen.ui.window.status_line import Offers, StatusLine

_HINT_SECONDS = 1.0
VERDICT_SECONDS = 5.0
#: Beside every word of a loss.
WHEN_LOST: Offers = ("why", "rewind")


class Coach(QObject):
    def __init__(
        self,
        view: TableView,
        status_line: StatusLine,
        actions: Actions,
        current: CurrentGame,
        modes: Modes,
        solver: SolverClient,
        proofs: Proofs,
    ) -> None:
        super().__init__(view)
        self._view, self._selection, self._status_line = view, view.selection, status_line
        self._actions, self._current, self._proofs = actions, current, proofs
        self._asker = VerdictAsker(solver, current, proofs)
        #: What to do with the verdict that is awaited, or was given last.
        self._then: Callable[[Solution], None] | None = None
        current.changed.connect(self._asker.cancel)
        modes.left.connect(self._asker.cancel)

    def hint(self) -> None:
        if not self._selection.hint:  # The same hint again is no more help.
            self._current.note_help(Help.HINT)
        self._view.cancel()
        self._inquire(_HINT_SECONDS, self._give_hint)

    def press(self) -> None:
        """The key that picks up or plays a hint. A quick H then Enter plays the hint too."""
        if self._asker.is_waiting and self._then in (self._give_hint, self._play_hint):
            self._then = self._play_hint
        else:
            self._selection.press()

    def verdict(self) -> None:
        self._current.note_help(Help.VERDICT)
        self._inquire(VERDICT_SECONDS, self._give_verdict)

    def rewind(self) -> None:
        self._current.note_help(Help.REWIND)
        self._then = None
        self._status_line.say(tr("Looking for the last winnable position…"))
        request = ReviewLines((self._current.game.record(),))
        self._asker.ask(request, lambda reviews: self._rewind(*reviews))

    def interrupt(self) -> None:
        """Drop the awaited answer, which must not act on the game behind a dialog."""
        if self._asker.is_waiting:
            self._asker.cancel()
            self._status_line.clear()

    def _inquire(self, seconds: float, then: Callable[[Solution], None]) -> None:
        self._then = then
        self._asker.ask_verdict(seconds, lambda solution: self._then and self._then(solution))
        if self._asker.is_waiting:
            self._status_line.say(tr("Thinking…"), aloud=False)

    def _give_hint(self, solution: Solution) -> None:
        game = self._current.game
        if solution.moves:
            why, named = reason(game.position, solution.moves)
            first = solution.moves[0]
            self._mark(first, sentences(move_sentence(first), why), named=named)
        elif move := rule_of_thumb(game.trail()):
            if solution.verdict is Verdict.LOST:
                text = tr(
                    "This game is lost. A move that is left: {move}.", move=describe_move(move)
                )
                self._mark(move, text, WHEN_LOST)
            else:
                text = tr("Unproved, by rule of thumb: {move}.", move=describe_move(move))
                self._mark(move, text)
        elif move := next(game.position.legal_moves(), None):
            self._selection.show_hint(move, armed=False)
            text = tr(
                "This game is lost. This only goes in circles: {move}.", move=describe_move(move)
            )
            self._status_line.say(text, WHEN_LOST)
        else:
            self._status_line.say(tr("This game is lost: no move is left."), WHEN_LOST)

    def _mark(
        self, move: Move, text: str, offers: Offers = (), named: tuple[Card, ...] = ()
    ) -> None:
        self._view.gestures.cancel()
        self._view.setFocus()
        self._selection.show_hint(move, armed=True, named=named)
        key = self._actions.key("press")
        #: {key} is a key of the keyboard; "it" is the hinted move.
        self._status_line.say(sentences(text, key and tr("{key} plays it.", key=key)), offers)

    def _play_hint(self, solution: Solution) -> None:
        self._give_hint(solution)
        if self._selection.hint:
            self._selection.press()

    def _give_verdict(self, solution: Solution) -> None:
        if solution.verdict is Verdict.WINNABLE:
            self._status_line.say(tr("Yes: this game can still be won."))
        elif solution.verdict is Verdict.LOST:
            self._status_line.say(tr("No: this game can no longer be won."), WHEN_LOST)
        else:
            self._status_line.say(tr("Not sure: the solver found no win, and no proof of a loss."))

    def _rewind(self, review: Review) -> None:
        last, played = review.last_winnable, len(review.verdicts) - 1
        if last is None and review.verdicts[0] is Verdict.LOST:
            text = tr("This deal could not be won from the start.")
            self._status_line.say(text, ("why", "new_deal"))
        elif last is None:
            self._status_line.say(tr("Not sure: no earlier position was proved winnable."))
        elif last == played:
            self._status_line.say(tr("No need to rewind: this game can still be won."))
        else:
            start, _, moves = self._current.game.record()
            solution = Solution(Verdict.WINNABLE, review.better, 0)
            self._proofs.add(start.play_all(moves[:last]), solution)
            self._current.go_back_to(last)
            back = played - self._current.game.move_count
            text = tr("Went back %n move(s). From here the game can be won.", "", back)
            self._status_line.say(text, ("why",) if review.losing_move else ())
