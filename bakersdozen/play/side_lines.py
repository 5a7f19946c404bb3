"""Lines of play that a game left behind, kept so that its review can show their mistakes."""

from collections.abc import Iterable, Sequence

from bakersdozen.engine.moves import Move

#: Moves from a game's start.
Line = tuple[Move, ...]
MOST_LINES = 12
MOST_MOVES = 300


def begins(line: Line, opening: Line) -> bool:
    return line[: len(opening)] == opening


def shared_moves(one: Sequence[Move], other: Sequence[Move]) -> int:
    """How many opening moves two lines have in common."""
    pairs = enumerate(zip(one, other, strict=False))
    return next((at for at, (a, b) in pairs if a != b), min(len(one), len(other)))


def distinct(lines: Iterable[Line], current: Line) -> list[Line]:
    """Each line once, without those that are only the opening of another, or of ``current``."""
    unique = [line for line in dict.fromkeys(lines) if not begins(current, line)]
    return [
        line for line in unique if not any(each != line and begins(each, line) for each in unique)
    ]


class DroppedLines:
    """The latest few, oldest first. A judged line ends with the move that lost the game."""

    def __init__(self) -> None:
        self.lines: list[Line] = []
        self.judged: set[Line] = set()

    def __eq__(self, other: object) -> bool:
        return isinstance(other, DroppedLines) and vars(self) == vars(other)

    def add(self, line: Line) -> None:
        # What follows a losing move teaches nothing more.
        if any(begins(line, lost) for lost in self.judged):
            return
        self.lines = distinct([*self.lines, line], ())
        if len(self.lines) > MOST_LINES:
            # The newest is spared, or a dozen judged lines would keep every later one out.
            oldest = min(self.lines[:-1], key=self.judged.__contains__)
            self.lines.remove(oldest)
            self.judged.discard(oldest)

    def judge(self, line: Line, losing_move: int | None) -> None:
        if line not in self.lines:
            return
        at = self.lines.index(line)
        if losing_move:
            lost = self.lines[at] = line[:losing_move]
            self.judged.add(lost)
            kept = (each for each in self.lines if each == lost or not begins(each, lost))
            self.lines = distinct(kept, ())
        else:
            del self.lines[at]
        self.judged &= set(self.lines)
