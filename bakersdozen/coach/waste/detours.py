"""What a review of a won game answers. Cheap to import, so that the window can."""

from itertools import pairwise
from typing import NamedTuple

from bakersdozen.engine.cards import Card
from bakersdozen.engine.message import Message
from bakersdozen.engine.moves import Move


class Journey(NamedTuple):
    """What one card did in a won game, and the shorter way that it could have taken."""

    card: Card
    #: The card's moves between columns that the journey tells of, numbered from 1 in the game.
    moves: tuple[int, ...]
    did: Message
    could: Message
    #: The sum of those moves' costs. At least 1.
    cost: int
    #: A whole shorter win from just before the journey's first move.
    line: tuple[Move, ...]
    #: ``line[:shown]`` ends with the card's better move, and holds only what that move waits for.
    shown: int
    #: The player's moves between columns, from the start of ``line`` to the win.
    to_beat: int
    #: The moves between columns of ``line``.
    best: int


class Waste(NamedTuple):
    """Where the extra moves of a won game went."""

    #: The shortest win that was found from each position, the start and the end included.
    finishes: tuple[tuple[Move, ...], ...]
    #: At most three, of different cards, in the order of play.
    journeys: tuple[Journey, ...] = ()

    @property
    def best(self) -> tuple[Move, ...]:
        """The shortest win that was found from the start."""
        return self.finishes[0]

    @property
    def costs(self) -> tuple[int, ...]:
        """Each move's cost. They add up to the game's length less that of ``best``."""
        return tuple(1 + len(after) - len(before) for before, after in pairwise(self.finishes))
