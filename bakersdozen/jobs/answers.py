"""How each request is answered."""

from random import Random

from bakersdozen.coach.losses.explain import explain
from bakersdozen.coach.losses.judge import judge_moves, judge_try
from bakersdozen.coach.practice.make import find_slip
from bakersdozen.coach.practice.traps import drill_of_mistake, find_drill
from bakersdozen.coach.waste.find import find_waste
from bakersdozen.jobs import requests
from bakersdozen.solver.grade import grade, rate
from bakersdozen.solver.par import par
from bakersdozen.solver.review import review
from bakersdozen.solver.solve import solve
from bakersdozen.solver.verdict import Poll

_SECONDS = 2.0
#: As long as the commands allow. Its work is fixed, so it seldom takes a tenth of that.
_EXPLAIN_SECONDS = 10.0
#: A hard try holds up the others, so it gets less.
_TRY_SECONDS = 4.0
#: The share of a job's time that goes to the search. The rest gets the answer back in time.
_SEARCH_SHARE = 0.95


def answer(request: requests.Request[object], cancelled: Poll) -> object:
    match request:
        case requests.Solve(position, seconds):
            return solve(position, seconds * _SEARCH_SHARE, cancelled)
        case requests.ReviewLines(lines):
            return tuple(review(line.start, line.moves, _SECONDS, cancelled) for line in lines)
        case requests.Explain(position, move):
            return explain(position, move, _EXPLAIN_SECONDS, cancelled)
        case requests.JudgeMoves(position):
            return judge_moves(position, _SECONDS, cancelled)
        case requests.JudgeTry(position, move, trap, win):
            return judge_try(position, move, trap, win, _TRY_SECONDS, cancelled)
        case requests.Rate(position):
            return rate(position, cancelled)
        case requests.FindPar(position):
            line = par(position, cancelled)
            return None if line is None else requests.DealRating(line, grade(position))
        case requests.FindShortWin(position):
            return par(position, cancelled)
        case requests.ReviewWin(record, par_line):
            return find_waste(record, par_line, cancelled)
        case requests.MakeDrill(kind, loses, lessons, level, seed):
            return find_drill(kind, loses, lessons, level, Random(seed), cancelled)
        case requests.MakeOwnDrill(mistake):
            return drill_of_mistake(mistake, cancelled)
        case requests.FindSlip(drill, played):
            return find_slip(drill, played, cancelled)
    raise TypeError(f"No answer is written for {request}")
