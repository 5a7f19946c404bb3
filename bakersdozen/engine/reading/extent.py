"""Where the board begins and ends, among titles, greetings and a solver's further boards."""

from itertools import pairwise
from typing import NamedTuple

from bakersdozen.engine.cards import Card
from bakersdozen.engine.notation import find_card
from bakersdozen.engine.reading.lines import Kind, Line, classify, is_gap, not_a_card

_LABELLED = (Kind.FOUNDATIONS, Kind.FREE_CELLS)


class Extent(NamedTuple):
    #: The foundations and free cells.
    labelled: list[Line]
    heading: Line | None
    #: Lines of cards, and the blank lines among and around them.
    body: list[Line]


def find_board(texts: dict[int, str]) -> Extent:
    lines = _first_board(_with_empty_columns([classify(*each) for each in texts.items()]))
    labelled = [line for line in lines if line.kind in _LABELLED]
    filled = [at for at, line in enumerate(lines) if line.kind is Kind.CARDS]
    first, last = (filled[0], filled[-1]) if filled else (len(lines), len(lines))
    _check_below(lines[last:])
    heading = next((line for line in reversed(lines[:first]) if line.kind is Kind.HEADING), None)
    while first and lines[first - 1].kind is Kind.BLANK:
        first -= 1
    while last + 1 < len(lines) and lines[last + 1].kind is Kind.BLANK:
        last += 1
    skipped = (*_LABELLED, Kind.DIVIDER)
    return Extent(labelled, heading, [x for x in lines[first : last + 1] if x.kind not in skipped])


def _with_empty_columns(lines: list[Line]) -> list[Line]:
    marks = {line.mark for line in lines if line.kind is Kind.CARDS and line.mark}
    return [_as_empty_column(line, marks) if line.kind is Kind.PROSE else line for line in lines]


def _as_empty_column(line: Line, marks: set[str]) -> Line:
    """``3.`` is a column where other columns are marked so. A lone ``-`` is as a blank line."""
    if (line.mark or line.text.strip()) in marks:
        return line._replace(kind=Kind.CARDS)
    if not line.mark and all(map(is_gap, line.words)):
        return line._replace(kind=Kind.BLANK, words=())
    return line


def _first_board(lines: list[Line]) -> list[Line]:
    """A divider ends the board, unless the same board goes on below it."""
    begun = False
    for at, line in enumerate(lines):
        begun = begun or line.kind in (Kind.CARDS, Kind.FOUNDATIONS)
        if begun and line.kind is Kind.DIVIDER and "===" in line.text:
            above, below = _cards(lines[:at]), _cards(lines[at:])
            return lines[:at] if above & below or not below else lines
    return lines


def _check_below(below: list[Line]) -> None:
    """A sentence or a signature may follow a board. Anything else may be a column, mistyped."""
    for previous, line in pairwise(below):
        if line.kind is Kind.PROSE:
            is_signature = previous.kind is Kind.DIVIDER
            is_apart = previous.kind is Kind.BLANK or line.text.rstrip().endswith(tuple(".?!"))
            has_words = any(len(word) > 2 and word[:3].isalpha() for word in line.words)
            if is_signature or (has_words and is_apart):
                return
            word = next(word for word in (*line.words, line.text.strip()) if not find_card(word))
            raise not_a_card(line.number, word)


def _cards(lines: list[Line]) -> set[Card]:
    words = (word for line in lines if line.kind is Kind.CARDS for word in line.words)
    return {card for word in words if (card := find_card(word))}
