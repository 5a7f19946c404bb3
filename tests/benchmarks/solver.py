"""Measure the solver beside a plain baseline and a peer, and print a Markdown table.

python -m tests.benchmarks.solver [SET ...] [--rows N] [--seed N] [--peer PATH]

Every limit and figure is CPU time, so that other work on the machine matters little.
"""

import argparse
import sys
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import islice
from math import inf
from multiprocessing import get_context
from random import Random
from statistics import mean, median
from time import process_time

from bakersdozen.engine.board import format_one_line
from bakersdozen.engine.moves import IllegalMove
from bakersdozen.engine.rules import RULE_SETS
from bakersdozen.solver.par import par
from bakersdozen.solver.solve import solve
from bakersdozen.solver.verdict import Solution, Verdict
from tests.benchmarks import solver_baseline, solver_peer
from tests.benchmarks.solver_sets import SETS

_HEADINGS = [
    *("Positions", "Solver", "Rows", "Decided", "Lost", "Wrong"),
    *("Median ms", "99th", "Slowest", "Mean line", "99th", "Over shortest", "Peak MB"),
]
#: The sets that the baseline and the peer play too.
_SHARED = ("par", "positions", "hard")
#: The deals of each other rule set that get a par.
_PAR_ROWS = 20
#: The verdict of a line that does not win when it is replayed.
_FALSE_WIN = "false win"


def main(arguments=None):
    options = _parser().parse_args(arguments)
    _print_row(_HEADINGS)
    _print_row(["---"] * len(_HEADINGS))
    wrong = 0
    for key in options.sets or SETS:
        title, make, rows, patience = SETS[key]
        cases = list(islice(make(Random(f"{key} {options.seed}")), options.rows or rows))
        for name, contestant, most in _contestants(key, options):
            played, is_ours = cases[:most], name in ("`solve`", "`par`")
            positions = [case.position for case in played]
            # A process each, so that the peak memory is the contestant's own.
            with ProcessPoolExecutor(1, get_context("spawn")) as apart:
                job = apart.submit(_run, contestant, positions, patience * options.timeout)
                results, peak = job.result()
            mistakes = count_wrong(results, [case.verdict for case in played])
            wrong += mistakes if is_ours else 0
            figures = [*_verdicts(results), mistakes, *_times(results), *_lines(results, played)]
            _print_row([title, name, *figures, round(peak / 1e6)])
            if options.undecided and is_ours:
                _print_undecided(positions, results)
    return 1 if wrong else 0


def attempt(solver, position, timeout):
    """The verdict, the number of moves, and the seconds of CPU time taken. A win is replayed."""
    began = process_time()
    verdict, moves, _ = solver(position, timeout)
    seconds = process_time() - began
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


def _parser():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("sets", nargs="*", type=_set, metavar="SET", help=", ".join(SETS))
    parser.add_argument("--rows", type=int, help="this many positions of each set")
    parser.add_argument("--timeout", type=float, default=1.0, help="seconds for each position")
    parser.add_argument("--seed", type=int, default=1, help="chooses the fresh positions")
    parser.add_argument("--peer", metavar="PATH", help="Freecell Solver 6's fc-solve")
    parser.add_argument("--alone", action="store_true", help="leave out the baseline")
    parser.add_argument(
        "--rival-rows", type=int, default=100, help="at most so many for baseline and peer"
    )
    parser.add_argument("--undecided", action="store_true", help="print what stays undecided")
    return parser


def _set(key):
    if key not in SETS:
        raise argparse.ArgumentTypeError(f"choose from {', '.join(SETS)}")
    return key


def _contestants(key, options):
    """Each with its name, and the most positions that it gets."""
    yield "`solve`", partial(attempt, solve_in_cpu_time), None
    if key == "par" or key in RULE_SETS:
        yield "`par`", partial(attempt, _par), None if key == "par" else _PAR_ROWS
    if key in _SHARED and not options.alone:
        yield "Baseline", partial(attempt, solver_baseline.solve), options.rival_rows
    if key in _SHARED and options.peer:
        yield "Freecell Solver", partial(solver_peer.attempt, options.peer), options.rival_rows


def solve_in_cpu_time(position, timeout):
    deadline = process_time() + 0.96 * timeout  # As solve does, keep time to free the memory.
    return solve(position, inf, lambda: process_time() >= deadline)


def _par(position, _):
    line = par(position)
    return Solution(Verdict.UNKNOWN if line is None else Verdict.WINNABLE, line or (), 0)


def _run(contestant, positions, timeout):
    import resource  # Windows has no such module.

    results = [contestant(position, timeout) for position in positions]
    children = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss
    peak = children or resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return results, peak * (1 if sys.platform == "darwin" else 1024)


def _verdicts(results):
    verdicts = [verdict for verdict, _, _ in results]
    decided = len(results) - verdicts.count(Verdict.UNKNOWN)
    return [f"{count:,}" for count in (len(results), decided, verdicts.count(Verdict.LOST))]


def _times(results):
    times = [1000 * seconds for _, _, seconds in results]
    return [f"{median(times):,.1f}", f"{_percentile(times, 99):,.0f}", f"{max(times):,.0f}"]


def _lines(results, cases):
    won = [
        (moves, case.shortest)
        for (verdict, moves, _), case in zip(results, cases, strict=True)
        if verdict is Verdict.WINNABLE
    ]
    if not won:
        return ["", "", ""]
    lengths = [moves for moves, _ in won]
    over = [moves - shortest for moves, shortest in won if shortest]
    excess = f"{mean(over):+.2f}, at most {max(over):+}" if over else ""
    return [f"{mean(lengths):.1f}", _percentile(lengths, 99), excess]


def _percentile(values, percent):
    return sorted(values)[len(values) * percent // 100]


def _print_undecided(positions, results):
    for position, (verdict, _, _) in zip(positions, results, strict=True):
        if verdict is Verdict.UNKNOWN:
            print(format_one_line(position), file=sys.stderr)


def _print_row(cells):
    print("|", " | ".join(map(str, cells)), "|", flush=True)


if __name__ == "__main__":
    sys.exit(main())
