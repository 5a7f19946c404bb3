"""The shipped puzzles, and the boards of the first lesson."""

from functools import cache
from typing import NamedTuple

from bakersdozen.engine.autofinish import auto_finish
from bakersdozen.engine.board import parse_board
from bakersdozen.engine.cards import JACK, KING, QUEEN, Card, Suit
from bakersdozen.engine.message import Message
from bakersdozen.engine.moves import Move
from bakersdozen.engine.notation import parse_move
from bakersdozen.engine.position import Position
from bakersdozen.play.tables import read_table


class Puzzle(NamedTuple):
    #: Made from the position, so that stored progress can never pass to another puzzle.
    id: str
    #: The value of the ``coach.explanation.Tip`` that the tempting move breaks.
    chapter: str
    position: Position
    #: A first move that looks good, and loses.
    tempting: Move
    #: A short win, to the last card.
    line: tuple[Move, ...]


class LessonStep(NamedTuple):
    id: str
    position: Position
    text: Message


@cache
def puzzles() -> tuple[Puzzle, ...]:
    """Chapter by chapter, each from easy to hard."""
    return tuple(
        Puzzle(
            name,
            chapter,
            parse_board(board),
            parse_move(move),
            tuple(map(parse_move, line.split())),
        )
        for name, chapter, board, move, line in read_table("puzzles.tsv")
    )


def is_solved(position: Position) -> bool:
    """Whether only banking is left."""
    return position.play_all(auto_finish(position)).is_won


_JH, _QH, _KH = (Card(rank, Suit.HEARTS) for rank in (JACK, QUEEN, KING))
_TS, _JS, _QS, _KS = (Card(rank, Suit.SPADES) for rank in (10, JACK, QUEEN, KING))

#: Each is played to the last card, since the first of them has only banking to teach.
LESSON = (
    LessonStep(
        "lesson-foundations",
        parse_board("KH/JH/QH"),
        Message(
            "To win, move every card up to the foundations: one pile for each suit, from Ace to "
            "King. Three cards are left. Move the {first} up, then the {second}, then the {third}.",
            first=_JH,
            second=_QH,
            third=_KH,
        ),
    ),
    LessonStep(
        "lesson-moving",
        parse_board("KH JH QH/KS"),
        Message(
            "A card that nothing covers is free. It can move onto a free card one rank higher, in "
            "any suit. Put the {card} on the {parent} to free the {low}, then move them all up.",
            card=_QH,
            parent=_KS,
            low=_JH,
        ),
    ),
    LessonStep(
        "lesson-digging",
        parse_board("JS JH QS QH/KS/KH"),
        Message(
            "Cards move one at a time. Find a place for each card that covers the {low}.", low=_JH
        ),
    ),
    LessonStep(
        "lesson-keeping",
        parse_board("KS QS TS JS/KH QH"),
        Message(
            "The {parent} could go up now, but it would never come back. "
            "The {card} needs it first, to get off the {low}.",
            parent=_QH,
            card=_JS,
            low=_TS,
        ),
    ),
    LessonStep(
        "lesson-choosing",
        parse_board("KH JH JS QH/KS/QS"),
        Message(
            "An empty column stays empty, so clearing one gains nothing. "
            "The {card} and the {other} both fit on the {parent}. Which one needs it?",
            card=_QH,
            other=_QS,
            parent=_KS,
        ),
    ),
)
