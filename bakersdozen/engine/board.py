"""Boards, in Freecell Solver's format and the ordinary variations on it."""

from bakersdozen.engine.cards import RANK_LETTERS, SUIT_LETTERS, Suit
from bakersdozen.engine.position import Position
from bakersdozen.engine.rules import BAKERS_DOZEN, RuleSet

_FOUNDATION_ORDER = (Suit.HEARTS, Suit.CLUBS, Suit.DIAMONDS, Suit.SPADES)


def format_board(position: Position) -> str:
    heights = (
        f"{SUIT_LETTERS[suit]}-{('0' + RANK_LETTERS)[position.foundations[suit]]}"
        for suit in _FOUNDATION_ORDER
    )
    columns = (" ".join([":", *map(str, column)]) for column in position.columns)
    return "\n".join(["Foundations: " + " ".join(heights), *columns]) + "\n"


def format_one_line(position: Position) -> str:
    return "/".join(" ".join(map(str, column)) for column in position.columns)


def parse_board(text: str, rules: RuleSet = BAKERS_DOZEN, first_line: int = 1) -> Position:
    """Read a board as written: no King is sunk. Raises BadInput naming the line and card."""
    # The reader takes 8 ms to import, and most starts of the window read no board.
    from bakersdozen.engine.reading.position import read_position
    from bakersdozen.engine.reading.wrapping import refuse_other_formats, unwrap

    refuse_other_formats(text)
    return read_position(unwrap(text, first_line), rules)
