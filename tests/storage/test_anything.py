"""Whatever happens to a real folder, each result counts once, or the player is told.

python -m tests.storage.test_anything [SEEDS] [STEPS] runs it for longer.
"""

import errno
import json
import os
import sqlite3
import sys
import tempfile
from contextlib import ExitStack, closing, suppress
from datetime import timedelta
from pathlib import Path
from random import Random

import pytest

from bakersdozen.play import clock
from bakersdozen.storage import database
from bakersdozen.storage.trouble import Damaged, Missing, Newer, Restored
from tests import fixed_day
from tests.storage.data import (
    DATABASE,
    NOW,
    Disk,
    answer,
    begun,
    exported,
    figures,
    imported,
    offered,
    refusing,
    win,
)

STEPS = {
    "play": 10,
    "practise": 2,
    "quit": 3,
    "kill": 3,
    "damage": 3,
    "delete": 2,
    "remember": 2,
    "put_back": 3,
    "hide": 1,
    "fill": 1,
    "mend": 4,
    "move_clock": 2,
    "take_in": 2,
}


class World:
    """A player, a folder, and an account of the games that is kept apart from the store's."""

    def __init__(self, root, seed, patch):
        self.chance, self.patch = Random(seed), patch
        self.disk, self.elsewhere = Disk(root / "here"), Disk(root / "elsewhere")
        self.hidden, self.full = root / "hidden", ExitStack()
        self.store, self.copies = self.disk.open(), []
        #: Every game that has ended anywhere.
        self.ended = set()
        #: The games that must be counted, until the player is told of a loss.
        self.owed = set()
        #: The games that ended after the player was last shown that saving works.
        self.at_risk = set()

    def step(self):
        (name,) = self.chance.choices(list(STEPS), list(STEPS.values()))
        self.patch.setattr(fixed_day, "NOW", fixed_day.NOW + timedelta(minutes=1))
        getattr(self, name)()
        self.check()
        return name

    # The player

    def play(self):
        self.at_risk.add(self._finish_a_game(self.store))

    def practise(self):
        answer(self.store, 1, fixed_day.NOW)

    def take_in(self):
        self._finish_a_game(source := self.elsewhere.open())
        if self.chance.random() < 0.5 and self.store.is_open:
            imported(source, exported(self.store))
        if self.store.is_open:
            imported(self.store, exported(source))
            self.at_risk |= {each.id for each in source.past_games()}

    def _finish_a_game(self, store):
        game = begun(store, self.chance.choice([1, 2]))
        if self.chance.random() < 0.3:
            win(store, game, fixed_day.NOW)
        else:
            store.finish(game, fixed_day.NOW)
        self.ended.add(game.id)
        begun(store, 1, moves=self.chance.randrange(3))
        return game.id

    def quit(self):
        self.disk.close()
        self._start()

    def kill(self):
        self.disk.kill()
        self._start()

    def _start(self):
        self.at_risk.clear()
        self.store = self.disk.open()
        error = self.store.problem and self.store.problem.error
        if isinstance(error, Damaged | Missing | Newer) and self.chance.random() < 0.8:
            self.store = self.disk.open(restore=True)

    # The folder and the machine

    def damage(self):
        if path := self._any_file():
            data = bytearray(path.read_bytes())
            at = self.chance.choice([at for at, byte in enumerate(data) if byte] or [0])
            flipped = bytes(byte ^ 1 << self.chance.randrange(8) for byte in data[at : at + 1])
            path.write_bytes(data[:at] + self.chance.choice([b"", flipped + data[at + 1 :]]))
            self._perhaps_restart()

    def delete(self):
        if path := self._any_file():
            path.unlink()
            self._perhaps_restart()

    def remember(self):
        with suppress(FileNotFoundError):
            self.copies.append(
                (self.chance.choice([self.disk, self.elsewhere]).root / DATABASE).read_bytes()
            )

    def put_back(self):
        self.full.close()
        if self.copies and self.disk.folders.data.exists():
            (self.disk.root / DATABASE).write_bytes(self.chance.choice(self.copies))
            self._perhaps_restart()

    def hide(self):
        data = self.disk.folders.data
        if data.is_dir():
            data.rename(self.hidden)
            data.symlink_to(self.hidden.with_name("nowhere"))
            self._perhaps_restart()

    def fill(self):
        self.full.enter_context(refusing(errno.ENOSPC, self.disk.root))

    def mend(self):
        self.full.close()
        if self.hidden.exists():
            self.disk.folders.data.unlink()
            self.hidden.rename(self.disk.folders.data)

    def move_clock(self):
        days = self.chance.choice([1, 1, 30, 2000, -1, -2000])
        self.patch.setattr(
            fixed_day, "NOW", max(fixed_day.NOW + timedelta(days), NOW.replace(2001))
        )

    def _any_file(self):
        """A file to harm. The harm is done only once a full disk has been given room."""
        self.full.close()
        paths = [*self.disk.root.rglob("*.sqlite"), *self.disk.root.rglob("*.ini")]
        return paths and self.chance.choice(sorted(paths))

    def _perhaps_restart(self):
        if self.chance.random() < 0.7:
            self.kill()

    # The account

    def check(self):
        store, surviving = self.store, self._surviving()
        store.back_up_soon()
        store.wait()
        offered(store)
        listed = [each.id for each in store.past_games()]
        assert len(set(listed)) == len(listed) <= figures(store)[0] <= len(self.ended)
        was_told = any(isinstance(each, Restored) for each in store.findings)
        store.findings.clear()
        if store.problem:
            assert self.at_risk <= set(listed), "a game did not wait in memory"
            self.owed = set() if was_told else self.owed
            return
        assert surviving <= set(listed), "a result in a sound file is not listed"
        assert self.at_risk <= set(listed), "a new result is not listed"
        assert was_told or self.owed <= set(listed), "a result was lost in silence"
        on_disk = Disk(self.disk.root).open()
        assert [each.id for each in on_disk.past_games()] == listed, "it was not saved"
        assert figures(on_disk) == figures(store)
        self.owed, self.at_risk = set(listed), set()

    def _surviving(self):
        """The results in the files that are sound, read without the store's help."""
        found = set()
        for path in self.disk.root.rglob("*.sqlite"):
            uri = f"{path.as_uri()}?immutable=1"
            with (
                suppress(sqlite3.Error, ValueError),
                closing(sqlite3.connect(uri, uri=True)) as file,
            ):
                if file.execute("PRAGMA integrity_check").fetchall() == [("ok",)]:
                    rows = file.execute("SELECT * FROM results").fetchall()
                    found |= {json.loads(row[1])["id"] for row in rows if database.unpack(row)}
        return found


def run(root, seed, steps, patch):
    world, done = World(root, seed, patch), []
    with world.full:
        for _ in range(steps):
            try:
                done.append(world.step())
            except Exception as error:
                raise AssertionError(f"seed {seed}, after {' '.join(done)}") from error


@pytest.mark.skipif(sys.platform == "win32", reason="needs links")
@pytest.mark.parametrize("seed", range(2))
def test_whatever_happens_each_result_counts_once_or_the_player_is_told(
    tmp_path, monkeypatch, seed
):
    run(tmp_path, seed, 40, monkeypatch)


def main(seeds=100, steps=100):
    database._DURABLE, os.fsync = "PRAGMA synchronous = OFF", lambda _: None
    clock.datetime = fixed_day.FixedDay
    for seed in range(seeds):
        with tempfile.TemporaryDirectory() as root, pytest.MonkeyPatch.context() as patch:
            run(Path(root), seed, steps, patch)
    print(f"{seeds * steps:,} steps held.")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
