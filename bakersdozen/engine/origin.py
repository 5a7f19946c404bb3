"""Recognises a board that cannot have come from a deal of its rule set."""

from itertools import pairwise

from bakersdozen.engine.cards import KING, PACK
from bakersdozen.engine.message import Message
from bakersdozen.engine.position import Column, Position
from bakersdozen.engine.rules import RuleSet

_FREECELL_DEAL = [6] * 4 + [7] * 4


def origin_warning(position: Position) -> Message | None:
    """A line to show with such a board. A position that play can reach never gets one."""
    rules = position.rules
    has_its_aces = sum(map(bool, position.foundations)) >= rules.aces_banked
    if has_its_aces and all(_can_arise(column, rules) for column in position.columns):
        return None
    if sorted(filter(None, map(len, position.columns))) == _FREECELL_DEAL:
        return Message(
            "No deal of {rules} leads to this board. It looks like FreeCell.", rules=rules.name
        )
    return Message("No deal of {rules} leads to this board.", rules=rules.name)


def _can_arise(column: Column, rules: RuleSet) -> bool:
    """Only the deal can put a card on any but the next rank up, or a King on anything."""
    dealt = (len(PACK) - rules.aces_banked) // rules.columns
    if any(upper.rank != lower.rank - 1 for lower, upper in pairwise(column[dealt - 1 :])):
        return False
    is_raised = (upper.rank == KING != lower.rank for lower, upper in pairwise(column))
    return not (rules.kings_sunk and any(is_raised))
