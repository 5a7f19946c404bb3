"""Plays a winning line with the reason for each move: a solution, or par."""

from collections.abc import Callable
from typing import NamedTuple

from bakersdozen.coach.hints.plan import explained
from bakersdozen.coach.marks import Marks
from bakersdozen.engine.message import Message
from bakersdozen.engine.moves import Move
from bakersdozen.engine.record import Record
from bakersdozen.jobs.requests import FindPar, ReviewLines
from bakersdozen.modes.review.playback import Playback
from bakersdozen.modes.review.tries import Setting, next_move_view
from bakersdozen.play.move_history import Line
from bakersdozen.solver.verdict import Review, Verdict
from bakersdozen.state.model import AskSolver, Model, SolverAnswers
from bakersdozen.state.view import THINKING, Button, View, Words, plain_words

WATCH_PAR = Message("Watch par")


class Speed(NamedTuple):
    milliseconds: int
    text: Message
    #: The speed that the button changes to.
    then: str


#: At the normal speed there is time to read each reason.
_SPEEDS = {
    "slow": Speed(3500, Message("Speed: slow"), "normal"),
    "normal": Speed(1800, Message("Speed: normal"), "fast"),
    "fast": Speed(500, Message("Speed: fast"), "slow"),
}


class SpeedChoice(NamedTuple):
    """The player's speed of watching, as it is read and stored."""

    get: Callable[[], str]
    set: Callable[[str], object]


class Watch(Playback):
    def __init__(self, record: Record, own: int, setting: Setting, speed: SpeedChoice) -> None:
        """The record is a whole win, whose first ``own`` moves are the player's."""
        self._hints = explained(record.start.play_all(record.moves[:own]), record.moves[own:])
        by_goal = record.moves[:own] + tuple(hint.move for hint in self._hints)
        super().__init__(record._replace(moves=by_goal), own, setting)
        self._own, self._speed = own, speed
        self.verdicts = (Verdict.WINNABLE,) * len(self.verdicts)
        self.here, self.is_running = self.live_position(), True
        #: Said of the first move that is not the player's, in place of its reason.
        self.intro: Message | None = None

    def caption(self) -> View:
        if self.is_at_end:
            end = plain_words(Message("And that is a win."), main=self.setting.bar().leave)
            return View(self.position, line=end)
        ahead, speed = self._record.moves[self.place :], _SPEEDS[self._speed.get()]
        hint = self._hints[self.place - self._own] if self.place >= self._own else None
        view = next_move_view(self.position, ahead, speed.milliseconds, hint)
        said = self.intro if self.place == self._own else None
        if self.place < self._own:
            said = Message("You played this move.")
        if said:
            words = Words(Message("{phrase}.", phrase=ahead[0]), (said,))
            view = View(self.position, Marks(arrow=ahead[0]), words, tick_after=speed.milliseconds)
        quiet = self._play_on(ahead)
        if not self.is_running:
            step = Button("step", Message("Next move"), lambda: self.step(1))
            return view._replace(line=view.line._replace(main=step, quiet=quiet), tick_after=None)
        pause = Button("stop", Message("Pause", "a button: stop a recording"), self.toggle_running)
        faster = Button("speed", speed.text, lambda: self._speed.set(speed.then))
        return view._replace(line=view.line._replace(main=pause, quiet=(faster, *quiet)))

    def play(self, move: Move) -> None:
        """The line's own next move steps on. Any other move is a try."""
        if not self.here.steps and self._record.moves[self.place :][:1] == (move,):
            self.step(1)
        else:
            super().play(move)

    def _play_on(self, ahead: Line) -> tuple[Button, ...]:
        play_on, behind = self.setting.play_on, self._record.moves[: self.place]
        if play_on is None:
            return ()
        return (Button("play_on", Message("Play on"), lambda: play_on(behind, ahead)),)


class FindingLine(Model):
    """Waits for the line to watch: par's, or a win from the last position that could be won."""

    def __init__(
        self,
        record: Record,
        par_line: Line | None,
        ask: AskSolver,
        setting: Setting,
        speed: SpeedChoice,
        found: Callable[[], object],
    ) -> None:
        """``par_line`` is None for a solution, and empty if par has yet to be found.

        ``found`` is called before the line is shown, and never if there is no line.
        """
        self._record, self._par_line, self._setting = record, par_line, setting
        self._answers, self._speed, self._found = SolverAnswers(ask, self._begin), speed, found
        self._watch: Watch | None = None
        if par_line:
            self._begin()

    @property
    def front(self) -> Model:
        return self._watch or self

    def view(self) -> View:
        bar = self._setting.bar()
        none = plain_words(Message("No way to win this deal is known."), main=bar.leave)
        return View(self._record.end, line=none if self._find() else THINKING, bar=bar)

    def interrupt(self) -> None:
        if leave := self._setting.bar().leave.press:
            leave()

    def _begin(self) -> None:
        if (found := self._find()) and found.better:
            own = found.last_winnable or 0
            record = self._record._replace(moves=self._record.moves[:own] + found.better)
            self._watch = Watch(record, own, self._setting, self._speed)
            if found.losing_move:
                self._watch.intro = Message("This is the last point at which you could win.")
            self._found()

    def _find(self) -> Review | None:
        """Where the win starts, and its moves. None while the solver is being asked."""
        if self._par_line is None:
            reviews = self._answers.get(ReviewLines((self._record,)))
            return reviews[0] if reviews else None
        line = par_line_of(self._record, self._par_line, self._answers)
        return None if line is None else Review((), None, line)


def par_line_of(record: Record, known: Line, answers: SolverAnswers) -> Line | None:
    """Par's line for the record's deal: None while it is awaited, and empty if there is none."""
    if known:
        return known
    if not answers.has(request := FindPar(record.start)):
        return None
    rating = answers.get(request)
    return rating.line if rating else ()
