"""The rule sets of the Baker's Dozen family, as data."""

from typing import NamedTuple

from bakersdozen.engine.cards import ACE, KING
from bakersdozen.engine.errors import BadInput, excerpt
from bakersdozen.engine.message import tr_noop


class RuleSet(NamedTuple):
    id: str
    name: str
    columns: int = 13
    aces_banked: int = 0
    kings_sunk: bool = True
    #: The ranks that an empty column takes.
    fillers: frozenset[int] = frozenset()


BAKERS_DOZEN = RuleSet("bakers-dozen", tr_noop("Baker's Dozen", "the rule set, not the program"))
GOOD_MEASURE = RuleSet("good-measure", tr_noop("Good Measure"), columns=10, aces_banked=2)
PORTUGUESE = RuleSet(
    "portuguese", tr_noop("Portuguese Solitaire"), kings_sunk=False, fillers=frozenset({KING})
)
SPANISH = RuleSet(
    "spanish",
    tr_noop("Spanish Patience"),
    kings_sunk=False,
    fillers=frozenset(range(ACE, KING + 1)),
)

RULE_SETS = {rules.id: rules for rules in (BAKERS_DOZEN, GOOD_MEASURE, PORTUGUESE, SPANISH)}


def rule_set(name: str) -> RuleSet:
    """The rule set with this id or name, in any case."""
    wanted = name.strip().lower().replace("’", "'")
    for rules in RULE_SETS.values():
        if wanted in (rules.id, rules.name.lower()):
            return rules
    raise BadInput(
        "“{name}” is not a rule set; choose from {ids}.",
        name=excerpt(name),
        ids=", ".join(RULE_SETS),
    )
