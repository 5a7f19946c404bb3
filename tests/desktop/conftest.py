import os
import subprocess
import sys

import pytest


@pytest.fixture
def start(tmp_path):
    """Runs the real program with no display. Keywords are its environment."""

    def start(*arguments, **variables):
        displays = ("DISPLAY", "WAYLAND_DISPLAY", "XDG_SESSION_TYPE", "QT_QPA_PLATFORM")
        environment = {name: value for name, value in os.environ.items() if name not in displays}
        return subprocess.run(
            [sys.executable, "-m", "bakersdozen", *arguments],
            env=environment | {name: str(value) for name, value in variables.items()},
            cwd=tmp_path,
            capture_output=True,
            text=True,
            timeout=60,
        )

    return start
