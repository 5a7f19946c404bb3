"""Judging a player's tries, and the reasons that losing ones get."""

import pickle

import pytest

from bakersdozen.coach.losses.explain import explain
from bakersdozen.coach.losses.explanation import JudgedTry, Trap, TryOutcome
from bakersdozen.coach.losses.judge import judge_try
from bakersdozen.engine.cards import PACK
from bakersdozen.engine.deal import deal
from bakersdozen.engine.moves import Move, Spot
from bakersdozen.engine.notation import find_card, parse_move
from bakersdozen.engine.rules import RULE_SETS
from bakersdozen.jobs.answers import answer
from bakersdozen.jobs.requests import JudgeTry
from bakersdozen.solver.verdict import never
from tests.coach.losses.brute_force import play_out
from tests.coach.losses.mistakes import endgame_mistakes, known_mistakes, mistake
from tests.coach.losses.try_claims import check_try

SECONDS = 120
LOSES, SAFE, SOLVES, UNSURE = TryOutcome


def can_win(position):
    return play_out(position, PACK).can_win


@pytest.mark.parametrize("rules", RULE_SETS)
def test_every_try_along_the_better_line_is_judged_rightly_until_one_solves(rules):
    outcomes = set()
    for position, move in endgame_mistakes(rules):
        why = explain(position, move, SECONDS)
        win = why.better.line
        for step in why.better.line[: why.better.steps]:
            judged = {
                each: judge_try(position, each, why.trap, win, SECONDS)
                for each in position.legal_moves()
            }
            for each, verdict in judged.items():
                check_try(position, each, why.trap, verdict, can_win)
                outcomes.add(verdict.outcome)
            if judged[step].outcome is not SAFE:
                break
            position, win = position.play(step), judged[step].win
        assert judged[step].outcome is SOLVES
    assert outcomes == {LOSES, SAFE, SOLVES}


def test_the_losing_move_gets_the_same_reason_when_it_is_tried_again():
    for position, move in known_mistakes()[:4]:
        why = explain(position, move, SECONDS)
        request = JudgeTry(position, move, why.trap, why.better.line)
        assert pickle.loads(pickle.dumps(request)) in {request}
        assert answer(request, never) == JudgedTry(LOSES, why.reason)
