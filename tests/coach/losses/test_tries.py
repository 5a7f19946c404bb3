"""Judging a player's tries, and the reasons that losing ones get."""

import pytest

from bakersdozen.coach.losses.explain import explain
from bakersdozen.coach.losses.explanation import JudgedTry, TryOutcome
from bakersdozen.coach.losses.judge import judge_try
from bakersdozen.engine.cards import PACK
from bakersdozen.engine.deal import deal
from bakersdozen.engine.moves import Move, Spot
from bakersdozen.engine.notation import find_card, parse_move
from bakersdozen.engine.rules import RULE_SETS
from bakersdozen.jobs.answers import answer
from bakersdozen.jobs.requests import JudgeTry, decode, encode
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
        assert decode(encode(request)) in {request}
        assert answer(request, never) == JudgedTry(LOSES, why.reason)


@pytest.mark.parametrize(
    ("slip", "tries", "outcomes"),
    [
        # The QS needs the King, and the JC covers it. To cover the mistake's card is only a start.
        (("KS/KH KD KC QD QC QH/TC JS JH QS JC", "QH>KS"), "JC>QH QS>KS", "safe solves"),
        # The QD only changes Kings, so the QC still needs one.
        (("QS/TS TC KC 9S KD QD/KS/JC JD QC JS", "QS>KS", "portuguese"), "QD>KS", "safe"),
        # Another idea than the reason's: the place moves away, or another King gets the column.
        (("KS JH TS KH/TC KC QH JC/QS/QC KD JS", "JS>QS", "spanish"), "QS>KH", "solves"),
        (("QD JS KH/QC JH KC QH//TC QS JC KS KD", "KD>_", "portuguese"), "KH>_", "solves"),
        # The King would still go up too soon from its new column, or once the QS has left it.
        (("//KD//JC KC QC", "KD>F", "portuguese"), "KD>_ QC>KD", "safe solves"),
        (("/JS KD QD/KC//JD KS QS", "KC>F", "portuguese"), "QS>KC", "safe"),
    ],
)
def test_a_try_solves_only_when_the_trap_is_gone(slip, tries, outcomes):
    position, move = mistake(*slip)
    trap = explain(position, move, SECONDS).trap
    for step, outcome in zip(map(parse_move, tries.split()), outcomes.split(), strict=True):
        assert judge_try(position, step, trap, (), SECONDS).outcome == outcome
        assert judge_try(position, step, None, (), SECONDS).outcome is SAFE
        position = position.play(step)


def test_which_empty_column_is_used_makes_no_difference():
    position, move = mistake("/KS JC KD KC//QC/", "QC>KC", "portuguese")
    why = explain(position, move, SECONDS)
    to_last_column = Move(find_card("KC"), Spot.EMPTY, 4)
    judged = judge_try(position, to_last_column, why.trap, why.better.line, SECONDS)
    assert judged.outcome is SOLVES and position.play_all((to_last_column, *judged.win)).is_won


def test_nothing_is_claimed_without_proof():
    position = deal(755148)  # Winnable, but only after a long search.
    move = next(position.legal_moves())
    assert judge_try(position, move, cancelled=lambda: True) == JudgedTry(UNSURE)
    assert JudgeTry(position, move).unanswered() == JudgedTry(UNSURE)
