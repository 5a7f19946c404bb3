"""``review``: the move that lost a game."""

import json
from argparse import Namespace

from bakersdozen.coach.explain import explain
from bakersdozen.coach.explanation import Explanation
from bakersdozen.commands.explain import explanation_keys
from bakersdozen.commands.options import chosen_record
from bakersdozen.engine.errors import BadInput
from bakersdozen.engine.notation import parse_line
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
    verdicts, losing_move, better = review(record.start, moves, options.timeout)
    better_move = str(better[0]) if losing_move else None
    why = Explanation()
    if losing_move:
        before = record.start.play_all(moves[: losing_move - 1])
        why = explain(before, moves[losing_move - 1], options.timeout)
    if options.json:
        found = {"losing_move": losing_move, "better_move": better_move, "verdicts": verdicts}
        print(json.dumps(found | explanation_keys(why)))
    elif losing_move:
        print(f"Move {losing_move}, {moves[losing_move - 1]}, lost the game; {better_move} wins.")
        if why.text:
            print(*why.text)
    elif verdicts[-1] is Verdict.WINNABLE:
        won = record.start.play_all(moves).is_won
        print("No losing move: the game", "was won." if won else "can still be won.")
    elif verdicts[0] is Verdict.LOST:
        print("No losing move: the game was lost from the start.")
    else:
        print("Not sure which move, if any, lost the game. A longer --timeout may tell.")
