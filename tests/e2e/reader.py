"""A private accessibility bus, and what a screen reader on it is told."""

import json
import subprocess
import threading
from pathlib import Path
from queue import Empty, SimpleQueue

from tests.e2e.desktop import PATIENCE, require, stop, wait_for

_REGISTRIES = ("/usr/libexec/at-spi2-registryd", "/usr/lib/at-spi2-registryd")
_BUS = """<busconfig>
  <listen>unix:dir={folder}</listen>
  <policy context="default">
    <allow own="*"/><allow send_destination="*"/><allow receive_sender="*"/>
  </policy>
</busconfig>"""


class Reader:
    """Use it in a ``with``, and give ``env`` to the program that it should read."""

    def __init__(self, desktop):
        self._desktop, self._started = desktop, []
        self._told = {kind: SimpleQueue() for kind in ("said", "focus", "tree")}

    def __enter__(self):
        registry = next((each for each in _REGISTRIES if Path(each).exists()), _REGISTRIES[0])
        require(registry, "at-spi2-core")
        require("dbus-daemon", "dbus")
        config = self._desktop.folder / "bus.conf"
        config.write_text(_BUS.format(folder=self._desktop.folder))
        self.env = {"QT_LINUX_ACCESSIBILITY_ALWAYS_ON": "1"}
        bus = self._spawn("dbus-daemon", f"--config-file={config}", "--nofork", "--print-address")
        address = bus.stdout.readline().strip()
        self.env["AT_SPI_BUS_ADDRESS"] = address
        self._spawn(registry)
        ask = ("dbus-send", f"--bus={address}", "--print-reply", "--dest=org.freedesktop.DBus", "/")
        wait_for(
            lambda: "atspi" in self._desktop.run(*ask, "org.freedesktop.DBus.ListNames").stdout,
            "the accessibility registry",
        )
        script = Path(__file__).with_name("atspi_client.py")
        self._client = self._spawn("/usr/bin/python3", "-I", script, stdin=subprocess.PIPE)
        assert self._client.stdout.readline(), "no pyatspi; Debian has it in python3-pyatspi"
        threading.Thread(target=self._listen, daemon=True).start()
        return self

    def __exit__(self, *_):
        for process in reversed(self._started):
            stop(process)

    def said(self):
        """The next announcement."""
        return self._next("said")

    def focused(self):
        """The name of whatever next takes the focus."""
        return self._next("focus")

    def forget(self):
        """Drop everything that has been heard so far."""
        self.read("name", ["Hint"])  # The answer comes after any event that was on its way.
        for queue in self._told.values():
            while not queue.empty():
                queue.get()

    def read(self, fact, values, *facts):
        """The tree below the first thing whose fact is one of the values, once there is one."""

        def ask():
            print(json.dumps([fact, values, ["name", *facts]]), file=self._client.stdin, flush=True)
            return self._next("tree")

        return wait_for(ask, f"something with the {fact} {values}")

    def _spawn(self, *command, **options):
        options |= {"env": self.env, "stdout": subprocess.PIPE, "stderr": None, "text": True}
        self._started.append(self._desktop.spawn(*command, **options))
        return self._started[-1]

    def _listen(self):
        for kind, value in map(json.loads, self._client.stdout):
            self._told[kind].put(value)

    def _next(self, kind):
        try:
            return self._told[kind].get(timeout=PATIENCE)
        except Empty:
            raise AssertionError(f"the screen reader was told nothing ({kind})") from None
