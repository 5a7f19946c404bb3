"""What the coach shows on the table, as plain data."""

from typing import NamedTuple

from bakersdozen.engine.cards import Card
from bakersdozen.engine.moves import Move, Pile


class Marks(NamedTuple):
    """The table draws one arrow at most: a ghost's, or else the first of the three below."""

    #: The cards that the words speak of.
    lit: tuple[Card, ...] = ()
    #: The empty piles that the words speak of.
    lit_piles: tuple[Pile, ...] = ()
    #: Every card is dimmed that is not lit, or part of the move that is shown.
    dim: bool = False
    #: A move to make, as a gold arrow.
    arrow: Move | None = None
    #: A mistake, as a red arrow.
    mistake: Move | None = None
    #: A move that is asked about.
    question: Move | None = None
    #: Cards that can never move again.
    stuck: tuple[Card, ...] = ()
    #: Moves that follow one another from the position on show. Ghost cards lie where these leave
    #: their cards, and the last move is the one that is being shown.
    ghosts: tuple[Move, ...] = ()
    #: The move that led to the position on show, after an undo, a jump or a resume.
    last_move: Move | None = None
    #: Legal moves. The places of the card in hand show a tick or a cross.
    safe_moves: tuple[Move, ...] = ()
    losing_moves: tuple[Move, ...] = ()
    #: With a card in hand, a place that would use up the last free card of a rank is marked.
    careful: bool = False
