"""The game on the table. Every change to it comes through here, and is saved at once."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from bakersdozen.engine.autofinish import auto_finish
from bakersdozen.engine.moves import Move
from bakersdozen.play.clock import Clock
from bakersdozen.play.environment import Environment
from bakersdozen.play.game import Game
from bakersdozen.play.kinds import Help
from bakersdozen.play.move_history import RESTART, Step
from bakersdozen.state.modes import Modes
from bakersdozen.state.profile import Profile
from bakersdozen.state.study import shared_moves
from bakersdozen.state.undo import StepStack

_SAVE_CLOCK_EVERY = 10
#: A lesson's better way takes a few moves. To skip more of the solver's is to have watched it.
_MOST_SKIPPED = 10


class Cause(Enum):
    DEALT = auto()
    #: A game that was waiting is back.
    RETURNED = auto()
    PLAYED = auto()
    UNDONE = auto()
    JUMPED = auto()


class Change(NamedTuple):
    cause: Cause
    step: Step = ()
    #: This change is the game's one true win.
    won: bool = False

    @property
    def is_another_game(self) -> bool:
        return self.cause in (Cause.DEALT, Cause.RETURNED)


class CurrentGame(QObject):
    changed = Signal(Change)
    #: This game or a waiting one was won or given up.
    ended = Signal()
    #: Its par or its difficulty became known.
    rated = Signal()
    #: Help was given, and is about to be saved.
    helped = Signal()
    ticked = Signal(float)

    def __init__(
        self, game: Game, profile: Profile, modes: Modes, environment: Environment
    ) -> None:
        super().__init__(profile)
        self._profile, self._modes, self._environment = profile, modes, environment
        self.game = game
        self.stack = StepStack(game, self)
        self.stack.moved.connect(self._follow_stack)
        self._clock = Clock(environment.monotonic, game.seconds)
        self._in_sight = True
        self._ticker = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._ticker.timeout.connect(self._tick)
        modes.entered.connect(self._save_clock)
        self._run_clock()

    # Other games

    def start(self, game: Game) -> None:
        """Begin a game. The one whose place it takes is lost, if it was at stake."""
        self._stop_clock()
        rival = self._profile.games.rival(game)
        if rival and rival.at_stake:
            self._end(rival)
        self._profile.begin(game)
        self._take_up(game, Cause.DEALT)

    def return_to(self, game: Game) -> None:
        """Go back to a waiting game. This one then waits in its turn."""
        self._stop_clock()
        self._profile.games.show(game)
        self._take_up(game, Cause.RETURNED)

    # Moves

    def play(self, move: Move) -> None:
        after = self.game.position.play(move)
        self.take((move, *(auto_finish(after) if self._profile.preferences.auto_finish else ())))

    def take(self, step: Step) -> None:
        self.stack.take(step)

    def restart(self) -> None:
        if self.game.move_count:
            self.take(RESTART)

    def go_back_to(self, move_count: int) -> None:
        """Undo until at most this many moves are in force. All can be redone."""
        self.stack.rebuild(self.game, self.game.cursor_at(move_count))
        self._changed(Change(Cause.JUMPED))

    def go_to(self, moves: Sequence[Move]) -> None:
        """Reach the end of any line from the start, undoing only as far as it needs."""
        game, played = self.game, self.game.record().moves
        skipped = len(moves) - max(shared_moves(own, moves) for own in (played, *game.side_lines()))
        if skipped > _MOST_SKIPPED and not game.over:  # The clock did not time them.
            game.seen_won, game.head_start = True, game.head_start + skipped
        self.stack.rebuild(game, game.cursor_at(shared_moves(played, moves)))
        if rest := moves[game.move_count :]:
            game.extend((move,) for move in rest)
            self.stack.rebuild(game, len(game.steps))
        self._changed(Change(Cause.JUMPED))

    # What it counts for

    def note_help(self, help: Help, game: Game | None = None) -> None:
        """Help with this game, or with another, which may be of the same deal."""
        self._profile.note_help(game or self.game, help)
        self.helped.emit()
        self.save()

    def give_up(self) -> None:
        self._stop_clock()
        self._end(self.game)
        self.save()

    def rate(self, par: int, difficulty: str) -> None:
        self._profile.rate(self.game, par, difficulty)
        self.save()
        self.rated.emit()

    def refresh(self) -> None:
        """Take note of a change that an import made to the game."""
        self._changed(Change(Cause.JUMPED))

    def set_in_sight(self, in_sight: bool) -> None:
        """The clock runs only while the window can be seen."""
        if in_sight != self._in_sight:
            self._in_sight = in_sight
            self._save_clock()

    def save(self) -> None:
        self.game.seconds = self._clock.read()
        self._profile.save()

    def _take_up(self, game: Game, cause: Cause) -> None:
        self.game = game
        self._clock = Clock(self._environment.monotonic, game.seconds)
        self.stack.rebuild(game, game.cursor)
        self._changed(Change(cause))

    def _follow_stack(self, steps: int) -> None:
        game = self.game
        game.undos += max(-steps, 0) if not game.over else 0
        if steps == 1:
            self._changed(Change(Cause.PLAYED, game.steps[game.cursor - 1]))
        elif steps == -1:
            self._changed(Change(Cause.UNDONE, game.steps[game.cursor]))
        else:
            self._changed(Change(Cause.JUMPED))

    def _changed(self, change: Change) -> None:
        won = self.game.position.is_won and not self.game.over
        if won:
            self._stop_clock()
            self._end(self.game)
        self._modes.resume()
        self._run_clock()
        self.game.seconds = self._clock.read()
        self._profile.save_game()
        self.changed.emit(change._replace(won=won))

    def _end(self, game: Game) -> None:
        self._profile.finish(game, self._environment.now())
        self.ended.emit()

    # The clock

    def _run_clock(self) -> None:
        running = self.game.touched and not self.game.over
        running = running and self._in_sight and self._modes.is_playing
        self._clock.run(running)
        if running:
            self._ticker.start(1005 - int(self._clock.read() % 1 * 1000))
        else:
            self._ticker.stop()

    def _stop_clock(self) -> None:
        self._clock.run(False)
        self._ticker.stop()
        self.game.seconds = self._clock.read()

    def _save_clock(self) -> None:
        self._run_clock()
        self.save()

    def _tick(self) -> None:
        self._run_clock()
        seconds = self._clock.read()
        if int(seconds) % _SAVE_CLOCK_EVERY == 0:
            self.save()
        self.ticked.emit(seconds)
