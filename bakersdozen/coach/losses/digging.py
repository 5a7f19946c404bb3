"""Short series of real moves that get one card moving."""

from collections.abc import Iterator
from heapq import heappop, heappush
from itertools import count

from bakersdozen.coach.losses.deadlock import parents, predecessors
from bakersdozen.engine.cards import Card
from bakersdozen.engine.moves import Move
from bakersdozen.engine.position import Position
from bakersdozen.solver.verdict import Poll


def ways_to_move(
    start: Position, card: Card, effort: int, stop: Poll
) -> Iterator[tuple[Move, ...]]:
    """Lines that end with the card's first move, roughly the shortest first."""
    order = count()
    queue: list[tuple[int, int, Position, tuple[Move, ...]]] = [(0, next(order), start, ())]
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


def _moves_left(position: Position, card: Card) -> int:
    """Guess the moves that a card needs: one for each card over it or over its nearest place."""
    depth = {each: at for column in position.columns for at, each in enumerate(reversed(column))}
    ways = [depth[parent] for parent in parents(position, card)]
    ways.append(sum(depth[lower] + 1 for lower in predecessors(position, card)))
    if card.rank in position.rules.fillers:
        ways.append(min(map(len, position.columns)))
    return depth[card] + min(ways)
