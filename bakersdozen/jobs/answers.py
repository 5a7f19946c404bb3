"""How each request is answered."""

from collections.abc import Callable

from bakersdozen.coach.explain import explain
from bakersdozen.coach.options import judge_moves
from bakersdozen.jobs.requests import (
    DealRating,
    Explain,
    FindPar,
    FindShortWin,
    JudgeMoves,
    Rate,
    Request,
    ReviewLines,
    Solve,
)
from bakersdozen.solver.grade import grade, rate
from bakersdozen.solver.par import par
from bakersdozen.solver.review import review
from bakersdozen.solver.solve import solve

_SECONDS = 2.0
#: As long as the commands allow. Its work is fixed, so it seldom takes a tenth of that.
_EXPLAIN_SECONDS = 10.0
#: The share of a job's time that goes to the search. The rest gets the answer back in time.
_SEARCH_SHARE = 0.95


def answer(request: Request[object], cancelled: Callable[[], bool]) -> object:
    match request:
        case Solve(position, seconds):
            return solve(position, seconds * _SEARCH_SHARE, cancelled)
        case ReviewLines(lines):
            return tuple(review(line.start, line.moves, _SECONDS, cancelled) for line in lines)
        case Explain(position, move):
            return explain(position, move, _EXPLAIN_SECONDS, cancelled)
        case JudgeMoves(position):
            return judge_moves(position, _SECONDS, cancelled)
        case Rate(position):
            return rate(position, cancelled)
        case FindPar(position):
            line = par(position, cancelled)
            return None if line is None else DealRating(line, grade(position))
        case FindShortWin(position):
            return par(position, cancelled)
    return request.answer(cancelled)
