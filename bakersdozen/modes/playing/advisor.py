"""Hints, their plans, verdicts and the rewind, for the game on the table."""

from collections.abc import Callable

from bakersdozen.engine.autofinish import auto_finish
from bakersdozen.engine.message import Message
from bakersdozen.engine.moves import Move
from bakersdozen.jobs.client import JobSlot, SolverClient
from bakersdozen.jobs.requests import ReviewLines, Solve
from bakersdozen.modes.playing import replies
from bakersdozen.modes.playing.proofs import VERDICT_SECONDS, VerdictSlot, proofs_of
from bakersdozen.modes.playing.replies import Advice
from bakersdozen.play.game import Game
from bakersdozen.play.kinds import Help
from bakersdozen.solver.verdict import Review, Solution, Verdict
from bakersdozen.state.current_game import CurrentGame
from bakersdozen.state.modes import Modes
from bakersdozen.state.view import THINKING, Button, Words, plain_words

_HINT_SECONDS = 10.0
#: How long the ghost cards stay at each step of a plan, which is time to read its words.
_STEP_MILLISECONDS = 2200


class Advisor:
    def __init__(self, current: CurrentGame, modes: Modes, solver: SolverClient) -> None:
        self._current, self._modes = current, modes
        self._asker = VerdictSlot(solver, current)
        self._start_asker = JobSlot(solver)
        #: The latest game whose start the solver was asked about.
        self._start_asked_for: Game | None = None
        self._advice: Advice | None = None
        self._advised_at = current.change
        self._followed: Move | None = None
        #: Rises with each piece of advice that the player asks for.
        self.serial = 0
        #: What to do with the verdict that is awaited.
        self._then: Callable[[Solution], object] | None = None
        current.changed.connect(self._asker.cancel)
        modes.entered.connect(self.withdraw)

    @property
    def advice(self) -> Advice | None:
        """What has been said of the position on the table."""
        return self._advice if self._advised_at is self._current.change else None

    @property
    def was_followed(self) -> bool:
        """Whether the latest change was a move that a hint gave."""
        return self._current.change.step[:1] == (self._followed,)

    @property
    def tick_after(self) -> int | None:
        """The milliseconds until the ghost cards show the plan's next step, if they will."""
        return _STEP_MILLISECONDS if self.advice and self.advice.is_running else None

    def hint(self) -> None:
        """Mark a move; asked again, show its plan, and then step through that plan.

        Showing the plan does not count as a second hint.
        """
        given = self.advice
        if not (given and given.hints):
            if not self._awaits_hint():
                self._current.note_help(Help.HINT)
                self._inquire(_HINT_SECONDS, self._give_hint)
        elif given.ghost_steps in (0, len(given.hints)):
            first = replies.plan_step(given.hints, 1)
            self._advise(first._replace(is_running=len(given.hints) > 1))
        else:
            self._advise(replies.plan_step(given.hints, given.ghost_steps + 1))

    def tick(self) -> None:
        """Go on to the plan's next step, and stop at its last."""
        if (given := self.advice) and given.is_running:
            count = given.ghost_steps + 1
            step = replies.plan_step(given.hints, count)
            self._show(step._replace(is_running=count < len(given.hints)))

    def stop_plan(self) -> None:
        """Put the ghost cards away, for a player who has turned to the real ones."""
        if (given := self.advice) and given.ghost_steps:
            self._show(replies.hint(given.hints)._replace(follows_plan=True))

    def play_hint_when_ready(self) -> bool:
        """Have a quick H and Enter play the hint. Returns whether a hint is on its way."""
        if is_on_its_way := self._awaits_hint():
            self._then = self._play_hint
        return is_on_its_way

    def play(self, *moves: Move) -> None:
        """Make the moves of one gesture. If they follow a plan on show, advise its next step."""
        given, current = self.advice, self._current
        is_advised = bool(given and given.hints and given.hints[0].move[:2] == moves[0][:2])
        current.game.coach_moves += is_advised
        self._followed = moves[0] if is_advised else None
        current.play(*moves)
        if is_advised and given and given.follows_plan:
            rest = proofs_of(current.game).planned(current.game.position, current.auto_plays)
            if rest and rest[0].goal == given.hints[0].goal:
                self._advise(replies.hint(rest)._replace(follows_plan=True))

    def workable(self, words: Words) -> Words:
        """The words, with a button to go back only if a winnable position is known to be behind."""
        quiet = tuple(button for button in words.quiet if button.name != "rewind")
        if quiet == words.quiet:
            return words
        game, start = self._current.game, self._verdict_on_start()
        if start is Verdict.WINNABLE and game.move_count:
            return words
        if start is Verdict.LOST and words.headline == replies.LOST.headline:
            words = words._replace(headline=replies.never_winnable(game))
        return words._replace(quiet=quiet)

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
        """Take back what has been said, and drop any answer that is awaited."""
        self._asker.cancel()
        self._advise(None)

    def interrupt(self) -> None:
        """Drop an awaited answer, which must not act on the game behind a dialog."""
        if self._asker.is_waiting:
            self.withdraw()

    def _advise(self, given: Advice | None) -> None:
        self.serial += 1
        self._show(given)

    def _show(self, given: Advice | None) -> None:
        if given and given.hints:
            text = Message("Play it")
            if given.ghost_steps > 1:  # "It" would be the step on show.
                text = Message("Play step {number}", number=given.hints[0].number)
            play = Button("play_hint", text, self._play_advised)
            given = given._replace(words=given.words._replace(main=play))
        self._advice, self._advised_at = given, self._current.change
        self._modes.updated.emit()

    def _awaits_hint(self) -> bool:
        return self._asker.is_waiting and self._then in (self._give_hint, self._play_hint)

    def _play_advised(self) -> None:
        if self.advice and self.advice.hints:
            self.play(self.advice.hints[0].move)

    def _verdict_on_start(self) -> Verdict:
        """Whether the game could be won at its start. If that is not known, the solver is asked."""
        game, proofs = self._current.game, proofs_of(self._current.game)
        if game.par is not None or any(map(proofs.line, game.trail())):
            return Verdict.WINNABLE
        if known := proofs.recall([game.start]):
            return known.verdict

        def learn(solution: Solution) -> None:
            proofs.add(game.start, solution)
            self._modes.updated.emit()

        if game.move_count and game is not self._start_asked_for:
            self._start_asked_for = game
            self._start_asker.ask(Solve(game.start, VERDICT_SECONDS), learn)
        return Verdict.UNKNOWN

    def _inquire(self, seconds: float, then: Callable[[Solution], object]) -> None:
        self._then = then
        self._asker.ask_verdict(seconds, lambda solution: self._then and self._then(solution))
        if self._asker.is_waiting:
            self._advise(Advice(THINKING))

    def _give_hint(self, solution: Solution) -> None:
        game = self._current.game
        if solution.moves:
            hints = proofs_of(game).hints(game.trail(), self._current.auto_plays)
            self._advise(replies.hint(hints))
        else:
            self._advise(replies.no_hint(solution.verdict))

    def _play_hint(self, solution: Solution) -> None:
        self._give_hint(solution)
        self._play_advised()

    def _rewind(self, review: Review) -> None:
        game, last, played = self._current.game, review.last_winnable, len(review.verdicts) - 1
        if last is None and review.verdicts[0] is Verdict.LOST:
            proofs_of(game).add(game.start, Solution(Verdict.LOST, (), 0))
            text = replies.never_winnable(game)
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
