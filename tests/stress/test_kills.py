import signal
import sys

import pytest

from tests.corpus import winning_line
from tests.e2e.desktop import PATIENCE, Desktop
from tests.e2e.program import Home
from tests.stress.kills import MOMENTS, Killer

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs Xvfb")


def test_kills_lose_and_double_nothing(home):
    with Desktop() as desktop, Home(desktop, home) as user:
        killer = Killer(user, seed=1)
        assert len(list(killer.run(6))) == 6
    assert {moment for moment, _ in killer.landed} == set(MOMENTS)


def test_a_kill_straight_after_a_move_on_a_slow_disk_loses_nothing(home):
    line = winning_line(1)[:3]
    with Desktop() as desktop, Home(desktop, home) as user:
        user.prefer(welcomed=True, auto_finish=False)
        user.command = (sys.executable, "-m", "tests.stress.slow_disk", str(len(line)))
        program = user.launch("--deal", 1)
        start = program.await_game(bool, "a game").position
        program.rush(start, line).wait()
        assert (program.process.wait(PATIENCE), program.stderr()) == (-signal.SIGKILL, "")
        assert user.game().move_count < len(line), "the commit was too quick to prove anything"
        user.command = Home.command
        program = user.launch()
        program.await_position(start.play_all(line))
        assert program.windows() == [program.window]
