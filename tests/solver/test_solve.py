import gc
from itertools import accumulate, count, pairwise
from math import inf
from random import Random

import pytest

from bakersdozen.engine.board import parse_board
from bakersdozen.engine.cards import PACK
from bakersdozen.engine.deal import deal
from bakersdozen.engine.moves import Spot
from bakersdozen.engine.position import Position
from bakersdozen.engine.rules import BAKERS_DOZEN, RULE_SETS
from bakersdozen.solver.decide import decide
from bakersdozen.solver.encoding import Layout, to_moves, to_steps
from bakersdozen.solver.priority import Weights
from bakersdozen.solver.replay import without_circles
from bakersdozen.solver.search import search
from bakersdozen.solver.shorten import shorten
from bakersdozen.solver.solve import solve
from bakersdozen.solver.state_space import StateSpace
from bakersdozen.solver.verdict import Verdict, never
from tests import corpus

every_rule_set = pytest.mark.parametrize("rules", RULE_SETS.values(), ids=RULE_SETS)
#: Needs a long search.
HARD = deal(755148)


def after(polls):
    """Cancels by work done, which is the same on a slow machine."""
    asked = count()
    return lambda: next(asked) >= polls


def wins(start, moves):
    return start.play_all(moves).is_won


def assert_clean_win(start, moves):
    positions = list(accumulate(moves, Position.play, initial=start))
    assert positions[-1].is_won
    assert len({frozenset(position.columns) for position in positions}) == len(positions)
    for move, following in pairwise(moves):
        assert move.card != following.card, f"{move} then {following}"


@pytest.mark.parametrize("name", ["deals.tsv", "positions.tsv"])
def test_the_corpus_is_decided_and_never_contradicted(name):
    rows, undecided = corpus.known(name)[:100], 0
    for row in rows:
        verdict, moves, _ = solve(row.position, inf, after(400))
        assert {verdict, row.verdict} != {Verdict.WINNABLE, Verdict.LOST}
        undecided += verdict is Verdict.UNKNOWN
        if verdict is Verdict.WINNABLE:
            assert wins(row.position, moves)
    assert undecided <= 2


@every_rule_set
def test_lines_are_legal_and_free_of_shuffling(rules):
    solutions = {n: solve(deal(n, rules), inf, after(600)) for n in range(1, 16)}
    won = {n: moves for n, (verdict, moves, _) in solutions.items() if verdict is Verdict.WINNABLE}
    assert len(won) >= 12
    for number, moves in won.items():
        assert_clean_win(deal(number, rules), moves)


@every_rule_set
def test_any_board_gets_a_sound_answer(rules):
    random, verdicts = Random(5), set()
    for columns in (1, 2, 4, 7, 9, rules.columns, rules.columns):
        pack = random.sample(PACK, len(PACK))
        board = Position.of(rules, (pack[first::columns] for first in range(columns)))
        verdict, moves, _ = solve(board, inf, after(200))
        verdicts.add(verdict)
        assert wins(board, moves) == (verdict is Verdict.WINNABLE)
    assert verdicts - {Verdict.UNKNOWN}


def test_one_tall_column_in_order_is_simply_banked():
    board = Position.of(BAKERS_DOZEN, [sorted(PACK, reverse=True)])
    assert [move.target for move in solve(board, 60).moves] == [Spot.FOUNDATION] * 52


@every_rule_set
def test_a_won_position_needs_no_moves(rules):
    assert solve(Position.of(rules, []), 60)[:2] == (Verdict.WINNABLE, ())


def test_a_shortage_in_a_few_ranks_is_proved_without_a_long_search():
    assert solve(deal(20310807), inf, after(400)).verdict is Verdict.LOST


def test_the_same_position_gets_the_same_line():
    assert all(solve(deal(n), 60).moves == solve(deal(n), 60).moves for n in range(1, 9))


def test_out_of_time_is_unknown():
    assert solve(HARD, 0)[:2] == (Verdict.UNKNOWN, ())


def test_cancelled_is_unknown_and_leaves_the_collector_on():
    assert solve(HARD, inf, after(50))[:2] == (Verdict.UNKNOWN, ())
    assert gc.isenabled()


def test_a_line_is_whole_wherever_the_work_is_cut_short():
    verdicts = set()
    for polls in range(0, 120, 4):
        verdict, moves, _ = solve(deal(3), inf, after(polls))
        assert wins(deal(3), moves) == (verdict is Verdict.WINNABLE)
        verdicts.add(verdict)
    assert verdicts == {Verdict.UNKNOWN, Verdict.WINNABLE}


def test_a_search_that_is_full_claims_nothing():
    assert not any(search(StateSpace(Layout.of(HARD)), Weights(), capacity=100))
    assert decide(Layout.of(HARD), after(100), capacity=100) == (Verdict.UNKNOWN, [])


def test_shortening_shortens_the_known_lines():
    saved = 0
    for row in corpus.known("deals.tsv")[:20]:
        line = to_moves(shorten(Layout.of(row.position), to_steps(row.line), never))
        assert_clean_win(row.position, line)
        assert len(line) <= len(row.line)
        saved += len(row.line) - len(line)
    assert saved >= 40


def test_a_circle_of_several_cards_is_cut_out():
    board = parse_board("KC QC / KD QD / KH / KS")
    circle, end = "QC>KH QD>KC QC>KD QD>KH QC>KC QD>KD", "QC>F QD>F KC>F KD>F KH>F KS>F"
    line = without_circles(Layout.of(board), to_steps(corpus.moves(f"{circle} {end}")))
    assert to_moves(line) == corpus.moves(end)
