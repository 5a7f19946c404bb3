"""The line of a shared result that names its deal. It is English in every language."""

import re
from datetime import date
from typing import NamedTuple

from bakersdozen.engine.deal import parse_deal_number
from bakersdozen.engine.errors import BadInput
from bakersdozen.engine.reading.wrapping import is_board_or_game, unwrap, visible
from bakersdozen.engine.record import parse_record
from bakersdozen.engine.rules import BAKERS_DOZEN, RULE_SETS, RuleSet


class SharedDeal(NamedTuple):
    """Has a number or a day, never both."""

    rules: RuleSet
    number: int | None
    day: date | None


def link_line(rules: RuleSet, number: int | None, day: date | None) -> str:
    """A daily deal goes by its day. An opened board has only its rule set."""
    if day:
        return f"{rules.name} {day.isoformat()}"
    return f"{rules.name} #{number}" if number else rules.name


def find_shared_deal(text: str) -> SharedDeal | None:
    """The deal that a pasted result names. None for a board or a game, whatever its title.

    Raises BadInput if there is no such deal or day, or if several are named. A reply's own deal
    comes before one that it quotes.
    """
    lines = visible(text).splitlines()
    found = [
        (_quote_depth(line), rules, link)
        for rules in RULE_SETS.values()
        for line in lines
        for link in re.findall(_pattern(rules), line, re.IGNORECASE)
    ]
    if not found or _is_board_or_game(text):
        return None
    outermost = min(depth for depth, _, _ in found)
    deals = {_deal(rules, link) for depth, rules, link in found if depth == outermost}
    if len(deals) > 1:
        raise BadInput("This text names more than one deal. Copy only the result that you want.")
    return deals.pop()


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
