"""Write resources/winnable_deals.tsv: graded deals for when no freshly rated one is ready.

python scripts/make_winnable_deals.py [--each N] [--output FILE]
"""

import argparse
from pathlib import Path
from random import Random

from offline_verdict import offline_verdict

from bakersdozen.engine.deal import LAST_DEAL, deal
from bakersdozen.engine.rules import RULE_SETS, RuleSet
from bakersdozen.solver.grade import grade
from bakersdozen.solver.verdict import Difficulty, Verdict

HEADER = """\
# Deals that are proved winnable. Made by scripts/make_winnable_deals.py.
# rule set\tgrade\tdeal numbers
"""
#: The states that the searches may look at. A deal that needs more is passed over.
STATES = 5_000


def winnable_deals(rules: RuleSet, each: int) -> dict[Difficulty, list[int]]:
    random = Random(f"stock of {rules.id}")
    shelves: dict[Difficulty, set[int]] = {difficulty: set() for difficulty in Difficulty}
    while any(len(shelf) < each for shelf in shelves.values()):
        number = 1 + int(random.random() * LAST_DEAL)
        start = deal(number, rules)
        shelf = shelves[grade(start)]
        if len(shelf) < each and offline_verdict(start, STATES) is Verdict.WINNABLE:
            shelf.add(number)
    return {difficulty: sorted(shelf) for difficulty, shelf in shelves.items()}


def main() -> None:
    parser = argparse.ArgumentParser(description="Make the stock of winnable deals.")
    parser.add_argument("--each", type=int, default=100, help="deals of each rule set and grade")
    parser.add_argument(
        "--output",
        type=Path,
        default=Path(__file__).parent.parent / "resources" / "winnable_deals.tsv",
    )
    options = parser.parse_args()
    rows = [
        f"{rules.id}\t{difficulty}\t{' '.join(map(str, numbers))}\n"
        for rules in RULE_SETS.values()
        for difficulty, numbers in winnable_deals(rules, options.each).items()
    ]
    options.output.write_text(HEADER + "".join(rows), encoding="utf-8")


if __name__ == "__main__":
    main()
