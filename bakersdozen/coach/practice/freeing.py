"""The ways to free one card within a few moves, whether or not they lose the game."""

from collections.abc import Iterator

from bakersdozen.engine.cards import Card
from bakersdozen.engine.moves import Move
from bakersdozen.engine.position import Position
from bakersdozen.solver.verdict import Poll

Line = tuple[Move, ...]


class Freeing:
    """A search that remembers its results. Once it is stopped, it finds nothing more."""

    def __init__(self, start: Position, card: Card, stop: Poll) -> None:
        self.start, self.stop = start, stop
        self._column = start.pile_of(card).number
        self._height = start.columns[self._column].index(card) + 1
        self._known: dict[tuple[Position, int], dict[Move, Position]] = {}

    def covers(self, position: Position) -> int:
        return len(position.columns[self._column]) - self._height

    def fewest(self, most: int) -> int:
        """The fewest moves that free the card, or one more than ``most``."""
        return next((n for n in range(most + 1) if self._can_free(self.start, n)), most + 1)

    def choices(self, position: Position, moves: int) -> dict[Move, Position]:
        """The first moves of the ways that take no more than so many, and where each leads."""
        if (position, moves) not in self._known:
            legal = [] if self.stop() else list(position.legal_moves())
            if self.covers(position) == moves:  # There is no move to spare.
                legal = [move for move in legal if move.card == position.columns[self._column][-1]]
            played = ((move, position.play(move)) for move in legal)
            found = {move: after for move, after in played if self._can_free(after, moves - 1)}
            self._known[position, moves] = found
        return self._known[position, moves]

    def ends(self, moves: int) -> dict[Position, Line]:
        """Where the ways of just so many moves end, and one way to each."""
        return {end: way for way, end in self._ways(self.start, moves) if len(way) == moves}

    def _ways(self, position: Position, moves: int) -> Iterator[tuple[Line, Position]]:
        if not self.covers(position):
            yield (), position
        elif not self.stop():
            for move, after in self.choices(position, moves).items():
                yield from (((move, *rest), end) for rest, end in self._ways(after, moves - 1))

    def _can_free(self, position: Position, moves: int) -> bool:
        covers = self.covers(position)
        return not covers or (covers <= moves and bool(self.choices(position, moves)))
