"""A game in progress: its one history, and what it counts for."""

import os
from bisect import bisect_right
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from datetime import date, datetime
from enum import StrEnum, auto
from itertools import chain, islice

from bakersdozen.engine.deal import deal
from bakersdozen.engine.moves import Move
from bakersdozen.engine.notation import format_moves
from bakersdozen.engine.position import Position
from bakersdozen.engine.record import Record
from bakersdozen.engine.rules import BAKERS_DOZEN, RuleSet
from bakersdozen.play.daily import ONE_DAY, daily_number
from bakersdozen.play.result import Result, format_side_lines
from bakersdozen.play.side_lines import MOST_LINES, MOST_MOVES, DroppedLines, Line, distinct

#: What one undo takes back: a move, a run of auto-finish, or a restart.
Step = tuple[Move, ...]
RESTART: Step = ()


class Kind(StrEnum):
    ORDINARY = auto()
    DAILY = auto()
    #: From a file or the clipboard.
    OPENED = auto()
    #: A try for par, or another try from a review.
    RETRY = auto()
    PUZZLE = auto()


class Outcome(StrEnum):
    OPEN = auto()
    WON = auto()
    #: Abandoned, or its solution watched.
    GIVEN_UP = auto()
    #: The history shows that it has counted already.
    ENDED_ELSEWHERE = auto()
    OPENED_WON = auto()


class Help(StrEnum):
    HINT = auto()
    VERDICT = auto()
    REWIND = auto()
    REVIEW = auto()
    WATCH = auto()
    #: Help in another game of this deal, or from before its kinds were told apart.
    EARLIER = auto()


@dataclass(eq=False)
class Game:
    start: Position
    number: int | None = None
    kind: Kind = Kind.OPENED
    #: Only the game's own methods change it.
    outcome: Outcome = Outcome.OPEN
    #: The day whose daily deal this is.
    day: date | None = None
    dealt_on_the_day: bool = False
    puzzle: str | None = None
    id: str = field(default_factory=lambda: os.urandom(8).hex())
    help: Counter[Help] = field(default_factory=Counter)
    undos: int = 0
    par: int | None = None
    difficulty: str | None = None
    #: The deal was won or watched before, so this game cannot set the best time.
    seen_won: bool = False
    #: How many moves it came with, which its clock did not time.
    head_start: int = 0
    seconds: float = 0.0
    #: What a later release stored with it.
    unknown: dict[str, object] = field(default_factory=dict)

    def __post_init__(self) -> None:
        #: Every step, those that were undone included.
        self.steps: list[Step] = []
        #: How many of them are in force.
        self.cursor = 0
        self._positions = [self.start]
        self._move_counts = [0]
        self._dropped = DroppedLines()

    @classmethod
    def dealt(cls, number: int, rules: RuleSet = BAKERS_DOZEN) -> "Game":
        return cls(deal(number, rules), number, Kind.ORDINARY)

    @classmethod
    def daily(cls, day: date, today: date) -> "Game":
        number = daily_number(day)
        return cls(deal(number), number, Kind.DAILY, day=day, dealt_on_the_day=day == today)

    @classmethod
    def opened(cls, record: Record) -> "Game":
        return cls._from_record(record, Kind.OPENED)

    @classmethod
    def retry(cls, record: Record) -> "Game":
        """Practice that goes on from the record's moves, which can be undone."""
        return cls._from_record(record, Kind.RETRY)

    @classmethod
    def for_puzzle(cls, puzzle_id: str, start: Position) -> "Game":
        return cls(start, kind=Kind.PUZZLE, puzzle=puzzle_id)

    @classmethod
    def _from_record(cls, record: Record, kind: Kind) -> "Game":
        game = cls(record.start, record.number, kind, head_start=len(record.moves))
        game.extend((move,) for move in record.moves)
        game.cursor = len(game.steps)
        if game.position.is_won:
            game.outcome = Outcome.OPENED_WON
        return game

    @property
    def rules(self) -> RuleSet:
        return self.start.rules

    @property
    def counts(self) -> bool:
        """False for practice, which the statistics ignore."""
        return self.kind in (Kind.ORDINARY, Kind.DAILY)

    @property
    def over(self) -> bool:
        """It may still be explored, but it never counts again."""
        return self.outcome is not Outcome.OPEN

    @property
    def assisted(self) -> bool:
        return any(self.help.values())

    @property
    def position(self) -> Position:
        return self._positions[self.cursor]

    @property
    def move_count(self) -> int:
        """Moves in force since the deal or the last restart."""
        return self._move_counts[self.cursor]

    @property
    def touched(self) -> bool:
        """Whether a move was ever made, even one since undone."""
        return bool(self.steps)

    @property
    def at_stake(self) -> bool:
        """Whether replacing this game now would be a loss."""
        return self.counts and self.touched and not self.over

    @property
    def dropped(self) -> list[Line]:
        """Lines from the start that were undone and then played over."""
        return self._dropped.lines

    @property
    def unjudged(self) -> list[Line]:
        return [line for line in self.dropped if line not in self._dropped.judged]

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
        cut = (next((each for each in judged if line[: len(each)] == each), line) for line in lines)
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

    def end(self, now: datetime) -> Result | None:
        """End the game as it stands. Gives its result, once, if it counts."""
        if self.over:
            return None
        self.outcome = Outcome.WON if self.position.is_won else Outcome.GIVEN_UP
        if not self.counts or self.number is None:
            return None
        # Midnight does not spoil a daily game, but a win days later is a win later.
        in_time = self.day is not None and now.date() <= self.day + ONE_DAY
        moves = self.record().moves
        return Result(
            id=self.id,
            rules=self.rules,
            number=self.number,
            ended=now,
            won=self.position.is_won,
            assisted=self.assisted,
            seconds=round(self.seconds, 1),
            line=format_moves(moves),
            day=self.day,
            on_the_day=self.dealt_on_the_day and in_time,
            par=self.par,
            difficulty=self.difficulty,
            help=+self.help,
            undos=self.undos,
            seen_won=self.seen_won,
            side_lines=format_side_lines(self.side_lines(), moves),
        )

    def end_elsewhere(self) -> None:
        if not self.over:
            self.outcome = Outcome.ENDED_ELSEWHERE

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
