"""What a player has practised, and the mistakes to practise. None of it is a game."""

import zlib
from collections import Counter
from collections.abc import Iterable
from datetime import datetime
from typing import NamedTuple

from bakersdozen.engine.board import format_one_line
from bakersdozen.engine.moves import Move
from bakersdozen.engine.position import Position
from bakersdozen.engine.rules import RuleSet

MOST_MISTAKES = 200
MOST_EXAMINED = 1000


class Attempt(NamedTuple):
    solved: bool = False
    tries: int = 0
    #: Once it is solved: whether it has only ever been solved with help.
    helped: bool = False

    def merged(self, other: "Attempt") -> "Attempt":
        best = max(self, other, key=lambda each: (each.solved, each.solved != each.helped))
        return best._replace(tries=max(self.tries, other.tries))


class Mistake(NamedTuple):
    rules: RuleSet
    number: int | None
    #: The position, still winnable, in which the move was made.
    position: Position
    move: Move
    #: The tip that it broke, if any.
    tip: str | None
    when: datetime

    @property
    def id(self) -> str:
        """The same on every machine, and unlike any shipped puzzle's."""
        text = f"{self.rules.id} {format_one_line(self.position)} {self.move}".encode()
        return f"mine-{zlib.crc32(text):08x}{zlib.adler32(text):08x}"


class Learning:
    def __init__(self) -> None:
        self.attempts: dict[str, Attempt] = {}
        #: Newest first.
        self.mistakes: list[Mistake] = []
        #: The games whose mistakes have been looked for, newest first.
        self.examined: list[str] = []
        #: Rises with every change, so that saving need not compare.
        self.changes = 0

    def attempt(self, puzzle_id: str) -> Attempt:
        return self.attempts.get(puzzle_id, Attempt())

    def note_try(self, puzzle_id: str) -> None:
        self._note(puzzle_id, Attempt(False, self.attempt(puzzle_id).tries + 1))

    def note_help(self, puzzle_id: str) -> None:
        """It marks a puzzle only until that is solved."""
        self._note(puzzle_id, Attempt(helped=True))

    def note_solved(self, puzzle_id: str, helped: bool = False) -> None:
        before = self.attempt(puzzle_id)
        self._note(puzzle_id, Attempt(True, 1, helped or (before.helped and not before.solved)))

    def has_examined(self, game_id: str) -> bool:
        return game_id in self.examined

    def add_mistakes(self, game_id: str, mistakes: Iterable[Mistake]) -> None:
        self._take([game_id, *self.examined], mistakes)

    def tip_counts(self) -> Counter[str]:
        """How many of the mistakes that are kept broke each tip."""
        return Counter(mistake.tip for mistake in self.mistakes if mistake.tip)

    def merge(self, other: "Learning") -> None:
        for puzzle_id, attempt in other.attempts.items():
            self._note(puzzle_id, attempt)
        self._take(self.examined + other.examined, other.mistakes)

    def _note(self, puzzle_id: str, attempt: Attempt) -> None:
        self.attempts[puzzle_id] = self.attempt(puzzle_id).merged(attempt)
        self.changes += 1

    def _take(self, examined: list[str], mistakes: Iterable[Mistake]) -> None:
        self.examined = list(dict.fromkeys(examined))[:MOST_EXAMINED]
        by_age = sorted([*self.mistakes, *mistakes], key=lambda each: each.when)
        latest = {mistake.id: mistake for mistake in by_age}
        ids = sorted(latest, key=lambda each: (latest[each].when, each), reverse=True)
        self.mistakes = [latest[each] for each in ids[:MOST_MISTAKES]]
        for forgotten in ids[MOST_MISTAKES:]:
            self.attempts.pop(forgotten, None)
        self.changes += 1
