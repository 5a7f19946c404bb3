"""A simulated player who follows habits. It looks one move ahead, and never undoes a move."""

from collections.abc import Iterable, Mapping
from random import Random

from bakersdozen.coach.habits import HABITS, Habit, Measure, MoveEffect
from bakersdozen.engine.autofinish import auto_finish
from bakersdozen.engine.moves import Move
from bakersdozen.engine.position import Position

#: The player gives up after this many moves.
MOST_MOVES = 300
#: Noise that is too small to do more than break ties.
TIES = 0.001

Weights = Mapping[Measure, float]


def weights_of(habits: Iterable[Habit]) -> Weights:
    return {HABITS[habit].measure: HABITS[habit].weight for habit in habits}


ALL_HABITS = weights_of(Habit)


def appeal(position: Position, move: Move, weights: Weights = ALL_HABITS) -> float:
    """The points that the habits give a legal move."""
    effect = MoveEffect.of(position, move)
    return sum(weight * measure(effect) for measure, weight in weights.items())


def ranked(
    position: Position,
    moves: Iterable[Move],
    random: Random,
    weights: Weights = ALL_HABITS,
    noise: float = TIES,
) -> list[Move]:
    """The moves, the most appealing first. Chance adds up to ``noise`` points to each."""
    return sorted(
        moves, key=lambda move: -appeal(position, move, weights) - noise * random.random()
    )


def play(
    position: Position, random: Random, weights: Weights = ALL_HABITS, noise: float = TIES
) -> list[Move]:
    """Play until the game is won, or every move would repeat a position.

    The player uses auto-finish whenever it can, and otherwise makes the most appealing move.
    """
    line: list[Move] = []
    seen = set()
    while True:
        spare = auto_finish(position)
        line += spare
        position = position.play_all(spare)
        seen.add(frozenset(position.columns))
        moves = ranked(position, position.legal_moves(), random, weights, noise)
        new = (move for move in moves if frozenset(position.play(move).columns) not in seen)
        if len(line) >= MOST_MOVES or not (move := next(new, None)):
            return line
        line.append(move)
        position = position.play(move)
        seen.add(frozenset(position.columns))
