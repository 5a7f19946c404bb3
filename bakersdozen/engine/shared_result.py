"""Reads a shared result: the line that names its deal, and the figures of a win.

The first line is English in every language. The figures are found by their punctuation, so that
no translated word is read.
"""

import re
from collections.abc import Iterator
from datetime import date
from typing import NamedTuple

from bakersdozen.engine.cards import PACK
from bakersdozen.engine.deal import parse_deal_number
from bakersdozen.engine.errors import BadInput
from bakersdozen.engine.reading.wrapping import is_board_or_game, unwrap, visible
from bakersdozen.engine.record import parse_record
from bakersdozen.engine.rules import BAKERS_DOZEN, RULE_SETS, RuleSet

MOST_STARS = 3
_MOST_MOVES = 9999
#: A result's first line and its score are shorter than this, even with a chat's names before them.
_SCORE_LENGTH = 200
_COLON = r"(?<![0-9])[:：]\s*"
_TIME = r"(?P<time>(?:[0-9]{1,2}:[0-5][0-9]|[0-5]?[0-9]):[0-5][0-9])"
_MOVES = r"(?P<moves>[0-9]{1,9})(?![.,:]?[0-9])"
#: The dot between two figures, also as other programs and wrong encodings leave it.
_DOT = r"\s*Â?[·•∙・\ufffd]\s*"
_STARS = r"(?<![★⭐☆])(?P<stars>[★⭐]{1,3})☆{0,2}(?![★⭐☆])"
_SCORES = (
    rf"{_COLON}{_TIME}{_DOT}{_MOVES}",
    # A win that the clock did not time. Only its stars tell it from other text.
    rf"{_COLON}{_MOVES}(?=[^:：]*{_STARS})",
    # Release 1, which was only in English.
    rf"^:\s*won\s+in\s+{_TIME},\s+{_MOVES}\s+moves",
)


class SharedWin(NamedTuple):
    """The figures of a shared win. Releases 1 to 3 gave no stars."""

    moves: int
    seconds: float | None = None
    stars: int | None = None


class SharedDeal(NamedTuple):
    """Has a number or a day, never both."""

    rules: RuleSet
    number: int | None
    day: date | None
    #: None unless the text tells of one win, in figures that can be true.
    win: SharedWin | None = None


class _Link(NamedTuple):
    """One place where a text names a deal."""

    quote_depth: int
    rules: RuleSet
    #: Such as ``#123`` or ``2026-07-26``.
    text: str
    #: The rest of its line, and the lines below.
    lines_after: list[str]


def link_line(rules: RuleSet, number: int | None, day: date | None) -> str:
    """A daily deal goes by its day. An opened board has only its rule set."""
    if day:
        return f"{rules.name} {day.isoformat()}"
    return f"{rules.name} #{number}" if number else rules.name


def star_signs(stars: int) -> str:
    """Return such as ``★★☆``."""
    return "★" * stars + "☆" * (MOST_STARS - stars)


def find_shared_deal(text: str) -> SharedDeal | None:
    """The deal that a pasted result names. None for a board or a game, whatever its title.

    Raises BadInput if there is no such deal or day, or if several are named. A reply's own deal
    comes before one that it quotes.
    """
    links = list(_links([line for line in visible(text).splitlines() if line.strip("> \t\xa0")]))
    if not links or _is_board_or_game(text):
        return None
    depth = min(link.quote_depth for link in links)
    outermost = [link for link in links if link.quote_depth == depth]
    deals = {_deal(link.rules, link.text) for link in outermost}
    if len(deals) > 1:
        raise BadInput("This text names more than one deal. Copy only the result that you want.")
    wins = set(filter(None, map(_win, outermost)))
    return deals.pop()._replace(win=wins.pop() if len(wins) == 1 else None)


def _links(lines: list[str]) -> Iterator[_Link]:
    for rules in RULE_SETS.values():
        pattern = re.compile(_pattern(rules), re.IGNORECASE)
        for index, line in enumerate(lines):
            for found in pattern.finditer(line):
                rest = line[found.end() : found.end() + _SCORE_LENGTH]
                # A mail program may have wrapped the score onto a second line.
                below = [each[:_SCORE_LENGTH] for each in lines[index + 1 : index + 3]]
                yield _Link(_quote_depth(line), rules, found[1], [rest, *below])


def _win(link: _Link) -> SharedWin | None:
    """Return the win whose score begins on the link's line, or on the next."""
    lines = [re.sub(r"[*_`\\]", "", line.lstrip("> \t")) for line in link.lines_after]
    next_link = "|".join(map(_pattern, RULE_SETS.values()))
    text = re.split(next_link, " ".join(lines), maxsplit=1, flags=re.IGNORECASE)[0]
    found = next(filter(None, (re.search(score, text, re.IGNORECASE) for score in _SCORES)), None)
    if not found or found.start() > len(" ".join(lines[:2])):
        return None
    moves = int(found["moves"])
    if not len(PACK) - link.rules.aces_banked <= moves <= _MOST_MOVES:
        return None
    seconds = 0.0
    for part in found.groupdict().get("time", "0").split(":"):
        seconds = 60 * seconds + int(part)
    stars = re.search(_STARS, text[found.end() :])
    return SharedWin(moves, seconds or None, len(stars["stars"]) if stars else None)


def _pattern(rules: RuleSet) -> str:
    # Chat programs curl the apostrophe, and Markdown may escape the # or embolden the name.
    name = rules.name.replace("'", "['’‘ʼ`]?").replace(" ", r"\s+")
    link = r"#[0-9]{1,3}(?:,[0-9]{3})+|#[0-9]+"
    if rules == BAKERS_DOZEN:
        link += "|[0-9]{4}-[0-9]{2}-[0-9]{2}"
    return rf"{name}[\s*_\\]*({link})(?![0-9])"


def _deal(rules: RuleSet, link: str) -> SharedDeal:
    if link.startswith("#"):
        return SharedDeal(rules, parse_deal_number(link), None)
    try:
        return SharedDeal(rules, None, date.fromisoformat(link))
    except ValueError:
        raise BadInput("{text} is not a day in the calendar.", text=link) from None


def _quote_depth(line: str) -> int:
    return line[: len(line) - len(line.lstrip("> \t"))].count(">")


def _is_board_or_game(text: str) -> bool:
    """Even a faulty one, whose fault the player should hear of."""
    if any(map(is_board_or_game, unwrap(text).values())):
        return True
    try:
        parse_record(text)
    except BadInput:
        return False
    return True
