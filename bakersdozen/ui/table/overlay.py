"""What the coach shows on the table."""

from typing import NamedTuple

from bakersdozen.engine.cards import Card
from bakersdozen.engine.moves import Move, Pile


class Overlay(NamedTuple):
    #: Cards that block one another for good. They stand out, and the rest dim.
    stuck: tuple[Card, ...] = ()
    #: Cards that a sentence names.
    named: tuple[Card, ...] = ()
    #: The move that lost, already played, and the pile that it came from.
    losing: tuple[Pile, Move] | None = None
    #: Legal moves. The destinations of the card in hand show a tick or a cross.
    safe_moves: tuple[Move, ...] = ()
    losing_moves: tuple[Move, ...] = ()
    #: With no card in hand, the cards of those moves show the ticks and crosses.
    badges: bool = False
