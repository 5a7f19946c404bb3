"""Which moves are safe, and the better way to play."""

import pytest

from bakersdozen.coach.explain import explain
from bakersdozen.coach.explanation import Explanation, Options
from bakersdozen.coach.options import better_line, judge_moves
from bakersdozen.engine.board import parse_board
from bakersdozen.engine.cards import PACK
from bakersdozen.engine.moves import Spot
from bakersdozen.engine.notation import parse_move
from bakersdozen.engine.rules import RULE_SETS
from bakersdozen.solver.solve import solve
from tests.coach.brute_force import play_out
from tests.coach.mistakes import endgame_mistakes, known_mistakes, mistake

SECONDS = 120


@pytest.mark.parametrize("rules", RULE_SETS)
def test_a_safe_move_has_a_win_and_a_losing_one_has_none(rules):
    for position, move in endgame_mistakes(rules)[:8]:
        safe, losing, unsure = judge_moves(position, SECONDS)
        assert move in losing and not unsure
        assert sorted(map(str, safe + losing)) == sorted(map(str, position.legal_moves()))
        for after in map(position.play, safe):
            assert after.play_all(solve(after, SECONDS).moves).is_won
        for after in map(position.play, losing):
            assert not play_out(after, PACK).can_win


def test_every_move_of_a_lost_game_loses():
    position, move = known_mistakes()[3]
    lost = position.play(move)
    assert judge_moves(lost, SECONDS) == Options(losing=tuple(lost.legal_moves()))


def test_no_move_is_called_safe_without_a_search():
    options = judge_moves(known_mistakes()[2][0], SECONDS, cancelled=lambda: True)
    assert options.unsure and not options.safe


def test_the_better_line_wins_and_first_moves_a_card_that_was_in_trouble():
    endgames = [each for rules in RULE_SETS for each in endgame_mistakes(rules)[:8]]
    said = set()
    for position, move in (*known_mistakes()[3:9], *endgames):
        why = explain(position, move, SECONDS)
        line, text = better_line(position, move, why, SECONDS)
        assert position.play_all(line).is_won
        *digging, point = line[: text.count]
        assert point.card == text.values["card"] and point.card in (*why.named, move.target)
        assert all(each.card != point.card for each in digging)
        assert move[:2] not in (line[0][:2], point[:2])
        where = {Spot.FOUNDATION: "to its foundation", Spot.EMPTY: "to an empty column"}
        assert where.get(point.target, f"onto the {point.target}") in str(text)
        said.add(text.template)
    assert len(said) == 3


def test_it_may_play_the_losing_move_later_if_every_win_has_to():
    board = "KC QH JD/TD QS JC KH/QC JS QD KS KD/"
    position, move = mistake(board, "KD>_", "portuguese")
    line, text = better_line(position, move, explain(position, move, SECONDS), SECONDS)
    assert str(text).startswith("First get the KS to an empty column")
    assert move in line[1 : text.count]


def test_it_gives_the_place_to_the_card_that_needed_it():
    position, move = parse_board("KH JH JS QH/KS/QS"), parse_move("QS>KS")
    better = better_line(position, move, explain(position, move, SECONDS), SECONDS)
    assert str(better.text) == "First get the QH onto the KS (1 move)."
    assert better_line(position, move, Explanation()) is None
