"""Columns that lie side by side, as on the table: which card is under which."""

import re
from itertools import pairwise
from math import gcd
from typing import NamedTuple

from bakersdozen.engine.errors import BadInput
from bakersdozen.engine.notation import find_card
from bakersdozen.engine.reading.lines import WORD, Line, column_numbers, is_gap
from bakersdozen.engine.reading.listed import Columns

#: Where a word stands: its first and last character, or its cell of a table twice.
Span = tuple[int, int]


class Grid(NamedTuple):
    columns: Columns
    #: Some row leaves room for a short or empty column. A list of columns would not.
    has_gaps: bool
    #: The cards are so far apart that empty columns may lie between them.
    has_room: bool
    #: No row can have closed up its gaps, as rows do in a web page.
    is_exact: bool


def read_grid(heading: Line | None, rows: list[Line], count: int) -> Grid:
    """Without a heading the first row marks the columns. Raises BadInput if a card is astray."""
    separator = _separator(rows[0]) or (_separator(heading) if heading else "")
    if separator == "|":
        rows = [_with_left_edge(row, heading or rows[0]) for row in rows]
    words = [_words(row, separator) for row in rows]
    places = _places(heading, rows[0], separator, count)
    is_full = [len(row) == len(places) for row in words]
    columns: Columns = [[] for _ in range(max(places.values(), default=0) + 1)]
    used: list[list[int]] = []
    for depth, row in enumerate(words):
        used.append([])
        in_order = iter(places.values())
        for word, span in row:
            at = next(in_order) if is_full[depth] else _place(span, places, heading is None)
            if card := find_card(word):
                if at is None or len(columns[at]) != depth:
                    raise BadInput(
                        "Line {line}: {card} does not line up with the column above it.",
                        line=rows[depth].number,
                        card=card,
                    )
                columns[at].append(card)
                used[-1].append(at)
    has_gaps = any(row != list(range(len(row))) for row in used)
    steps = [] if heading else [b[1] - a[1] for a, b in pairwise(places)]
    has_gaps = has_gaps or (bool(steps) and max(steps) >= 2 * min(steps))
    has_room = bool(steps) and min(steps) >= (2 if separator else 6)
    if steps and (separator or gcd(*steps) >= 3):
        pitch = 1 if separator else gcd(*steps)
        columns = _with_empty_columns(columns, [end for _, end in places], pitch, count)
    spaced = [*rows, heading] if heading else rows
    is_exact = (
        has_gaps
        or len({len(row) for row in words}) == 1
        or (len({row.text.count(separator) for row in rows}) == 1 if separator else False)
        or (heading is not None and any(separator or "  " in line.text for line in spaced))
    )
    return Grid(columns, has_gaps, has_room, is_exact)


def _separator(line: Line) -> str:
    """What divides the line into cells of one word, if anything does."""
    for mark in "|\t;,":
        cells = re.sub(r"(?i)(?<=[a-z.]) (?=[0-9]+\b)", "", line.text).split(mark)
        if len(cells) > 1 and all(len(WORD.findall(cell)) <= 1 for cell in cells):
            return mark
    return ""


def _with_left_edge(row: Line, first: Line) -> Line:
    """In a table with no outer bars, a bar that begins a row closes its empty first cell."""
    has_edge = first.text.lstrip().startswith("|") or row.text.count("|") > first.text.count("|")
    return row if has_edge else row._replace(text=f"|{row.text}")


def _words(line: Line, separator: str) -> list[tuple[str, Span]]:
    found = WORD.finditer(line.text if separator else line.text.expandtabs())
    return [
        (word[0], _span(word, separator)) for word in found if find_card(word[0]) or is_gap(word[0])
    ]


def _span(word: re.Match[str], separator: str) -> Span:
    if not separator:
        return word.start(), word.end() - 1
    cell = word.string.count(separator, 0, word.start()) - word.string.lstrip().startswith("|")
    return cell, cell


def _places(heading: Line | None, first: Line, separator: str, count: int) -> dict[Span, int]:
    """Where each column stands, and which it is, from 0."""
    if heading:
        text = heading.text if separator else heading.text.expandtabs()
        numbers = column_numbers(text)
        marks = numbers or list(WORD.finditer(text))
        spans = [_span(mark, separator) for mark in marks]
        if separator and separator not in text:
            spans = [(cell, cell) for cell in range(len(marks))]
        if numbers:
            base = min(int(numbers[0][2]), 1)
            return {span: int(n[2]) - base for span, n in zip(spans, numbers, strict=True)}
    else:
        spans = [span for _, span in _words(first, separator)]
        # A table that is wide enough has a cell for each column, empty or not.
        if separator and spans and len(first.text.strip(" ").strip("|").split(separator)) >= count:
            end = max(count, spans[-1][0] + 1)
            spans = [(cell, cell) for cell in range(min(end - count, spans[0][0]), end)]
    return {span: at for at, span in enumerate(spans)}


def _place(span: Span, places: dict[Span, int], is_strict: bool) -> int | None:
    """A card stands under a mark that it overlaps, or a card with which it shares an edge."""
    left, right = span
    if is_strict:
        found = [at for (start, end), at in places.items() if left == start or right == end]
    else:
        found = [at for (start, end), at in places.items() if left <= end and start <= right]
    return found[0] if len(found) == 1 else None


def _with_empty_columns(columns: Columns, ends: list[int], pitch: int, count: int) -> Columns:
    """Spaces stand for empty columns where the first row keeps to a pitch."""
    if ends[-1] // pitch >= count:
        return columns
    placed = {end // pitch: column for end, column in zip(ends, columns, strict=True)}
    return [placed.get(at, []) for at in range(max(placed) + 1)]
