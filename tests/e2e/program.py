"""The real program, seen only from outside: its window, its files and its processes."""

import json
import os
import shutil
import sqlite3
import sys
import tempfile
from contextlib import closing, suppress
from pathlib import Path

import psutil

from bakersdozen import SOLVER_FLAG
from bakersdozen.storage.game_codec import game_from_json
from bakersdozen.storage.settings import Settings, write_settings
from bakersdozen.ui.table.art.drawn import DrawnDeck
from bakersdozen.ui.table.layout import Shape, TableLayout
from tests import fixed_day
from tests.e2e.desktop import PATIENCE, Area, drag_words, is_alive, stop, wait_for, xdg_folders

#: The room above and below the table, by all that decides it.
_margins = {}
#: The felt has no edges to find, so a window that is never shown tells where its table lies.
_MEASURE = """
import sys
from PySide6.QtWidgets import QApplication
from bakersdozen.engine.deal import deal
from bakersdozen.ui.common.theme import apply_theme
from bakersdozen.ui.window.main_window import MainWindow
application = QApplication(["", "-style", "fusion"])
apply_theme("light")
window = MainWindow(deal(1))
window.resize(*map(int, sys.argv[1:]))
window.grab()
print([window.view.y(), window.frame.foot.height()])
"""


class Home:
    """One player's folders on a desktop. Leaving a ``with`` ends their programs."""

    command = fixed_day.COMMAND

    def __init__(self, desktop, folder, env=None):
        self.desktop, self.folder = desktop, folder
        self.env = xdg_folders(folder) | (env or {})
        self.data = folder / "data" / "bakersdozen"
        self.config = folder / "config" / "bakersdozen"
        self.programs = []
        folder.mkdir(parents=True, exist_ok=True)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        for program in self.programs:
            stop(program.process)

    def start(self, *arguments):
        """Start the program, and do not wait for it."""
        self.programs.append(Program(self, arguments))
        return self.programs[-1]

    def launch(self, *arguments):
        return self.start(*arguments).await_window()

    def run(self, *arguments):
        """Run a command, or a launch that should not stay."""
        return self.desktop.run(*self.command, *arguments, env=self.env, check=False)

    def statistics(self):
        done = self.run("stats", "--json")
        assert (done.returncode, done.stderr) == (0, ""), done.stderr
        return json.loads(done.stdout)

    def records(self, table, order):
        """A table's records as they are. It only reads, so a kill's traces stay for the program."""
        path = self.data / "bakersdozen.sqlite"
        if not path.exists():
            return []

        def read(path, mode):
            with closing(sqlite3.connect(f"{path.as_uri()}?mode={mode}", uri=True)) as database:
                rows = database.execute(f"SELECT data FROM {table} ORDER BY {order}").fetchall()
            return [json.loads(text) for (text,) in rows]

        with suppress(sqlite3.OperationalError):
            return read(path, "ro")
        with tempfile.TemporaryDirectory() as folder:  # A journal must first be rolled back.
            return read(shutil.copytree(self.data, Path(folder, "copy")) / path.name, "rw")

    def games(self):
        """Those in progress. The one on the table comes last."""
        return list(map(game_from_json, self.records("games", "key")))

    def game(self):
        return next(reversed(self.games()), None)

    def history(self):
        return self.records("results", "place")

    def settings(self):
        settings = Settings(self.config / "settings.ini")
        settings.load()
        return settings

    def prefer(self, **preferences):
        """Set preferences before a launch."""
        settings = self.settings()
        settings.preferences = settings.preferences._replace(**preferences)
        write_settings(settings.path, settings.saved, settings.to_strings())

    def bind(self, **keys):
        """Give each action this one key, before a launch."""
        settings = self.settings()
        settings.keys = {action: (key,) for action, key in keys.items()}
        write_settings(settings.path, settings.saved, settings.to_strings())


class Program:
    def __init__(self, home, arguments):
        self.home, self.desktop = home, home.desktop
        self.window = None
        with tempfile.NamedTemporaryFile(dir=home.folder, prefix="stderr-", delete=False) as errors:
            self._errors = Path(errors.name)
            # In a group of its own, so that whatever it leaves behind can be found.
            self.process = self.desktop.spawn(
                *home.command, *arguments, env=home.env, stderr=errors, process_group=0
            )

    # What can be seen

    def stderr(self):
        return self._errors.read_text(errors="replace")

    def windows(self):
        return self.desktop.windows(self.process.pid)

    def solver(self):
        """The solver's process, or None."""
        with suppress(psutil.NoSuchProcess):
            for child in psutil.Process(self.process.pid).children():
                if is_alive(child) and SOLVER_FLAG in child.cmdline():
                    return child
        return None

    def survivors(self):
        """Its process and all that it started, as far as they still run."""
        found = []
        for process in psutil.process_iter():
            with suppress(OSError):
                if os.getpgid(process.pid) == self.process.pid and is_alive(process):
                    found.append(process)
        return found

    def area(self):
        return self.desktop.area(self.window)

    def state(self):
        """The window manager's word on the window, such as ``fullscreen`` or ``hidden``."""
        atoms = self.desktop.property(self.window, "_NET_WM_STATE").replace(",", " ").split()
        return {atom.removeprefix("_NET_WM_STATE_").lower() for atom in atoms}

    def screenshot(self, path):
        self.desktop.screenshot(path, self.area())

    def table(self):
        """Where the table lies on the screen, and the layout of the cards on it."""
        x, y, width, height = self.area()
        if (look := (self.desktop, width, height, self.home.env.get("LANG"))) not in _margins:
            words = sys.executable, "-c", _MEASURE, width, height
            _margins[look] = json.loads(self.desktop.run(*words, env=self.home.env).stdout)
        above, below = _margins[look]
        area = Area(x, y + above, width, height - above - below)
        return area, table_layout(area, self.home.game().position, self.home.settings().preferences)

    # Waiting

    def wait_for(self, condition, what):
        def checked():
            assert self.process.poll() is None, f"it ended before {what}: {self.stderr()}"
            return condition()

        return wait_for(checked, lambda: f"{what() if callable(what) else what}. {self.stderr()}")

    def await_window(self):
        self.wait_for(self.solver, "the solver's process")  # Start-up ends by starting it.
        self.window = self.wait_for(self.windows, "a window")[0]
        self.wait_for(lambda: self.desktop.active_window() in self.windows(), "the keyboard")
        return self

    def await_solver(self):
        """The solver's process, once it listens. Until then a hint may be only a rule of thumb."""
        return self.wait_for(
            lambda: (solver := self.solver()) and solver.num_threads() > 1 and solver, "the solver"
        )

    def await_game(self, condition, what):
        """The saved game, once it meets the condition."""
        return self.wait_for(lambda: (game := self.home.game()) and condition(game) and game, what)

    def await_position(self, position):
        return self.await_game(lambda game: game.position == position, "a move to be saved")

    def await_dialog(self, count=1):
        """The dialog that has the keyboard, once this many are open."""

        def dialog():
            opened = self.windows()[1:]
            return (
                len(opened) == count and self.desktop.active_window() == opened[-1] and opened[-1]
            )

        return self.wait_for(dialog, "a dialog")

    def await_table(self):
        alone = [self.window]
        self.wait_for(
            lambda: self.windows() == alone == [self.desktop.active_window()], "the bare table"
        )

    # What can be done

    def press(self, *keys):
        self.desktop.press(*keys)

    def drag_ends(self, position, move, table=None):
        """The points on the screen between which a drag makes the move."""
        area, _ = table or self.table()
        layout = table_layout(area, position, self.home.settings().preferences)
        piles = position.pile_of(move.card), position.destination(move)
        centres = (layout.top(pile, len(position.cards(pile))).centre for pile in piles)
        return [(area.x + round(x), area.y + round(y)) for x, y in centres]

    def play(self, line):
        """Drag each move, and see it saved."""
        position, table = self.await_game(bool, "a game").position, self.table()
        for move in line:
            self.desktop.drag(*self.drag_ends(position, move, table))
            position = position.play(move)
            self.await_position(position)

    def rush(self, position, line):
        """Start dragging the moves as fast as they will go. Gives the process that does it."""
        words, table = ["sleep", 0], self.table()
        for move in line:
            words += drag_words(*self.drag_ends(position, move, table))
            position = position.play(move)
        return self.desktop.spawn("xdotool", *words)

    def resize(self, width, height):
        self.desktop.xdotool("windowsize", self.window, width, height)
        self.wait_for(lambda: self.area()[2:] == (width, height), "the new size")

    def quit(self):
        """Press Ctrl+Q, and see it leave without a word."""
        self.press("ctrl+q")
        ending = self.process.wait(PATIENCE), self.stderr()
        assert ending == (0, ""), ending

    def kill(self):
        self.process.kill()
        self.process.wait()


def table_layout(area, position, preferences):
    deck = DrawnDeck("classic")
    return TableLayout(
        area[2:],
        position.rules.columns,
        Shape(deck.aspect, deck.index_height),
        preferences.layout,
        foundations=preferences.foundations,
        position=position,
    )
