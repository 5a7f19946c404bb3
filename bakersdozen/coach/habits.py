"""The five habits that win most games, and a simulated player who follows them.

Each habit is a sentence and a measure of one move. The player looks one move ahead, and never
undoes a move.
"""

from collections.abc import Callable, Iterable, Mapping
from enum import StrEnum
from functools import lru_cache
from random import Random
from typing import NamedTuple

from bakersdozen.engine.autofinish import auto_finish
from bakersdozen.engine.cards import KING, Card
from bakersdozen.engine.message import Marked, tr_noop
from bakersdozen.engine.moves import Move
from bakersdozen.engine.position import Column, Position

#: The share of deals that the simulated player wins. docs/habits.md has the method.
WON_WITH_HABITS, WON_WITH_TIPS = 0.625, 0.293


class Habit(StrEnum):
    DIG_LOW = "dig-low"
    WAY_OUT = "way-out"
    LAST_CARD = "last-card"
    OWN_SUIT = "own-suit"
    NEXT_UP = "next-up"


class MoveEffect(NamedTuple):
    """A legal move, with all that a habit may look at."""

    before: Position
    move: Move
    after: Position
    #: The cards that it uncovers, and those that it covers, bottom card first.
    uncovered: Column
    covered: Column

    @classmethod
    def of(cls, before: Position, move: Move) -> "MoveEffect":
        uncovered: Column = ()
        covered: Column = ()
        for column in filter(None, before.columns):
            if column[-1] == move.card:
                uncovered = column[:-1]
            elif column[-1] == move.target:
                covered = column
        return cls(before, move, before.play(move), uncovered, covered)


#: Above zero for a move that follows a habit, and below zero for one that goes against it.
Measure = Callable[[MoveEffect], float]


def _dig_low(effect: MoveEffect) -> int:
    """The ranks from the card down to the lowest card under it: before the move, less after."""
    card = effect.move.card
    return min((card, *effect.covered)).rank - min((card, *effect.uncovered)).rank


def _way_out(effect: MoveEffect) -> int:
    return _waiting(effect.before) - _waiting(effect.after)


def _last_card(effect: MoveEffect) -> int:
    """Where an empty column takes any card, there is nothing to lose by emptying one."""
    stays_empty = len(effect.before.rules.fillers) < KING
    return -(stays_empty and bool(effect.covered) and not effect.uncovered)


def _own_suit(effect: MoveEffect) -> int:
    card = effect.move.card
    return -any(each.suit == card.suit and each.rank < card.rank for each in effect.covered)


def _next_up(effect: MoveEffect) -> int:
    return bool(effect.uncovered) and effect.after.can_bank(effect.uncovered[-1])


@lru_cache(maxsize=4)  # Each move from a position asks about that position.
def _waiting(position: Position) -> int:
    """Add up the cards that lie over a lower one.

    Each counts 0 if it has a place to move to, 1 if one move would free a place, and otherwise 2.
    """
    columns = [column for column in position.columns if column]
    placed = {column[-1].rank - 1 for column in columns}
    if len(columns) < len(position.columns):
        placed |= position.rules.fillers
    nearly = {
        column[-2].rank - 1
        for column in columns
        if len(column) > 1 and (column[-1].rank in placed or position.can_bank(column[-1]))
    }
    return sum(
        1 if card.rank in nearly else 2
        for column in columns
        for card in over_lower(column)
        if card.rank not in placed
    )


@lru_cache(maxsize=256)
def over_lower(column: Column) -> tuple[Card, ...]:
    """The cards that lie somewhere over a card of lower rank."""
    return tuple(card for at, card in enumerate(column) if min(column[: at + 1]).rank < card.rank)


class HabitInfo(NamedTuple):
    name: Marked
    sentence: Marked
    measure: Measure
    weight: int
    #: The wins in 100 deals that the simulated player loses without it.
    worth: int


HABITS = {
    Habit.DIG_LOW: HabitInfo(
        tr_noop("Dig out low cards"),
        tr_noop(
            "Move cards off lower cards, not over them: the lower those are, the more it matters."
        ),
        _dig_low,
        weight=1,
        worth=30,
    ),
    Habit.WAY_OUT: HabitInfo(
        tr_noop("Keep a way out"),
        tr_noop(
            "Every card that lies over a lower one needs a place to go: "
            "keep one free, or just one move from free."
        ),
        _way_out,
        weight=3,
        worth=28,
    ),
    Habit.LAST_CARD: HabitInfo(
        tr_noop("Leave the last card"),
        tr_noop("Leave a column's last card where it is until it goes up."),
        _last_card,
        weight=10,
        worth=4,
    ),
    Habit.OWN_SUIT: HabitInfo(
        tr_noop("Mind your own suit"),
        tr_noop("Keep a card off any column that holds a lower card of its own suit."),
        _own_suit,
        weight=5,
        worth=1,
    ),
    Habit.NEXT_UP: HabitInfo(
        tr_noop("Free the next card"),
        tr_noop("Look for a move that frees a card that can go up."),
        _next_up,
        weight=3,
        worth=0,
    ),
}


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
