"""Checks of what the coach says of a try. They share no code with it."""

from bakersdozen.coach.losses.explanation import TryOutcome
from bakersdozen.engine.moves import Spot
from tests.coach.losses.reason_claims import is_within_limits


def is_unrelated(position, move, trap):
    """Whether the try leaves alone the losing move's card, its place, and the trap's card."""
    mistake = trap.move
    involved = {mistake.card, mistake.target, trap.card} - {Spot.FOUNDATION}
    return involved.isdisjoint(move[:2]) and position.is_legal(mistake)


def check_try(position, move, trap, judged, can_win):
    """Assert that a judgment is right. ``can_win`` is the judge of a position."""
    about, after = (position, move, trap, judged), position.play(move)
    if judged.outcome is TryOutcome.LOSES:
        assert not can_win(after) and is_within_limits(move, judged.reason), about
        return
    assert after.play_all(judged.win).is_won and not judged.reason, about
    solves = judged.outcome is TryOutcome.SOLVES
    if after.is_legal(trap.move):
        assert solves == can_win(after.play(trap.move)), about
    only_covers = move.target == trap.move.card and trap.move.target is not Spot.FOUNDATION
    if only_covers or is_unrelated(position, move, trap):
        assert not solves, about
