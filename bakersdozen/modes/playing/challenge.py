"""The words for a friend's score: as the one to beat, and beside the player's own."""

from bakersdozen.engine.message import Message
from bakersdozen.play.clock import format_time
from bakersdozen.play.game import Challenge
from bakersdozen.play.result import Score


def friends_score(challenge: Challenge, shows_moves: bool, shows_clock: bool) -> Message:
    """Return the friend's moves and time, without the figures that the player hides."""
    moves = challenge.moves if shows_moves else None
    time = format_time(challenge.seconds) if challenge.seconds and shows_clock else None
    if moves and time:
        #: This and the next three tell of a result that a friend shared. {time} is such as 3:07.
        return Message("Your friend won with %n move(s) in {time}.", "", moves, time=time)
    if moves:
        return Message("Your friend won with %n move(s).", "", moves)
    if time:
        return Message("Your friend won in {time}.", time=time)
    return Message("Your friend won this deal.")


def comparison(challenge: Challenge, score: Score, by_time: bool) -> Message | None:
    """Return how a win compares with the friend's, or None if the friend's moves are unknown."""
    if challenge.moves is None:
        return None
    friends_seconds = challenge.seconds if by_time else None
    # A shared result has whole seconds.
    is_faster = friends_seconds is not None and int(score.seconds) < friends_seconds
    if score.moves < challenge.moves:
        if is_faster:
            return Message("You were faster, and took fewer moves!")
        return Message("You took fewer moves!")
    if score.moves == challenge.moves:
        if is_faster:
            return Message("You took as many moves, and were faster!")
        return Message("You took just as many moves.")
    if is_faster:
        return Message("You were faster, but took more moves.")
    return Message("You took more moves this time.")
