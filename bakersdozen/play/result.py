"""A finished game."""

from datetime import date, datetime
from typing import NamedTuple

from bakersdozen.engine.deal import deal
from bakersdozen.engine.notation import parse_line
from bakersdozen.engine.record import Record
from bakersdozen.engine.rules import RuleSet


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
    #: Left out when statistics are recounted: reset since, or in a total that is carried over.
    settled: bool = False

    @property
    def move_count(self) -> int:
        return self.line.count(">")

    def record(self) -> Record:
        start = deal(self.number, self.rules)
        return Record(start, self.number, parse_line(start, self.line))
