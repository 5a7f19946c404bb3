"""The game on the table. Every change to it comes through here, and is saved at once."""

from collections.abc import Iterator, Sequence

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from bakersdozen.engine.autoplay import auto_play
from bakersdozen.engine.moves import Move
from bakersdozen.engine.position import Position
from bakersdozen.play.clock import Clock, Environment
from bakersdozen.play.game import Game
from bakersdozen.play.kinds import Help
from bakersdozen.play.move_history import RESTART, Cause, Change, Step, shared_moves
from bakersdozen.play.result import MOST_COACH_MOVES
from bakersdozen.state.modes import Modes
from bakersdozen.state.profile import Profile
from bakersdozen.state.undo import StepStack

_SAVE_CLOCK_EVERY = 10


class CurrentGame(QObject):
    changed = Signal(Change)
    #: This game or a waiting one was won or given up.
    ended = Signal()
    #: The game's par or difficulty became known.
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
        #: The latest change.
        self.change = Change(Cause.RETURNED)
        #: The game that this one has ended by taking its place, until the next change.
        self.replaced: Game | None = None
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
        """Begin a game. The one whose place it takes ends, if it was under way."""
        self._stop_clock()
        other = self._profile.games.replaced_by(game)
        # An import can bring the same game, further on.
        replaced = other if other and other.under_way and other.id != game.id else None
        if replaced:
            self._profile.finish(replaced, self._environment.now())
        self._profile.begin(game)
        self._take_up(game, Cause.DEALT, replaced)

    def return_to(self, game: Game) -> None:
        """Go back to a waiting game. This one then waits in its turn."""
        self._stop_clock()
        self._profile.games.show(game)
        self._take_up(game, Cause.RETURNED)

    # Moves

    @property
    def auto_plays(self) -> bool:
        """Whether safe cards go up by themselves after each of the player's moves."""
        return self._profile.preferences.auto_finish

    def auto_play(self, position: Position) -> Step:
        """The cards that go up by themselves from this position, if the player wants that."""
        return auto_play(position) if self.auto_plays else ()

    def play(self, *moves: Move) -> None:
        self.take((*moves, *self.auto_play(self.game.position.play_all(moves))))

    def take(self, step: Step) -> None:
        self._count_undos()
        self.stack.take(step)

    def jump_to(self, cursor: int) -> None:
        """Go to any of the game's own steps, back or on."""
        self.stack.jump_to(cursor)

    def undo(self, is_repeat: bool = False) -> None:
        """A key that is held down stops at a restart."""
        if not (is_repeat and self.game.steps[self.game.cursor - 1] == RESTART):
            self.stack.undo()

    def redo(self, is_repeat: bool = False) -> None:
        if not (is_repeat and self.game.steps[self.game.cursor] == RESTART):
            self.stack.redo()

    def restart(self) -> None:
        if self.game.move_count:
            self.take(RESTART)

    def go_back_to(self, move_count: int) -> None:
        """Undo until at most this many moves are in force. All can be redone."""
        self.jump_to(self.game.cursor_at(move_count))

    def go_to(self, moves: Sequence[Move]) -> None:
        """Reach the end of a line that the coach gave, undoing only as far as that needs."""
        game = self.game
        own_lines = game.record().moves, *game.side_lines()
        skipped = len(moves) - max(shared_moves(own, moves) for own in own_lines)
        if not game.over:
            game.coach_moves += skipped
            game.head_start += skipped if skipped > MOST_COACH_MOVES else 0
        self._follow_line(moves)

    def mark(self) -> None:
        """Mark this position, or take the mark away if it is here."""
        here = self.game.record().moves
        self.game.bookmark = None if self.game.bookmark == here else here
        self.save()

    def go_to_mark(self) -> None:
        """Return to the marked position, even from another line."""
        if (marked := self.game.bookmark) is None:
            return
        cursor, is_on_line = self.game.cursor_toward(marked)
        if is_on_line:
            self.jump_to(cursor)
        else:
            self._follow_line(marked)

    def _follow_line(self, moves: Sequence[Move]) -> None:
        game = self.game
        self.stack.rebuild(game, game.cursor_at(shared_moves(game.record().moves, moves)))
        if rest := tuple(moves[game.move_count :]):
            self._count_undos()
            game.extend(self._as_steps(game.position, rest))
            self.stack.rebuild(game, len(game.steps))
        self._changed(Cause.JUMPED)

    def _as_steps(self, position: Position, moves: Step) -> Iterator[Step]:
        """Each move, together with the cards that went up by themselves after it."""
        while moves:
            step = (moves[0], *self.auto_play(position.play(moves[0])))
            step = step[: shared_moves(step, moves)]
            yield step
            position, moves = position.play_all(step), moves[len(step) :]

    def _count_undos(self) -> None:
        """Going back is an undo only once play goes on from the earlier move."""
        if not self.game.over:
            self.game.undos += len(self.game.steps) - self.game.cursor

    # What it counts for

    def note_help(self, help: Help, game: Game | None = None) -> None:
        """Help with this game, or with another, which may be of the same deal."""
        self._profile.note_help(game or self.game, help)
        self.helped.emit()
        self.save()

    def give_up(self) -> None:
        self._stop_clock()
        self._profile.finish(self.game, self._environment.now())
        self.stack.rebuild(self.game, self.game.cursor)  # Its last cards may have gone up.
        self.save()
        self.ended.emit()

    def rate(self, par: int, difficulty: str) -> None:
        self._profile.rate(self.game, par, difficulty)
        self.save()
        self.rated.emit()

    def refresh(self) -> None:
        """Take note of a change that an import made to the game."""
        self._run_clock()
        self._modes.updated.emit()

    def set_in_sight(self, in_sight: bool) -> None:
        """The clock runs only while the window can be seen."""
        if in_sight != self._in_sight:
            self._in_sight = in_sight
            self._save_clock()

    def save(self) -> None:
        self.game.seconds = self._clock.read()
        self._profile.save()

    def _take_up(self, game: Game, cause: Cause, replaced: Game | None = None) -> None:
        self.game = game
        self._clock = Clock(self._environment.monotonic, game.seconds)
        self.stack.rebuild(game, game.cursor)
        self._changed(cause, replaced=replaced)

    def _follow_stack(self, steps: int) -> None:
        game = self.game
        if steps == 1:
            self._changed(Cause.PLAYED, game.steps[game.cursor - 1])
        elif steps == -1:
            self._changed(Cause.UNDONE, game.steps[game.cursor])
        else:
            self._changed(Cause.JUMPED if steps > 0 else Cause.WOUND_BACK)

    def _changed(self, cause: Cause, step: Step = (), replaced: Game | None = None) -> None:
        won = self.game.position.is_won and not self.game.over
        if won:
            self._stop_clock()
            self._profile.finish(self.game, self._environment.now())
        self.change, self.replaced = Change(cause, step, won), replaced
        self._modes.resume()
        self._run_clock()
        self.game.seconds = self._clock.read()
        self._profile.save()
        if won or replaced:
            self.ended.emit()
        self.changed.emit(self.change)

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
        self.game.seconds = seconds = self._clock.read()
        if int(seconds) % _SAVE_CLOCK_EVERY == 0:
            self.save()
        self.ticked.emit(seconds)
