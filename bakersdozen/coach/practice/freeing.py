"""The ways to free one card, or to send it up, within a few moves. They may lose the game."""

from collections.abc import Iterator
from functools import cache

from bakersdozen.engine.cards import Card
from bakersdozen.engine.moves import Move
from bakersdozen.engine.position import Column, Position
from bakersdozen.solver.verdict import Poll

Line = tuple[Move, ...]


class Freeing:
    """A search that remembers its results. Once it is stopped, it finds nothing more."""

    def __init__(self, start: Position, card: Card, stop: Poll) -> None:
        self.start, self.card, self.stop = start, card, stop
        self._can_reach: dict[tuple[Position, int], bool] = {}
        self._choices: dict[tuple[Position, int], dict[Move, Position]] = {}
        self._known_work = cache(self.work_in)

    def work_in(self, column: Column) -> int:
        """The moves that this column's cards must make, if each finds a place at once."""
        return len(column) - column.index(self.card) - 1 if self.card in column else 0

    def distance(self, position: Position) -> int:
        """A number of moves that no way can beat. It is 0 only once the goal is reached."""
        return sum(map(self._known_work, position.columns))

    def in_the_way(self, position: Position) -> set[Card]:
        """The free cards that have to move."""
        return {column[-1] for column in position.columns if self._known_work(column)}

    def fewest(self, most: int, position: Position | None = None) -> int:
        """The fewest moves to the goal from the start or the position, or one over ``most``."""
        start = position or self.start
        return next((n for n in range(most + 1) if self.can_reach(start, n)), most + 1)

    def can_reach(self, position: Position, moves: int) -> bool:
        distance = self.distance(position)
        if not 0 < distance <= moves:
            return not distance
        if (position, moves) not in self._can_reach:
            following = map(position.play, self._hopeful_moves(position, moves))
            found = any(self.can_reach(after, moves - 1) for after in following)
            self._can_reach[position, moves] = found
        return self._can_reach[position, moves]

    def choices(self, position: Position, moves: int) -> dict[Move, Position]:
        """The first moves of the ways that take no more than so many, and where each leads."""
        if (position, moves) not in self._choices:
            played = ((move, position.play(move)) for move in self._hopeful_moves(position, moves))
            found = {move: after for move, after in played if self.can_reach(after, moves - 1)}
            self._choices[position, moves] = found
        return self._choices[position, moves]

    def ends(self, moves: int) -> dict[Position, Line]:
        """Where the ways of just so many moves end, and one way to each."""
        return {end: way for way, end in self._ways(self.start, moves) if len(way) == moves}

    def _ways(self, position: Position, moves: int) -> Iterator[tuple[Line, Position]]:
        if not self.distance(position):
            yield (), position
        elif not self.stop():
            for move, after in self.choices(position, moves).items():
                yield from (((move, *rest), end) for rest, end in self._ways(after, moves - 1))

    def _hopeful_moves(self, position: Position, moves: int) -> list[Move]:
        """The moves of the cards that are in the way and, with a move to spare, then the others."""
        in_the_way = self.in_the_way(position)
        legal = [] if self.stop() else list(position.legal_moves())
        others = legal if self.distance(position) < moves else []
        digging = [move for move in legal if move.card in in_the_way]
        return digging + [move for move in others if move.card not in in_the_way]


class Sending(Freeing):
    """The same search, whose goal is the card on its foundation."""

    def work_in(self, column: Column) -> int:
        work, lowest = 0, None
        for card in column:
            goes_up = card.suit == self.card.suit and card.rank <= self.card.rank
            must_leave = lowest is not None and not (goes_up and card < lowest)
            work += goes_up + must_leave
            if goes_up and not must_leave:
                lowest = card
        return work
