"""Whether the player is getting better: the latest games against those before them."""

from collections.abc import Callable, Sequence
from enum import Enum, auto
from math import comb
from statistics import fmean
from typing import NamedTuple

from bakersdozen.play.result import MOST_COACH_MOVES, Result

#: The fewest games that are compared, and the most. Half are on each side.
FEWEST_GAMES, MOST_GAMES = 10, 40
#: A measure is left out unless this many games on each side recorded it.
_FEWEST_VALUES = 2
#: A player who has not changed is told otherwise one time in 20 at most. Three measures share
#: that risk, and each can move two ways.
_RISK = 0.05 / 3 / 2


class Trend(Enum):
    BETTER = auto()
    UNCLEAR = auto()
    WORSE = auto()
    #: With so few games, chance could explain any difference.
    TOO_SOON = auto()


class Comparison(NamedTuple):
    """One measure's mean over the earlier games and over the latest."""

    before: float
    latest: float
    trend: Trend


class Progress(NamedTuple):
    #: How many games are on each side of the comparison. 0 until there are enough.
    span: int
    #: The share of games that were won with no undo, restart or help.
    first_try: Comparison | None = None
    losing_moves: Comparison | None = None
    over_par: Comparison | None = None


def progress(results: Sequence[Result], losing_moves: Callable[[str], int | None]) -> Progress:
    """Compare the results, which are latest first. ``losing_moves`` takes a game's id."""
    if len(results) < FEWEST_GAMES:
        return Progress(0)
    span = min(len(results), MOST_GAMES) // 2

    def compare(measure: Callable[[Result], int | None], higher_wins: bool) -> Comparison | None:
        latest, before = (
            [int(value) for value in map(measure, games) if value is not None]
            for games in (results[:span], results[span : 2 * span])
        )
        if min(len(latest), len(before)) < _FEWEST_VALUES:
            return None
        return Comparison(fmean(before), fmean(latest), _trend(before, latest, higher_wins))

    return Progress(
        span,
        compare(won_at_first_try, higher_wins=True),
        compare(lambda result: losing_moves(result.id), higher_wins=False),
        compare(moves_over_par, higher_wins=False),
    )


def _trend(before: list[int], latest: list[int], higher_wins: bool) -> Trend:
    if 1 / comb(len(before) + len(latest), len(latest)) > _RISK:
        return Trend.TOO_SOON
    lower, higher = sorted((before, latest), key=fmean)
    if fmean(lower) == fmean(higher) or chance_of_gap(lower, higher) > _RISK:
        return Trend.UNCLEAR
    has_risen = higher is latest
    return Trend.BETTER if has_risen == higher_wins else Trend.WORSE


def chance_of_gap(lower: list[int], higher: list[int]) -> float:
    """Return how often ``higher`` would rank this high, if all the values were shared out by lot.

    This is the exact Mann-Whitney test. It holds for few values, for ties and for outliers.
    """
    values = lower + higher
    # Twice the usual rank, so that ties too have whole numbers.
    ranks = [sum((other < value) + (other <= value) for other in values) for value in values]
    # ways[k] counts the ways to draw k values, by the sum of their ranks: one digit for each sum.
    # A long integer adds all its digits at once, which is much faster than a list.
    digit_bits = len(values) + 1
    ways = [1] + [0] * len(higher)
    for rank in ranks:
        for drawn in range(len(higher), 0, -1):
            ways[drawn] += ways[drawn - 1] << (rank * digit_bits)
    at_least_as_high = ways[-1] >> (sum(ranks[len(lower) :]) * digit_bits)
    sum_of_digits = at_least_as_high % ((1 << digit_bits) - 1)  # As in casting out nines.
    return sum_of_digits / comb(len(values), len(higher))


def won_at_first_try(result: Result) -> bool | None:
    """Whether a game was won with no undo, restart or help. None if its record cannot tell.

    Release 1 recorded no undos. Its losses are left out with its wins, or the share would be low.
    Release 2 did not count restarts, but each left a side line.
    """
    restarted = result.restarts
    if restarted is None:
        if not (result.par or result.difficulty or result.undos or result.side_lines):
            return None
        restarted = bool(result.side_lines)
    return result.won and not (result.assisted or result.undos or restarted)


def moves_over_par(result: Result) -> int | None:
    """None unless it is a win against a par, in which the moves were the player's own."""
    if result.won and result.par and result.coach_moves <= MOST_COACH_MOVES:
        return result.move_count - result.par
    return None
