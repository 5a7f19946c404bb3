"""The clocks and the source of chance. They are passed in, so that tests need no patching."""

import random
import time
from collections.abc import Callable
from datetime import UTC, date, datetime
from typing import NamedTuple


class Environment(NamedTuple):
    monotonic: Callable[[], float] = time.monotonic
    now: Callable[[], datetime] = lambda: datetime.now(UTC)
    chance: random.Random = random.Random()

    def today(self) -> date:
        """The UTC date, which is the same for every player."""
        return self.now().astimezone(UTC).date()
