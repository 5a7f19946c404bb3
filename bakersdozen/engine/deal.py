"""Numbered deals. A number gives the same deal for ever, so nothing here may change."""

import re
from collections.abc import Iterator

from bakersdozen.engine.cards import ACE, KING, PACK, Card
from bakersdozen.engine.errors import BadInput, excerpt
from bakersdozen.engine.position import Position
from bakersdozen.engine.rules import BAKERS_DOZEN, RuleSet

LAST_DEAL = 2**32 - 1
_MASK = 2**64 - 1


def deal(number: int, rules: RuleSet = BAKERS_DOZEN) -> Position:
    """The first position of a deal."""
    columns = as_dealt(number, rules).columns
    if rules.kings_sunk:
        return Position.of(rules, (sorted(c, key=lambda card: card.rank != KING) for c in columns))
    return Position.of(rules, columns)


def as_dealt(number: int, rules: RuleSet) -> Position:
    """A deal before its Kings are sunk."""
    pack = _shuffle(_in_range(number))
    for ace in [card for card in pack if card.rank == ACE][: rules.aces_banked]:
        pack.remove(ace)
    return Position.of(rules, (pack[first :: rules.columns] for first in range(rules.columns)))


def parse_deal_number(text: str) -> int:
    """Read ``20260726``, ``#20260726`` or ``20,260,726``."""
    found = re.fullmatch(r"#?\s*([0-9]{1,40}|[0-9]{1,3}(?:[,\s][0-9]{3}){1,12})", text.strip())
    if not found:
        raise BadInput(
            "“{text}” is not a deal number: use a whole number from 1 to {last}.",
            text=excerpt(text.strip()),
            last=LAST_DEAL,
        )
    return _in_range(int(re.sub(r"\D", "", found[1])))


def _in_range(number: int) -> int:
    if not 1 <= number <= LAST_DEAL:
        raise BadInput(
            "There is no deal {number}: deals run from 1 to {last}.",
            number=number,
            last=LAST_DEAL,
        )
    return number


def _shuffle(number: int) -> list[Card]:
    pack = list(PACK)
    for place, value in zip(range(len(pack) - 1, 0, -1), _split_mix(number), strict=False):
        other = value % (place + 1)
        pack[place], pack[other] = pack[other], pack[place]
    return pack


def _split_mix(state: int) -> Iterator[int]:
    while True:
        state = (state + 0x9E3779B97F4A7C15) & _MASK
        value = ((state ^ (state >> 30)) * 0xBF58476D1CE4E5B9) & _MASK
        value = ((value ^ (value >> 27)) * 0x94D049BB133111EB) & _MASK
        yield value ^ (value >> 31)
