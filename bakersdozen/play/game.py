"""A game in progress: its one history, and what it counts for."""

import os
from bisect import bisect_right
from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import date, datetime

from bakersdozen.engine.deal import deal
from bakersdozen.engine.moves import Move
from bakersdozen.engine.notation import format_moves
from bakersdozen.engine.position import Position
from bakersdozen.engine.record import Record
from bakersdozen.engine.rules import BAKERS_DOZEN, RuleSet
from bakersdozen.play.daily import ONE_DAY, daily_number
from bakersdozen.play.result import Result

#: What one undo takes back: a move, a run of auto-finish, or a restart.
Step = tuple[Move, ...]
RESTART: Step = ()


@dataclass(eq=False)
class Game:
    start: Position
    number: int | None = None
    #: False for a game from a file or the clipboard, which the statistics ignore.
    counts: bool = False
    #: The day whose daily deal this is.
    day: date | None = None
    dealt_on_the_day: bool = False
    id: str = field(default_factory=lambda: os.urandom(8).hex())
    assisted: bool = False
    #: Won, or given up. It may still be explored, but it never counts again.
    over: bool = False
    given_up: bool = False
    seconds: float = 0.0

    def __post_init__(self) -> None:
        #: Every step, those that were undone included.
        self.steps: list[Step] = []
        #: How many of them are in force.
        self.cursor = 0
        self._positions = [self.start]
        self._move_counts = [0]

    @classmethod
    def dealt(cls, number: int, rules: RuleSet = BAKERS_DOZEN) -> "Game":
        return cls(deal(number, rules), number, counts=True)

    @classmethod
    def daily(cls, day: date, today: date) -> "Game":
        number = daily_number(day)
        return cls(deal(number), number, counts=True, day=day, dealt_on_the_day=day == today)

    @classmethod
    def opened(cls, record: Record) -> "Game":
        game = cls(record.start, record.number)
        game.extend((move,) for move in record.moves)
        game.cursor = len(game.steps)
        game.over = game.position.is_won
        return game

    @property
    def rules(self) -> RuleSet:
        return self.start.rules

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
        """Whether starting another game now would be a loss."""
        return self.counts and self.touched and not self.over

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
        self.steps[self.cursor :] = steps
        self._positions[self.cursor + 1 :] = positions
        self._move_counts[self.cursor + 1 :] = counts

    def trail(self) -> list[Position]:
        """The position after each step in force, from the last restart to now."""
        return self._positions[self._restarted_at() : self.cursor + 1]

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
        was_over, self.over = self.over, True
        if was_over or not self.counts or self.number is None:
            return None
        # Midnight does not spoil a daily game, but a win days later is a win later.
        in_time = self.day is not None and now.date() <= self.day + ONE_DAY
        return Result(
            id=self.id,
            rules=self.rules,
            number=self.number,
            ended=now,
            won=self.position.is_won,
            assisted=self.assisted,
            seconds=round(self.seconds, 1),
            line=format_moves(self.record().moves),
            day=self.day,
            on_the_day=self.dealt_on_the_day and in_time,
        )

    def _restarted_at(self) -> int:
        return self.cursor - self._move_counts[self.cursor :: -1].index(0)
