"""Whether a line of cards is a column or a row. Where that is in doubt, the board is refused."""

from itertools import pairwise

from bakersdozen.engine.cards import PACK
from bakersdozen.engine.errors import BadInput
from bakersdozen.engine.notation import find_card
from bakersdozen.engine.reading.lines import WORD, Line, column_numbers, is_gap
from bakersdozen.engine.reading.listed import Columns, cards_of, exact_lines, listed_columns
from bakersdozen.engine.reading.side_by_side import Grid, read_grid
from bakersdozen.engine.rules import RULE_SETS, RuleSet

_NARROWEST_TABLE = min(rules.columns for rules in RULE_SETS.values())
_WIDEST_TABLE = max(rules.columns for rules in RULE_SETS.values())


def find_columns(heading: Line | None, body: list[Line], rules: RuleSet) -> Columns:
    """Every word of ``body`` is known to be a card, a gap or ``/``, and no card is there twice."""
    rows = [line for line in body if cards_of(line)]
    if run_together := next((row for row in rows if _holds_several(row, body, rules)), None):
        raise BadInput(
            "Line {line}: it is not clear where each column ends. Give each column a line of its "
            "own, or put “/” between columns.",
            line=run_together.number,
        )
    if not rows or any(map(_says_column, body)):
        return listed_columns(body, rules.columns)
    if heading and _says_rows(heading, rules):
        return _under_heading(heading, rows, rules)
    if any(row.mark for row in rows) and _is_list(body, rows, rules):
        return listed_columns(body, rules.columns)
    grid = None if any(row.column is not None for row in rows) else _grid(heading, rows, rules)
    if grid and _is_rows(grid, heading, rows, rules):
        return grid.columns
    if _may_be_rows(grid, heading, body, rules):
        raise BadInput(
            "Line {line}: it is not clear whether each line is a column or a row. Begin each "
            "column's line with a colon, or put “--” above each of {count} columns that lie side "
            "by side.",
            line=rows[0].number,
            count=rules.columns,
        )
    return listed_columns(body, rules.columns)


def _holds_several(line: Line, body: list[Line], rules: RuleSet) -> bool:
    """Whether it may be a board that has lost its line breaks, or has a column in each cell."""
    if _says_column(line):
        return False
    cells = [[word for word in WORD.findall(c) if find_card(word)] for c in line.text.split("|")]
    if sum(map(bool, cells)) > 1 and max(map(len, cells)) > 1:
        return True
    cards = cards_of(line)
    if line.mark or len(cards) <= _WIDEST_TABLE or exact_lines(body, rules.columns):
        return False
    return not _can_arise([cards], rules)


def _under_heading(heading: Line, rows: list[Line], rules: RuleSet) -> Columns:
    grid = read_grid(heading, rows, rules.columns)
    if not grid.is_exact:
        raise BadInput(
            "Line {line}: the gaps under short columns are lost, so it is not clear which "
            "card is in which column. Copy the board again with its spaces.",
            line=min(rows, key=lambda row: len(row.words)).number,
        )
    return grid.columns


def _says_column(line: Line) -> bool:
    return line.mark == ":" or line.mark.lstrip("*")[:1].isalpha() or "/" in line.words


def _is_list(body: list[Line], rows: list[Line], rules: RuleSet) -> bool:
    """Numbers and bullets mark columns, unless they may be counting the rows of a wide table."""
    widths = [len(cards_of(row)) for row in rows]
    if any(is_gap(word) for row in rows for word in row.words):
        return False
    return bool(
        exact_lines(body, rules.columns)
        or len(rows) == 1
        or widths[0] <= _dealt_depth(rules)
        or widths != sorted(widths, reverse=True)
        or any(row.column and row.column > len(rows) for row in rows)
    )


def _says_rows(heading: Line, rules: RuleSet) -> bool:
    """A few bare numbers might count the cards of a column instead."""
    numbers = column_numbers(heading.text)
    return not numbers or len(numbers) == rules.columns or len(numbers[0][1]) > 1


def _grid(heading: Line | None, rows: list[Line], rules: RuleSet) -> Grid | None:
    try:
        return read_grid(heading, rows, rules.columns)
    except BadInput:
        return None


def _is_rows(grid: Grid, heading: Line | None, rows: list[Line], rules: RuleSet) -> bool:
    is_wide = _is_wide(grid, heading, rules)
    if is_wide and (grid.has_gaps or _is_deal(grid, rules)):
        return True
    return (
        (grid.has_gaps or (is_wide and grid.is_exact))
        and len(rows) > 1
        and _can_arise(grid.columns, rules)
        and not _can_arise([cards_of(row) for row in rows], rules)
    )


def _may_be_rows(grid: Grid | None, heading: Line | None, body: list[Line], rules: RuleSet) -> bool:
    listed = [cards for line in body if (cards := cards_of(line))]
    widths = [len(cards) for cards in listed]
    if grid and grid.has_gaps:
        return _can_arise(grid.columns, rules) or not _can_arise(listed, rules)
    if exact_lines(body, rules.columns) or widths == [1]:
        return False
    is_spread = grid and (grid.has_room or _is_wide(grid, heading, rules))
    if grid and is_spread and _can_arise(grid.columns, rules):
        return True
    if len(listed) == 1 or _can_arise(listed, rules):
        return False
    return max(widths) >= _NARROWEST_TABLE or widths == sorted(widths, reverse=True)


def _is_wide(grid: Grid, heading: Line | None, rules: RuleSet) -> bool:
    """Whether the text shows where every column is."""
    return heading is not None or len(grid.columns) == rules.columns


def _is_deal(grid: Grid, rules: RuleSet) -> bool:
    return [len(column) for column in grid.columns] == [_dealt_depth(rules)] * rules.columns


def _can_arise(columns: Columns, rules: RuleSet) -> bool:
    """In play, each card beyond those dealt to a column is one rank below the card it covers."""
    built = (column[_dealt_depth(rules) - 1 :] for column in columns)
    return all(a.rank == b.rank + 1 for cards in built for a, b in pairwise(cards))


def _dealt_depth(rules: RuleSet) -> int:
    return (len(PACK) - rules.aces_banked) // rules.columns
