"""Hints, their plans, verdicts and the rewind, for the game on the table."""

from collections.abc import Callable

from bakersdozen.coach.hints.plan import plan
from bakersdozen.engine.autofinish import auto_finish
from bakersdozen.engine.message import Message
from bakersdozen.engine.moves import Move
from bakersdozen.jobs.client import SolverClient
from bakersdozen.jobs.requests import ReviewLines
from bakersdozen.modes.playing import replies
from bakersdozen.modes.playing.proofs import VERDICT_SECONDS, VerdictSlot, proofs_of
from bakersdozen.modes.playing.replies import Advice
from bakersdozen.play.kinds import Help
from bakersdozen.solver.verdict import Review, Solution, Verdict
from bakersdozen.state.current_game import CurrentGame
from bakersdozen.state.modes import Modes
from bakersdozen.state.view import THINKING, Button, plain_words

_HINT_SECONDS = 1.0


class Advisor:
    def __init__(self, current: CurrentGame, modes: Modes, solver: SolverClient) -> None:
        self._current, self._modes = current, modes
        self._asker = VerdictSlot(solver, current)
        self._advice: Advice | None = None
        self._advised_at = current.change
        self._followed: Move | None = None
        #: Rises with each thing that it says.
        self.serial = 0
        #: What to do with the verdict that is awaited.
        self._then: Callable[[Solution], object] | None = None
        current.changed.connect(self._asker.cancel)
        modes.entered.connect(self.withdraw)

    @property
    def advice(self) -> Advice | None:
        """What it has said of the position on the table."""
        return self._advice if self._advised_at is self._current.change else None

    @property
    def was_followed(self) -> bool:
        """Whether the latest change was a move that it advised."""
        return self._current.change.step[:1] == (self._followed,)

    def hint(self) -> None:
        """Mark a move or, if one is marked, show its plan. That is no more help."""
        position, given = self._current.game.position, self.advice
        line = proofs_of(self._current.game).line(position)
        if given and (given.plan or line[:1] == (given.move,)):
            self._advise(replies.show_plan(given.plan or plan(position, line)))
            return
        if not (given and given.marks.arrow):
            self._current.note_help(Help.HINT)
        self._inquire(_HINT_SECONDS, self._give_hint)

    def play_hint_when_ready(self) -> bool:
        """A quick H and Enter plays the hint too. Says whether one is on its way."""
        if self._asker.is_waiting and self._then in (self._give_hint, self._play_hint):
            self._then = self._play_hint
            return True
        return False

    def _play_advised(self) -> None:
        if self.advice and self.advice.move:
            self.play(self.advice.move)

    def play(self, move: Move) -> None:
        """Make the player's move. If it is a step of the plan on show, the rest stay on show."""
        given, game = self.advice, self._current.game
        is_advised = bool(given and given.move and given.move[:2] == move[:2])
        game.coach_moves += is_advised
        self._followed = move if is_advised else None
        self._current.play(move)
        if (
            is_advised
            and given
            and given.plan
            and (rest := replies.rest_of(given.plan, game.position))
        ):
            self._advise(replies.show_plan(rest))

    def verdict(self) -> None:
        self._current.note_help(Help.VERDICT)
        self._inquire(VERDICT_SECONDS, lambda solution: self._advise(replies.verdict(solution)))

    def why(self, explain: Callable[[], object]) -> None:
        """Explain the loss. The key is beside Undo's, so a clean, winnable game asks first."""

        def decide(solution: Solution) -> None:
            if solution.verdict is Verdict.LOST:
                explain()
            else:
                ask = Button("verdict")
                self._advise(
                    Advice(plain_words(Message("Asking the coach counts as help."), main=ask))
                )

        game = self._current.game
        if game.counts and not (game.over or game.assisted):
            self._inquire(VERDICT_SECONDS, decide)
        else:
            explain()

    def rewind(self) -> None:
        self._current.note_help(Help.REWIND)
        self._then = None
        self._asker.ask(
            ReviewLines((self._current.game.record(),)), lambda found: self._rewind(*found)
        )
        self._advise(Advice(THINKING))

    def auto_finish(self) -> None:
        position = self._current.game.position
        if moves := auto_finish(position):
            self._current.take(moves)
            position = self._current.game.position
        if not moves or any(map(position.can_bank, position.tops)):
            self._advise(replies.why_nothing_goes_up(position))

    def withdraw(self) -> None:
        """Take back what it has said, and drop any answer that is awaited."""
        self._asker.cancel()
        self._advise(None)

    def interrupt(self) -> None:
        """Drop an awaited answer, which must not act on the game behind a dialog."""
        if self._asker.is_waiting:
            self.withdraw()

    def _advise(self, given: Advice | None) -> None:
        if given and given.move:
            text = Message("Play step 1") if given.plan else Message("Play it")
            play = Button("play_hint", text, self._play_advised)
            given = given._replace(words=given.words._replace(main=play))
        self._advice, self._advised_at = given, self._current.change
        self.serial += 1
        self._modes.updated.emit()

    def _inquire(self, seconds: float, then: Callable[[Solution], object]) -> None:
        self._then = then
        self._asker.ask_verdict(seconds, lambda solution: self._then and self._then(solution))
        if self._asker.is_waiting:
            self._advise(Advice(THINKING))

    def _give_hint(self, solution: Solution) -> None:
        self._advise(replies.hint(self._current.game.trail(), solution))

    def _play_hint(self, solution: Solution) -> None:
        self._give_hint(solution)
        self._play_advised()

    def _rewind(self, review: Review) -> None:
        game, last, played = self._current.game, review.last_winnable, len(review.verdicts) - 1
        if last is None and review.verdicts[0] is Verdict.LOST:
            text = Message("This deal could not be won from the start.")
            words = plain_words(text, main=replies.WHY, quiet=(Button("new_deal"),))
        elif last is None:
            words = plain_words(Message("No earlier point was found from which you can win."))
        elif last == played:
            words = plain_words(Message("No need to go back: you can still win."))
        else:
            proofs_of(game).add_line(game.start.play_all(game.record().moves[:last]), review.better)
            self._current.go_back_to(last)
            text = Message("Back %n move(s). You can win from here.", "", played - game.move_count)
            mistake = (Button("why", Message("What went wrong?")),) if review.losing_move else ()
            words = plain_words(text, quiet=mistake)
        self._advise(Advice(words))
