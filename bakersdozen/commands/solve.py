"""``solve``: a verdict and a winning line, for one position or a batch."""

import json
import sys
from argparse import Namespace
from contextlib import closing

from bakersdozen.commands.options import chosen_record, chosen_rules, warn_of_origin
from bakersdozen.commands.workers import solve_all
from bakersdozen.engine.board import parse_board
from bakersdozen.engine.errors import BadInput
from bakersdozen.engine.notation import format_moves
from bakersdozen.engine.position import Position
from bakersdozen.solver.solve import solve
from bakersdozen.solver.verdict import Solution
from bakersdozen.storage.text_input import read_text

_BATCH_LIMIT = 200_000_000


def run(options: Namespace) -> None:
    if options.batch is not None:
        _solve_batch(options)
        return
    solution = solve(chosen_record(options).end, options.timeout)
    if options.json:
        print(_as_json(solution))
    else:
        print(solution.verdict)
        if solution.moves:
            print(format_moves(solution.moves))


def _as_json(solution: Solution) -> str:
    moves, seconds = list(map(str, solution.moves)), round(solution.seconds, 4)
    return json.dumps({"verdict": solution.verdict, "moves": moves, "seconds": seconds})


def _solve_batch(options: Namespace) -> None:
    positions = _read_batch(options)
    with closing(solve_all(positions, options.timeout, options.jobs)) as solutions:
        try:
            for done, solution in enumerate(solutions, 1):
                _show_progress("")
                print(_as_json(solution), flush=True)
                _show_progress(f"{done} of {len(positions)} solved")
        finally:
            _show_progress("")


def _read_batch(options: Namespace) -> list[Position]:
    """Reads every line before any is solved, so that a bad one costs no waiting."""
    positions = {}
    for number, line in enumerate(
        read_text(options.batch, _BATCH_LIMIT, streams=True).splitlines(), 1
    ):
        if not line.partition("#")[0].strip():
            continue
        try:
            positions[number] = parse_board(line, chosen_rules(options), number)
        except BadInput as error:
            if "line" in error.values:
                raise
            raise BadInput("Line {line}: {cause}", line=number, cause=error) from None
    for number, position in positions.items():
        warn_of_origin(position, f"Line {number}: ")
    return list(positions.values())


def _show_progress(text: str) -> None:
    if sys.stderr.isatty():
        print(f"\r\033[K{text}", end="", file=sys.stderr, flush=True)
