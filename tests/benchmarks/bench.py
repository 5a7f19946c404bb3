"""What the window's and the storage's benchmarks share: runs of the probe, and tables."""

import json
import os
import platform
import shutil
import subprocess
import sys
import time
from pathlib import Path
from statistics import median

import PySide6

from bakersdozen.storage.files import Folders
from bakersdozen.storage.store import Store
from tests.e2e.desktop import Desktop, xdg_folders

ROOT = Path(__file__).parents[2]


class Bench:
    def __init__(self, desktop, options):
        self.desktop, self.options = desktop, options

    def player(self, name, game, results=()):
        """Store a player's data, for runs to start from."""
        home = self.desktop.folder / "players" / name
        kinds = ("config", "data", "state")
        store = Store(Folders(*(home / kind / "bakersdozen" for kind in kinds)))
        store.load()
        store.prefer(welcomed=True, auto_finish=False)  # The scripts drag every move.
        for result in results:
            store.record(result)
        store.begin(game)
        store.save()
        store.close()
        self.run(name, "start")  # Caches bytecode and fonts.

    def run(self, player, script, **options):
        """One process, from a fresh copy of the player's data. ``bare`` is the bare window."""
        home = self.desktop.folder / "home"
        shutil.rmtree(home, ignore_errors=True)
        if player != "bare":
            shutil.copytree(self.desktop.folder / "players" / player, home)
            for path in home.rglob("*.*"):
                with path.open("rb") as file:
                    os.fsync(file.fileno())  # Or the game's first save would wait for the copy.
        program = "bare" if player == "bare" else "game"
        command = (sys.executable, "-m", "tests.benchmarks.probe", program, script)
        env = xdg_folders(home) | {"XDG_CACHE_HOME": self.desktop.env["XDG_CACHE_HOME"]}
        began = time.monotonic()
        process = self.desktop.spawn(
            *command, json.dumps(options), env=env, cwd=ROOT, stdout=subprocess.PIPE, stderr=None
        )
        output = process.communicate(timeout=600)[0]
        if process.returncode:
            raise RuntimeError(f"“{script}” ended with status {process.returncode} for {player}")
        figures = json.loads(output)
        return figures | {name: (figures[name] - began) * 1000 for name in ("painted", "free")}

    def interleave(self, players, script, runs, **options):
        """Each player's runs, taken in turns so that all meet the same noise."""
        figures = {player: [] for player in players}
        for _ in range(self.options.runs or runs):
            for player in players:
                figures[player].append(self.run(player, script, **options))
        return figures


def middle(runs, name):
    return median(run[name] for run in runs)


def print_table(title, *rows):
    heading, *body = (f"| {' | '.join(map(str, row))} |" for row in rows)
    print(f"### {title}\n", heading, "|---" * len(rows[0]) + "|", *body, "", sep="\n", flush=True)


def main(parser, parts, prepare, screen):
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"{', '.join(parts)}; default all")
    parser.add_argument("--runs", type=int, help="runs behind each median")
    options = parser.parse_args()
    if unknown := set(options.parts) - set(parts):
        parser.error(f"no such part: {', '.join(unknown)}")
    print(
        f"Python {platform.python_version()}, PySide6 {PySide6.__version__}, Xvfb and Openbox, "
        f"{os.cpu_count()} {platform.machine()} cores, load {os.getloadavg()[0]:.1f}.\n"
    )
    with Desktop(*screen) as desktop:
        bench = Bench(desktop, options)
        prepare(bench)
        for name in options.parts or parts:
            parts[name](bench)
