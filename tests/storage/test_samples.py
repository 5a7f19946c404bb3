"""Files as each released format version wrote them. They never change, and must always open."""

import shutil
from datetime import date
from pathlib import Path

import pytest

from bakersdozen.engine.record import parse_record
from bakersdozen.engine.rules import BAKERS_DOZEN
from bakersdozen.play.daily import DayMark
from bakersdozen.play.deal_notes import DealNotes
from bakersdozen.play.kinds import Help
from bakersdozen.storage.archive import import_data
from bakersdozen.storage.text_input import read_text
from bakersdozen.storage.work import complete
from tests.storage.data import figures, past

VERSIONS = sorted((Path(__file__).parent / "samples").iterdir())
every_version = pytest.mark.parametrize("samples", VERSIONS, ids=lambda path: path.name)


def assert_whole(store, game):
    assert store.news() == []
    assert figures(store) == (5, 4, 3)
    assert store.ledger.tally.calendar[date(2026, 1, 1)] is DayMark.WON_ON_THE_DAY
    assert (store.settings.preferences.felt, store.settings.keys["undo"]) == (
        "wine",
        ("Ctrl+,", "X"),
    )
    assert (game.number, game.move_count, len(game.steps), game.seconds) == (1, 3, 4, 12.5)


@every_version
def test_stored_data(disk, samples):
    shutil.copytree(samples, disk.root)
    store = disk.open()
    assert_whole(store, store.games.shown)
    assert past(store) == [5, 4, 3, 2, 1, 0]  # The latest is still in the saved game.


@every_version
def test_exported_data(disk, samples):
    store = disk.open()
    assert_whole(store, complete(import_data(store, samples / "export.json")).games[-1])


@every_version
def test_game_file(samples):
    assert parse_record(read_text(samples / "game.bdgame")).end.is_won


@pytest.mark.parametrize("samples", VERSIONS[1:], ids=lambda path: path.name)
def test_what_version_2_added(disk, other, samples):
    shutil.copytree(samples, disk.root)
    taker = other.open()
    games = complete(import_data(taker, samples / "export.json")).games
    for store, daily in ((disk.open(), disk.open().games.daily), (taker, games[0])):
        assert (daily.day, daily.help, daily.undos) == (date(2026, 1, 2), {Help.HINT: 1}, 1)
        assert len(daily.dropped) == 1
        assert store.deals.get(BAKERS_DOZEN, 7) == DealNotes(helped=True, par=66)
        assert store.learning.attempt("first") == (True, 2, False)
        assert store.learning.tip_counts() == {"low-cards": 1}
        assert store.calendar.best(date(2026, 1, 1)) == (1, 60, 100.0)
        assert store.statistics(BAKERS_DOZEN).by_difficulty == {"easy": (1, 1)}
        assert len(list(store.past_games())[-1].side_records()) == 1
        assert store.preferences.foundations == "left"
