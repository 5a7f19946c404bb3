"""The search that follows a pooled game's plan, which ``solve`` has and ``par`` must not."""

from itertools import count
from math import inf
from zlib import crc32

import pytest

from bakersdozen.engine.deal import deal
from bakersdozen.engine.notation import format_moves
from bakersdozen.solver.par import par
from bakersdozen.solver.solve import solve
from bakersdozen.solver.verdict import Verdict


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
