"""The daily deal, and the calendar of days played."""

import re
from datetime import UTC, date, datetime, time, timedelta
from enum import StrEnum
from functools import cache
from typing import NamedTuple

from bakersdozen.engine.errors import BadInput, excerpt
from bakersdozen.engine.rules import BAKERS_DOZEN, RuleSet
from bakersdozen.play.tables import read_table

FIRST_DAY = date(2020, 1, 1)
LAST_DAY = date(2099, 12, 31)
ONE_DAY = timedelta(days=1)


def daily_number(day: date) -> int:
    """The day's deal: its date, unless that deal has no known win."""
    if not FIRST_DAY <= day <= LAST_DAY:
        raise BadInput(
            "There is no daily deal for {day}: they run from {first} to {last}.",
            day=day,
            first=FIRST_DAY,
            last=LAST_DAY,
        )
    return _exceptions().get(day.isoformat(), int(f"{day:%Y%m%d}"))


def check_has_daily(rules: RuleSet) -> None:
    if rules != BAKERS_DOZEN:
        raise BadInput("Only Baker's Dozen has a daily deal.")


def check_is_out(day: date, today: date) -> date:
    """The day, if its deal can be played. Raises BadInput."""
    daily_number(day)
    if day > today:
        raise BadInput("The deal for {day} is not out yet.", day=day)
    return day


def parse_day(text: str) -> date:
    if found := re.fullmatch(r"\s*([0-9]{4})-([0-9]{1,2})-([0-9]{1,2})\s*", text):
        try:
            return date(*map(int, found.groups()))
        except ValueError:
            raise BadInput("{text} is not a day in the calendar.", text=text.strip()) from None
    #: Use your own letters for year, month and day, but keep their order and the hyphens.
    raise BadInput("“{text}” is not a date: write it as YYYY-MM-DD.", text=excerpt(text.strip()))


def until_next_deal(now: datetime) -> timedelta:
    return datetime.combine(now.astimezone(UTC).date() + ONE_DAY, time(), UTC) - now


@cache
def _exceptions() -> dict[str, int]:
    return {day: int(number) for day, number in read_table("daily.tsv")}


class DayMark(StrEnum):
    """How a day's deal went. A better mark sorts later, and is never replaced by a worse."""

    UNPLAYED = "0"
    TRIED = "1"
    WON_LATER = "2"
    WON_ON_THE_DAY = "3"


class DayBest(NamedTuple):
    """A day's win in the fewest moves, and of those the fastest."""

    moves: int
    par: int | None
    seconds: float


class Calendar:
    def __init__(
        self, months: dict[str, str] | None = None, bests: dict[str, str] | None = None
    ) -> None:
        #: From ``YYYY-MM`` to 31 marks.
        self.months = dict(months or {})
        #: From ``YYYY-MM`` to ``day:moves:par:seconds`` for each day won. It is kept as text so
        #: that years of them cost nothing at start.
        self.bests = dict(bests or {})

    def __getitem__(self, day: date) -> DayMark:
        return DayMark(self._month(day)[day.day - 1])

    def mark(self, day: date, mark: DayMark) -> None:
        month = self._month(day)
        best = max(mark, self[day])
        self.months[day.isoformat()[:7]] = month[: day.day - 1] + best + month[day.day :]

    def streak(self, today: date) -> int:
        """Days in a row won on the day. Today does not break it while there is still time."""
        day = today if self[today] is DayMark.WON_ON_THE_DAY else today - ONE_DAY
        days = 0
        while self[day - days * ONE_DAY] is DayMark.WON_ON_THE_DAY:
            days += 1
        return days

    def best_streak(self) -> int:
        best = run = 0
        last = None
        for month, marks in sorted(self.months.items()):
            first = date.fromisoformat(f"{month}-01").toordinal()
            for day in (
                first + n for n, mark in enumerate(marks) if mark == DayMark.WON_ON_THE_DAY
            ):
                run, last = run + 1 if last == day - 1 else 1, day
                best = max(best, run)
        return best

    def is_complete(self, year: int, month: int) -> bool:
        """Whether every day of the month is won, on the day or later."""
        first = date(year, month, 1)
        days = ((first + 31 * ONE_DAY).replace(day=1) - first).days
        return min(self._month(first)[:days]) >= DayMark.WON_LATER

    def best(self, day: date) -> DayBest | None:
        if not (text := self._bests(day).get(day.day)):
            return None
        _, moves, par, seconds = text.split(":")
        return DayBest(int(moves), int(par) or None, float(seconds))

    def note_win(self, day: date, win: DayBest) -> None:
        before = self.best(day) or win
        best = min(before, win, key=lambda each: (each.moves, each.seconds))
        par = best.par or before.par or win.par or 0
        bests = self._bests(day) | {day.day: f"{day.day}:{best.moves}:{par}:{best.seconds:.1f}"}
        self.bests[day.isoformat()[:7]] = " ".join(bests[each] for each in sorted(bests))

    def merge(self, other: "Calendar") -> None:
        for month, marks in other.months.items():
            first = date.fromisoformat(f"{month}-01")
            self.months[month] = "".join(map(max, marks, self._month(first)))
            for day in (first + n * ONE_DAY for n in range(31)):
                if best := other.best(day):
                    self.note_win(day, best)

    def _bests(self, day: date) -> dict[int, str]:
        texts = self.bests.get(day.isoformat()[:7], "").split()
        return {int(text.partition(":")[0]): text for text in texts}

    def _month(self, day: date) -> str:
        return self.months.get(day.isoformat()[:7], DayMark.UNPLAYED * 31)
