"""Tries an installed copy of the game, from an empty folder and with data of its own.

    python packaging/smoke.py PROGRAM [WINDOWED_PROGRAM]

The window opens on the present display, unless QT_QPA_PLATFORM is ``offscreen``.
"""

import json
import os
import sqlite3
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

PATIENCE = 60


def main(program: Path, windowed: Path) -> None:
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        home = Path(folder)
        try_commands(program, home)
        try_solver_process(windowed, home)
        try_window(windowed, home)
        if is_bundle(program):
            try_parts(program, home)
    print(f"{program} works")


def try_commands(program: Path, home: Path) -> None:
    def ask(*arguments: str, given: str = "") -> str:
        with started(program, home, *arguments) as process:
            said = process.communicate(given, PATIENCE)[0]
        check(process.returncode == 0, f"{arguments} exited with {process.returncode}")
        return said

    check(ask("daily", "2027-03-09") == "120270309\n", "the table of daily deals is not read")
    check(json.loads(ask("stats", "--json"))["played"] == 0, "the statistics are not new")
    columns = [line[2:] for line in ask("deal", "1").splitlines() if line.startswith(":")]
    answers = ask("solve", "--batch", "-", "--jobs", "2", given=f"{'/'.join(columns)}\n" * 2)
    verdicts = [json.loads(line)["verdict"] for line in answers.splitlines()]
    check(verdicts == ["winnable"] * 2, f"solve --jobs answered {answers}")


def try_solver_process(program: Path, home: Path) -> None:
    sys.path.insert(0, str(Path(__file__).resolve().parent.parent))  # This Python may have no game.
    from bakersdozen.engine.deal import deal
    from bakersdozen.jobs.requests import Priority, Solve, Start, decode, encode

    with started(program, home, "--internal-solver") as solver:
        assert solver.stdin and solver.stdout
        solver.stdin.write(encode(Start(1, Priority.ASKED, Solve(deal(1), PATIENCE))).decode())
        solver.stdin.flush()
        reply = next(filter(None, (decode(line.encode()) for line in solver.stdout)), None)
        won = reply is not None and deal(1).play_all(reply.answer.moves).is_won
        check(won, "the solver's process does not answer")


def try_window(program: Path, home: Path) -> None:
    with started(program, home, "--deal", "1") as window:
        wait_for_table(window, home)
        with started(program, home, "--deal", "2") as second:
            check(second.wait(PATIENCE) == 0, "the open window does not take a second launch")
        check(window.poll() is None, "the window closed")
        for log in home.rglob("errors.log"):
            check(not log.read_text("utf-8"), log.read_text("utf-8"))
    with closing(sqlite3.connect(database_in(home))) as database:
        [(verdict,)] = database.execute("PRAGMA integrity_check(1)")
    check(verdict == "ok" and has_a_game(home), f"a kill left no saved game: {verdict}")


def is_bundle(program: Path) -> bool:
    folder = program.resolve().parent
    return (folder / "_internal").is_dir() or folder.name == "MacOS"


def try_parts(program: Path, home: Path) -> None:
    with started(program, home, "--internal-missing-parts") as process:
        missing = process.communicate(timeout=PATIENCE)[0].strip()
    check(process.returncode == 0 and not missing, f"the bundle does not find {missing}")


def wait_for_table(window: "subprocess.Popen[str]", home: Path) -> None:
    """The game is first saved just after the table is first painted."""
    deadline = time.monotonic() + PATIENCE
    while not has_a_game(home):
        check(window.poll() is None and time.monotonic() < deadline, "the window did not open")
        time.sleep(0.002)


def database_in(home: Path) -> Path:
    data = "Library/Application Support" if sys.platform == "darwin" else "data"
    return home / data / "bakersdozen" / "bakersdozen.sqlite"


def has_a_game(home: Path) -> bool:
    try:
        with closing(sqlite3.connect(f"{database_in(home).as_uri()}?mode=ro", uri=True)) as saved:
            return bool(saved.execute("SELECT 1 FROM games").fetchall())
    except sqlite3.OperationalError:  # It is not there yet.
        return False


@contextmanager
def started(program: Path, home: Path, *arguments: str) -> Iterator["subprocess.Popen[str]"]:
    kinds = ("config", "data", "state", "cache")
    folders = {f"XDG_{kind.upper()}_HOME": str(home / kind) for kind in kinds}
    folders |= {"WIN_PD_OVERRIDE_LOCAL_APPDATA": str(home / "data"), "HOME": str(home)}
    if sys.platform == "linux":  # X11 finds its key by the real home.
        folders |= {"HOME": str(Path.home())}
    with subprocess.Popen(
        [program, *arguments],
        cwd=home,
        env=os.environ | folders,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
    ) as process:
        try:
            yield process
        finally:
            process.kill()


def check(holds: bool, otherwise: str) -> None:
    if not holds:
        sys.exit(f"Failed: {otherwise}")


if __name__ == "__main__":
    main(Path(sys.argv[1]).absolute(), Path(sys.argv[-1]).absolute())
