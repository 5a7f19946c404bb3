"""What finished games add up to. Its size does not grow with the number of games."""

from collections import defaultdict
from dataclasses import dataclass, field

from bakersdozen.play.daily import Calendar, DayMark
from bakersdozen.play.result import Result

#: Wins are sorted by the minute, with one last place for all that took longer.
MINUTES = 30
_TREND_POINTS = 64


@dataclass
class Statistics:
    """One rule set's figures."""

    played: int = 0
    won: int = 0
    unassisted: int = 0
    streak: int = 0
    best_streak: int = 0
    best_time: float | None = None
    wins_by_minute: list[int] = field(default_factory=lambda: [0] * (MINUTES + 1))
    #: Date, games played and games won so far, at evenly spaced games and at the last.
    trend: list[tuple[str, int, int]] = field(default_factory=list)

    @property
    def win_rate(self) -> float:
        return self.won / self.played if self.played else 0.0

    def count(self, result: Result) -> None:
        self.played += 1
        self.streak = self.streak + 1 if result.won else 0
        if result.won:
            self.won += 1
            self.unassisted += not result.assisted
            self.best_streak = max(self.best_streak, self.streak)
            if self.best_time is None or result.seconds < self.best_time:
                self.best_time = result.seconds
            self.wins_by_minute[min(int(result.seconds // 60), MINUTES)] += 1
        self._extend_trend(result)

    def _extend_trend(self, result: Result) -> None:
        spacing = self.trend[0][1] if self.trend else 1
        if self.trend and self.trend[-1][1] % spacing:
            self.trend.pop()
        elif len(self.trend) == _TREND_POINTS:
            del self.trend[::2]
        self.trend.append((result.ended.date().isoformat(), self.played, self.won))


@dataclass
class Tally:
    """Every rule set's statistics, by its id, and the daily calendar."""

    statistics: defaultdict[str, Statistics] = field(
        default_factory=lambda: defaultdict(Statistics)
    )
    calendar: Calendar = field(default_factory=Calendar)

    def count(self, result: Result) -> None:
        if not result.settled:
            self.statistics[result.rules.id].count(result)
        if result.day:
            won = DayMark.WON_ON_THE_DAY if result.on_the_day else DayMark.WON_LATER
            self.calendar.mark(result.day, won if result.won else DayMark.TRIED)
