"""Measure the review of a win on fresh careless wins, and print a Markdown table.

python -m tests.benchmarks.waste [--games N] [--rules ID] [--seed N] [--show]
"""

import argparse
import sys
from collections import Counter
from itertools import islice
from statistics import mean, median
from time import process_time
from typing import NamedTuple

from bakersdozen.coach.waste.detours import Waste
from bakersdozen.coach.waste.find import find_waste
from bakersdozen.engine.notation import format_moves
from bakersdozen.engine.rules import RULE_SETS
from bakersdozen.solver.par import par
from tests.coach.waste.waste_claims import check
from tests.coach.waste.wins import careless_wins


class Result(NamedTuple):
    moves: int
    par: int
    waste: Waste
    seconds: float
    par_seconds: float
    is_true: bool


def main(arguments=None):
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--rules", choices=RULE_SETS, default="bakers-dozen")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--show", action="store_true", help="print each journey")
    options = parser.parse_args(arguments)
    wins = islice(careless_wins(RULE_SETS[options.rules], options.seed), options.games)
    results = [measure(record, options.show) for record in wins]
    print("| Figure | Value | Target |\n|---|---|---|")
    for row in summary(results):
        print("|", " | ".join(map(str, row)), "|")
    return 0 if all(result.is_true for result in results) else 1


def measure(record, show):
    began = process_time()
    par_line = par(record.start) or ()
    rated = process_time()
    waste = find_waste(record, par_line)
    seconds = process_time() - rated
    is_true = True
    try:
        check(record, waste, par_line)
    except AssertionError as error:
        print(f"Deal {record.number}: {error!r}", file=sys.stderr)
        is_true = False
    for each in waste.journeys if show else ():
        shorter = format_moves(each.line[: each.shown])
        print(f"Deal {record.number}, {each.moves}: {each.did} {each.could} {shorter}")
    moves = len(record.moves)
    return Result(moves, len(par_line) or moves, waste, seconds, rated - began, is_true)


def summary(results):
    """Rows of a figure's name, its value and its target."""
    games = len(results)
    journeys = [journey for result in results for journey in result.waste.journeys]
    texts = Counter(journey.could.template for journey in journeys)
    covered = sum(sum(each.waste.costs) >= each.moves - each.par for each in results)
    times = [each.seconds for each in results]
    yield "Games whose costs add up to the moves over par, or more", f"{covered} of {games}", "all"
    true = sum(each.is_true for each in results)
    yield "Games with every line replayed and every reason true", f"{true} of {games}", "all"
    wasteful = [each.waste for each in results if any(each.waste.costs)]
    told = sum(bool(waste.journeys) for waste in wasteful)
    yield "Wasteful games with a journey", f"{told} of {len(wasteful)}", ""
    yield "First stop and whole review, median", f"{median(times):.2f} s", "0.5 s and 2 s"
    yield "The same, slowest", f"{max(times):.2f} s", ""
    with_par = median(each.seconds + each.par_seconds for each in results)
    yield "With par's line to find first, median", f"{with_par:.2f} s", ""
    lengths = (
        f"{mean(each.moves for each in results):.1f}, {mean(each.par for each in results):.1f}"
    )
    yield "Mean moves, and mean par", lengths, ""
    yield "Journeys in a game, mean", f"{len(journeys) / games:.1f}", ""
    yield "Wins found under par", sum(len(each.waste.best) < each.par for each in results), ""
    if journeys:
        yield "Moves that show a journey, median", median(each.shown for each in journeys), ""
    for template, count in texts.most_common():
        yield f"“{template}”", count, ""


if __name__ == "__main__":
    sys.exit(main())
