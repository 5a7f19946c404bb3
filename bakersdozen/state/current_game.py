"""The game being played. Every change to it comes through here, and is saved at once."""

from enum import Enum, auto
from typing import NamedTuple

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from bakersdozen.engine.autofinish import auto_finish
from bakersdozen.engine.moves import Move
from bakersdozen.play.clock import Clock
from bakersdozen.play.environment import Environment
from bakersdozen.play.game import RESTART, Game, Help, Step
from bakersdozen.play.statistics import Statistics
from bakersdozen.state.profile import Profile
from bakersdozen.state.undo import StepStack

_SAVE_CLOCK_EVERY = 10


class Cause(Enum):
    DEALT = auto()
    PLAYED = auto()
    UNDONE = auto()
    JUMPED = auto()


class Change(NamedTuple):
    cause: Cause
    step: Step = ()
    #: This change is the game's one true win.
    won: bool = False


class Hold(Enum):
    """A reason for the game to wait: no card moves, and the clock stands still."""

    PAUSED = auto()
    REVIEWING = auto()


class CurrentGame(QObject):
    changed = Signal(object)
    ticked = Signal(float)
    holds_changed = Signal()

    def __init__(self, game: Game, profile: Profile, environment: Environment) -> None:
        super().__init__(profile)
        self._profile, self._environment = profile, environment
        self.holds: set[Hold] = set()
        self.stack = StepStack(self)
        self._in_sight = True
        self._ticker = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._ticker.timeout.connect(self._tick)
        self._take_up(game)
        self._run_clock()

    @property
    def figures(self) -> Statistics:
        """Those of this game's rule set."""
        return self._profile.store.ledger.tally.statistics[self.game.rules.id]

    def start(self, game: Game) -> None:
        """Begin another game. One that was at stake is lost."""
        if self.game.at_stake:
            self._end()
        self._take_up(game)
        self.hold(Hold.PAUSED, False)
        self._changed(Cause.DEALT)

    def play(self, move: Move) -> None:
        after = self.game.position.play(move)
        self.take((move, *(auto_finish(after) if self._profile.preferences.auto_finish else ())))

    def take(self, step: Step) -> None:
        self.stack.take(step)
        self._changed(Cause.PLAYED, step)

    def restart(self) -> None:
        if self.game.move_count:
            self.take(RESTART)

    def undo(self) -> None:
        if self.game.cursor:
            self.stack.go_to(self.game.cursor - 1)
            self._changed(Cause.UNDONE, self.game.steps[self.game.cursor])

    def redo(self) -> None:
        if self.game.cursor < len(self.game.steps):
            self.stack.go_to(self.game.cursor + 1)
            self._changed(Cause.PLAYED, self.game.steps[self.game.cursor - 1])

    def go_back_to(self, move_count: int) -> None:
        """Undo until at most this many moves are in force. All can be redone."""
        self.stack.go_to(self.game.cursor_at(move_count))
        self._changed(Cause.JUMPED)

    def note_help(self) -> None:
        if not self.game.assisted and not self.game.over:
            self._profile.store.note_help(self.game, Help.HINT)
            self.save()

    def give_up(self) -> None:
        self._profile.store.note_help(self.game, Help.WATCH)
        self._end()
        self._run_clock()
        self.save()

    def hold(self, reason: Hold, held: bool) -> None:
        if held != (reason in self.holds):
            self.holds ^= {reason}
            self._run_clock()
            self.save()
            self.holds_changed.emit()

    def set_in_sight(self, in_sight: bool) -> None:
        """The clock runs only while the window can be seen."""
        if in_sight != self._in_sight:
            self._in_sight = in_sight
            self._run_clock()
            self.save()

    def refresh(self) -> None:
        """Take note of a change that an import made to the game."""
        self._changed(Cause.JUMPED)

    def save(self) -> None:
        self.game.seconds = self._clock.read()
        self._profile.save()

    def _take_up(self, game: Game) -> None:
        self.game = game
        self._profile.store.begin(game)
        self._clock = Clock(self._environment.monotonic, game.seconds)
        self.stack.follow(game, game.cursor)

    def _end(self) -> None:
        self._clock.run(False)
        self.game.seconds = self._clock.read()
        self._profile.store.finish(self.game, self._environment.now())

    def _changed(self, cause: Cause, step: Step = ()) -> None:
        won = self.game.position.is_won and not self.game.over
        if won:
            self._end()
        self._run_clock()
        self.game.seconds = self._clock.read()
        self._profile.save_game()
        self.changed.emit(Change(cause, step, won))

    def _run_clock(self) -> None:
        running = self.game.touched and self._in_sight and not (self.game.over or self.holds)
        self._clock.run(running)
        if running:
            self._ticker.start(1005 - int(self._clock.read() % 1 * 1000))
        else:
            self._ticker.stop()

    def _tick(self) -> None:
        self._run_clock()
        seconds = self._clock.read()
        if int(seconds) % _SAVE_CLOCK_EVERY == 0:
            self.save()
        self.ticked.emit(seconds)
