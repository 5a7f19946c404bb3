"""Shows a winning line, with the reason for each move: a solution, par, or a better way."""

from collections.abc import Callable
from typing import NamedTuple

from bakersdozen.engine.cards import Card
from bakersdozen.engine.message import Message
from bakersdozen.engine.moves import Move
from bakersdozen.engine.record import Record
from bakersdozen.models.playback import Playback
from bakersdozen.models.view import Bar, Button, Timeline, View, Words, plain_words
from bakersdozen.play.advice import reason
from bakersdozen.play.marks import Marks
from bakersdozen.solver.verdict import Verdict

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
