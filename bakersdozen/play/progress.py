"""Whether the player is getting better: the latest games against those before them."""

from collections.abc import Callable, Sequence
from enum import Enum, auto
from math import sqrt
from statistics import fmean, variance
from typing import NamedTuple

from bakersdozen.play.result import MOST_COACH_MOVES, Result

#: How many games are on each side of the comparison.
SPAN = 20
#: A measure is left out unless this many games on each side recorded it.
FEWEST = 5
#: A smaller change than this many standard errors is put down to luck.
_CLEAR = 1.7


class Trend(Enum):
    BETTER = auto()
    UNCLEAR = auto()
    WORSE = auto()


class Comparison(NamedTuple):
    """One measure's mean over the earlier games and over the latest."""

    before: float
    latest: float
    trend: Trend


class Progress(NamedTuple):
    #: How many more games must be finished before anything is compared.
    games_needed: int
    #: The share of games that were won with no undo, restart or help.
    first_try: Comparison | None = None
    losing_moves: Comparison | None = None
    over_par: Comparison | None = None


def progress(results: Sequence[Result], losing_moves: Callable[[str], int | None]) -> Progress:
    """Compare the results, which are latest first. ``losing_moves`` takes a game's id."""
    if len(results) < 2 * SPAN:
        return Progress(2 * SPAN - len(results))

    def compare(measure: Callable[[Result], int | None], higher_wins: bool) -> Comparison | None:
        latest, before = (
            [int(value) for value in map(measure, games) if value is not None]
            for games in (results[:SPAN], results[SPAN : 2 * SPAN])
        )
        if min(len(latest), len(before)) < FEWEST:
            return None
        change = fmean(latest) - fmean(before)
        trend = Trend.BETTER if (change > 0) == higher_wins else Trend.WORSE
        luck = _CLEAR * sqrt(sum(variance(each) / len(each) for each in (latest, before)))
        return Comparison(
            fmean(before), fmean(latest), trend if abs(change) > luck else Trend.UNCLEAR
        )

    return Progress(
        0,
        compare(won_at_first_try, higher_wins=True),
        compare(lambda result: losing_moves(result.id), higher_wins=False),
        compare(moves_over_par, higher_wins=False),
    )


def won_at_first_try(result: Result) -> bool | None:
    """Whether it was won with no undo, restart or help. None if its record cannot tell.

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
