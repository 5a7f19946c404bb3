"""Measure the coach on losing moves, and print a Markdown table.

python -m tests.benchmarks.coach [--rows N] [--fresh SEED] [--rules ID] [--show]
"""

import argparse
from itertools import islice
from statistics import median, quantiles
from time import process_time
from unittest.mock import patch

from bakersdozen.coach.explain import explain
from bakersdozen.coach.options import better_line, judge_moves
from bakersdozen.engine.rules import RULE_SETS
from bakersdozen.solver.solve import solve
from bakersdozen.solver.verdict import Verdict
from tests.coach.claims import CAUSES, TooBig, check
from tests.coach.mistakes import fresh_mistakes, known_mistakes

_SECONDS = 2.0
_BRUTE_FORCE_LIMIT = 150_000


def main(arguments=None):
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--rows", type=int, default=100)
    parser.add_argument("--fresh", type=int, metavar="SEED", help="careless games, not seeds/")
    parser.add_argument("--rules", choices=RULE_SETS, default="bakers-dozen", help="with --fresh")
    parser.add_argument("--show", action="store_true", help="print each board and explanation")
    options = parser.parse_args(arguments)
    mistakes = known_mistakes()
    if options.fresh is not None:
        mistakes = fresh_mistakes(RULE_SETS[options.rules], options.fresh)
    # Time limits count CPU time here, so that other work on the machine changes nothing.
    with (
        patch("bakersdozen.coach.budget.perf_counter", process_time),
        patch("bakersdozen.solver.solve.perf_counter", process_time),
    ):
        results = [measure(*each, options.show) for each in islice(mistakes, options.rows)]
    print("| Figure | Value |\n|---|---|")
    for name, value in summary(results).items():
        print(f"| {name} | {value} |")


def measure(position, move, show):
    began = process_time()
    why = explain(position, move, _SECONDS)
    explained = process_time()
    options = judge_moves(position, _SECONDS)
    judged = process_time()
    better = better_line(position, move, why, _SECONDS)
    after = position.play(move)
    if show:
        print(f"\n{move}, with the stuck cards starred:")
        for column in filter(None, after.columns):
            print("   ", *(card.label + "*" * (card in why.stuck) for card in column))
        print(*why.text, f"[{why.tip}]", better.text if better else "")
    blames = bool(why.text) and why.text[0].template in CAUSES
    others = [card for card in sum(after.columns, ()) if card not in why.stuck + why.named]
    return {
        "explain": explained - began,
        "judge": judged - explained,
        "all judged": not options.unsure,
        "size": len(why.stuck),
        "named": len(why.named),
        "cause": blames and is_won_without(after, why.victim),
        "any card": bool(others) and is_won_without(after, others[len(others) // 2]),
        "better": better.text.count if better else 0,
        "checked": verdict_on(position, move, why),
    }


def is_won_without(position, card):
    """Whether the game can be won once this one card is set aside, in a column of its own."""
    columns = [tuple(each for each in column if each != card) for column in position.columns]
    rules = position.rules._replace(columns=len(columns) + 1)
    relieved = position._replace(rules=rules, columns=(*columns, (card,)))
    return solve(relieved, _SECONDS).verdict is Verdict.WINNABLE


def verdict_on(position, move, why):
    try:
        return "true" if why.stuck and check(position, move, why, _BRUTE_FORCE_LIMIT) else "none"
    except TooBig:
        return "too big"
    except AssertionError as error:
        print("FALSE:", error)
        return "false"


def summary(results):
    def column(name):
        return [result[name] for result in results]

    def share(name):
        return f"{sum(map(bool, column(name))) / len(results):.0%}"

    def middle(name):
        return f"{median([value for value in column(name) if value] or [0]):g}"

    def times(name):
        seconds = column(name)
        ninetieth = quantiles(seconds, n=10, method="inclusive")[-1]
        return ", ".join(
            f"{1000 * each:.0f}" for each in (median(seconds), ninetieth, max(seconds))
        )

    checked = column("checked")
    return {
        "Losing moves": len(results),
        "With a stuck set": share("size"),
        "Its cards, median": middle("size"),
        "Names the real cause": share("cause"),
        "The same test of a card that is not stuck": share("any card"),
        "Cards named: median, most": f"{middle('named')}, {max(column('named'))}",
        "Brute force: confirmed, too big, false": ", ".join(
            str(checked.count(verdict)) for verdict in ("true", "too big", "false")
        ),
        "With a better line": share("better"),
        "Its moves to the point, median": middle("better"),
        "Every legal move judged": share("all judged"),
        "`explain` ms: median, 90th, slowest": times("explain"),
        "`judge_moves` ms": times("judge"),
    }


if __name__ == "__main__":
    main()
