"""The game's clock, the machine's time zone, and the sources of time and chance."""

import random
import time
from collections.abc import Callable, Iterable, Iterator
from datetime import UTC, date, datetime, timedelta
from typing import NamedTuple

#: Some systems' monotonic time runs on through sleep. A running clock is read every second,
#: so a longer gap than this between two readings was sleep.
_SLEEP = 10.0
_INSTANT = timedelta(microseconds=1)


class Clock:
    def __init__(self, monotonic: Callable[[], float], seconds: float = 0.0) -> None:
        self._monotonic = monotonic
        self._seconds = seconds
        self._read_at: float | None = None

    def read(self) -> float:
        if self._read_at is not None:
            now = self._monotonic()
            if now - self._read_at <= _SLEEP:
                self._seconds += now - self._read_at
            self._read_at = now
        return self._seconds

    def run(self, running: bool) -> None:
        self.read()
        self._read_at = self._monotonic() if running else None


def local_time(moment: datetime) -> datetime:
    """The moment in the machine's time zone, even if that has changed since the game started."""
    if hasattr(time, "tzset"):
        time.tzset()
    return moment.astimezone()


def move_before(latest_first: Iterable[datetime], moment: datetime) -> Iterator[datetime]:
    """Correct the times of events that are known to have happened before ``moment``.

    A clock that has gone back leaves past events in the future. This yields a new time for each of
    those, just before ``moment`` and in the same order, and stops at the first that needs none.
    """
    for recorded in latest_first:
        if recorded < moment:
            return
        moment -= _INSTANT
        yield moment


def format_time(seconds: float) -> str:
    """``3:07``, or ``1:03:07`` from an hour up."""
    minutes, second = divmod(int(seconds), 60)
    hours, minute = divmod(minutes, 60)
    return f"{hours}:{minute:02}:{second:02}" if hours else f"{minute}:{second:02}"


class Environment(NamedTuple):
    monotonic: Callable[[], float] = time.monotonic
    now: Callable[[], datetime] = lambda: datetime.now(UTC)
    chance: random.Random = random.Random()

    def today(self) -> date:
        """The UTC date, which is the same for every player."""
        return self.now().astimezone(UTC).date()
