"""Plays a winning line with the reason for each move: a solution, par, or a better way."""

from collections.abc import Callable
from typing import NamedTuple

from bakersdozen.coach.hints.advice import reason
from bakersdozen.coach.marks import Marks
from bakersdozen.engine.cards import Card
from bakersdozen.engine.message import Message
from bakersdozen.engine.moves import Move
from bakersdozen.engine.position import Position
from bakersdozen.engine.record import Record
from bakersdozen.jobs.requests import FindPar, ReviewLines
from bakersdozen.solver.verdict import Review, Verdict
from bakersdozen.state.model import AskSolver, Model, SolverAnswers
from bakersdozen.state.view import THINKING, Bar, Button, Timeline, View, Words, plain_words


class Playback(Model):
    def __init__(self, record: Record, move: int) -> None:
        self._record, self._positions = record, record.start.trail(record.moves)
        #: How many of the moves lead to the position on show.
        self.move = move
        self.is_running = False

    @property
    def record(self) -> Record:
        return self._record

    @property
    def position(self) -> Position:
        return self._positions[self.move]

    @property
    def is_at_end(self) -> bool:
        return self.move == len(self._record.moves)

    def seek(self, move: int) -> None:
        self.move = min(max(move, 0), len(self._record.moves))
        self.is_running = False

    def step(self, moves: int) -> None:
        self.seek(self.move + moves)

    def toggle_running(self) -> None:
        was_running = self.is_running
        if self.is_at_end:
            self.seek(0)
        self.is_running = not was_running

    def tick(self) -> None:
        self.step(1)
        self.is_running = not self.is_at_end


#: Takes the moves that lead to the position to play from, and a win from there if one is known.
PlayFrom = Callable[[tuple[Move, ...], tuple[Move, ...]], object]


class Speed(NamedTuple):
    milliseconds: int
    text: Message
    then: str


#: At the normal speed there is time to read each reason.
_SPEEDS = {
    "slow": Speed(3500, Message("Speed: slow"), "normal"),
    "normal": Speed(1800, Message("Speed: normal"), "fast"),
    "fast": Speed(500, Message("Speed: fast"), "slow"),
}


class Watch(Playback):
    def __init__(
        self,
        record: Record,
        first: int,
        bar: Bar,
        play_from: PlayFrom | None,
        speed: str = "normal",
        speed_chosen: Callable[[str], object] = lambda _: None,
    ) -> None:
        """The record's ``first`` moves are the player's own."""
        super().__init__(record, first)
        self._first, self.bar, self._play_from = first, bar, play_from
        self._speed, self._speed_chosen = speed, speed_chosen
        #: Said of the first move that is not the player's, in place of its reason.
        self.intro: Message | None = None

    def view(self) -> View:
        verdicts = (Verdict.WINNABLE,) * len(self._positions)
        bar = self.bar._replace(timeline=Timeline(verdicts, self.move, is_running=self.is_running))
        if self.is_at_end:
            line = plain_words(Message("And that is a win."), main=bar.leave)
            return View(self.position, line=line, bar=bar)
        ahead, speed = self.record.moves[self.move :], _SPEEDS[self._speed]
        why, cards = reason(self.position, ahead)
        if self.move < self._first:
            why, cards = Message("You played this move."), ()
        elif self.move == self._first and self.intro:
            why, cards = self.intro, ()
        main = Button("step", Message("Next move"), lambda: self.step(1))
        quiet = self._play_from_here()
        if self.is_running:
            main = Button("stop", Message("Pause", "a button: stop a recording"), self._stop)
            quiet = Button("speed", speed.text, self._change_speed), *quiet
        return View(
            self.position,
            Marks(lit=cards, arrow=ahead[0]),
            Words(Message("{phrase}.", phrase=ahead[0]), (why,), main, quiet),
            bar=bar,
            tick_after=speed.milliseconds if self.is_running else None,
        )

    def click(self, card: Card | None) -> None:
        if not self.is_at_end and card == self.record.moves[self.move].card:
            self.step(1)

    def _play_from_here(self) -> tuple[Button, ...]:
        if not (play_from := self._play_from):
            return ()
        behind, ahead = self.record.moves[: self.move], self.record.moves[self.move :]
        return (Button("resume", Message("Play from here"), lambda: play_from(behind, ahead)),)

    def _stop(self) -> None:
        self.is_running = False

    def _change_speed(self) -> None:
        self._speed = _SPEEDS[self._speed].then
        self._speed_chosen(self._speed)


class SolutionModel(Model):
    def __init__(
        self,
        record: Record,
        of_par: bool,
        par_line: tuple[Move, ...],
        ask: AskSolver,
        found: Callable[[], object],
        watch: Callable[[Record, int], Watch],
    ) -> None:
        """``found`` is called before the line is shown, and never if there is none."""
        self._record, self._of_par, self._par_line = record, of_par, par_line
        self._answers, self._found, self._make_watch = SolverAnswers(ask, self._begin), found, watch
        self._watch: Watch | None = None
        if of_par and par_line:
            self._begin()

    @property
    def front(self) -> Model:
        return self._watch or self

    def view(self) -> View:
        bar = self._make_watch(self._record, 0).bar
        none = plain_words(Message("No way to win this deal is known."), main=bar.leave)
        return View(self._record.end, line=none if self._find() else THINKING, bar=bar)

    def interrupt(self) -> None:
        if leave := self._make_watch(self._record, 0).bar.leave.press:
            leave()

    def _begin(self) -> None:
        if (found := self._find()) and found.better:
            own = found.last_winnable or 0
            record = self._record._replace(moves=self._record.moves[:own] + found.better)
            self._watch = self._make_watch(record, own)
            self._watch.is_running = True
            if found.losing_move:
                self._watch.intro = Message("This is the last point at which you could win.")
            self._found()

    def _find(self) -> Review | None:
        """Where the win starts, and its moves. None while it is awaited."""
        if not self._of_par:
            reviews = self._answers.get(ReviewLines((self._record,)))
            return reviews[0] if reviews else None
        line = self._par_line
        if not line:
            if not self._answers.has(request := FindPar(self._record.start)):
                return None
            line = rating.line if (rating := self._answers.get(request)) else ()
        return Review((), None, line)
