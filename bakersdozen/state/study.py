"""A game under review: the line that was played, and the mistakes on it and beside it."""

from collections.abc import Sequence
from typing import NamedTuple

from bakersdozen.engine.moves import Move
from bakersdozen.engine.position import Position
from bakersdozen.engine.record import Record
from bakersdozen.solver.verdict import Review, Verdict


class Line(NamedTuple):
    """Moves from the start, with a verdict for each position. None is not yet known."""

    record: Record
    verdicts: tuple[Verdict, ...] | None = None

    @classmethod
    def winning(cls, record: Record) -> "Line":
        return cls(record, (Verdict.WINNABLE,) * (len(record.moves) + 1))


class Loss(NamedTuple):
    """The first position of a line that is proved lost."""

    line: Line
    #: How many of the line's moves lead to it.
    number: int
    #: False if the game was lost from the start, or the position before is undecided.
    has_losing_move: bool = True

    @property
    def move(self) -> Move | None:
        return self.line.record.moves[self.number - 1] if self.has_losing_move else None

    @property
    def moves_before(self) -> tuple[Move, ...]:
        """Those that lead to the position before the losing move, or else to the lost one."""
        return self.line.record.moves[: self.number - self.has_losing_move]

    @property
    def before(self) -> Position:
        return self.line.record.start.play_all(self.moves_before)


class Study(NamedTuple):
    played: Line
    #: In the order of their move numbers. A mistake that was made twice is here once.
    losses: tuple[Loss, ...] = ()
    #: Every position of every line is proved winnable.
    is_faultless: bool = False

    @classmethod
    def of(cls, records: Sequence[Record], reviews: Sequence[Review]) -> "Study":
        """The first record is the game as played, and the others are lines that it left."""
        lines = [Line(each, review.verdicts) for each, review in zip(records, reviews, strict=True)]
        losses: dict[tuple[Position, Move | None], Loss] = {}
        for line, review in zip(lines, reviews, strict=True):
            if review.losing_move:
                loss = Loss(line, review.losing_move)
            elif line is lines[0] and Verdict.LOST in review.verdicts:
                loss = Loss(line, review.verdicts.index(Verdict.LOST), has_losing_move=False)
            else:
                continue
            losses.setdefault((loss.before, loss.move), loss)
        ordered = tuple(sorted(losses.values(), key=lambda loss: loss.number))
        return cls(lines[0], ordered, all(r.verdicts[-1] is Verdict.WINNABLE for r in reviews))

    @property
    def mistakes_beside(self) -> dict[int, Loss]:
        """Those that were taken back, by the move at which they left the game as played."""
        undone = (loss for loss in reversed(self.losses) if loss.line is not self.played)
        return {self.branch(loss.line): loss for loss in undone}

    def main_loss(self) -> Loss | None:
        """The one that was never taken back, or else the first."""
        return min(self.losses, key=lambda loss: loss.line is not self.played, default=None)

    def latest_loss(self) -> Loss | None:
        """The one that was never taken back, or else the one nearest to where the game stands."""
        return max(self.losses, key=self._nearness, default=None)

    def branch(self, line: Line) -> int:
        """How many moves a line has in common with the game as played."""
        return shared_moves(self.played.record.moves, line.record.moves)

    def _nearness(self, loss: Loss) -> tuple[bool, int, int]:
        return loss.line is self.played, self.branch(loss.line), -loss.number


def shared_moves(one: Sequence[Move], other: Sequence[Move]) -> int:
    pairs = enumerate(zip(one, other, strict=False))
    return next((at for at, (a, b) in pairs if a != b), min(len(one), len(other)))
