import subprocess
import sys

from bakersdozen.desktop.single_instance import Listener
from bakersdozen.play.request import Request

#: It is a process, because a socket's wait holds up every thread of Python.
SECOND_LAUNCH_ON_WINDOWS = """
import ctypes, sys
from pathlib import Path
from types import SimpleNamespace
from PySide6.QtGui import QGuiApplication
from bakersdozen.desktop import single_instance
from bakersdozen.play.request import Request

application, folder = QGuiApplication([]), Path(sys.argv[1])
allow = lambda process: (folder / "allowed").write_text(str(process))
ctypes.windll = SimpleNamespace(user32=SimpleNamespace(AllowSetForegroundWindow=allow))
single_instance.sys = SimpleNamespace(platform="win32")
sys.exit(0 if single_instance.hand_over(Request(number=5), folder) else 3)
"""


def test_on_windows_the_foreground_is_passed_on_before_the_request(qtbot, qapp, tmp_path):
    launch = [sys.executable, "-c", SECOND_LAUNCH_ON_WINDOWS, tmp_path]
    allowed, heard = tmp_path / "allowed", []
    assert subprocess.run(launch).returncode == 3
    assert not allowed.exists()

    listener = Listener(tmp_path, qapp)
    listener.requested.connect(lambda request: heard.append((allowed.read_text(), request)))
    with subprocess.Popen(launch) as second:
        qtbot.waitUntil(lambda: second.poll() is not None, timeout=60_000)
    listener.server.close()
    assert (second.returncode, heard) == (0, [("-1", Request(number=5))])
