import pytest

from bakersdozen.coach.hints.plan import MOST_STEPS, plan
from bakersdozen.engine.board import parse_board
from bakersdozen.engine.deal import deal
from bakersdozen.engine.rules import RULE_SETS
from bakersdozen.solver.solve import solve
from tests.corpus import moves

GOALS = {
    "Get the {card} out.": lambda before, after, card: (
        card not in before.tops and after.pile_of(card).is_foundation
    ),
    "Send the {card} up.": lambda before, after, card: after.pile_of(card).is_foundation,
    "Move the {card} out of the way.": lambda before, after, card: card in after.tops,
}


@pytest.mark.parametrize("rules", RULE_SETS)
def test_a_plan_starts_with_the_hint_reaches_its_goal_and_keeps_the_win(rules):
    for number in (1, 2):
        start = deal(number, RULE_SETS[rules])
        line = solve(start, 60).moves
        for played, position in enumerate(start.trail(line)[:-1]):
            goal, card, steps = plan(position, line[played:])
            assert steps[0] == line[played] and len(steps) <= MOST_STEPS
            assert steps[-1].card == card == goal.values["card"]
            after = position.play_all(steps)
            assert GOALS[goal.template](position, after, card)
            rest = list(line[played:])
            for step in steps:
                rest.remove(step)
            assert after.play_all(rest).is_won


def test_moves_that_the_goal_does_not_need_are_left_out():
    position = parse_board("KS JS QS/KH/KD QD")
    goal, _, steps = plan(position, moves("QS>KH QD>F JS>F"))
    assert (str(goal), steps) == ("Get the JS out.", tuple(moves("QS>KH JS>F")))


def test_a_lone_move_is_its_own_plan():
    goal, _, steps = plan(parse_board("KS JS QS/KH"), moves("QS>KH"))
    assert (str(goal), len(steps)) == ("Move the QS out of the way.", 1)
