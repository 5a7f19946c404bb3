"""Which moves are safe."""

import pytest

from bakersdozen.coach.losses.explanation import JudgedMoves
from bakersdozen.coach.losses.judge import judge_moves
from bakersdozen.engine.cards import PACK
from bakersdozen.engine.rules import RULE_SETS
from bakersdozen.solver.solve import solve
from tests.coach.losses.brute_force import play_out
from tests.coach.losses.mistakes import endgame_mistakes, known_mistakes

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
    assert judge_moves(lost, SECONDS) == JudgedMoves(losing=tuple(lost.legal_moves()))


def test_no_move_is_called_safe_without_a_search():
    options = judge_moves(known_mistakes()[2][0], SECONDS, cancelled=lambda: True)
    assert options.unsure and not options.safe
