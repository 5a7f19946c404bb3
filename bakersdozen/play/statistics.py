"""What one rule set's finished games add up to."""

from dataclasses import dataclass

from bakersdozen.play.result import Result


@dataclass
class Statistics:
    played: int = 0
    won: int = 0
    unassisted: int = 0
    streak: int = 0
    best_streak: int = 0
    best_time: float | None = None
    seconds_played: float = 0.0

    @property
    def win_rate(self) -> float:
        return self.won / self.played if self.played else 0.0

    def count(self, result: Result) -> None:
        """Add a game that ended after all those counted so far."""
        self.played += 1
        self.won += result.won
        self.unassisted += result.won and not result.assisted
        self.streak = self.streak + 1 if result.won else 0
        self.best_streak = max(self.best_streak, self.streak)
        self.seconds_played = round(self.seconds_played + result.seconds, 1)
        if result.can_set_best_time and (self.best_time is None or result.seconds < self.best_time):
            self.best_time = result.seconds

    def followed_by(self, later: "Statistics") -> "Statistics":
        """Return the figures of both sets of games. The streak is that of the later set."""
        best_times = [each.best_time for each in (self, later) if each.best_time is not None]
        return Statistics(
            self.played + later.played,
            self.won + later.won,
            self.unassisted + later.unassisted,
            later.streak,
            max(self.best_streak, later.best_streak),
            min(best_times, default=None),
            round(self.seconds_played + later.seconds_played, 1),
        )
