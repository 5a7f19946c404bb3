"""The shipped puzzles."""

from functools import cache
from typing import NamedTuple

from bakersdozen.engine.board import parse_board
from bakersdozen.engine.moves import Move
from bakersdozen.engine.notation import parse_move
from bakersdozen.engine.position import Position
from bakersdozen.play.tables import read_table


class Puzzle(NamedTuple):
    #: Made from the position, so that stored progress can never pass to another puzzle.
    id: str
    #: The id of its chapter in the course.
    chapter: str
    position: Position
    #: A first move that looks good, and loses.
    tempting: Move
    #: A short win, to the last card.
    line: tuple[Move, ...]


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
