"""What is remembered of a deal from one game of it to the next."""

from typing import NamedTuple, TypeVar

from bakersdozen.play.game import Game
from bakersdozen.play.kinds import Help, Kind, Outcome
from bakersdozen.play.result import Result

Number = TypeVar("Number", int, float)


class DealNotes(NamedTuple):
    helped: bool = False
    won: bool = False
    watched: bool = False
    best_moves: int | None = None
    best_seconds: float | None = None
    par: int | None = None
    difficulty: str | None = None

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
        )

    @classmethod
    def of_practice(cls, game: Game) -> "DealNotes":
        """Of a game that has just ended. Only a retry is the player's own from end to end."""
        won = game.outcome is Outcome.WON
        if not won or game.kind is not Kind.RETRY:
            return cls(won=won)
        seconds = None if game.head_start else round(game.seconds, 1)
        return cls(won=True, best_moves=game.move_count, best_seconds=seconds)

    def merged(self, other: "DealNotes") -> "DealNotes":
        """Nothing is ever unlearnt, so notes may be merged in any order, any number of times."""
        return DealNotes(
            self.helped or other.helped,
            self.won or other.won,
            self.watched or other.watched,
            _least(self.best_moves, other.best_moves),
            _least(self.best_seconds, other.best_seconds),
            _least(self.par, other.par),
            min(filter(None, (self.difficulty, other.difficulty)), default=None),
        )

    def apply_to(self, game: Game) -> None:
        if game.over:
            return
        if (self.helped or self.watched) and not game.assisted:
            game.help[Help.EARLIER] = 1
        game.seen_won |= self.won or self.watched
        game.par = game.par or self.par
        game.difficulty = game.difficulty or self.difficulty


def _least(one: Number | None, other: Number | None) -> Number | None:
    return other if one is None else one if other is None else min(one, other)
