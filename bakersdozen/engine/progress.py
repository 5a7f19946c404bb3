"""Tell moves that get somewhere from moves that go in circles.

A *shift* is a move that can be played straight back. Every other move is *progress*.
"""

from collections import deque
from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from bakersdozen.engine.moves import Move, Spot
from bakersdozen.engine.position import Column, Position

#: Positions to try through empty columns before giving the game the benefit of the doubt.
_ROOM_SEARCH_LIMIT = 60


class DeadEnd(Enum):
    NO_MOVES = auto()
    CIRCLES = auto()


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
    return list(_direct_openings(position)) or _openings_through_room(position)


def _is_shift(position: Position, column: Column, move: Move) -> bool:
    if move.target is Spot.FOUNDATION:
        return False
    if len(column) > 1:
        return column[-2].rank == move.card.rank + 1
    return move.target is Spot.EMPTY or move.card.rank in position.rules.fillers


def _direct_openings(position: Position) -> Iterator[Opening]:
    """Dig down each column's top run.

    A shift between two cards leaves the ranks on top as they were, so no shift in another
    column can help: one pass over each column is exact.
    """
    legal = list(position.legal_moves())
    for number, column in enumerate(position.columns):
        reached, moves = position, legal
        dug: list[Move] = []
        while column:
            own = [move for move in moves if move.card == column[-1]]
            shifts = [move for move in own if _is_shift(reached, column, move)]
            for move in own:
                if move not in shifts:
                    yield Opening(len(dug), dug[0] if dug else move)
            if not shifts:
                break
            dug.append(min(shifts, key=lambda move: move.target is Spot.EMPTY))
            reached = reached.play(dug[-1])
            column, moves = reached.columns[number], list(reached.legal_moves())


def _openings_through_room(position: Position) -> list[Opening]:
    """Where any card may fill an empty column, clearing one first can open a way."""
    if len(position.rules.fillers) <= 1:
        return []
    seen = {frozenset(position.columns)}
    queue = deque((Opening(1, move), position.play(move)) for move in position.legal_moves())
    while queue:
        opening, reached = queue.popleft()
        if (key := frozenset(reached.columns)) in seen:
            continue
        seen.add(key)
        if len(seen) > _ROOM_SEARCH_LIMIT or any(_direct_openings(reached)):
            return [opening]
        further = Opening(opening.shifts + 1, opening.move)
        queue.extend((further, reached.play(move)) for move in reached.legal_moves())
    return []
