"""``explain``: why a position is lost, or which of its moves would lose it."""

import json
from argparse import Namespace

from bakersdozen.coach.losses.explain import explain
from bakersdozen.coach.losses.explanation import Explanation, JudgedMoves
from bakersdozen.coach.losses.judge import judge_moves
from bakersdozen.commands.options import chosen_record
from bakersdozen.engine.notation import format_moves
from bakersdozen.solver.solve import solve
from bakersdozen.solver.verdict import Verdict


def run(options: Namespace) -> None:
    position = chosen_record(options).end
    verdict = solve(position, options.timeout).verdict
    if verdict is Verdict.LOST:
        why = explain(position, timeout=options.timeout)
        moves = JudgedMoves(losing=tuple(position.legal_moves()))
    else:
        why, moves = Explanation(), judge_moves(position, options.timeout)
        verdict = Verdict.WINNABLE if moves.safe else verdict
    if options.json:
        lists = {kind: list(map(str, listed)) for kind, listed in moves._asdict().items()}
        print(json.dumps({"verdict": verdict, **explanation_keys(why), **lists}))
        return
    print(verdict)
    for link in why.links:
        print(link.text)
    if why.stuck:
        print("stuck:", *why.stuck)
    for kind, listed in moves._asdict().items():
        if listed:
            print(f"{kind}: {format_moves(listed)}")


def explanation_keys(why: Explanation) -> dict[str, object]:
    proof = " ".join(str(link.text) for link in why.links)
    return {"text": proof, "stuck": list(map(str, why.stuck))}
