import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory, gettempdir

import pytest
import shiboken6

from bakersdozen.desktop.single_instance import Listener
from bakersdozen.play.game import Challenge
from bakersdozen.play.launch_request import LaunchRequest

#: It is a process, because a socket's wait holds up every thread of Python.
SECOND_LAUNCH_ON_WINDOWS = """
import ctypes, sys
from pathlib import Path
from types import SimpleNamespace
from PySide6.QtGui import QGuiApplication
from bakersdozen.desktop import single_instance
from bakersdozen.play.game import Challenge
from bakersdozen.play.launch_request import LaunchRequest

application, folder = QGuiApplication([]), Path(sys.argv[1])
allow = lambda process: (folder / "allowed").write_text(str(process))
ctypes.windll = SimpleNamespace(user32=SimpleNamespace(AllowSetForegroundWindow=allow))
single_instance.sys = SimpleNamespace(platform="win32")
request = LaunchRequest(number=5, challenge=Challenge(71, 187.0))
sys.exit(0 if single_instance.hand_over(request, folder) else 3)
"""
REQUEST = LaunchRequest(number=5, challenge=Challenge(71, 187.0))


def test_on_windows_the_foreground_is_passed_on_before_the_request(qtbot, qapp, tmp_path):
    launch = [sys.executable, "-c", SECOND_LAUNCH_ON_WINDOWS, tmp_path]
    allowed, heard = tmp_path / "allowed", []
    assert subprocess.run(launch).returncode == 3
    assert not allowed.exists()

    listener = Listener(tmp_path, qapp)
    listener.requested.connect(lambda request: heard.append((allowed.read_text(), request)))
    with subprocess.Popen(launch) as second:
        qtbot.waitUntil(lambda: second.poll() is not None, timeout=60_000)
    shiboken6.delete(listener)
    assert (second.returncode, heard) == (0, [("-1", REQUEST)])


@pytest.mark.skipif(sys.platform == "win32", reason="there it is a pipe, in no folder")
@pytest.mark.parametrize("trouble", ["/tmp is cleaned", "it has no runtime folder"])
def test_a_second_launch_finds_the_window(qtbot, qapp, tmp_path, monkeypatch, trouble):
    heard = []
    with TemporaryDirectory(dir="/tmp") as runtime:  # A socket's path must be short.
        monkeypatch.setenv("XDG_RUNTIME_DIR", runtime)
        listener = Listener(tmp_path, qapp)
        listener.requested.connect(heard.append)
        [socket] = Path(runtime).iterdir()
        if trouble == "/tmp is cleaned":
            for folder in ("/tmp", gettempdir()):
                Path(folder, socket.name).unlink(missing_ok=True)
        else:
            monkeypatch.delenv("XDG_RUNTIME_DIR")
        with subprocess.Popen([sys.executable, "-c", SECOND_LAUNCH_ON_WINDOWS, tmp_path]) as second:
            qtbot.waitUntil(lambda: second.poll() is not None, timeout=60_000)
        shiboken6.delete(listener)
    assert heard == [REQUEST]
