"""What the coach answers. Cheap to import, so that the window can."""

from enum import StrEnum
from typing import NamedTuple

from bakersdozen.coach.losses.patterns import Pattern
from bakersdozen.engine.cards import Card
from bakersdozen.engine.message import Message
from bakersdozen.engine.moves import Move


class Reason(NamedTuple):
    """What a losing move does that a better one does not, told on the position before it."""

    #: At most 25 words. It names at most four cards, and the moved card first.
    text: Message
    #: Exactly the cards that the text names.
    cards: tuple[Card, ...]
    #: The named cards that can never move again after the move.
    stuck: tuple[Card, ...]


class Trap(NamedTuple):
    """A losing move, and the card that tells when it has stopped being a danger."""

    move: Move
    #: The card that needs the move's place, or that has to move first.
    card: Card


class Link(NamedTuple):
    """One step of a proof: a short sentence, and the cards that show it to be true."""

    text: Message
    cards: tuple[Card, ...]
    #: More cards that bear it out. They are not dimmed.
    bright: tuple[Card, ...] = ()
    #: Moves that it supposes. The text speaks of the position after them.
    moves: tuple[Move, ...] = ()


class Better(NamedTuple):
    """What to play in place of a losing move."""

    #: A whole winning line from the position before the mistake.
    line: tuple[Move, ...]
    #: What the first moves have achieved, to be said once they are played.
    text: Message
    #: How many of the line's first moves make the point.
    steps: int = 1


class Explanation(NamedTuple):
    """Why a position is lost. Each part is empty where nothing was proved."""

    #: The game is lost even if every other card, once free, may have a column of its own.
    stuck: tuple[Card, ...] = ()
    pattern: Pattern | None = None
    #: In order, from what the move did to why the game cannot be won.
    links: tuple[Link, ...] = ()
    better: Better | None = None
    reason: Reason | None = None
    #: One sentence for next time.
    advice: Message | None = None
    trap: Trap | None = None


class JudgedMoves(NamedTuple):
    """Every legal move, by whether the game can be won after it.

    Empty columns are alike, so a move into one is listed once, with no column.
    """

    safe: tuple[Move, ...] = ()
    losing: tuple[Move, ...] = ()
    unsure: tuple[Move, ...] = ()


class TryOutcome(StrEnum):
    LOSES = "loses"
    #: The game can still be won, and the trap, if one was given, is still there.
    SAFE = "safe"
    #: The game can still be won, and the trap is gone.
    SOLVES = "solves"
    UNSURE = "unsure"


class JudgedTry(NamedTuple):
    outcome: TryOutcome
    #: Why a losing try loses.
    reason: Reason | None = None
    #: A proved win from after a safe or solving try.
    win: tuple[Move, ...] = ()


def named_cards(*texts: Message) -> tuple[Card, ...]:
    """The cards that are values of these texts, each once."""
    values = (value for text in texts for value in text.values.values())
    return tuple(dict.fromkeys(value for value in values if isinstance(value, Card)))


def link(text: Message) -> Link:
    """A link that lights the cards that its text names."""
    return Link(text, named_cards(text))
