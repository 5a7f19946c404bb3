"""Tell moves that get somewhere from moves that go in circles.

A *shift* is a move that can be played straight back. Every other move is *progress*.
"""

from collections import deque
from collections.abc import Iterator
from enum import Enum, auto
from functools import cache
from typing import NamedTuple

from bakersdozen.engine.moves import Move, Spot
from bakersdozen.engine.position import Column, Position

#: Positions to try through empty columns. Beyond this there is room to spare, and any move
#: gets the benefit of the doubt.
_ROOM_SEARCH_LIMIT = 250


class DeadEnd(Enum):
    NO_MOVES = auto()
    CIRCLES = auto()


class _Kind(Enum):
    PROGRESS = auto()
    #: A shift from one card to another.
    SHIFT = auto()
    #: A shift into or out of an empty column.
    ROOM = auto()


class Opening(NamedTuple):
    """A move that is progress, or the first of ``shifts`` shifts that lead to some."""

    shifts: int
    move: Move


def dead_end(position: Position) -> DeadEnd | None:
    """Why the game cannot go on, if that is certain."""
    if position.is_won:
        return None
    if not any(position.legal_moves()):
        return DeadEnd.NO_MOVES
    return None if openings(position) else DeadEnd.CIRCLES


def openings(position: Position) -> list[Opening]:
    """The ways forward. Empty only when no series of moves makes progress."""
    reachable = list(_dig(position))
    found = [opening for opening, kind in reachable if kind is _Kind.PROGRESS]
    if not any(kind is _Kind.ROOM for _, kind in reachable):
        return found
    nearest = found or _search_through_room(position)
    if nearest == []:
        return []
    # A shift can be played back, so if any way forward exists, every move starts one.
    return [
        *(nearest or ()),
        *(Opening(_ROOM_SEARCH_LIMIT, move) for move in position.legal_moves()),
    ]


def _kind(position: Position, column: Column, move: Move) -> _Kind:
    if move.target is Spot.FOUNDATION:
        return _Kind.PROGRESS
    if len(column) == 1:
        return _Kind.ROOM if move.card.rank in position.rules.fillers else _Kind.PROGRESS
    if column[-2].rank != move.card.rank + 1:
        return _Kind.PROGRESS
    return _Kind.ROOM if move.target is Spot.EMPTY else _Kind.SHIFT


def _dig(position: Position) -> Iterator[tuple[Opening, _Kind]]:
    """The moves that digging down each column leads to.

    A shift between cards leaves the ranks on top as they were, so none in another column can
    help. Unless room comes into it, one pass over each column therefore misses nothing.
    """
    legal = list(position.legal_moves())
    for number, column in enumerate(position.columns):
        reached, moves = position, legal
        dug: list[Move] = []
        while column:
            own = {move: _kind(reached, column, move) for move in moves if move.card == column[-1]}
            for move, kind in own.items():
                yield Opening(len(dug), dug[0] if dug else move), kind
            shifts = [move for move, kind in own.items() if kind is not _Kind.PROGRESS]
            if not shifts:
                break
            dug.append(shifts[0])  # An empty column is offered last.
            reached = reached.play(shifts[0])
            column, moves = reached.columns[number], list(reached.legal_moves())


def _search_through_room(position: Position) -> list[Opening] | None:
    """Clearing or filling a column changes the ranks on top, so here every order is tried.

    Gives None if there are too many.
    """

    @cache
    def outline(column: Column) -> tuple[int, ...]:
        """All that matters until progress is made: the top run's ranks, and what can be banked."""
        base = len(column) - 1
        while base > 0 and column[base - 1].rank == column[base].rank + 1:
            base -= 1
        return base > 0, *(2 * card.rank + position.can_bank(card) for card in column[base:])

    seen = {tuple(sorted(map(outline, position.columns)))}
    queue: deque[tuple[Opening | None, Position]] = deque([(None, position)])
    while queue:
        way, reached = queue.popleft()
        under = {column[-1]: column for column in reached.columns if column}
        for move in reached.legal_moves():
            kind = _kind(reached, under[move.card], move)
            if way and kind is _Kind.PROGRESS:
                return [way]
            if len(seen) > _ROOM_SEARCH_LIMIT:
                return None
            after = reached.play(move)
            if (key := tuple(sorted(map(outline, after.columns)))) not in seen:
                seen.add(key)
                queue.append(
                    (Opening(way.shifts + 1, way.move) if way else Opening(1, move), after)
                )
    return []
