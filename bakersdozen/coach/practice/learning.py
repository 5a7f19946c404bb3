"""What a player has practised and has yet to practise, and the level that this shows."""

import zlib
from collections import Counter
from collections.abc import Iterable, MutableMapping
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from math import exp
from typing import NamedTuple

from bakersdozen.coach.practice.drill import Drill, DrillAttempt
from bakersdozen.engine.board import format_one_line
from bakersdozen.engine.moves import Move
from bakersdozen.engine.position import Position
from bakersdozen.engine.rules import RuleSet
from bakersdozen.play.clock import move_before

#: So many losing moves are kept, and as many wasted ones.
MOST_MISTAKES = 200
#: A level is the difficulty, from 0 to 100, of the drills that a player passes three times in four.
FIRST_LEVEL, AIM = 25, 0.75
#: With this much more difficulty, the odds of a pass are a third of what they were, or nearly.
_SPREAD = 20
#: How far one surprise moves the level. The first tries move it further, to find it soon.
_STEP, _FIRST_STEP, _SETTLING = 6, 16, 20
#: The wait after a failure, and after the first pass since. The second pass is the last.
_WAITS = (timedelta(days=1), timedelta(days=4))


class Attempt(NamedTuple):
    """How far the player has come with one puzzle of the course."""

    solved: bool = False
    tries: int = 0
    #: Once it is solved: whether it has only ever been solved with help.
    helped: bool = False
    #: A try failed before it was first solved.
    missed: bool = False

    def merged(self, other: "Attempt") -> "Attempt":
        best = max(self, other, key=lambda each: (each.solved, each.solved != each.helped))
        # Once it is solved, only a solving says whether the first try failed.
        missed = any(each.missed for each in (self, other) if each.solved == best.solved)
        return best._replace(tries=max(self.tries, other.tries), missed=missed)


class Mistake(NamedTuple):
    """A move with which the player lost a game, or wasted moves."""

    rules: RuleSet
    number: int | None
    #: The position, still winnable, in which the move was made.
    position: Position
    move: Move
    #: What earlier releases stored instead of a pattern.
    tip: str | None
    when: datetime
    #: The id of its pattern. Empty if it has none, and None until the coach has looked.
    pattern: str | None = None
    #: How many moves it wasted. A losing move has 0.
    wasted: int = 0

    @property
    def id(self) -> str:
        """The same on every machine, and unlike any shipped puzzle's."""
        text = f"{self.rules.id} {format_one_line(self.position)} {self.move}".encode()
        return f"mine-{zlib.crc32(text):08x}{zlib.adler32(text):08x}"


@dataclass
class Learner:
    """The rules for what is kept. The store supplies the tables, and saves them in one step."""

    attempts: MutableMapping[str, Attempt] = field(default_factory=dict)
    mistakes: MutableMapping[str, Mistake] = field(default_factory=dict)
    #: Each examined game's number of losing moves. Earlier releases did not count them: None.
    examined: MutableMapping[str, int | None] = field(default_factory=dict)
    #: The drills that wait for a first try, or to return.
    drills: MutableMapping[str, Drill] = field(default_factory=dict)
    log: MutableMapping[str, DrillAttempt] = field(default_factory=dict)

    # The course

    def attempt(self, puzzle_id: str) -> Attempt:
        return self.attempts.get(puzzle_id, Attempt())

    def note_try(self, puzzle_id: str) -> None:
        self._note(puzzle_id, Attempt(tries=self.attempt(puzzle_id).tries + 1))

    def note_miss(self, puzzle_id: str) -> None:
        """Note a losing move. Like help, it marks a puzzle only until that is solved."""
        self._note(puzzle_id, Attempt(missed=True))

    def note_help(self, puzzle_id: str) -> None:
        self._note(puzzle_id, Attempt(helped=True))

    def note_solved(self, puzzle_id: str, helped: bool = False) -> None:
        before = self.attempt(puzzle_id)
        helped = helped or (before.helped and not before.solved)
        self._note(puzzle_id, Attempt(True, 1, helped, before.missed))

    # Mistakes

    def losing_moves(self, game_id: str) -> int | None:
        """How many a finished game had, or None until it has been examined."""
        return self.examined.get(game_id)

    def add_mistakes(self, game_id: str, mistakes: Iterable[Mistake]) -> None:
        """Keep all of one game's mistakes, and note that it has been examined."""
        self.keep_mistakes(found := list(mistakes))
        self.examined[game_id] = len(found)

    def keep_mistakes(self, mistakes: Iterable[Mistake]) -> None:
        """Keep the latest of them all, each once."""
        for mistake in mistakes:
            old = self.mistakes.get(mistake.id, mistake)
            known = [each.pattern for each in (old, mistake) if each.pattern is not None]
            self.mistakes[mistake.id] = max(mistake, old, key=_age)._replace(
                tip=old.tip or mistake.tip, pattern=max(known, default=None)
            )
        if len(self.mistakes) > MOST_MISTAKES:
            for kind in (self.latest_mistakes(), self.latest_mistakes(wasted=True)):
                for forgotten in kind[MOST_MISTAKES:]:
                    del self.mistakes[forgotten.id]

    def latest_mistakes(self, wasted: bool = False) -> list[Mistake]:
        """The losing moves, or else the wasted ones, latest first."""
        chosen = (each for each in self.mistakes.values() if bool(each.wasted) == wasted)
        return sorted(chosen, key=_age, reverse=True)

    def pattern_counts(self) -> Counter[str]:
        """How many of the mistakes that are kept have each pattern."""
        return Counter(each.pattern for each in self.latest_mistakes() if each.pattern)

    # Drills

    def levels(self) -> list[tuple[datetime, int]]:
        """The level after each first try, oldest first."""
        return levels(self.log.values())

    def level(self) -> int:
        return next((level for _, level in reversed(self.levels())), FIRST_LEVEL)

    def tries(self) -> Counter[str]:
        """How often each drill has been answered."""
        return Counter(each.drill for each in self.log.values())

    def add_drills(self, drills: Iterable[Drill]) -> None:
        self.drills.update((drill.id, drill) for drill in drills)

    def note_answer(self, drill: Drill, attempt: DrillAttempt) -> None:
        """Log the attempt, and keep the drill only if it is to return."""
        earlier = in_order(self.log.values())[::-1]
        corrected = move_before((each.when for each in earlier), attempt.when)
        for each, when in zip(earlier, corrected, strict=False):
            self.log[each.id] = each._replace(when=when)
        self.log[attempt.id] = attempt
        if drill.id in due_dates(each for each in self.log.values() if each.drill == drill.id):
            self.drills[drill.id] = drill
        else:
            self.drills.pop(drill.id, None)

    def merge(self, other: "Learner") -> None:
        """Add what another machine has. In any order, and however often, the result is the same."""
        for puzzle_id, attempt in other.attempts.items():
            self._note(puzzle_id, attempt)
        for game_id, count in other.examined.items():
            counts = [each for each in (count, self.losing_moves(game_id)) if each is not None]
            self.examined[game_id] = max(counts, default=None)
        self.keep_mistakes(other.mistakes.values())
        for key, answer in other.log.items():
            self.log[key] = min(answer, self.log.get(key, answer))  # A corrected time is earlier.
        for key, drill in other.drills.items():
            self.drills[key] = max(drill, self.drills.get(key, drill), key=Drill.to_row)
        log = list(self.log.values())
        learnt = {each.drill for each in log}.difference(due_dates(log))
        for drill_id in learnt.intersection(self.drills):
            del self.drills[drill_id]

    def _note(self, puzzle_id: str, attempt: Attempt) -> None:
        self.attempts[puzzle_id] = self.attempt(puzzle_id).merged(attempt)


def _age(mistake: Mistake) -> tuple[datetime, str]:
    return mistake.when, mistake.id


# What the log of answers shows


def in_order(log: Iterable[DrillAttempt]) -> list[DrillAttempt]:
    """Oldest first, and the same on every machine."""
    return sorted(log, key=lambda attempt: (attempt.when, attempt.id))


def first_tries(log: Iterable[DrillAttempt]) -> list[DrillAttempt]:
    first: dict[str, DrillAttempt] = {}
    for attempt in in_order(log):
        first.setdefault(attempt.drill, attempt)
    return list(first.values())


def levels(log: Iterable[DrillAttempt]) -> list[tuple[datetime, int]]:
    """The level after each first try, oldest first. It moves as a chess rating does."""
    level, found = float(FIRST_LEVEL), []
    for count, attempt in enumerate(first_tries(log)):
        odds = AIM / (1 - AIM) * exp((level - min(max(attempt.difficulty, 0), 100)) / _SPREAD)
        step = _STEP + (_FIRST_STEP - _STEP) * max(0, 1 - count / _SETTLING)
        level = min(max(level + step * (attempt.passed - odds / (1 + odds)), 1), 100)
        found.append((attempt.when, round(level)))
    return found


def due_dates(log: Iterable[DrillAttempt]) -> dict[str, datetime]:
    """When each drill returns that was failed, and has not been passed twice since."""
    passes: dict[str, int] = {}
    due: dict[str, datetime] = {}
    for attempt in in_order(log):
        if not attempt.passed:
            passes[attempt.drill] = 0
        elif attempt.drill in due:
            passes[attempt.drill] += 1
        else:
            continue
        if passes[attempt.drill] < len(_WAITS):
            due[attempt.drill] = attempt.when + _WAITS[passes[attempt.drill]]
        else:
            del due[attempt.drill]
    return due


def has_come(due: datetime, now: datetime) -> bool:
    """Whether a drill may return. A date beyond the longest wait was set by a wrong clock."""
    return due <= now or due > now + max(_WAITS)
