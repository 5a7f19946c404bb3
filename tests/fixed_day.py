"""The game's command, on a fixed day, so that no test depends on the day that it is run."""

import sys
from datetime import UTC, datetime

from bakersdozen.play import clock

NOW = datetime(2026, 7, 26, 12, tzinfo=UTC)
COMMAND = (sys.executable, "-P", __file__)


class FixedDay(datetime):
    """Stands in for ``datetime`` in the one module that reads the system's date."""

    @classmethod
    def now(cls, tz=None):
        return NOW.astimezone(tz)


if __name__ == "__main__":
    from bakersdozen.cli import main

    clock.datetime = FixedDay
    sys.exit(main())
