"""What a launch asks the window to do."""

from datetime import date
from typing import NamedTuple

from bakersdozen.engine.record import Record
from bakersdozen.engine.rules import RuleSet


class LaunchRequest(NamedTuple):
    """With nothing set, the window resumes or deals."""

    rules: RuleSet | None = None
    number: int | None = None
    daily: bool = False
    record: Record | None = None
    #: With ``daily``: which day's deal, if it may not be today's.
    day: date | None = None
