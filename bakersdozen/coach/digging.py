"""Short series of real moves that get one card moving."""

from collections.abc import Iterator
from heapq import heappop, heappush
from itertools import count

from bakersdozen.coach.budget import Stop
from bakersdozen.coach.deadlock import parents, predecessors
from bakersdozen.engine.cards import Card
from bakersdozen.engine.moves import Move, Spot
from bakersdozen.engine.position import Position

Line = tuple[Move, ...]


def ways_to_move(start: Position, card: Card, effort: int, stop: Stop) -> Iterator[Line]:
    """Lines that end with the card's first move, roughly the shortest first."""
    order = count()
    queue: list[tuple[int, int, Position, Line]] = [(0, next(order), start, ())]
    seen = {frozenset(start.columns)}
    while queue and len(seen) < effort and not stop():
        _, _, position, line = heappop(queue)
        for move in position.legal_moves():
            if move.card == card:
                yield (*line, move)
            elif (key := frozenset((after := position.play(move)).columns)) not in seen:
                seen.add(key)
                cost = len(line) + 2 * _moves_left(after, card)
                heappush(queue, (cost, next(order), after, (*line, move)))


def bring_forward(start: Position, line: Line, last: int) -> tuple[Line, int]:
    """The same line, starting with only the moves that the one at ``last`` depends on.

    Also gives how many those are. Moves that share no pile can be played in either order.
    """
    touched = []
    position = start
    for move in line[: last + 1]:
        after = position.play(move)
        piles: set[object] = {position.pile_of(move.card), after.pile_of(move.card)}
        if move.target is Spot.EMPTY:  # Which column that is depends on all the others.
            piles.update(position.piles)
        touched.append(piles)
        position = after
    needed: set[object] = set(touched[last])
    first = {last}
    for at in reversed(range(last)):
        if touched[at] & needed:
            needed |= touched[at]
            first.add(at)
    order = sorted(range(len(line)), key=lambda at: at not in first)
    return tuple(line[at] for at in order), len(first)


def _moves_left(position: Position, card: Card) -> int:
    """A guess: the cards on top of it, and those on top of the nearest place for it."""
    depth = {each: at for column in position.columns for at, each in enumerate(reversed(column))}
    ways = [depth[parent] for parent in parents(position, card)]
    ways.append(sum(depth[lower] + 1 for lower in predecessors(position, card)))
    if card.rank in position.rules.fillers:
        ways.append(min(map(len, position.columns)))
    return depth[card] + min(ways)
