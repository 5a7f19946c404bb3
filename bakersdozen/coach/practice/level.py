"""What the log of drill attempts shows: the player's level, and when failed drills return."""

from collections.abc import Iterable
from datetime import datetime, timedelta
from math import exp

from bakersdozen.coach.practice.drill import DrillAttempt

#: A level is the difficulty, from 0 to 100, of the drills that a player passes three times in four.
FIRST_LEVEL, AIM = 25, 0.75
#: With this much more difficulty, the odds of a pass are a third of what they were, or nearly.
_SPREAD = 20
#: How far one surprise moves the level. The first tries move it further, to find it soon.
_STEP, _FIRST_STEP, _SETTLING = 6, 16, 20
#: The wait after a failure, and after the first pass since. The second pass is the last.
_WAITS = (timedelta(days=1), timedelta(days=4))


def in_order(log: Iterable[DrillAttempt]) -> list[DrillAttempt]:
    """Oldest first, and the same on every machine."""
    return sorted(log, key=lambda attempt: (attempt.when, attempt.id))


def first_tries(log: Iterable[DrillAttempt]) -> list[DrillAttempt]:
    first: dict[str, DrillAttempt] = {}
    for attempt in in_order(log):
        first.setdefault(attempt.drill, attempt)
    return list(first.values())


def levels(log: Iterable[DrillAttempt]) -> list[tuple[datetime, int]]:
    """The level after each first try, oldest first. It moves as a chess rating does."""
    level, found = float(FIRST_LEVEL), []
    for count, attempt in enumerate(first_tries(log)):
        odds = AIM / (1 - AIM) * exp((level - min(max(attempt.difficulty, 0), 100)) / _SPREAD)
        step = _STEP + (_FIRST_STEP - _STEP) * max(0, 1 - count / _SETTLING)
        level = min(max(level + step * (attempt.passed - odds / (1 + odds)), 1), 100)
        found.append((attempt.when, round(level)))
    return found


def due_dates(log: Iterable[DrillAttempt]) -> dict[str, datetime]:
    """When each drill returns that was failed, and has not been passed twice since."""
    passes: dict[str, int] = {}
    due: dict[str, datetime] = {}
    for attempt in in_order(log):
        if not attempt.passed:
            passes[attempt.drill] = 0
        elif attempt.drill in due:
            passes[attempt.drill] += 1
        else:
            continue
        if passes[attempt.drill] < len(_WAITS):
            due[attempt.drill] = attempt.when + _WAITS[passes[attempt.drill]]
        else:
            del due[attempt.drill]
    return due


def has_come(due: datetime, now: datetime) -> bool:
    """Whether a drill may return. A date beyond the longest wait was set by a wrong clock."""
    return due <= now or due > now + max(_WAITS)
