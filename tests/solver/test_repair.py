from itertools import accumulate

import pytest

from bakersdozen.engine.autofinish import auto_finish
from bakersdozen.engine.deal import deal
from bakersdozen.engine.position import Position
from bakersdozen.engine.rules import RULE_SETS
from bakersdozen.solver.repair import repair
from bakersdozen.solver.solve import solve
from tests import corpus


@pytest.fixture(scope="module", params=RULE_SETS.values(), ids=RULE_SETS)
def stages(request):
    """Each position along a few winning lines, with the whole line and how much is played."""
    found = []
    for number in (1, 2, 3):
        start = deal(number, request.param)
        line = solve(start, 60).moves
        positions = accumulate(line, Position.play, initial=start)
        found += [(position, line, played) for played, position in enumerate(positions) if line]
    assert found
    return found


def test_a_line_that_is_followed_is_kept(stages):
    for position, line, played in stages:
        assert repair(position, line) == line[played:]


def test_a_line_survives_auto_finish_and_each_card_of_it(stages):
    tried = 0
    for position, line, played in stages[::3]:
        for move in auto_finish(position):
            position = position.play(move)
            assert position.play_all(repair(position, line[played:])).is_won
            tried += 1
    assert tried


def test_any_other_move_gets_a_true_line_or_none(stages):
    early = mended = 0
    for position, line, played in stages[::2]:
        for move in position.legal_moves():
            reached = position.play(move)
            repaired = repair(reached, line[played:])
            if repaired is not None:
                assert reached.play_all(repaired).is_won
                assert len(repaired) <= len(line) - played
            if move in line[played + 1 :]:
                early += 1
                mended += repaired is not None
    assert mended > early / 2  # Made too early, a move may well lose.


def test_a_losing_move_cannot_be_repaired():
    for number, losing_move, played in corpus.rows("turning-points.tsv")[:10]:
        *before, losing = corpus.moves(played)[: int(losing_move)]
        position = deal(int(number)).play_all(before)
        assert repair(position.play(losing), solve(position, 60).moves) is None


def test_the_line_of_another_deal_is_of_no_use():
    assert repair(deal(2), corpus.winning_line(1)) is None
    assert repair(deal(2), ()) is None
