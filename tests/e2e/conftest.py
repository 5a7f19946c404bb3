import sys

import pytest

from tests.e2e.desktop import Desktop
from tests.e2e.program import Home


@pytest.fixture(scope="session")
def desktop():
    if sys.platform != "linux":
        pytest.skip("needs Xvfb")
    with Desktop() as desktop:
        yield desktop


@pytest.fixture
def user(desktop, home):
    with Home(desktop, home) as user:
        user.prefer(welcomed=True, auto_finish=False)
        yield user
    for log in home.rglob("errors.log"):
        assert "Traceback" not in log.read_text(), log.read_text()
