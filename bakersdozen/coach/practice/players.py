"""Simulated players, whose failures say how hard a drill is.

A player's *sight* is the most stuck cards that it notices. With more, it also looks further ahead.
"""

from functools import lru_cache
from random import Random

from bakersdozen.coach.habits import ranked
from bakersdozen.coach.losses.deadlock import deadlock, small_deadlock
from bakersdozen.coach.practice.freeing import Freeing
from bakersdozen.engine.position import Position

SIGHTS = (0, 2, 3, 4, 5, 6, 7, 8, 9, 10)
#: The points by which chance can sway a player who follows the habits.
_NOISE = 5


@lru_cache(maxsize=256)
def stuck_count(position: Position) -> int:
    """The size of a small plain deadlock, or 0."""
    return len(small_deadlock(position)) if deadlock(position) else 0


def by_haste(freeing: Freeing, limit: int, sight: int, random: Random) -> Position:
    """Where a player ends who thinks of the quickest ways first. With no sight, it is careless."""
    ends: list[Position] = []
    for length in range(1, limit + 1):
        if len(ends) <= 2 * sight:
            new = [end for end in freeing.ends(length) if end not in ends]
            ends += random.sample(new, len(new))
    return _first_hopeful(ends[: 1 + 2 * sight], sight, freeing)


def by_habit(freeing: Freeing, limit: int, sight: int, random: Random) -> Position:
    """Where a player ends who follows the habits, among the moves that can still free the card."""
    position = freeing.start
    for left in range(limit, 0, -1):
        if freeing.covers(position):
            choices = freeing.choices(position, left)
            liked = ranked(position, choices, random, noise=_NOISE)
            position = _first_hopeful([choices[move] for move in liked], sight, freeing)
    return position


def says_it_loses(after: Position, steps: int, sight: int) -> bool | None:
    """An answer to Safe or not, or None for a guess. ``steps`` free another card of the rank."""
    if 0 < stuck_count(after) <= sight:
        return True
    return False if steps <= (sight + 1) // 3 else None


def _first_hopeful(positions: list[Position], sight: int, freeing: Freeing) -> Position:
    hopeful = (
        e for e in positions if not sight or freeing.stop() or not 0 < stuck_count(e) <= sight
    )
    return next(hopeful, positions[0] if positions else freeing.start)
