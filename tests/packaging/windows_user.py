"""A Windows user under Wine, with the installed game seen from outside as in tests/e2e."""

import json
import subprocess
import threading
from contextlib import suppress

import psutil

from bakersdozen import SOLVER_FLAG
from tests.e2e.desktop import is_alive, wait_for
from tests.e2e.program import Home, Program

#: Wine is slow to start a program, and slower to install one.
LONG = 300
GAME = "bakersdozen-gui.exe"


class WindowsUser(Home):
    def __init__(self, desktop, folder, wine):
        super().__init__(desktop, folder)
        self.wine = wine
        self.env = wine.env | {"DISPLAY": desktop.env["DISPLAY"]}
        local, roaming = (wine.user_folder / "AppData" / name for name in ("Local", "Roaming"))
        self.data = self.config = local / "bakersdozen"
        self.installed = local / "Programs" / "BakersDozen"
        self.shortcut = roaming / "Microsoft/Windows/Start Menu/Programs/Baker's Dozen.lnk"

    def spawn(self, *command):
        streams = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.DEVNULL)
        words = self.wine.words(*command)
        return subprocess.Popen(words, env=self.env, cwd=self.folder, **streams)

    def call(self, *command, given=""):
        return subprocess.run(
            self.wine.words(*command),
            env=self.env,
            cwd=self.folder,
            input=given,
            capture_output=True,
            text=True,
            errors="replace",
            timeout=LONG,
        )

    def run(self, *arguments, given=""):
        """Run one of the installed game's commands."""
        return self.call(self.installed / "bakersdozen.exe", *arguments, given=given)

    def statistics(self):
        done = self.run("stats", "--json")
        assert done.returncode == 0, done.stderr
        return json.loads(done.stdout)

    def double_click(self, path, *arguments):
        """Open it through the shell. For a program, the process ends with it, and its status."""
        return self.spawn("start", "/wait", path, *arguments)

    def launch(self, *arguments):
        return self.open(self.installed / GAME if arguments else self.shortcut, *arguments)

    def open(self, path, *arguments):
        self.double_click(path, *arguments)
        return WindowsProgram(self).await_window()

    def processes(self, name):
        """The running programs of that name in this user's Windows, oldest first."""
        found = []
        for process in psutil.process_iter():
            with suppress(psutil.Error):
                if (
                    "".join(process.cmdline()[:1]).lower().endswith(name)
                    and process.environ().get("WINEPREFIX") == str(self.wine.folder)
                    and is_alive(process)
                ):
                    found.append(process)
        return sorted(found, key=psutil.Process.create_time)

    def registry(self, key):
        """The key's values as text, or None if there is no such key."""
        done = self.call("reg", "query", key, "/s")
        return None if done.returncode else done.stdout


class WindowsProgram(Program):
    """The game that is running or starting. It is no child of ours: the shell started it."""

    def __init__(self, home):
        self.home, self.desktop, self.window = home, home.desktop, None
        self.process = wait_for(lambda: home.processes(GAME), "the game to start", pause=0.1)[0]

    def stderr(self):
        return "".join(log.read_text("utf-8") for log in self.home.data.rglob("errors.log"))

    def solver(self):
        found = (each for each in self.home.processes(GAME) if SOLVER_FLAG in each.cmdline())
        return next(found, None)

    def wait_for(self, condition, what):
        def checked():
            assert is_alive(self.process), f"it ended before {what}: {self.stderr()}"
            return condition()

        return wait_for(checked, lambda: f"{what}. {self.stderr()}", pause=0.05)

    def quit(self):
        self.press("ctrl+q")
        self._await_end()
        assert not self.stderr(), self.stderr()

    def kill(self):
        self.process.kill()
        self._await_end()

    def _await_end(self):
        wait_for(lambda: not self.home.processes(GAME), "the game and its solver to end", pause=0.1)


class ConsoleWatch:
    """Notes each console window that opens. Wine draws them with conhost.exe."""

    def __init__(self, user):
        self.seen = set()
        self._user = user
        self._ended = threading.Event()
        self._thread = threading.Thread(target=self._watch)

    def __enter__(self):
        self._thread.start()
        return self

    def __exit__(self, *_):
        self._ended.set()
        self._thread.join()

    def _watch(self):
        while not self._ended.wait(0.2):
            for host in self._user.processes("conhost.exe"):
                with suppress(psutil.Error):
                    if not {"--headless", "--unix"} & set(host.cmdline()):
                        self.seen.add(host.pid)
