"""Files as each released format version wrote them. They never change, and must always open."""

import shutil
from datetime import date
from pathlib import Path

import pytest

from bakersdozen.engine.record import parse_record
from bakersdozen.play.daily import DayMark
from bakersdozen.storage.archive import import_data
from bakersdozen.storage.files import read_text
from bakersdozen.storage.work import complete
from tests.storage.data import figures, past

VERSIONS = sorted((Path(__file__).parent / "samples").iterdir())
pytestmark = pytest.mark.parametrize("samples", VERSIONS, ids=lambda path: path.name)


def assert_whole(store, game):
    assert store.news() == []
    assert figures(store) == (5, 4, 3)
    assert store.ledger.tally.calendar[date(2026, 1, 1)] is DayMark.WON_ON_THE_DAY
    assert (store.settings.preferences.felt, store.settings.keys["undo"]) == (
        "wine",
        ("Ctrl+,", "X"),
    )
    assert (game.number, game.move_count, len(game.steps), game.seconds) == (1, 3, 4, 12.5)


def test_stored_data(disk, samples):
    shutil.copytree(samples, disk.root)
    store = disk.open()
    assert_whole(store, store.games.shown)
    assert past(store) == [5, 4, 3, 2, 1, 0]  # The latest is still in the saved game.


def test_exported_data(disk, samples):
    store = disk.open()
    assert_whole(store, complete(import_data(store, samples / "export.json")).games[-1])


def test_game_file(samples):
    assert parse_record(read_text(samples / "game.bdgame")).end.is_won
