"""Find a short win from every position of a won game, with a fixed amount of work."""

from collections.abc import Sequence

from bakersdozen.engine.moves import Move
from bakersdozen.engine.position import Position
from bakersdozen.solver.checks import checked_win
from bakersdozen.solver.decide import collector_paused
from bakersdozen.solver.encoding import FOUNDATION, Layout, Step, to_moves, to_steps
from bakersdozen.solver.replay import replay
from bakersdozen.solver.shorten import improve, shorten
from bakersdozen.solver.verdict import Poll

#: The width of the beam that checks a move which seems costly.
_WIDTH = 16
#: The most beams for one game. A careless win needs about 15.
_BEAMS = 60


def best_finishes(
    trail: Sequence[Position], moves: Sequence[Move], known: Sequence[Move], cancelled: Poll
) -> list[tuple[Move, ...]] | None:
    """A win from each position, at most one move longer than the next. None if cancelled.

    ``known`` is a win from the start, or empty. The first win is no longer than that.
    """
    game = _Game([Layout.of(position) for position in trail], to_steps(moves), cancelled)
    with collector_paused():
        game.carry_back()
        game.offer(0, to_steps(known or moves))
        game.search(0)
        while game.carry_forward():
            game.carry_back()
    if cancelled():
        return None
    return [checked_win(at, to_moves(line)) for at, line in zip(trail, game.best, strict=True)]


class _Game:
    """The positions of a game, each with the shortest win found so far."""

    def __init__(self, layouts: list[Layout], steps: list[Step], stop: Poll) -> None:
        self._layouts, self._steps, self._stop = layouts, steps, stop
        self.best: list[list[Step]] = [[] for _ in layouts]
        self._searched: set[Layout] = set()

    def offer(self, at: int, line: list[Step]) -> bool:
        """Keep the win if it is shorter. A tie keeps the old one, which is nearer the player's."""
        is_shorter = not self.best[at] or len(line) < len(self.best[at])
        if is_shorter:
            self.best[at] = line
        return is_shorter

    def search(self, at: int) -> bool:
        """Try a beam, once for each position. Returns whether it found a shorter win."""
        layout = self._layouts[at]
        if layout in self._searched or len(self._searched) >= _BEAMS:
            return False
        self._searched.add(layout)
        return self.offer(at, improve(layout, self.best[at], [(_WIDTH, 0)], self._stop))

    def carry_back(self) -> None:
        """Offer each position the player's move and then the next position's win, shortened."""
        for at, step in reversed(list(enumerate(self._steps))):
            line = [step, *self.best[at + 1]]
            if self.offer(at, line) and step[1] != FOUNDATION:
                self.offer(at, shorten(self._layouts[at], line, self._stop))

    def carry_forward(self) -> bool:
        """Try to clear each move that seems costly. Returns whether any win got shorter."""
        improved = False
        for at, step in enumerate(self._steps):
            if self._is_costly(at) and not self._stop():
                for line in _without(self.best[at], step):
                    if mended := replay(self._layouts[at + 1], line):
                        improved |= self.offer(at + 1, mended)
                if self._is_costly(at):
                    improved |= self.search(at + 1)
        return improved

    def _is_costly(self, at: int) -> bool:
        return len(self.best[at + 1]) >= len(self.best[at])


def _without(line: list[Step], made: Step) -> list[list[Step]]:
    """Ways to go on with a line after a move: as it is, or without one move of that card."""
    same_card = [at for at, step in enumerate(line) if step[0] == made[0] and step[1] != FOUNDATION]
    return [*(line[:at] + line[at + 1 :] for at in same_card), line]
