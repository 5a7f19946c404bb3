"""Long work goes in steps, beside a window that goes on saving."""

import errno
import os
from itertools import count

import pytest

from bakersdozen.engine.rules import BAKERS_DOZEN, SPANISH
from bakersdozen.storage.archive import export_csv, export_data, import_data
from bakersdozen.storage.trouble import Trouble
from bakersdozen.storage.work import complete
from tests.results import result
from tests.storage.data import HISTORY, NOW, begun, figures, imported, past

GAMES = 1100


@pytest.fixture
def store(disk):
    store = disk.open()
    for serial in range(GAMES):
        store.ledger.count(result(serial))
    store.save()
    begun(store, 1)
    store.save()
    return disk.open(defer=True)


@pytest.fixture
def works(store, other, tmp_path):
    source = other.open()
    source.ledger.count(result(GAMES))
    complete(export_data(source, tmp_path / "other.json"))
    (out := store.folders.data / "out").mkdir()
    return {
        "export": lambda: export_data(store, out / "export.json"),
        "csv": lambda: export_csv(store, out / "history.csv"),
        "import": lambda: import_data(store, tmp_path / "other.json"),
        "reset": lambda: store.reset_statistics(SPANISH),
    }


def finish_games_beside(work, store):
    """Says how many games ended meanwhile."""
    fractions, serials = [], count(5000)
    for fraction in work:
        fractions.append(fraction)
        if len(fractions) % 4 == 1:
            store.ledger.count(result(next(serials)))
            store.save()
    assert len(fractions) > 5
    assert fractions == sorted(fractions)
    assert 0 <= fractions[0] <= fractions[-1] <= 1
    return next(serials) - 5000


@pytest.mark.parametrize("name", ["export", "csv", "import", "reset"])
def test_games_that_end_meanwhile_count_once(disk, store, works, name):
    total = GAMES + (name == "import") + finish_games_beside(works[name](), store)
    store.save()
    assert figures(store)[0] == total
    store = disk.open()
    assert (figures(store)[0], len(past(store)), store.news()) == (total, total, [])


@pytest.mark.parametrize("name", ["export", "csv", "import", "reset"])
def test_cancelling_at_the_last_moment_or_a_full_disk_changes_nothing(
    disk, store, works, name, monkeypatch
):
    steps = len(list(works[name]()))
    store.save()
    before, work = disk.contents(), works[name]()
    for _ in range(steps - 1):
        next(work)
    work.close()

    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(OSError, match="No space"):
        complete(works[name]())
    assert disk.contents() == before


def test_two_revisions_at_once_both_take_effect(disk, store, works):
    slow = store.reset_statistics(BAKERS_DOZEN)
    while next(slow) < 0.8:
        pass
    complete(works["import"]())
    complete(slow)
    store.save()
    assert (figures(disk.open()), len(past(disk.open()))) == ((0, 0, 0), GAMES + 1)


def test_a_game_that_ends_while_its_own_result_is_imported_counts_once(
    disk, store, other, tmp_path
):
    source, game = other.open(), store.games.shown
    source.ledger.count(result(0, id=game.id))
    complete(export_data(source, tmp_path / "other.json"))
    work = import_data(store, tmp_path / "other.json")
    while next(work) < 0.9:
        pass
    store.finish(game, NOW)
    store.save()
    complete(work)
    store.save()
    assert figures(disk.open())[:2] == (GAMES + 1, GAMES + 1)


@pytest.mark.parametrize(
    ("name", "trouble"),
    [(HISTORY, Trouble.HISTORY_RESTORED), ("config/statistics.ini", Trouble.STATISTICS_DAMAGED)],
)
def test_a_long_repair_waits_for_upkeep_and_a_kill_meanwhile_loses_nothing(
    disk, store, name, trouble
):
    (disk.root / name).write_bytes(disk.contents()[name][:-400])
    store = disk.open(defer=True)
    store.ledger.count(result(GAMES))
    store.save()
    store = disk.open(defer=True)
    assert (store.needs_repair, store.news()) == (True, [])
    total = GAMES + 1 + finish_games_beside(store.upkeep(), store)
    store.save()
    assert [finding.trouble for finding in store.news()] == [trouble]
    store = disk.open(defer=True)
    assert (figures(store)[0], len(past(store)), store.needs_upkeep) == (total, total, False)


def test_a_long_export_comes_back_whole(store, other, tmp_path):
    complete(export_data(store, tmp_path / "export.json"))
    imported(other.open(), (tmp_path / "export.json").read_bytes())
    assert list(other.open().past_games()) == list(store.past_games())
