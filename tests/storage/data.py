"""A player's folders, and stores opened on them as by one launch after another."""

import os
import shutil
import sqlite3
import tempfile
from contextlib import closing, contextmanager
from datetime import UTC, date, datetime
from pathlib import Path

import pytest

from bakersdozen.coach.practice.drill import DrillAttempt, shipped_drills
from bakersdozen.engine.rules import BAKERS_DOZEN
from bakersdozen.play.game import Game
from bakersdozen.play.move_history import RESTART
from bakersdozen.storage import pending
from bakersdozen.storage.database import Database
from bakersdozen.storage.exchange import export_data, import_data
from bakersdozen.storage.files import Folders
from bakersdozen.storage.store import Store
from tests import fixed_day
from tests.corpus import winning_line
from tests.results import result

DATABASE, SETTINGS = "data/bakersdozen.sqlite", "config/settings.ini"
BACKUPS = "data/backups"
HISTORY, SPARE = "data/history.jsonl", "config/history.spare.jsonl"
SAMPLES = Path(__file__).parent / "samples"
NOW = datetime(2026, 7, 26, tzinfo=UTC)


class Disk:
    def __init__(self, root):
        self.root = root
        self.folders = Folders(root / "config", root / "data", root / "logs")
        self._store = None

    def open(self, restore=False):
        """``restore`` is the player's choice to use the backup."""
        self.close()
        self._store = Store(self.folders)
        self._store.load(restore)
        return self._store

    def kill(self):
        """End the store without its last save and backup."""
        if self._store:
            self._store.wait()
        self._store = None

    def close(self):
        if self._store:
            self._store.close()
        self._store = None

    def lay(self, sample):
        shutil.copytree(SAMPLES / sample, self.root, dirs_exist_ok=True)
        return self

    def fill(self):
        """Five games (won, lost, then three wins), a game in progress and some settings."""
        store = self.open()
        store.begin(game := Game.dealt(1))
        line = winning_line(1)
        game.extend([line[:1], RESTART, line[:3], line[3:4]])
        game.cursor, game.seconds = 3, 12.5
        store.settings.adopt(
            {"preferences/felt": "wine", "keys/undo": "Ctrl+,\tX", "keys/hint": ""}
        )
        for serial in range(5):
            daily = {"day": date(2026, 1, 1), "on_the_day": True} if serial == 0 else {}
            store.record(result(serial, serial != 1, **daily))
        store.save()
        return store

    def lose(self, *patterns):
        self.close()
        for pattern in patterns:
            for path in self.root.glob(pattern):
                shutil.rmtree(path) if path.is_dir() else path.unlink()

    def execute(self, statement):
        self.close()
        with closing(sqlite3.connect(self.root / DATABASE)) as database, database:
            return database.execute(statement).fetchall()

    def contents(self):
        self.close()
        files = (path for path in self.root.rglob("*") if path.is_file() and path.name != "lock")
        kept = (path for path in files if not path.name.endswith(("-shm", "-wal")))
        return {path.relative_to(self.root).as_posix(): path.read_bytes() for path in kept}


def exported(store):
    with tempfile.TemporaryDirectory() as folder:
        export_data(store, path := Path(folder, "export.json")).result()
        return path.read_bytes()


def imported(store, data, are_counted=None):
    with tempfile.TemporaryDirectory() as folder:
        (path := Path(folder, "export.json")).write_bytes(data)
        found = import_data(store, path, are_counted).result()
    store.save()
    return found


def play(game, moves):
    game.extend((move,) for move in moves)
    game.cursor = len(game.steps)
    return game


def begun(store, number, moves=1):
    store.begin(game := Game.dealt(number))
    return play(game, winning_line(number)[:moves])


def win(store, game, now=NOW, seconds=100.0):
    play(game, winning_line(game.number)[game.move_count :]).seconds = seconds
    return store.finish(game, now)


def figures(store):
    each = store.statistics(BAKERS_DOZEN)
    return each.played, each.won, each.streak


def past(store):
    return [int(each.id, 16) for each in store.past_games()]


def troubles(store):
    """The classes of all that the player would be shown or told."""
    found, store.findings = store.findings, []
    lasting = [store.problem.error] if store.problem else []
    return [type(each) for each in (*lasting, *found)]


def offered(store):
    games, store.offers = store.offers, []
    return games


def answer(store, count, when=NOW, passed=False):
    """Answer so many drills that have not been answered yet."""
    for drill in shipped_drills()[len(store.learning.log) :][:count]:
        attempt = DrillAttempt(f"answer {drill.id}", drill.id, when, passed, "", drill.difficulty)
        store.learning.note_answer(drill, attempt)


def set_clock(monkeypatch, now):
    monkeypatch.setattr(fixed_day, "NOW", now)


@contextmanager
def refusing(code, under):
    """Make every write below this folder fail. Root ignores modes, so this stands in for them."""
    real = {name: getattr(Database, name) for name in ("transaction", "copy_to")}
    write_bytes, creating = Path.write_bytes, pending._creating

    def check(path):
        if Path(path).is_relative_to(under):
            raise OSError(code, os.strerror(code), str(path))

    def transaction(database):
        if database.execute("PRAGMA database_list")[0][2]:  # It is not in memory.
            check(database.path)
        return real["transaction"](database)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Database, "transaction", transaction)
        patch.setattr(Database, "copy_to", lambda db, to: check(to) or real["copy_to"](db, to))
        patch.setattr(Path, "write_bytes", lambda to, data: check(to) or write_bytes(to, data))
        patch.setattr(pending, "_creating", lambda to, flags: check(to) or creating(to, flags))
        yield
