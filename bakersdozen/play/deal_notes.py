"""What is remembered of a deal from one game of it to the next."""

import math
from typing import NamedTuple

from bakersdozen.play.game import Game
from bakersdozen.play.kinds import GameKind, Help, Outcome
from bakersdozen.play.result import Result


class DealNotes(NamedTuple):
    helped: bool = False
    won: bool = False
    watched: bool = False
    #: The three ``best_`` fields describe one game.
    best_moves: int | None = None
    best_seconds: float | None = None
    par: int | None = None
    difficulty: str | None = None
    best_assisted: bool = False

    @classmethod
    def of_result(cls, result: Result) -> "DealNotes":
        return cls(
            helped=result.assisted,
            won=result.won,
            watched=Help.WATCH in result.help,
            best_moves=result.move_count if result.won else None,
            best_seconds=result.seconds if result.won else None,
            par=result.par,
            difficulty=result.difficulty,
            best_assisted=result.won and result.assisted,
        )

    @classmethod
    def of_practice(cls, game: Game) -> "DealNotes":
        """The notes of a practice game that has just ended. Only a retry can set a best."""
        won = game.outcome is Outcome.WON
        if not won or game.kind is not GameKind.RETRY:
            return cls(won=won)
        seconds = None if game.head_start else game.seconds
        return cls(
            won=True, best_moves=game.move_count, best_seconds=seconds, best_assisted=game.assisted
        )

    def merged(self, other: "DealNotes") -> "DealNotes":
        """Both notes as one. Notes may be merged in any order, any number of times."""
        best = min(self, other, key=DealNotes._rank)
        return DealNotes(
            self.helped or other.helped,
            self.won or other.won,
            self.watched or other.watched,
            best.best_moves,
            best.best_seconds,
            min(filter(None, (self.par, other.par)), default=None),
            min(filter(None, (self.difficulty, other.difficulty)), default=None),
            best.best_assisted,
        )

    def apply_to(self, game: Game) -> None:
        if game.over:
            return
        if (self.helped or self.watched) and not game.assisted:
            game.help[Help.EARLIER] = 1
        game.seen_won |= self.won or self.watched
        game.dealt_on_the_day &= not self.watched
        game.par = game.par or self.par
        game.difficulty = game.difficulty or self.difficulty

    def _rank(self) -> tuple[bool, bool, int, float]:
        """Sorts the best first: a win without help, then fewer moves, then less time."""
        seconds = math.inf if self.best_seconds is None else self.best_seconds
        return self.best_moves is None, self.best_assisted, self.best_moves or 0, seconds
