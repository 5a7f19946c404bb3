"""Steps along a line of moves, by hand or by itself. Every position on the line is live."""

from collections.abc import Callable

from bakersdozen.engine.moves import Move
from bakersdozen.engine.position import Position
from bakersdozen.engine.record import Record
from bakersdozen.modes.review.tries import Setting, Tries
from bakersdozen.play.move_history import Cause, Change
from bakersdozen.solver.verdict import Verdict
from bakersdozen.state.model import Model
from bakersdozen.state.view import Timeline, View


class Captioned(Tries):
    """A live position whose first view is made by someone else."""

    def __init__(
        self, lead_up: Record, verdict: Verdict, setting: Setting, first: Callable[[], View]
    ) -> None:
        super().__init__(lead_up, verdict, setting)
        self._first = first

    def first_view(self) -> View:
        return self._first()


class Playback(Model):
    """The timeline is its own. All other events go to the live position that is on show."""

    def __init__(self, record: Record, place: int, setting: Setting) -> None:
        self._record, self.setting = record, setting
        self._positions = record.start.trail(record.moves)
        self._steps = tuple((move,) for move in record.moves)
        self.verdicts = (Verdict.UNKNOWN,) * len(self._positions)
        #: How many of the moves lead to the position on show.
        self.place = place
        self.is_running = False
        self.here: Tries = self.live_position()

    def caption(self) -> View:
        """The position at ``place``, with its marks and words."""
        raise NotImplementedError

    def live_position(self) -> Tries:
        lead_up = self._record._replace(moves=self._record.moves[: self.place])
        return Captioned(lead_up, self.verdicts[self.place], self.setting, self.caption)

    def timeline(self) -> Timeline:
        return Timeline(self._steps, self.place, self.verdicts, is_running=self.is_running)

    @property
    def record(self) -> Record:
        return self.here.record if self.here.steps else self._record

    @property
    def position(self) -> Position:
        return self._positions[self.place]

    @property
    def is_at_end(self) -> bool:
        return self.place == len(self._steps)

    def view(self) -> View:
        view = self.here.view()
        actions = view.actions | {"undo", "redo", "first_move", "last_move"}
        return view._replace(timeline=self.timeline(), actions=actions)

    def go_to(self, place: int, here: Tries | None = None) -> None:
        """Show the position at this place, and drop any tries."""
        before, self.place = self.place, min(max(place, 0), len(self._steps))
        self.is_running, self.here = False, here or self.live_position()
        if self.place < before:
            self.here.change = Change(Cause.WOUND_BACK, self._record.moves[self.place : before])

    # The timeline

    def seek(self, place: int) -> None:
        self.go_to(place)

    def step(self, moves: int) -> None:
        """Among tries, a step back takes one of them back."""
        if not self.here.steps:
            self.seek(self.place + moves)
        elif moves < 0:
            self.here.take_back()

    def toggle_running(self) -> None:
        was_running = self.is_running
        self.go_to(0 if self.is_at_end else self.place)
        self.is_running = not was_running

    def tick(self) -> None:
        if self.is_running:
            self.seek(self.place + 1)
            self.is_running = isinstance(self.here, Captioned) and not self.is_at_end
        else:
            self.here.tick()

    def act(self, action: str, is_repeat: bool = False) -> None:
        if action in ("first_move", "last_move"):
            self.seek(0 if action == "first_move" else len(self._steps))
        elif action in self.here.view().actions:
            self.here.act(action, is_repeat)
        else:
            self.step(-1 if action == "undo" else 1)

    # The live position

    def play(self, move: Move) -> None:
        self.is_running = False
        self.here.play(move)

    def touch(self, by_cursor: bool) -> None:
        self.is_running = False
        self.here.touch(by_cursor)

    def cancel(self) -> bool:
        return self.here.cancel()

    def go_down(self, lines: int) -> None:
        self.here.go_down(lines)

    def point_at(self, line: int) -> None:
        self.here.point_at(line)
