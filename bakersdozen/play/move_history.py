"""A game's moves: those in force, those that were undone, and the lines that it left behind."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from itertools import chain, islice

from bakersdozen.engine.moves import Move
from bakersdozen.engine.position import Position
from bakersdozen.engine.record import Record
from bakersdozen.engine.rules import RuleSet

#: Moves from a game's start.
Line = tuple[Move, ...]
MOST_LINES = 12
MOST_MOVES = 300


def begins(line: Line, opening: Line) -> bool:
    return line[: len(opening)] == opening


def shared_moves(one: Sequence[Move], other: Sequence[Move]) -> int:
    """How many opening moves two lines have in common."""
    pairs = enumerate(zip(one, other, strict=False))
    return next((at for at, (a, b) in pairs if a != b), min(len(one), len(other)))


def distinct(lines: Iterable[Line], current: Line) -> list[Line]:
    """Each line once, without those that are only the opening of another, or of ``current``."""
    unique = [line for line in dict.fromkeys(lines) if not begins(current, line)]
    return [
        line for line in unique if not any(each != line and begins(each, line) for each in unique)
    ]


class DroppedLines:
    """The latest few, oldest first. A judged line ends with the move that lost the game."""

    def __init__(self) -> None:
        self.lines: list[Line] = []
        self.judged: set[Line] = set()

    def __eq__(self, other: object) -> bool:
        return isinstance(other, DroppedLines) and vars(self) == vars(other)

    def add(self, line: Line) -> None:
        # What follows a losing move teaches nothing more.
        if any(begins(line, lost) for lost in self.judged):
            return
        self.lines = distinct([*self.lines, line], ())
        if len(self.lines) > MOST_LINES:
            # The newest is spared, or a dozen judged lines would keep every later one out.
            oldest = min(self.lines[:-1], key=self.judged.__contains__)
            self.lines.remove(oldest)
            self.judged.discard(oldest)

    def judge(self, line: Line, losing_move: int | None) -> None:
        if line not in self.lines:
            return
        at = self.lines.index(line)
        if losing_move:
            lost = self.lines[at] = line[:losing_move]
            self.judged.add(lost)
            kept = (each for each in self.lines if each == lost or not begins(each, lost))
            self.lines = distinct(kept, ())
        else:
            del self.lines[at]
        self.judged &= set(self.lines)


#: What one undo takes back: a move, a run of auto-finish, or a restart.
Step = tuple[Move, ...]
RESTART: Step = ()


@dataclass(eq=False)
class MoveHistory:
    start: Position
    #: The deal that ``start`` is, if it is one.
    number: int | None = None

    def __post_init__(self) -> None:
        #: Every step, those that were undone included.
        self.steps: list[Step] = []
        #: How many of them are in force.
        self.cursor = 0
        self._positions = [self.start]
        self._move_counts = [0]
        self._dropped = DroppedLines()

    @property
    def rules(self) -> RuleSet:
        return self.start.rules

    @property
    def position(self) -> Position:
        return self._positions[self.cursor]

    @property
    def previous(self) -> Position:
        """The position before the last step in force."""
        return self._positions[max(self.cursor - 1, 0)]

    @property
    def move_count(self) -> int:
        """Moves in force since the deal or the last restart."""
        return self._move_counts[self.cursor]

    @property
    def touched(self) -> bool:
        """Whether a move was ever made, even one since undone."""
        return bool(self.steps)

    @property
    def dropped(self) -> list[Line]:
        """Lines from the start that were undone and then played over."""
        return self._dropped.lines

    @property
    def unjudged(self) -> list[Line]:
        return [line for line in self.dropped if line not in self._dropped.judged]

    @property
    def has_known_mistake(self) -> bool:
        """Whether a line that was dropped is proved to have lost the game."""
        return bool(self._dropped.judged)

    def extend(self, steps: Iterable[Step]) -> None:
        """Put steps after the cursor, ready to redo, in place of those that were there.

        Raises IllegalMove, and changes nothing, unless all are legal.
        """
        steps = list(steps)
        position, count = self.position, self.move_count
        positions, counts = [], []
        for step in steps:
            for move in step:
                position = position.play(move)
            position, count = (position, count + len(step)) if step else (self.start, 0)
            positions.append(position)
            counts.append(count)
        if self.steps[self.cursor :] != steps[: len(self.steps) - self.cursor]:
            for line in self._undone_lines():
                self.drop(line)
        self.steps[self.cursor :] = steps
        self._positions[self.cursor + 1 :] = positions
        self._move_counts[self.cursor + 1 :] = counts

    def drop(self, line: Line) -> None:
        self._dropped.add(line)

    def judge(self, line: Line, losing_move: int | None) -> None:
        """Cut a dropped line after its losing move, counted from 1, or with none forget it."""
        self._dropped.judge(line, losing_move)

    def side_lines(self) -> list[Line]:
        """The lines that were dropped, restarted away or undone, apart from the current one."""
        lines = [*self.dropped, *self._lines(0, self._restarted_at()), *self._undone_lines()]
        judged = self._dropped.judged
        cut = (next((each for each in judged if begins(line, each)), line) for line in lines)
        kept = distinct(cut, self.record().moves)
        spare = [line for line in kept if line not in judged][: max(len(kept) - MOST_LINES, 0)]
        return [line for line in kept if line not in spare]

    def trail(self) -> list[Position]:
        """The position after each step in force, from the last restart to now."""
        return self._positions[self._restarted_at() : self.cursor + 1]

    def has_reached(self, position: Position) -> bool:
        """Whether any step, even one undone, led here, whatever the order of the columns."""
        columns = sorted(position.columns)
        alike = (each for each in self._positions if each.foundations == position.foundations)
        return position.rules == self.rules and any(sorted(e.columns) == columns for e in alike)

    def record(self) -> Record:
        """The moves that lead from the deal to this position."""
        steps = self.steps[self._restarted_at() : self.cursor]
        return Record(self.start, self.number, tuple(move for step in steps for move in step))

    def cursor_at(self, move_count: int) -> int:
        """The latest cursor that leaves at most this many of the record's moves in force."""
        first = self._restarted_at()
        return bisect_right(self._move_counts, move_count, first, self.cursor + 1) - 1

    def cursor_toward(self, line: Line) -> tuple[int, bool]:
        """The cursor that goes furthest along a line, and whether that reaches the line's end.

        Steps that were undone count. Those before a restart, or after the next one, do not.
        """
        cursor, played = self._restarted_at(), 0
        for step in islice(self.steps, cursor, None):
            if not step or line[played : played + len(step)] != step:
                break
            cursor, played = cursor + 1, played + len(step)
        return cursor, played == len(line)

    def _restarted_at(self) -> int:
        return self.cursor - self._move_counts[self.cursor :: -1].index(0)

    def _undone_lines(self) -> Iterator[Line]:
        if self.cursor < len(self.steps):
            # Where the first undone step is a restart, it ended the current line and no other.
            first = self._restarted_at() if self.steps[self.cursor] else self.cursor + 1
            yield from self._lines(first, len(self.steps))

    def _lines(self, first: int, last: int) -> list[Line]:
        """The latest few lines that restarts divide these steps into."""
        starts = [first]
        for _ in range(self.steps[first:last].count(RESTART)):
            starts.append(self.steps.index(RESTART, starts[-1]) + 1)
        spans = list(zip(starts, [*starts[1:], last], strict=True))[-MOST_LINES - 1 :]
        moves = (chain.from_iterable(self.steps[start:end]) for start, end in spans)
        return [line for each in moves if (line := tuple(islice(each, MOST_MOVES)))]


class Cause(Enum):
    DEALT = auto()
    #: A game that was waiting is back.
    RETURNED = auto()
    PLAYED = auto()
    UNDONE = auto()
    JUMPED = auto()
    #: A jump to an earlier position. The step holds the moves that were passed, if they are known.
    WOUND_BACK = auto()


@dataclass(frozen=True, eq=False)
class Change:
    """One change. It equals only itself, so it also marks a moment in a game."""

    cause: Cause
    step: Step = ()
    #: This change is the game's one true win.
    won: bool = False

    @property
    def is_another_game(self) -> bool:
        return self.cause in (Cause.DEALT, Cause.RETURNED)
