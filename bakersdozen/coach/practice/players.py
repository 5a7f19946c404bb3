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
#: The moves by which chance can sway a player who digs.
_WHIM = 2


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
        if freeing.distance(position):
            choices = freeing.choices(position, left)
            liked = ranked(position, choices, random, noise=_NOISE)
            position = _first_hopeful([choices[move] for move in liked], sight, freeing)
    return position


def by_digging(sending: Freeing, limit: int, sight: int, random: Random) -> Position:
    """Where a player ends who digs straight at the card. With more sight, it has more tries."""
    tries = (_dig(sending, limit, random) for _ in range(1 + sight // 2) if not sending.stop())
    return _first_hopeful([end for end in tries if not sending.distance(end)], sight, sending)


def says_it_loses(after: Position, steps: int, sight: int) -> bool | None:
    """An answer to Safe or not, or None for a guess. ``steps`` free another card of the rank."""
    if 0 < stuck_count(after) <= sight:
        return True
    return False if steps <= (sight + 1) // 3 else None


def _dig(sending: Freeing, limit: int, random: Random) -> Position:
    """Make the move that seems to bring the card nearest, until there are too few moves left."""
    position, left = sending.start, limit
    while 0 < sending.distance(position) <= left and (seeming := _prospects(sending, position)):
        position = min(seeming, key=lambda each: each[1] + _WHIM * random.random())[0]
        left -= 1
    return position


@lru_cache(maxsize=64)
def _prospects(sending: Freeing, position: Position) -> list[tuple[Position, int]]:
    """Where each move leads, and how far the goal then seems at a glance."""
    found, in_the_way = [], sending.in_the_way(position)
    for move in position.legal_moves():
        after = position.play(move)
        able, next_up = {each.card for each in after.legal_moves()}, sending.in_the_way(after)
        is_blocked = bool(next_up) and able.isdisjoint(next_up)
        doubts = is_blocked + (move.card not in in_the_way)
        found.append((after, sending.distance(after) + doubts))
    return found


def _first_hopeful(positions: list[Position], sight: int, freeing: Freeing) -> Position:
    def seems_lost(position: Position) -> bool:
        return sight > 0 and not freeing.stop() and 0 < stuck_count(position) <= sight

    hopeful = (position for position in positions if not seems_lost(position))
    return next(hopeful, positions[0] if positions else freeing.start)
