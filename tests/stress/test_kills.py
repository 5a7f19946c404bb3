import sys

import pytest

from tests.e2e.desktop import Desktop
from tests.e2e.program import Home
from tests.stress.kills import MOMENTS, Killer


@pytest.mark.skipif(sys.platform != "linux", reason="needs Xvfb")
def test_kills_lose_and_double_nothing(home):
    with Desktop() as desktop, Home(desktop, home) as user:
        killer = Killer(user, seed=1)
        assert len(list(killer.run(6))) == 6
    assert {moment for moment, _ in killer.landed} == set(MOMENTS)
