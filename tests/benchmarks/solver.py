"""Measure the solver beside a plain baseline, and print a Markdown table.

python -m tests.benchmarks.solver [--rows N] [--timeout S] [--fresh SEED] [--peer PATH]
"""

import argparse
import resource
import sys
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context
from random import Random
from statistics import median

from bakersdozen.engine.deal import LAST_DEAL, deal
from bakersdozen.engine.moves import IllegalMove
from bakersdozen.engine.rules import BAKERS_DOZEN, RULE_SETS
from bakersdozen.solver.careless import careless_game
from bakersdozen.solver.encoding import Layout, to_moves
from bakersdozen.solver.solve import solve
from bakersdozen.solver.verdict import Verdict
from tests import corpus
from tests.benchmarks import solver_baseline, solver_peer

_HEADINGS = [
    *("Positions", "Solver", "Rows", "Decided", "Won", "Lost"),
    *("Median ms", "90th", "99th", "Slowest", "Median line", "Wrong", "Peak MB"),
]
#: The verdict of a line that does not win when it is replayed.
_FALSE_WIN = "false win"


def main(arguments=None):
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--rows", type=int, help="at most this many of each kind of position")
    parser.add_argument("--timeout", type=float, default=1.0, help="seconds for each position")
    parser.add_argument("--fresh", type=int, metavar="SEED", help="random positions, not seeds/")
    parser.add_argument("--peer", metavar="PATH", help="Freecell Solver 6's fc-solve")
    parser.add_argument("--alone", action="store_true", help="leave out the baseline")
    options = parser.parse_args(arguments)

    ours = {"ours": partial(attempt, solve)}
    everyone = dict(ours)
    if not options.alone:
        everyone["baseline"] = partial(attempt, solver_baseline.solve)
    if options.peer:
        everyone["Freecell Solver"] = partial(solver_peer.attempt, options.peer)
    _print_row(_HEADINGS)
    _print_row(["---"] * len(_HEADINGS))
    wrong = 0
    for title, cases in (_corpus() if options.fresh is None else _fresh(options.fresh)).items():
        positions, labels = zip(*cases[: options.rows], strict=True)
        for name, contestant in (everyone if positions[0].rules == BAKERS_DOZEN else ours).items():
            # A process each, so that the peak memory is the contestant's own.
            with ProcessPoolExecutor(1, get_context("spawn")) as apart:
                results, peak = apart.submit(_run, contestant, positions, options.timeout).result()
            mistakes = count_wrong(results, labels)
            wrong += mistakes if name == "ours" else 0
            _print_row([title, name, *_figures(results), mistakes, round(peak / 1e6)])
    return 1 if wrong else 0


def attempt(solver, position, timeout):
    """The verdict, the number of moves, and the seconds taken. A win is replayed."""
    verdict, moves, seconds = solver(position, timeout)
    try:
        honest = verdict is not Verdict.WINNABLE or position.play_all(moves).is_won
    except IllegalMove:
        honest = False
    return verdict if honest else _FALSE_WIN, len(moves), seconds


def count_wrong(results, labels):
    return sum(
        verdict == _FALSE_WIN or {verdict, label} == {Verdict.WINNABLE, Verdict.LOST}
        for (verdict, _, _), label in zip(results, labels, strict=True)
    )


def _corpus():
    def labelled(name):
        return [(row.position, row.verdict) for row in corpus.known(name)]

    return {
        "Deals": labelled("deals.tsv"),
        "Mid-game": labelled("positions.tsv"),
        **{
            rules.name: [(deal(number, rules), None) for number in range(1, 201)]
            for rules in RULE_SETS.values()
            if rules != BAKERS_DOZEN
        },
    }


def _fresh(seed):
    random = Random(seed)

    def deals(count, rules=BAKERS_DOZEN):
        return [deal(random.randint(1, LAST_DEAL), rules) for _ in range(count)]

    def some_way_in(start):
        game = careless_game(Layout.of(start), random)
        return start.play_all(to_moves(game[: random.randint(5, 30)]))

    kinds = {
        "Deals": deals(1000),
        "Mid-game": map(some_way_in, deals(500)),
        **{rules.name: deals(200, rules) for rules in RULE_SETS.values() if rules != BAKERS_DOZEN},
    }
    return {title: [(position, None) for position in kind] for title, kind in kinds.items()}


def _run(contestant, positions, timeout):
    results = [contestant(position, timeout) for position in positions]
    children = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss
    peak = children or resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return results, peak * (1 if sys.platform == "darwin" else 1024)


def _figures(results):
    rows = len(results)
    lines = [moves for verdict, moves, _ in results if verdict is Verdict.WINNABLE]
    lost = sum(verdict is Verdict.LOST for verdict, _, _ in results)
    times = sorted(1000 * seconds for _, _, seconds in results)
    return [
        rows,
        *(f"{count / rows:.1%}" for count in (len(lines) + lost, len(lines), lost)),
        f"{median(times):.1f}",
        *(round(times[at]) for at in (rows * 90 // 100, rows * 99 // 100, -1)),
        f"{median(lines):g}" if lines else "",
    ]


def _print_row(cells):
    print("|", " | ".join(map(str, cells)), "|", flush=True)


if __name__ == "__main__":
    sys.exit(main())
