"""Write resources/drills.tsv: the drills that are ready before any has been made.

python scripts/make_drills.py [--seed N]
"""

import argparse
from collections import Counter
from pathlib import Path
from random import Random

from bakersdozen.coach.losses.patterns import Pattern
from bakersdozen.coach.practice.drill import DrillKind, Lesson
from bakersdozen.coach.practice.traps import find_drill
from bakersdozen.solver.verdict import never

HEADER = "# Drills, as Drill.to_row gives them. Made by scripts/make_drills.py.\n"
#: Most are for a newcomer, who gets no others until the first have been made.
LEVELS = (5, 15, 25, 40, 60)
#: How many drills each level gets, by their kind and whether their move loses.
COUNTS = {
    (DrillKind.OUT, True): 4,
    (DrillKind.SHORT, False): 5,
    (DrillKind.SAFE, True): 3,
    (DrillKind.SAFE, False): 3,
}


def main() -> None:
    parser = argparse.ArgumentParser(description="Find, prove and write the shipped drills.")
    parser.add_argument("--seed", type=int, default=1)
    random, rows = Random(parser.parse_args().seed), []
    made = {kind: Counter[str]() for kind in DrillKind}
    for level in LEVELS:
        for kind, loses in Counter(COUNTS).elements():
            fewest = min(made[kind][pattern] for pattern in Pattern)
            patterns = [pattern for pattern in Pattern if made[kind][pattern] <= fewest + 1]
            if drill := find_drill(kind, loses, [*patterns, *Lesson], level, random, never):
                made[kind][drill.pattern] += 1
                rows.append("\t".join(drill.to_row()) + "\n")
        print(f"Level {level}: {len(rows)} drills so far", flush=True)
    path = Path(__file__).parent.parent / "resources" / "drills.tsv"
    path.write_text(HEADER + "".join(rows), encoding="utf-8")


if __name__ == "__main__":
    main()
