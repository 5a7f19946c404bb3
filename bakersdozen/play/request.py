"""What a launch asks the window to do."""

from typing import NamedTuple

from bakersdozen.engine.record import Record
from bakersdozen.engine.rules import RuleSet


class Request(NamedTuple):
    """With nothing set, the window resumes or deals."""

    rules: RuleSet | None = None
    number: int | None = None
    daily: bool = False
    record: Record | None = None
