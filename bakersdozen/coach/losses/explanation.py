"""What the coach answers. Cheap to import, so that the window can."""

from typing import NamedTuple

from bakersdozen.coach.losses.patterns import Pattern
from bakersdozen.engine.cards import Card
from bakersdozen.engine.message import Message
from bakersdozen.engine.moves import Move


class Link(NamedTuple):
    """One step of an explanation: a short sentence, and the cards that show it to be true."""

    text: Message
    cards: tuple[Card, ...]
    #: More cards that bear it out. They are not dimmed.
    bright: tuple[Card, ...] = ()
    #: Moves to draw as arrows, which the next links suppose.
    shown: tuple[Move, ...] = ()
    #: Moves that it supposes. The text speaks of the position after them.
    moves: tuple[Move, ...] = ()


class Better(NamedTuple):
    """What to play in place of a losing move."""

    #: A whole winning line from the position before the mistake.
    line: tuple[Move, ...]
    #: What to do instead, and what that achieves.
    text: Message
    #: How many of the line's first moves make the point.
    steps: int = 1
    cards: tuple[Card, ...] = ()


class Explanation(NamedTuple):
    """Why a position is lost. Each part is empty where nothing was proved."""

    #: The game is lost even if every other card, once free, may have a column of its own.
    stuck: tuple[Card, ...] = ()
    pattern: Pattern | None = None
    #: In order, from what the move did to why the game cannot be won.
    links: tuple[Link, ...] = ()
    better: Better | None = None
    #: The pattern, told with this game's cards.
    summary: Link | None = None


class JudgedMoves(NamedTuple):
    """Every legal move, by whether the game can be won after it.

    Empty columns are alike, so a move into one is listed once, with no column.
    """

    safe: tuple[Move, ...] = ()
    losing: tuple[Move, ...] = ()
    unsure: tuple[Move, ...] = ()


def link(text: Message) -> Link:
    """A link that lights the cards that its text names."""
    named = (value for value in text.values.values() if isinstance(value, Card))
    return Link(text, tuple(dict.fromkeys(named)))
