"""What finished games add up to. Its size does not grow with the number of games."""

from collections import defaultdict
from dataclasses import dataclass, field
from typing import NamedTuple

from bakersdozen.play.daily import Calendar
from bakersdozen.play.result import Result

#: Wins are sorted by the minute, with one last place for all that took longer.
MINUTES = 30
_TREND_POINTS = 64


class OverPar(NamedTuple):
    """A run of wins that had a par."""

    #: The date of the last of them.
    day: str
    wins: int
    #: Their moves over par, in all. Beating par makes it less.
    moves: int

    @property
    def mean(self) -> float:
        return self.moves / self.wins

    def joined(self, later: "OverPar") -> "OverPar":
        return OverPar(later.day, self.wins + later.wins, self.moves + later.moves)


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
    #: Games played and won, of those whose difficulty was known.
    by_difficulty: dict[str, tuple[int, int]] = field(default_factory=dict)
    #: Oldest first, in runs of one length but for the last.
    over_par: list[OverPar] = field(default_factory=list)
    seconds_played: float = 0.0
    #: What a later release stored with them.
    unknown: dict[str, object] = field(default_factory=dict)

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
            if result.can_set_best_time and (
                self.best_time is None or result.seconds < self.best_time
            ):
                self.best_time = result.seconds
            self.wins_by_minute[minute_of(result)] += 1
            if result.par:
                self._extend_over_par(result, result.move_count - result.par)
        if result.difficulty:
            played, won = self.by_difficulty.get(result.difficulty, (0, 0))
            self.by_difficulty[result.difficulty] = played + 1, won + result.won
        self.seconds_played = round(self.seconds_played + result.seconds, 1)
        self._extend_trend(result)

    def withdraw_loss(self, loss: Result) -> None:
        """For a game that turns out to have been won elsewhere. Streaks cannot be taken back."""
        self.played -= 1
        self.seconds_played = max(round(self.seconds_played - loss.seconds, 1), 0)
        played, won = self.by_difficulty.pop(loss.difficulty or "", (0, 0))
        if loss.difficulty and (played := max(played - 1, won)):
            self.by_difficulty[loss.difficulty] = played, won

    def _extend_over_par(self, result: Result, moves: int) -> None:
        runs, win = self.over_par, OverPar(result.ended.date().isoformat(), 1, moves)
        if runs and runs[-1].wins < runs[0].wins:
            runs[-1] = runs[-1].joined(win)
            return
        if len(runs) == _TREND_POINTS:
            runs[:] = map(OverPar.joined, runs[::2], runs[1::2])
        runs.append(win)

    def _extend_trend(self, result: Result) -> None:
        spacing = self.trend[0][1] if self.trend else 1
        if self.trend and self.trend[-1][1] % spacing:
            self.trend.pop()
        elif len(self.trend) == _TREND_POINTS:
            del self.trend[::2]
        self.trend.append((result.ended.date().isoformat(), self.played, self.won))


def minute_of(win: Result) -> int:
    return min(int(win.seconds // 60), MINUTES)


@dataclass
class Tally:
    """Every rule set's statistics, by its id, and the daily calendar."""

    statistics: defaultdict[str, Statistics] = field(
        default_factory=lambda: defaultdict(Statistics)
    )
    calendar: Calendar = field(default_factory=Calendar)
    unknown: dict[str, object] = field(default_factory=dict)

    def count(self, result: Result) -> None:
        if not result.settled:
            self.statistics[result.rules.id].count(result)
        self.calendar.count(result)
