"""The kinds of game and what each may do, the ways a game ends, and the kinds of help."""

from enum import StrEnum, auto
from typing import NamedTuple


class GameKind(StrEnum):
    ORDINARY = auto()
    DAILY = auto()
    #: From a file or the clipboard.
    OPENED = auto()
    #: A try for par, or another try from a review.
    RETRY = auto()
    PUZZLE = auto()


class Traits(NamedTuple):
    """What one kind of game does."""

    #: The game has a place of its own among those in progress, and its end is in the statistics.
    counts: bool = False
    #: A win may become the deal's best, so a won game stays as it ended.
    keeps_score: bool = False
    #: Once a move is made, the player is asked before the game is replaced.
    asks_first: bool = False
    #: The game has a clock, a par and the live verdict. Watching the solution ends the game.
    is_full_game: bool = True
    #: A losing move is explained at once, and the last cards go up by themselves.
    is_coached: bool = False


TRAITS = {
    GameKind.ORDINARY: Traits(counts=True, keeps_score=True, asks_first=True),
    GameKind.DAILY: Traits(counts=True, keeps_score=True, asks_first=True),
    GameKind.OPENED: Traits(asks_first=True),
    GameKind.RETRY: Traits(keeps_score=True),
    GameKind.PUZZLE: Traits(is_full_game=False, is_coached=True),
}


class Outcome(StrEnum):
    OPEN = auto()
    WON = auto()
    #: Abandoned, or its solution watched.
    GIVEN_UP = auto()
    #: The history shows that it has counted already.
    ENDED_ELSEWHERE = auto()
    OPENED_WON = auto()


class Help(StrEnum):
    HINT = auto()
    VERDICT = auto()
    REWIND = auto()
    REVIEW = auto()
    WATCH = auto()
    #: Help in another game of this deal, or from before its kinds were told apart.
    EARLIER = auto()
