"""Write resources/drills.tsv: the drills that are ready before any has been made.

python scripts/make_drills.py [--seed N]
"""

import argparse
from pathlib import Path
from random import Random

from bakersdozen.coach.losses.patterns import Pattern
from bakersdozen.coach.practice.drill import DrillKind
from bakersdozen.coach.practice.traps import find_drill
from bakersdozen.solver.verdict import never

HEADER = "# Drills, as Drill.to_row gives them. Made by scripts/make_drills.py.\n"
#: Each pattern gets one losing drill of each kind for each level. Most are for a newcomer.
LEVELS = (10, 25, 40, 60)


def main() -> None:
    parser = argparse.ArgumentParser(description="Find, prove and write the shipped drills.")
    parser.add_argument("--seed", type=int, default=1)
    random, rows = Random(parser.parse_args().seed), []
    for level in LEVELS:
        kinds = DrillKind.OUT, DrillKind.SAFE
        wanted = [(kind, True, [pattern]) for pattern in Pattern for kind in kinds]
        for kind, loses, patterns in wanted + [(DrillKind.SAFE, False, [*Pattern])] * 3:
            if drill := find_drill(kind, loses, patterns, level, random, never):
                rows.append("\t".join(drill.to_row()) + "\n")
        print(f"Level {level}: {len(rows)} drills so far", flush=True)
    path = Path(__file__).parent.parent / "resources" / "drills.tsv"
    path.write_text(HEADER + "".join(rows), encoding="utf-8")


if __name__ == "__main__":
    main()
