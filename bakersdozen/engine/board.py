"""Boards, in Freecell Solver's format and the ordinary variations on it."""

import re

from bakersdozen.engine.cards import PACK, RANK_LETTERS, SUIT_LETTERS, Card, Suit
from bakersdozen.engine.errors import BadInput, excerpt
from bakersdozen.engine.notation import find_card, plain, tokens
from bakersdozen.engine.position import Position
from bakersdozen.engine.rules import BAKERS_DOZEN, RuleSet

_LABEL = re.compile(r'[\s"]*(?:(foundations?|founds)|(freecells?|fc))\s*:(.*)', re.IGNORECASE)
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
    reader = _BoardReader(rules)
    for number, line in enumerate(text.splitlines(), first_line):
        reader.read(number, line)
    return reader.position()


class _BoardReader:
    def __init__(self, rules: RuleSet) -> None:
        self._rules = rules
        self._columns: list[list[Card]] = []
        self._line_of: dict[Card, int] = {}
        self._line = 1
        self._foundations_line: int | None = None

    def read(self, number: int, line: str) -> None:
        self._line = number
        line = line.lstrip("\ufeff").partition("#")[0]
        if label := _LABEL.match(line):
            (self._read_foundations if label[1] else self._read_free_cells)(tokens(label[3]))
        elif tokens(line) and not self._is_title(line):
            for column in line.split("/"):
                self._read_column(tokens(column.lstrip(' \t"').removeprefix(":")))

    def position(self) -> Position:
        if not self._line_of and len(self._columns) < self._rules.columns:
            raise BadInput("No cards were found: this is not a board or a game.")
        position = Position.of(self._rules, self._columns)
        for card in PACK:
            if card in self._line_of:
                continue
            if self._foundations_line is not None:
                raise BadInput(
                    "{card} is missing: it is in no column, and line {line} does not bank it.",
                    card=card,
                    line=self._foundations_line,
                )
            lowest = Card(position.foundations[card.suit] + 1, card.suit)
            if card > lowest:
                raise BadInput(
                    "{card} is missing: it cannot be banked while {lowest} is on line {line}.",
                    card=card,
                    lowest=lowest,
                    line=self._line_of[lowest],
                )
        return position

    def _is_title(self, line: str) -> bool:
        """Words above the board. A line that is half cards is a column with a slip in it."""
        if self._columns or self._foundations_line or line.lstrip(' \t"').startswith(":"):
            return False
        words = tokens(line.replace("/", " "))
        return 2 * sum(find_card(word) is not None for word in words) < len(words)

    def _read_foundations(self, words: list[str]) -> None:
        self._foundations_line = self._line
        for word in words:
            found = re.fullmatch(f"([{SUIT_LETTERS}])-([01{RANK_LETTERS}])", plain(word))
            if not found:
                raise BadInput(
                    "Line {line}: “{token}” is not a foundation such as H-0 or S-A.",
                    line=self._line,
                    token=excerpt(word),
                )
            for letter in RANK_LETTERS[: RANK_LETTERS.find(found[2].replace("1", "A")) + 1]:
                self._take(letter + found[1])

    def _read_free_cells(self, words: list[str]) -> None:
        for word in words:
            if word.strip("-"):
                raise BadInput(
                    "Line {line}: {token} is in a free cell, and this game has none.",
                    line=self._line,
                    token=excerpt(word),
                )

    def _read_column(self, words: list[str]) -> None:
        cards = [self._take(word) for word in words]
        if len(self._columns) < self._rules.columns:
            self._columns.append(cards)
        elif cards:
            raise BadInput(
                "Line {line}: too many columns at {card}; {rules} has {count}. "
                "Is the rule set right?",
                line=self._line,
                card=cards[0],
                rules=self._rules.name,
                count=self._rules.columns,
            )

    def _take(self, word: str) -> Card:
        card = find_card(word)
        if card is None:
            raise BadInput(
                "Line {line}: “{token}” is not a card.", line=self._line, token=excerpt(word)
            )
        if card in self._line_of:
            raise BadInput(
                "Line {line}: {card} appears twice; it is also on line {first}.",
                line=self._line,
                card=card,
                first=self._line_of[card],
            )
        self._line_of[card] = self._line
        return card
