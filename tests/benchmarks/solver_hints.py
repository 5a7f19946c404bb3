"""Play fresh deals by hints alone, count the hints that are not proved, and print a table.

python -m tests.benchmarks.solver_hints [--games N] [--seed N]
"""

import argparse
from collections import Counter
from random import Random

from bakersdozen.engine.deal import LAST_DEAL, deal
from bakersdozen.engine.rules import RULE_SETS
from bakersdozen.modes.playing.proofs import Proofs
from bakersdozen.solver.verdict import Verdict
from tests.benchmarks.solver import solve_in_cpu_time

#: As long as a hint thinks.
_SECONDS = 10
_COLUMNS = ("Won", "Proved lost", "Hints", "Not proved")


def play_by_hints(position, seconds=_SECONDS):
    """Returns one game's counts. The game ends at a win, or at the first hint with no move."""
    proofs, trail, counts = Proofs(), [position], Counter()
    while not position.is_won:
        if (solution := proofs.recall(trail)) is None:
            proofs.add(position, solution := solve_in_cpu_time(position, seconds))
        if solution.verdict is not Verdict.WINNABLE:
            # A loss after a hint would show that hint to be false.
            is_lost_deal = solution.verdict is Verdict.LOST and not counts["Hints"]
            return counts + Counter(["Proved lost" if is_lost_deal else "Not proved"])
        hint = proofs.hints(trail, auto_plays=True)[0]
        trail.append(position := position.play_all((hint.move, *hint.follow_ups)))
        counts["Hints"] += 1
    return counts + Counter(["Won"])


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=1000, help="of each rule set")
    parser.add_argument("--seed", type=int, default=1, help="chooses the deals")
    options = parser.parse_args()
    print("| Rule set |", " | ".join(_COLUMNS), "|")
    print("|---" * (len(_COLUMNS) + 1) + "|")
    for rules in RULE_SETS.values():
        random = Random(f"hints {rules.id} {options.seed}")
        deals = (deal(random.randint(1, LAST_DEAL), rules) for _ in range(options.games))
        counts = sum(map(play_by_hints, deals), Counter())
        cells = (f"{counts[column]:,}" for column in _COLUMNS)
        print(f"| {rules.name} |", " | ".join(cells), "|", flush=True)


if __name__ == "__main__":
    main()
