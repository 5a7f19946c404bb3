"""What each command prints."""

import json
import multiprocessing
import signal
import sys
from argparse import Namespace
from collections.abc import Iterator
from functools import partial

from bakersdozen.engine import deal as deals
from bakersdozen.engine.board import format_board, parse_board
from bakersdozen.engine.errors import BadInput
from bakersdozen.engine.notation import format_moves, parse_line
from bakersdozen.engine.position import Position
from bakersdozen.engine.record import Record, parse_record
from bakersdozen.engine.rules import BAKERS_DOZEN, RuleSet
from bakersdozen.play.clock import format_time
from bakersdozen.play.daily import check_has_daily, daily_number
from bakersdozen.play.environment import Environment
from bakersdozen.solver.review import review as review_game
from bakersdozen.solver.solve import solve as solve_position
from bakersdozen.solver.verdict import Solution, Verdict
from bakersdozen.storage.files import Folders, read_text

_BATCH_LIMIT = 200_000_000


def deal(options: Namespace) -> None:
    print(format_board(deals.deal(options.number, _rules(options))), end="")


def daily(options: Namespace) -> None:
    check_has_daily(_rules(options))
    print(daily_number(options.day or Environment().today()))


def stats(options: Namespace) -> None:
    from bakersdozen.storage.store import Store, Trouble  # The only command that needs QtCore.

    store = Store(Folders.of_user())
    store.load()
    for trouble, path in store.news():
        if trouble is Trouble.NEWER:
            raise BadInput("{path} holds data from a newer version of the game.", path=path)
        if trouble is Trouble.UNREADABLE:
            raise BadInput("Cannot read {path}.", path=path)
        print(f"bakersdozen: damaged data in {path.parent}; start the game.", file=sys.stderr)
    rules, tally = _rules(options), store.ledger.tally
    figures = tally.statistics[rules.id]
    if options.json:
        names = ("played", "won", "win_rate", "streak", "best_streak", "best_time", "unassisted")
        print(json.dumps({"rules": rules.id} | {name: getattr(figures, name) for name in names}))
        return
    print(rules.name)
    for label, value in (
        ("Played", figures.played),
        ("Won", f"{figures.won} ({figures.unassisted} unassisted)"),
        ("Win rate", f"{figures.win_rate:.0%}"),
        ("Streak", figures.streak),
        ("Best streak", figures.best_streak),
        ("Best time", "-" if figures.best_time is None else format_time(figures.best_time)),
    ):
        print(f"{label:13}{value}")


def solve(options: Namespace) -> None:
    if options.batch is not None:
        _solve_batch(options)
        return
    solution = solve_position(_record(options).end, options.timeout)
    if options.json:
        print(_as_json(solution))
    else:
        print(solution.verdict)
        if solution.moves:
            print(format_moves(solution.moves))


def review(options: Namespace) -> None:
    record = _record(options)
    moves = record.moves
    if options.moves is not None:
        if moves:
            raise BadInput("The file has its own moves, so --moves does not apply.")
        moves = parse_line(record.start, options.moves)
    elif options.deal:
        raise BadInput("--deal needs --moves: the moves that were played.")
    verdicts, losing_move, better = review_game(record.start, moves, options.timeout)
    better_move = str(better[0]) if losing_move else None
    if options.json:
        found = {"losing_move": losing_move, "better_move": better_move, "verdicts": verdicts}
        print(json.dumps(found))
    elif losing_move:
        print(f"Move {losing_move}, {moves[losing_move - 1]}, lost the game; {better_move} wins.")
    elif verdicts[-1] is Verdict.WINNABLE:
        won = record.start.play_all(moves).is_won
        print("No losing move: the game", "was won." if won else "can still be won.")
    elif verdicts[0] is Verdict.LOST:
        print("No losing move: the game was lost from the start.")
    else:
        print("Not sure which move, if any, lost the game. A longer --timeout may tell.")


def _rules(options: Namespace) -> RuleSet:
    rules: RuleSet = options.rules or BAKERS_DOZEN
    return rules


def _record(options: Namespace) -> Record:
    if options.deal:
        return Record(deals.deal(options.deal, _rules(options)), options.deal)
    record = parse_record(read_text(options.file), _rules(options))
    if options.rules not in (None, record.start.rules):
        raise BadInput(
            "This is a game of {found}, but --rules asks for {wanted}.",
            found=record.start.rules.name,
            wanted=options.rules.name,
        )
    return record


def _as_json(solution: Solution) -> str:
    moves, seconds = list(map(str, solution.moves)), round(solution.seconds, 4)
    return json.dumps({"verdict": solution.verdict, "moves": moves, "seconds": seconds})


def _solve_batch(options: Namespace) -> None:
    """Reads every line before solving any, so that a bad one costs no waiting."""
    positions = []
    for number, line in enumerate(read_text(options.batch, _BATCH_LIMIT).splitlines(), 1):
        if not line.partition("#")[0].strip():
            continue
        try:
            positions.append(parse_board(line, _rules(options), number))
        except BadInput as error:
            if "line" in error.values:
                raise
            raise BadInput("Line {line}: {cause}", line=number, cause=error) from None
    shows_progress = sys.stderr.isatty()
    for done, solution in enumerate(_solutions(positions, options.timeout, options.jobs), 1):
        if shows_progress:
            print("\r\033[K", end="", file=sys.stderr, flush=True)
        print(_as_json(solution), flush=True)
        if shows_progress and done < len(positions):
            print(f"{done} of {len(positions)} solved", end="", file=sys.stderr, flush=True)


def _solutions(positions: list[Position], timeout: float, jobs: int) -> Iterator[Solution]:
    solve_one = partial(solve_position, timeout=timeout)
    if (jobs := min(jobs, len(positions))) <= 1:
        yield from map(solve_one, positions)
        return
    with multiprocessing.Pool(jobs, signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
        yield from pool.imap(solve_one, positions)
