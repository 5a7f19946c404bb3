"""``review``: the move that lost a game, or the extra moves of a win."""

import json
from argparse import Namespace
from collections.abc import Iterator

from bakersdozen.coach.losses.explain import explain
from bakersdozen.coach.losses.explanation import Explanation
from bakersdozen.coach.losses.patterns import PATTERNS
from bakersdozen.coach.waste.find import find_waste
from bakersdozen.commands.explain import explanation_keys
from bakersdozen.commands.options import chosen_record
from bakersdozen.engine.errors import BadInput
from bakersdozen.engine.notation import format_moves, parse_line
from bakersdozen.engine.record import Record
from bakersdozen.solver.par import par
from bakersdozen.solver.review import review
from bakersdozen.solver.verdict import Verdict


def run(options: Namespace) -> None:
    record = chosen_record(options)
    moves = record.moves
    if options.moves is not None:
        if moves:
            raise BadInput("The file has its own moves, so --moves does not apply.")
        moves = parse_line(record.start, options.moves)
    elif options.deal:
        raise BadInput("--deal needs --moves: the moves that were played.")
    game = record._replace(moves=moves)
    verdicts, losing_move, win = review(record.start, moves, options.timeout)
    why = Explanation()
    if losing_move:
        before = record.start.play_all(moves[: losing_move - 1])
        why = explain(before, moves[losing_move - 1], options.timeout)
    better = why.better.line if why.better else win if losing_move else ()
    if options.json:
        found = {
            "losing_move": losing_move,
            "reason": str(why.reason.text) if why.reason else "",
            "better_move": str(better[0]) if better else None,
            "better_line": list(map(str, better)),
            "pattern": why.pattern,
            "verdicts": verdicts,
            "waste": list(costly_moves(game)),
        }
        print(json.dumps(found | explanation_keys(why)))
    elif losing_move:
        if why.reason:
            print(why.reason.text)
        print(f"Move {losing_move}, {moves[losing_move - 1]}, lost the game; {better[0]} wins.")
        _print_explanation(why)
    elif game.end.is_won:
        print("No losing move: the game was won.", *waste_lines(game), sep="\n")
    elif verdicts[-1] is Verdict.WINNABLE:
        print("No losing move: the game can still be won.")
    elif verdicts[0] is Verdict.LOST:
        print("No losing move: the game was lost from the start.")
    else:
        print("Not sure which move, if any, lost the game. A longer --timeout may tell.")


def _print_explanation(why: Explanation) -> None:
    if why.better:
        print(f"Better: {format_moves(why.better.line[: why.better.steps])}. {why.better.text}")
    if why.advice:
        print(f"{PATTERNS[why.pattern].name if why.pattern else 'Next time'}: {why.advice}")
    for link in why.links:
        print(link.text)


def costly_moves(game: Record) -> Iterator[dict[str, object]]:
    """Each costly move of a won game, with the shorter win from just before it."""
    if game.end.is_won and (waste := find_waste(game, par(game.start) or ())):
        for at, cost in enumerate(waste.costs):
            if cost:
                yield {"move": at + 1, "cost": cost, "line": list(map(str, waste.finishes[at]))}


def waste_lines(game: Record) -> Iterator[str]:
    """A summary of a won game, and two lines for each card's journey."""
    par_line = par(game.start) or ()
    waste = find_waste(game, par_line)
    assert waste, "the game is won"
    summary = f"Moves: {len(game.moves)}." + (f" Par: {len(par_line)}." if par_line else "")
    if not any(waste.costs):
        yield f"{summary} No shorter win was found."
        return
    yield f"{summary} The review found a win in {len(waste.best)}."
    for journey in waste.journeys:
        yield f"From move {journey.moves[0]}, cost {journey.cost}: {journey.did} {journey.could}"
        yield f"  The shorter way: {format_moves(journey.line[: journey.shown])}"
    told = {number for journey in waste.journeys for number in journey.moves}
    others = [number for number, cost in enumerate(waste.costs, 1) if cost and number not in told]
    if others:
        cost = sum(waste.costs[number - 1] for number in others)
        yield f"Other moves cost {cost} in all; --json lists them."
