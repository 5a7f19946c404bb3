"""Columns that are written one after another: a line each, or joined by ``/``."""

from bakersdozen.engine.cards import Card
from bakersdozen.engine.errors import BadInput
from bakersdozen.engine.notation import find_card
from bakersdozen.engine.reading.lines import Kind, Line

Columns = list[list[Card]]


def listed_columns(body: list[Line], count: int) -> Columns:
    """``count`` is how many columns the rule set has."""
    lines = [line for line in body if line.kind is not Kind.BLANK]
    if any(line.column is not None for line in lines):
        return _numbered(lines)
    columns: Columns = []
    for line in exact_lines(body, count) or lines:
        columns.append([])
        for word in line.words:
            if word == "/":
                columns.append([])
            elif card := find_card(word):
                columns[-1].append(card)
    return columns


def exact_lines(body: list[Line], count: int) -> list[Line] | None:
    """The lines with blank ones for empty columns, if that makes one for each column."""
    filled = [at for at, line in enumerate(body) if line.kind is not Kind.BLANK]
    if not filled or any("/" in line.words for line in body):
        return None
    first, end = filled[0], filled[-1] + 1
    choices = [body, body[first:end], body[:end], body[first:]]
    if body[first].mark:  # Whoever marks columns means no column by a blank line around them.
        choices = [body[first:end]]
    return next((lines for lines in choices if len(lines) == count), None)


def cards_of(line: Line) -> list[Card]:
    return [card for word in line.words if (card := find_card(word))]


def _numbered(lines: list[Line]) -> Columns:
    found: dict[int, Line] = {}
    for line in lines:
        if line.column is None or "/" in line.words:
            raise BadInput(
                "Line {line}: other columns have a number and a line each, so this one must too.",
                line=line.number,
            )
        if line.column in found:
            raise BadInput(
                "Line {line}: column {column} appears twice; it is also on line {first}.",
                line=line.number,
                column=line.column,
                first=found[line.column].number,
            )
        found[line.column] = line
    numbers = range(0 if 0 in found else 1, max(found) + 1)
    return [cards_of(found[number]) if number in found else [] for number in numbers]
