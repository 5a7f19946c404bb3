"""A private X server with a window manager, a real mouse and keyboard, and a camera."""

import os
import shutil
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import psutil

#: Generous, since it is only ever waited out by a failure.
PATIENCE = 40
_TOOLS = {"Xvfb": "xvfb", "openbox": "openbox", "xdotool": "xdotool", "xprop": "x11-utils"}
#: Whatever would tie a program to the desktop of the person running the tests.
_NOT_INHERITED = ("QT_", "XDG_", "WAYLAND_", "AT_SPI_", "DBUS_", "LC_", "LANG", "SESSION_MANAGER")
# With no mouse bindings it grabs no button, which would hold back clicks as xdotool moves on.
_OPENBOX = """<openbox_config xmlns="http://openbox.org/3.4/rc">
  <theme><animateIconify>no</animateIconify></theme>
  <keyboard><keybind key="W-Up"><action name="Maximize"/></keybind></keyboard>
  <mouse/>
</openbox_config>"""
_GRAB = """
import sys
from PySide6.QtGui import QGuiApplication
application = QGuiApplication([])
picture = application.primaryScreen().grabWindow(0, *map(int, sys.argv[2:]))
sys.exit(not picture.save(sys.argv[1]))
"""


class Area(NamedTuple):
    x: int
    y: int
    width: int
    height: int


def wait_for(condition, what, seconds=PATIENCE, pause=0.01):
    """The condition's first true value."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        if time.monotonic() > deadline:
            raise AssertionError(f"gave up waiting for {what() if callable(what) else what}")
        time.sleep(pause)
    return value


def require(tool, package):
    if not shutil.which(tool):
        raise RuntimeError(f"{tool} is missing; Debian has it in the package {package}")


def is_alive(process):
    """Whether a psutil process still runs. An orphan may lie unreaped in a container."""
    try:
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


class Desktop:
    """Use it in a ``with``: leaving ends every process that it started."""

    def __init__(self, width=1600, height=1000):
        for tool, package in _TOOLS.items():
            require(tool, package)
        self.size = width, height
        self.folder = Path(tempfile.mkdtemp(prefix="bd-"))  # Short: sockets are made in it.
        self.env = {k: v for k, v in os.environ.items() if not k.startswith(_NOT_INHERITED)}
        # Bytecode is cached, as it is for an installed game.
        self.env.pop("PYTHONDONTWRITEBYTECODE", None)
        self.env |= {
            "PYTHONPYCACHEPREFIX": str(self.folder / "bytecode"),
            "QT_QPA_PLATFORM": "xcb",
            "LANG": "C.UTF-8",
            "DBUS_SESSION_BUS_ADDRESS": "disabled:",
            "TMPDIR": str(self.folder),
            "XDG_RUNTIME_DIR": str(self.folder),
            **xdg_folders(self.folder / "desktop"),
        }
        self._started = []

    def __enter__(self):
        try:
            self._start()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_):
        for process in reversed(self._started):
            stop(process)
        shutil.rmtree(self.folder, ignore_errors=True)

    def spawn(self, *command, env=None, **options):
        options = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.DEVNULL) | options
        process = subprocess.Popen(list(map(str, command)), env=self.env | (env or {}), **options)
        self._started.append(process)
        return process

    def run(self, *command, env=None, check=True):
        done = subprocess.run(
            list(map(str, command)),
            env=self.env | (env or {}),
            capture_output=True,
            text=True,
            timeout=PATIENCE,
        )
        if check and done.returncode:
            raise RuntimeError(f"{command} exited with {done.returncode}: {done.stderr}")
        return done

    def xdotool(self, *words, check=True):
        return self.run("xdotool", *words, check=check).stdout.strip()

    def press(self, *keys):
        """Keys by their X names, such as ``ctrl+q`` or ``Return``."""
        self.xdotool("key", "--delay", 2, *keys)

    def drag(self, start, end):
        self.xdotool(*drag_words(start, end))

    def windows(self, pid):
        """A process's windows and dialogs, minimised ones too, oldest first."""
        listed = self.property("root", "_NET_CLIENT_LIST").replace(",", " ").split()
        ids = [int(word, 16) for word in listed if word.startswith("0x")]
        return [each for each in ids if self.property(each, "_NET_WM_PID") == str(pid)]

    def active_window(self):
        """The window that keys go to."""
        return int(self.xdotool("getwindowfocus", "-f", check=False) or 0)

    def title(self, window):
        return self.xdotool("getwindowname", window, check=False)

    def property(self, window, name):
        target = ("-root",) if window == "root" else ("-id", window)
        line = self.run("xprop", "-notype", *target, name, check=False).stdout
        return line.replace("#", "=").partition("=")[2].strip()

    def area(self, window):
        """Where a window's inside lies on the screen."""
        lines = self.run("xwininfo", "-id", window).stdout.splitlines()
        facts = dict(line.strip().partition(":")[::2] for line in lines)
        names = ("Absolute upper-left X", "Absolute upper-left Y", "Width", "Height")
        return Area(*(int(facts[name]) for name in names))

    def screenshot(self, path, area=()):
        """Save the screen, or an area of it, in device pixels."""
        self.run(sys.executable, "-c", _GRAB, path, *area)

    def _start(self):
        reader, writer = os.pipe()
        screen = ("-screen", 0, "{}x{}x24".format(*self.size), "-dpi", 96)
        with os.fdopen(reader) as chosen:
            options = ("-displayfd", writer, "-nolisten", "tcp", "-noreset")
            self.spawn("Xvfb", *options, *screen, pass_fds=[writer])
            os.close(writer)
            number = chosen.readline().strip()
        if not number:
            raise RuntimeError("Xvfb did not start")
        self.env["DISPLAY"] = f":{number}"
        # Openbox names itself on the root window before it is ready, and runs this after.
        ready, config = self.folder / "ready", self.folder / "openbox.xml"
        config.write_text(_OPENBOX)
        self.spawn(
            "openbox", "--sm-disable", "--config-file", config, "--startup", f"touch '{ready}'"
        )
        wait_for(ready.exists, "the window manager")


def drag_words(start, end):
    """A drag, as xdotool's commands."""
    middle = [(a + b) // 2 for a, b in zip(start, end, strict=True)]
    carry = ("mousemove", *middle, "mousemove", *end)
    return ["mousemove", *start, "mousedown", 1, *carry, "mouseup", 1]


def xdg_folders(home):
    kinds = ("config", "data", "state", "cache")
    return {f"XDG_{kind.upper()}_HOME": str(home / kind) for kind in kinds}


def stop(process):
    """End a process that was started here, and its children."""
    if process.poll() is not None:
        return
    children = psutil.Process(process.pid).children(recursive=True)
    process.terminate()
    try:
        process.wait(5)
    except subprocess.TimeoutExpired:
        process.kill()
        process.wait()
    for child in children:
        with suppress(psutil.NoSuchProcess):
            child.kill()
