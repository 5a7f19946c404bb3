from random import Random

import pytest

from bakersdozen.engine.cards import PACK
from bakersdozen.engine.deal import deal
from bakersdozen.engine.position import Position
from bakersdozen.engine.rules import BAKERS_DOZEN, RULE_SETS
from bakersdozen.solver.careless import careless_game
from bakersdozen.solver.encoding import Layout, to_moves
from bakersdozen.solver.grade import GAMES, careless_wins, grade, rate
from bakersdozen.solver.verdict import Difficulty
from tests import corpus


@pytest.mark.parametrize("rules", RULE_SETS.values(), ids=RULE_SETS)
def test_careless_play_is_legal_and_sometimes_wins(rules):
    random, ends = Random(1), []
    for number in range(1, 61):
        start = deal(number, rules)
        ends.append(start.play_all(to_moves(careless_game(Layout.of(start), random))))
    assert {end.is_won for end in ends} == {True, False}


def test_a_board_in_order_is_always_won():
    ordered = sorted(PACK, reverse=True)
    board = Position.of(BAKERS_DOZEN, (ordered[first::13] for first in range(13)))
    assert careless_wins(board) == GAMES
    assert grade(board) is Difficulty.EASY


def test_a_lost_deal_is_never_won_and_has_no_rating():
    lost = next(row.position for row in corpus.known("deals.tsv") if row.verdict == "lost")
    assert careless_wins(lost) == 0
    assert rate(lost) is None


def test_a_winnable_deal_is_rated_by_its_grade_unless_cancelled():
    assert rate(deal(1)) is grade(deal(1))
    assert rate(deal(1), cancelled=lambda: True) is None
