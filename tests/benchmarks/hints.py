"""Check auto-play and the hints' plans at length, and print a Markdown table.

python -m tests.benchmarks.hints [--deals N] [--positions N] [--seed N]
"""

import argparse
import sys
from itertools import islice
from statistics import mean, median, quantiles
from time import process_time

from bakersdozen.coach.hints.plan import plans
from bakersdozen.engine.rules import RULE_SETS
from tests.benchmarks.gestures import fresh_wins
from tests.coach.hints.hint_claims import check_plan
from tests.engine.test_autoplay import bold_positions, check_by_brute_force

MOST_CARDS = 15


def main(arguments=None):
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--deals", type=int, default=25, help="for each rule set")
    parser.add_argument("--positions", type=int, default=1000, help="for each rule set")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args(arguments)
    print(
        "| Rule set | Small positions, winnable | Plans in a game | Steps: median, 90th percentile "
        "| Slowest plan |\n|---|---|---|---|---|"
    )
    for rules in RULE_SETS.values():
        small = islice(bold_positions(rules, MOST_CARDS), options.positions)
        winnable = sum(map(check_by_brute_force, small))
        games = [measure(*win) for win in islice(fresh_wins(rules, options.seed), options.deals)]
        steps = [count for game in games for count, _ in game]
        slowest = max(seconds for game in games for _, seconds in game)
        print(
            f"| {rules.name} | {options.positions}, {winnable} | {mean(map(len, games)):.0f} "
            f"| {median(steps):g}, {quantiles(steps, n=10)[-1]:.0f} | {slowest * 1000:.0f} ms |"
        )
    return 0


def measure(position, line):
    """Each plan's steps and CPU seconds, with auto-play. Raises AssertionError if one fails."""
    found, played, began = [], 0, process_time()
    for plan in plans(position, line, auto_plays=True):
        found.append((len(plan.hints), process_time() - began))
        check_plan(position, plan, auto_plays=True)
        position, played = position.play_all(plan.moves), played + len(plan.moves)
        began = process_time()
    assert position.is_won and played <= len(line)
    return found


if __name__ == "__main__":
    sys.exit(main())
