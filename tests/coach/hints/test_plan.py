"""Plans win, keep their goal, and say only what is true."""

from functools import cache
from itertools import pairwise

import pytest

from bakersdozen.coach.hints.plan import explained, needs_thought, plan, plans, reason
from bakersdozen.coach.hints.ways_out import uses_last_free
from bakersdozen.engine.autoplay import auto_play
from bakersdozen.engine.board import parse_board
from bakersdozen.engine.deal import deal
from bakersdozen.engine.notation import find_card, format_moves
from bakersdozen.engine.rules import RULE_SETS
from bakersdozen.solver.solve import solve
from tests.coach.hints.hint_claims import CLAIMS, Step, check_plan
from tests.corpus import known, moves


@cache
def wins():
    rows = *known("deals.tsv")[:8], *known("positions.tsv")[:8]
    starts = [deal(number, rules) for rules in RULE_SETS.values() for number in (1, 2)]
    found = [(start, solve(start, 60).moves) for start in starts]
    return [(row.position, row.line) for row in rows] + found


@pytest.mark.parametrize("auto_plays", [False, True])
def test_plans_win_in_no_more_moves_and_all_that_they_say_is_true(auto_plays):
    said = set()
    for start, line in wins():
        position, played = start, []
        for each in plans(start, line, auto_plays):
            said |= check_plan(position, each, auto_plays)
            position = position.play_all(each.moves)
            played += each.moves
        assert position.is_won or not line
        assert len(played) <= len(line)
        assert len(set(start.trail(played))) == len(played) + 1
    assert len(said) >= len(CLAIMS) - 3


def test_the_reasons_for_a_line_that_keeps_its_order_are_true():
    for start, line in wins()[::3]:
        for at, position in enumerate(start.trail(line)[:-1]):
            text = reason(position, line[at:])
            assert CLAIMS[text.template](Step(position, line[at:], ()), **text.values), text


def test_a_goals_steps_come_together_and_the_others_wait():
    position = parse_board("KS JS QS / KH / KD JD QD / KC")
    line = moves("QS>KH QD>KC JS>F JD>F QS>F QD>F KS>F KH>F KD>F KC>F")
    first, second, third, *_ = hints = explained(position, line)
    assert [str(each.headline) for each in (first, second)] == [
        "Toward the JD, 1 of 2.",
        "Toward the JD, 2 of 2.",
    ]
    assert [str(line) for line in first.lines] == ["QD>KC. That frees the JD."]
    assert (str(third.headline), str(third.lines[0])) == ("QD>F.", "No card needs the QD.")
    assert position.play_all(each.move for each in hints).is_won


def test_with_auto_play_a_plan_counts_only_the_players_moves():
    position = parse_board("KS JS QS / KH / KD JD QD / KC")
    line = moves("QS>KH QD>KC JS>F JD>F QS>F QD>F KS>F KH>F KD>F KC>F")
    (hint,) = plan(position, line, auto_plays=True, goal=find_card("JS")).hints
    assert (str(hint.headline), str(hint.move)) == ("Toward the JS.", "QS>KH")
    assert hint.follow_ups == auto_play(position.play(hint.move))


def test_a_move_that_serves_nothing_is_dropped():
    position = parse_board("KS JS QS / KH / KD QD")
    line = moves("QS>KH JS>QD JS>F QS>F KS>F KH>F QD>F KD>F")
    found = plan(position, line, goal=find_card("JS"))
    assert format_moves(found.moves) == "QS>KH JS>F"


def test_only_moves_between_columns_and_risky_cards_need_thought():
    start, line = wins()[0]
    for at, (before, _) in enumerate(pairwise(start.trail(line))):
        if line[at] in auto_play(before):
            assert not needs_thought(before, line[at:])
        elif uses_last_free(before, line[at]) or ">F" not in str(line[at]):
            assert needs_thought(before, line[at:])
