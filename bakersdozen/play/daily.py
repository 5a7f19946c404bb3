"""The daily deal, and the calendar of days played."""

import re
from datetime import UTC, date, datetime, time, timedelta
from enum import StrEnum
from functools import cache
from typing import NamedTuple

from bakersdozen.engine.errors import BadInput, excerpt
from bakersdozen.engine.message import Message
from bakersdozen.engine.rules import BAKERS_DOZEN, RuleSet
from bakersdozen.play.clock import local_time
from bakersdozen.play.result import Result, Score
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
    """Give the day back if its deal can be played, or else raise BadInput."""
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


def next_deal_line(now: datetime) -> Message:
    #: {time} is a time of day where the player is, such as "17:00" or "5:00 PM".
    return Message("The next daily deal comes at {time}.", time=next_deal_at(now))


def next_deal_at(now: datetime) -> datetime:
    """When the daily deal next changes, in local time."""
    return local_time(datetime.combine(now.astimezone(UTC).date() + ONE_DAY, time(), UTC))


@cache
def _exceptions() -> dict[str, int]:
    return {day: int(number) for day, number in read_table("daily.tsv")}


class DayMark(StrEnum):
    """How a day's deal went. A better mark sorts later, and is never replaced by a worse."""

    UNPLAYED = "0"
    TRIED = "1"
    WON_LATER = "2"
    WON_ON_THE_DAY = "3"


class Day(NamedTuple):
    """What is known of one day's deal."""

    mark: DayMark = DayMark.UNPLAYED
    #: Its best win: without help if there is one, then the shortest, then the fastest.
    best: Score | None = None
    #: The player's own dates of its wins on the day.
    local_dates: frozenset[date] = frozenset()

    def merged(self, other: "Day") -> "Day":
        wins = [each.best for each in (self, other) if each.best]
        wins.sort(key=lambda each: (each.assisted, each.moves, each.seconds))
        par = next((each.par for each in wins if each.par), None)
        best = wins[0]._replace(par=par) if wins else None
        return Day(max(self.mark, other.mark), best, self.local_dates | other.local_dates)


class Calendar:
    """The daily deals that were played. Adding a result twice, or in any order, is harmless."""

    def __init__(self) -> None:
        self.days: dict[date, Day] = {}

    def __getitem__(self, day: date) -> DayMark:
        return self.days.get(day, Day()).mark

    def best(self, day: date) -> Score | None:
        return self.days.get(day, Day()).best

    def add(self, day: date, played: Day) -> None:
        self.days[day] = self.days[day].merged(played) if day in self.days else played

    def count(self, result: Result) -> None:
        """Add a finished game, if it is a daily one."""
        if result.day is None:
            return
        best = result.score
        if not result.won:
            self.add(result.day, Day(DayMark.TRIED))
        elif result.on_the_day:
            self.add(result.day, Day(DayMark.WON_ON_THE_DAY, best, frozenset([result.local_date])))
        else:
            self.add(result.day, Day(DayMark.WON_LATER, best))

    def merge(self, other: "Calendar") -> None:
        for day, played in other.days.items():
            self.add(day, played)

    def streak(self, now: datetime) -> int:
        """The daily streak, or 0 once a win now would no longer continue it."""
        today = now.astimezone(UTC).date()
        streaks = self._streaks()
        last = max((day for day in streaks if day <= today), default=None)
        alive = last and self._continues(last, today, frozenset([local_time(now).date()]))
        return streaks[last] if last and alive else 0

    def best_streak(self) -> int:
        return max(self._streaks().values(), default=0)

    def _streaks(self) -> dict[date, int]:
        """Each day won on the day, with the length of the streak up to it."""
        streaks: dict[date, int] = {}
        last = None
        for day in sorted(day for day in self.days if self[day] is DayMark.WON_ON_THE_DAY):
            goes_on = last and self._continues(last, day, self.days[day].local_dates)
            streaks[day] = streaks[last] + 1 if last and goes_on else 1
            last = day
        return streaks

    def _continues(self, last: date, day: date, local_dates: frozenset[date]) -> bool:
        """Whether no day is missed between two wins, by UTC or else by the player's own dates."""
        gaps = (new - old for new in local_dates for old in self.days[last].local_dates)
        return min([day - last, *gaps]) <= ONE_DAY
