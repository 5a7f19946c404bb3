"""A moment at which a review stops, and the pages that explain it."""

from collections.abc import Callable
from typing import NamedTuple

from bakersdozen.engine.moves import Move
from bakersdozen.engine.position import Position
from bakersdozen.engine.record import Record
from bakersdozen.models.view import Words
from bakersdozen.play.marks import Marks


class Page(NamedTuple):
    position: Position
    marks: Marks
    #: The review gives them a main button, unless they have one.
    words: Words
    is_panel: bool = False


class StopActions(NamedTuple):
    """What a stop's buttons can do."""

    turn_page: Callable[[int], object]
    #: This and the next take the moves so far, and a win from there.
    watch: Callable[[Record, tuple[Move, ...]], object]
    #: None where the player cannot take over, as in a drill.
    play: Callable[[tuple[Move, ...], tuple[Move, ...]], object] | None


class Stop:
    #: Where it lies on the timeline: how many of the game's moves come before it.
    place: int
    #: The review's main button leads to it. Others are reached along the timeline, or on request.
    is_major = True

    def pages(self) -> list[Page]:
        raise NotImplementedError

    def put_away(self) -> bool:
        """Close whatever a quiet button has opened. Says whether anything was open."""
        return False
