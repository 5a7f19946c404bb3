"""Steps along a line of moves, by hand or by itself."""

from bakersdozen.engine.position import Position
from bakersdozen.engine.record import Record
from bakersdozen.models.model import Model


class Playback(Model):
    def __init__(self, record: Record, move: int) -> None:
        self._record, self._positions = record, record.start.trail(record.moves)
        #: How many of the moves lead to the position on show.
        self.move = move
        self.is_running = False

    @property
    def record(self) -> Record:
        return self._record

    @property
    def position(self) -> Position:
        return self._positions[self.move]

    @property
    def is_at_end(self) -> bool:
        return self.move == len(self._record.moves)

    def seek(self, move: int) -> None:
        self.move = min(max(move, 0), len(self._record.moves))
        self.is_running = False

    def step(self, moves: int) -> None:
        self.seek(self.move + moves)

    def toggle_running(self) -> None:
        was_running = self.is_running
        if self.is_at_end:
            self.seek(0)
        self.is_running = not was_running

    def tick(self) -> None:
        self.step(1)
        self.is_running = not self.is_at_end
