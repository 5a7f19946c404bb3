"""A finished game."""

from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from datetime import date, datetime, timedelta, timezone
from typing import NamedTuple

from bakersdozen.engine.deal import deal
from bakersdozen.engine.errors import BadInput
from bakersdozen.engine.notation import format_moves, parse_line
from bakersdozen.engine.record import Record
from bakersdozen.engine.rules import RuleSet
from bakersdozen.play.kinds import Help
from bakersdozen.play.move_history import Line, shared_moves

#: Shared by most results, and never changed.
NO_HELP: Counter[Help] = Counter()
#: A win in which the coach gave more moves than this cannot set the best time.
MOST_COACH_MOVES = 10


class Score(NamedTuple):
    """The figures of a win."""

    moves: int
    par: int | None
    seconds: float
    assisted: bool = False

    @property
    def over_par(self) -> int | None:
        return None if self.par is None else self.moves - self.par

    @property
    def stars(self) -> int:
        """One for a win, two if it had no help, and three if it also made par."""
        if self.assisted:
            return 1
        return 3 if self.par is not None and self.moves <= self.par else 2


class Result(NamedTuple):
    #: The game's id. Two results with one id are the same game.
    id: str
    rules: RuleSet
    number: int
    ended: datetime
    won: bool
    assisted: bool
    seconds: float
    #: The moves in notation, replayed only when the game is reviewed.
    line: str
    day: date | None = None
    on_the_day: bool = False
    #: Not counted on its own, because it was reset or is ``carried``.
    settled: bool = False
    #: Already counted in the carried totals.
    carried: bool = False
    par: int | None = None
    difficulty: str | None = None
    #: Empty in a result from release 1, even an assisted one.
    help: Counter[Help] = NO_HELP
    undos: int = 0
    seen_won: bool = False
    #: As ``format_side_lines`` writes them.
    side_lines: str = ""
    #: Minutes east of UTC, where and when it ended. Releases 1 and 2 did not record it.
    utc_offset: int | None = None
    #: None in a result from release 1 or 2, which did not count restarts.
    restarts: int | None = None
    coach_moves: int = 0
    #: The id of the profile in which it was played, if that is known.
    profile: str = ""
    #: Takes the place of ``ended`` in the history's order, if the clock went back afterwards.
    listed_at: datetime | None = None

    @property
    def place(self) -> datetime:
        """The time by which the history is sorted."""
        return self.listed_at or self.ended

    @property
    def is_reset(self) -> bool:
        return self.settled and not self.carried

    @property
    def score(self) -> Score | None:
        """None for a loss."""
        return Score(self.move_count, self.par, self.seconds, self.assisted) if self.won else None

    @property
    def stars(self) -> int:
        return score.stars if (score := self.score) else 0

    @property
    def move_count(self) -> int:
        return self.line.count(">")

    @property
    def local_date(self) -> date:
        """The player's own date when the game ended. An old result uses the machine's time zone."""
        zone = None if self.utc_offset is None else timezone(timedelta(minutes=self.utc_offset))
        try:
            return self.ended.astimezone(zone).date()
        except (OverflowError, OSError, ValueError):  # A clock that was wrong by centuries.
            return self.ended.date()

    @property
    def can_set_best_time(self) -> bool:
        return self.won and not self.seen_won and self.coach_moves <= MOST_COACH_MOVES

    def record(self) -> Record:
        start = deal(self.number, self.rules)
        return Record(start, self.number, parse_line(start, self.line))

    def side_records(self) -> list[Record]:
        """The lines that the player left behind. One that cannot be replayed is left out."""
        start = deal(self.number, self.rules)
        main = self.line.split()
        records = []
        for text in filter(None, self.side_lines.split(",")):
            shared, _, rest = text.partition(":")
            with suppress(BadInput):
                moves = parse_line(start, " ".join([*main[: int(shared)], rest]))
                records.append(Record(start, self.number, moves))
        return records


def format_side_lines(lines: Iterable[Line], main: Line) -> str:
    """``12:7H>8S AS>F,30:…``: how many moves each shares with the main line, then its own."""
    texts = []
    for line in lines:
        shared = shared_moves(line, main)
        texts.append(f"{shared}:{format_moves(line[shared:])}")
    return ",".join(texts)
