"""What a launch asks the window to do."""

from datetime import date
from typing import TYPE_CHECKING, NamedTuple

from bakersdozen.engine.record import Record
from bakersdozen.engine.rules import RuleSet
from bakersdozen.play.game import Challenge

if TYPE_CHECKING:  # It loads the board reader, which most starts do without.
    from bakersdozen.engine.shared_result import SharedDeal


class LaunchRequest(NamedTuple):
    """With nothing set, the window resumes or deals."""

    rules: RuleSet | None = None
    number: int | None = None
    daily: bool = False
    record: Record | None = None
    #: With ``daily``: which day's deal, if it may not be today's.
    day: date | None = None
    #: With ``number`` or ``daily``: a friend's score on that deal.
    challenge: Challenge | None = None

    @classmethod
    def for_shared(cls, shared: "SharedDeal") -> "LaunchRequest":
        """Return the request to play a friend's deal, against their score if it is known."""
        challenge = Challenge(*shared.win) if shared.win else None
        if shared.day:
            return cls(daily=True, day=shared.day, challenge=challenge)
        return cls(shared.rules, shared.number, challenge=challenge)
