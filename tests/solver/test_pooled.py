"""The search that follows a pooled game's plan, which ``solve`` has and ``par`` must not."""

from collections import Counter
from itertools import count, product
from math import inf
from zlib import crc32

import pytest

from bakersdozen.engine.deal import deal
from bakersdozen.engine.notation import format_moves
from bakersdozen.engine.rules import RULE_SETS
from bakersdozen.solver.encoding import Layout
from bakersdozen.solver.par import par
from bakersdozen.solver.pooled import pooled_search
from bakersdozen.solver.solve import solve
from bakersdozen.solver.state_space import StateSpace
from bakersdozen.solver.verdict import Verdict
from tests.solver.brute_force import can_win, endgame


def test_it_agrees_with_brute_force_by_itself():
    seen = Counter()
    for rules, seed in product(RULE_SETS.values(), range(25)):
        position = endgame(seed, rules)
        if (winnable := can_win(position, limit=300)) is not None:
            layout = Layout.of(position)
            running = pooled_search(layout, StateSpace(layout), 20_000)
            assert next(filter(None, running)).won == winnable
            seen[winnable] += 1
    assert min(seen[True], seen[False]) > 10


def test_solve_soon_wins_a_deal_that_takes_the_other_searches_2000_turns():
    polls = count()
    assert solve(deal(1369372987), inf, lambda: next(polls) > 250).verdict is Verdict.WINNABLE


@pytest.mark.parametrize(
    ("number", "checksum"), [(2942408193, 3471064129), (917948502, 2637293943)]
)
def test_par_starts_from_the_line_that_version_2_found(number, checksum, monkeypatch):
    """The first beam fails on these deals, and the pooled search would be the first to win."""
    monkeypatch.setattr("bakersdozen.solver.par._WIDER", ())  # They take seconds.
    assert crc32(format_moves(par(deal(number))).encode()) == checksum
