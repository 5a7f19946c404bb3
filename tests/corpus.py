"""The known deals in seeds/."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

from bakersdozen.engine.board import parse_board
from bakersdozen.engine.notation import parse_move

SEEDS = Path(__file__).parent.parent / "seeds"


class Known(NamedTuple):
    number: int
    verdict: str
    position: object
    line: tuple


def rows(name):
    lines = (SEEDS / name).read_text(encoding="utf-8").splitlines()
    return [line.split("\t") for line in lines if not line.startswith("#")]


def moves(text):
    return tuple(map(parse_move, text.split()))


@cache
def known(name):
    """The rows of deals.tsv, positions.tsv or hard.tsv."""
    return [
        Known(int(number), verdict, parse_board(board), moves(line))
        for number, verdict, board, line in rows(name)
    ]


def winning_line(number):
    return known("deals.tsv")[number - 1].line
