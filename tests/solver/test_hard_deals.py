"""The searches for hard deals, which ``solve`` has and ``par`` must not."""

from collections import Counter
from itertools import count, islice
from math import inf
from random import Random
from zlib import crc32

import pytest

from bakersdozen.engine.cards import ACE, KING
from bakersdozen.engine.deal import deal
from bakersdozen.engine.notation import format_moves
from bakersdozen.engine.rules import BAKERS_DOZEN, GOOD_MEASURE
from bakersdozen.solver.decide import _depth_first_loss, _depth_first_win
from bakersdozen.solver.depth_first import depth_first
from bakersdozen.solver.encoding import Layout, to_moves
from bakersdozen.solver.par import par
from bakersdozen.solver.priority import Weights
from bakersdozen.solver.replay import replay
from bakersdozen.solver.search import search
from bakersdozen.solver.solve import solve
from bakersdozen.solver.state_space import StateSpace
from bakersdozen.solver.unfold import unfold
from bakersdozen.solver.verdict import Verdict
from tests import corpus
from tests.solver.brute_force import can_win, endgame

ALL_RANKS = range(ACE, KING + 1)


def first_finding(running, steps=None):
    return next(filter(None, islice(running, steps)), None)


def test_depth_first_finds_only_what_brute_force_finds():
    seen = Counter()
    for seed in range(150):
        position = endgame(seed, BAKERS_DOZEN)
        layout, winnable = Layout.of(position), can_win(position, limit=300)
        if loss := first_finding(_depth_first_loss(layout, 10**6)):
            assert not loss.won
            assert not winnable
        if win := first_finding(_depth_first_win(StateSpace(layout), 10**6), steps=5):
            assert win.won
            assert position.play_all(to_moves(replay(layout, unfold(layout, win.plan)))).is_won
        seen.update(wins=bool(win), losses=bool(loss))
    assert min(seen["wins"], seen["losses"]) > 30


def test_depth_first_and_best_first_agree_on_the_pooled_game_around_a_losing_move():
    seen = Counter()
    for number, losing_move, played in corpus.rows("turning-points.tsv")[:15]:
        trail = deal(int(number)).trail(corpus.moves(played)[: int(losing_move)])
        for position in trail[-2:]:
            game = StateSpace(Layout.of(position), ALL_RANKS)
            if expected := first_finding(search(game, Weights(), 500)):
                assert first_finding(depth_first(game, 10**6, Random(0))).won == expected.won
                seen[expected.won] += 1
    assert min(seen[True], seen[False]) >= 5


def test_a_depth_first_search_that_fails_in_one_descent_still_counts_its_steps():
    """Otherwise its restarts would take the time of the other searches."""
    steps = []
    for seed in range(150):
        *before, finding = depth_first(StateSpace(Layout.of(endgame(seed, BAKERS_DOZEN))), 10**6)
        steps += [] if finding.won else [len(before)]
    assert any(0 < taken < 64 for taken in steps)


def test_a_depth_first_search_that_is_full_claims_nothing():
    assert not any(depth_first(StateSpace(Layout.of(deal(755148))), capacity=100))


def test_solve_soon_wins_a_deal_that_takes_the_other_searches_2000_turns():
    polls = count()
    assert solve(deal(1369372987), inf, lambda: next(polls) > 250).verdict is Verdict.WINNABLE


def test_solve_soon_loses_a_deal_that_takes_the_other_searches_800_turns():
    polls, start = count(), deal(1219668803, GOOD_MEASURE)
    assert solve(start, inf, lambda: next(polls) > 400).verdict is Verdict.LOST


@pytest.mark.parametrize(
    ("number", "rules", "checksum"),
    [
        (2942408193, BAKERS_DOZEN, 3471064129),
        (917948502, BAKERS_DOZEN, 2637293943),
        (1998724764, GOOD_MEASURE, 2549607728),
    ],
)
def test_par_starts_from_the_line_that_it_always_has(number, rules, checksum, monkeypatch):
    """The first beam fails on these deals. The last takes each of par's searches, restarts too."""
    monkeypatch.setattr("bakersdozen.solver.par._WIDER", ())  # They take seconds.
    assert crc32(format_moves(par(deal(number, rules))).encode()) == checksum
