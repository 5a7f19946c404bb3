"""Makes a position of a board's lines, and sees that it holds each card once."""

from bakersdozen.engine.cards import PACK, RANK_LETTERS, Card
from bakersdozen.engine.errors import BadInput, excerpt
from bakersdozen.engine.notation import find_card, plain
from bakersdozen.engine.position import Position
from bakersdozen.engine.reading.direction import find_columns
from bakersdozen.engine.reading.extent import find_board
from bakersdozen.engine.reading.lines import FOUNDATION, Kind, Line, is_gap, not_a_card
from bakersdozen.engine.rules import RuleSet


def read_position(lines: dict[int, str], rules: RuleSet) -> Position:
    """Read a board from lines that are already unwrapped."""
    labelled, heading, body = find_board(lines)
    pack = _Pack()
    foundations_line = None
    for line in labelled:
        if line.kind is Kind.FOUNDATIONS:
            foundations_line = line.number
            _take_foundations(line, pack)
        else:
            _check_free_cells(line)
    for line in body:
        for word in line.words:
            if word not in ("/", ":") and not is_gap(word):
                pack.take(word, line.number)
    columns = find_columns(heading, body, rules)
    if not pack.line_of and len(columns) < rules.columns:
        raise BadInput("No cards were found: this is not a board or a game.")
    for column in columns[rules.columns :]:
        if column:
            raise BadInput(
                "Line {line}: too many columns at {card}; {rules} has {count}. "
                "Is the rule set right?",
                line=pack.line_of[column[0]],
                card=column[0],
                rules=rules.name,
                count=rules.columns,
            )
    position = Position.of(rules, columns[: rules.columns])
    pack.check_whole(position, foundations_line)
    return position


class _Pack:
    """Sees that each card is named once."""

    def __init__(self) -> None:
        self.line_of: dict[Card, int] = {}

    def take(self, word: str, line: int) -> None:
        card = find_card(word)
        if card is None:
            raise not_a_card(line, word)
        if card in self.line_of:
            raise BadInput(
                "Line {line}: {card} appears twice; it is also on line {first}.",
                line=line,
                card=card,
                first=self.line_of[card],
            )
        self.line_of[card] = line

    def check_whole(self, position: Position, foundations_line: int | None) -> None:
        for card in PACK:
            if card in self.line_of:
                continue
            if foundations_line is not None:
                raise BadInput(
                    "{card} is missing: it is in no column, nor on the foundations of line {line}.",
                    card=card,
                    line=foundations_line,
                )
            lowest = Card(position.foundations[card.suit] + 1, card.suit)
            if card > lowest:
                raise BadInput(
                    "{card} is missing: it cannot be on its foundation while {lowest} is on "
                    "line {line}.",
                    card=card,
                    lowest=lowest,
                    line=self.line_of[lowest],
                )


def _take_foundations(line: Line, pack: _Pack) -> None:
    for word in line.words:
        found = FOUNDATION.fullmatch(plain(word))
        if not found:
            raise BadInput(
                "Line {line}: “{token}” is not a foundation such as H-0 or S-A.",
                line=line.number,
                token=excerpt(word),
            )
        for letter in RANK_LETTERS[: RANK_LETTERS.find(found[2].replace("1", "A")) + 1]:
            pack.take(letter + found[1], line.number)


def _check_free_cells(line: Line) -> None:
    for word in line.words:
        if word.strip("-"):
            raise BadInput(
                "Line {line}: {token} is in a free cell, and this game has none.",
                line=line.number,
                token=excerpt(word),
            )
