"""Recognises a board that cannot have come from a deal of its rule set."""

from itertools import pairwise

from bakersdozen.engine.cards import KING, PACK
from bakersdozen.engine.message import Message
from bakersdozen.engine.position import Column, Position
from bakersdozen.engine.rules import RULE_SETS, RuleSet

_FREECELL_DEAL = [6] * 4 + [7] * 4


def origin_warning(position: Position) -> Message | None:
    """A line to show with such a board. A position that play can reach never gets one."""
    rules = position.rules
    if _can_be_reached(position, rules):
        return None
    if others := [each.name for each in RULE_SETS.values() if _can_be_reached(position, each)]:
        #: {others} lists one or more rule sets.
        return Message(
            "No deal of {rules} leads to this board. It fits {others}.",
            rules=rules.name,
            others=tuple(others),
        )
    if sorted(filter(None, map(len, position.columns))) == _FREECELL_DEAL:
        return Message(
            "No deal of {rules} leads to this board. It looks like FreeCell.", rules=rules.name
        )
    return Message("No deal of {rules} leads to this board.", rules=rules.name)


def _can_be_reached(position: Position, rules: RuleSet) -> bool:
    columns = [column for column in position.columns if column]
    has_its_aces = sum(map(bool, position.foundations)) >= rules.aces_banked
    has_room = len(columns) <= rules.columns
    return has_its_aces and has_room and all(_can_arise(column, rules) for column in columns)


def _can_arise(column: Column, rules: RuleSet) -> bool:
    """Only the deal can put a card on any but the next rank up, or a King on anything."""
    dealt = (len(PACK) - rules.aces_banked) // rules.columns
    if any(upper.rank != lower.rank - 1 for lower, upper in pairwise(column[dealt - 1 :])):
        return False
    is_raised = (upper.rank == KING != lower.rank for lower, upper in pairwise(column))
    return not (rules.kings_sunk and any(is_raised))
