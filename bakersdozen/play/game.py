"""A game in progress: what it counts for, the help that it had, and how it ends."""

import os
from collections import Counter
from dataclasses import dataclass, field
from datetime import date, datetime, timedelta

from bakersdozen.engine.autofinish import auto_finish
from bakersdozen.engine.deal import deal
from bakersdozen.engine.moves import Move
from bakersdozen.engine.notation import format_moves
from bakersdozen.engine.position import Position
from bakersdozen.engine.record import Record
from bakersdozen.engine.rules import BAKERS_DOZEN, RuleSet
from bakersdozen.play.clock import local_time
from bakersdozen.play.daily import ONE_DAY, daily_number
from bakersdozen.play.kinds import TRAITS, GameKind, Help, Outcome, Traits
from bakersdozen.play.move_history import RESTART, MoveHistory
from bakersdozen.play.result import Result, format_side_lines


@dataclass(frozen=True)
class Challenge:
    """A friend's score on the same deal. A shared result may lack any part of it."""

    moves: int | None = None
    seconds: float | None = None
    stars: int | None = None


@dataclass(eq=False)
class Game(MoveHistory):
    kind: GameKind = GameKind.OPENED
    #: Only the game's own methods change it.
    outcome: Outcome = Outcome.OPEN
    #: The day whose daily deal this is.
    day: date | None = None
    #: The game can be won on the day: it was dealt then, and its solution has not been watched.
    dealt_on_the_day: bool = False
    puzzle: str | None = None
    id: str = field(default_factory=lambda: os.urandom(8).hex())
    help: Counter[Help] = field(default_factory=Counter)
    undos: int = 0
    #: How many of its moves the coach gave, by hints or by "Play from here".
    coach_moves: int = 0
    par: int | None = None
    difficulty: str | None = None
    #: The deal was won or watched before, so this game cannot set the best time.
    seen_won: bool = False
    #: How many moves the game came with. The clock did not time those.
    head_start: int = 0
    seconds: float = 0.0
    #: The marked position, as the moves that lead to it from the start. It may be on any line.
    bookmark: tuple[Move, ...] | None = None
    challenge: Challenge | None = None

    @classmethod
    def dealt(cls, number: int, rules: RuleSet = BAKERS_DOZEN) -> "Game":
        return cls(deal(number, rules), number, GameKind.ORDINARY)

    @classmethod
    def daily(cls, day: date, today: date) -> "Game":
        number = daily_number(day)
        return cls(deal(number), number, GameKind.DAILY, day=day, dealt_on_the_day=day == today)

    @classmethod
    def opened(cls, record: Record) -> "Game":
        return cls._from_record(record, GameKind.OPENED)

    @classmethod
    def retry(cls, record: Record) -> "Game":
        """Practice that goes on from the record's moves, which can be undone."""
        return cls._from_record(record, GameKind.RETRY)

    @classmethod
    def for_puzzle(cls, puzzle_id: str, start: Position) -> "Game":
        return cls(start, kind=GameKind.PUZZLE, puzzle=puzzle_id)

    @classmethod
    def _from_record(cls, record: Record, kind: GameKind) -> "Game":
        game = cls(record.start, record.number, kind, head_start=len(record.moves))
        game.extend((move,) for move in record.moves)
        game.cursor = len(game.steps)
        if game.position.is_won:
            game.outcome = Outcome.OPENED_WON
        return game

    @property
    def traits(self) -> Traits:
        return TRAITS[self.kind]

    @property
    def counts(self) -> bool:
        """False for practice, which the statistics ignore."""
        return self.traits.counts

    @property
    def over(self) -> bool:
        """Whether the game has ended. It may still be explored, but it never counts again."""
        return self.outcome is not Outcome.OPEN

    @property
    def assisted(self) -> bool:
        return any(self.help.values())

    @property
    def under_way(self) -> bool:
        """Whether the game counts and has begun, so that replacing it must end it first."""
        return self.counts and self.touched and not self.over

    @property
    def as_good_as_won(self) -> bool:
        """Whether banking alone would win the game."""
        return self.position.play_all(auto_finish(self.position)).is_won

    @property
    def at_stake(self) -> bool:
        """Whether ending this game now would be a loss."""
        return self.under_way and not self.as_good_as_won

    def end(self, now: datetime) -> Result | None:
        """End the game. Returns its result, or None if it is practice or had ended already.

        If banking alone would win it, the last cards go up first, as one step.
        """
        if self.over:
            return None
        if self.as_good_as_won and not self.position.is_won:
            self.extend([auto_finish(self.position)])
            self.cursor += 1
        # Rounded down, as the clock shows it, so that every place gives the same time.
        self.seconds = int(self.seconds * 10) / 10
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
            seconds=self.seconds,
            line=format_moves(moves),
            day=self.day,
            on_the_day=self.dealt_on_the_day and in_time,
            par=self.par,
            difficulty=self.difficulty,
            help=+self.help,
            undos=self.undos,
            seen_won=self.seen_won,
            side_lines=format_side_lines(self.side_lines(), moves),
            utc_offset=(local_time(now).utcoffset() or timedelta()) // timedelta(minutes=1),
            restarts=self.steps.count(RESTART),
            coach_moves=self.coach_moves,
        )

    def end_elsewhere(self) -> None:
        if not self.over:
            self.outcome = Outcome.ENDED_ELSEWHERE
