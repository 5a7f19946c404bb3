"""What each line of a board's text is, judged by itself."""

import re
from enum import Enum, auto
from itertools import pairwise
from typing import NamedTuple

from bakersdozen.engine.cards import RANK_LETTERS, SUIT_LETTERS
from bakersdozen.engine.errors import BadInput, excerpt
from bakersdozen.engine.notation import find_card, plain

#: Markdown's marks separate words too.
WORD = re.compile(r'[^\s,;"|*`]+')
FOUNDATION = re.compile(f"([{SUIT_LETTERS}])-([01{RANK_LETTERS}])")
_COLUMN = r"(?:column|col|pile|stack)\.? ?"
_LABEL = re.compile(r'[\s"|*`]*(?:(foundations?|founds)|freecells?|fc)[\s*]*(:?)(.*)', re.I)
_MARK = re.compile(
    rf'[\s,;"|`]*+(\**(?:{_COLUMN})?([0-9]{{1,3}})\**(?:\s*[.:)]|(?![^\s,;"|]))(?:\s*:)?|:|[-*•](?=\s))',
    re.I,
)
_COLUMN_NUMBER = re.compile(
    rf'(?<![^\s,;"|*])({_COLUMN}|c|)([0-9]{{1,2}})[.:)]?(?![^\s,;"|*])', re.I
)
_GAP = re.compile(r"[-–—_]{1,3}|[.·]|\(?empty\)?", re.I)


class Kind(Enum):
    BLANK = auto()
    PROSE = auto()
    #: A line of ``=`` or ``-``, or the one under a Markdown table's header.
    DIVIDER = auto()
    FOUNDATIONS = auto()
    FREE_CELLS = auto()
    #: ``--`` marks or numbers, which may stand above columns that lie side by side.
    HEADING = auto()
    CARDS = auto()


class Line(NamedTuple):
    number: int
    kind: Kind
    text: str
    #: Without the line's label or mark.
    words: tuple[str, ...] = ()
    #: What stands before the cards, with 0 for any number: ``:``, ``0.``, ``column 0:``.
    mark: str = ""
    #: The number in the mark.
    column: int | None = None

    @property
    def is_clearly_board(self) -> bool:
        """Unlike “Ah” or “ha ha”, which are cards too."""
        if self.kind is Kind.CARDS:
            return any(find_card(w) and (w.isupper() or not w.isalpha()) for w in self.words)
        return self.kind is Kind.FOUNDATIONS


def classify(number: int, text: str) -> Line:
    """``text`` has no comment."""
    words = tuple(WORD.findall(text))
    if (label := _LABEL.match(text)) and (label[2] or _are_foundations(WORD.findall(label[3]))):
        kind = Kind.FOUNDATIONS if label[1] else Kind.FREE_CELLS
        return Line(number, kind, text, tuple(WORD.findall(label[3])))
    if not words:
        return Line(number, Kind.BLANK, text)
    if _are_foundations(list(words)):
        return Line(number, Kind.FOUNDATIONS, text, words)
    if find_card(words[0]) and _are_foundations(list(words[-4:])):
        return Line(number, Kind.FREE_CELLS, text, words)  # Freecell Solver's default form.
    if "|" not in text and len(words) > 1 and all(w == "--" for w in words):
        return Line(number, Kind.HEADING, text, words)
    if re.fullmatch(r"[-=_:+~]+", "".join(words)) and re.search(r"[-=_~]{2}|-\s*\||-:", text):
        is_heading = "|" not in text and len(words) > 8
        return Line(number, Kind.HEADING if is_heading else Kind.DIVIDER, text, words)
    if len(words) > 1 and all(map(is_gap, words)):
        return Line(number, Kind.DIVIDER, text, words)
    if column_numbers(text):
        return Line(number, Kind.HEADING, text, words)
    mark, column, rest = "", None, text
    if found := _MARK.match(text):
        mark, column = re.sub("[0-9]+", "0", found[1].lower()), int(found[2]) if found[2] else None
        rest = text[found.end() :]
    words = tuple(WORD.findall(rest.replace("/", " / ")))
    return Line(
        number, Kind.CARDS if _are_cards(words, mark) else Kind.PROSE, text, words, mark, column
    )


def is_gap(word: str) -> bool:
    """Whether the word stands for no card."""
    return bool(_GAP.fullmatch(word))


def not_a_card(line: int, word: str) -> BadInput:
    return BadInput("Line {line}: “{token}” is not a card.", line=line, token=excerpt(word))


def column_numbers(text: str) -> list[re.Match[str]]:
    """The numbers of a line such as ``1 2 3`` or ``Column 1 | Column 2``, or none."""
    found = list(_COLUMN_NUMBER.finditer(text))
    if len(found) < 2 or len({each[1].lower() for each in found}) > 1:
        return []
    corner = WORD.findall(text[: found[0].start()])
    is_numbers = (
        all(int(a[2]) < int(b[2]) for a, b in pairwise(found))
        and not WORD.search(_COLUMN_NUMBER.sub("", text[found[0].start() :]))
        and len(corner) <= 1
        and not any(map(find_card, [*corner, found[0][0]]))
    )
    return found if is_numbers else []


def _are_foundations(words: list[str]) -> bool:
    return bool(words) and all(FOUNDATION.fullmatch(plain(word)) for word in words)


def _are_cards(words: tuple[str, ...], mark: str) -> bool:
    """A line that is half cards is cards with a slip in it, not prose."""
    meant = [word for word in words if word not in "/:" and not is_gap(word)]
    if mark == ":" or (words and set(words) <= {"/", ":"}):
        return True
    cards = [word for word in meant if find_card(word)]
    if any(len(word) > 3 for word in meant) or meant in (["Ha"], ["Da"]):
        # Among words, “St” and “Ha” are words too, not cards with the suit first.
        cards = [word for word in cards if not word.isalpha() or word[0].upper() in RANK_LETTERS]
    return bool(meant) and 2 * len(cards) >= len(meant)
