"""Whatever happens to a file, nothing is destroyed unread and nothing is lost in silence."""

import shutil
import subprocess
import sys
import tempfile
from datetime import timedelta
from random import Random

import pytest

from bakersdozen.engine.rules import BAKERS_DOZEN
from bakersdozen.play.game import Game
from bakersdozen.storage import loading
from bakersdozen.storage.database import Database, pack
from bakersdozen.storage.trouble import Damaged, IgnoredSettings, Missing, Newer, Restored
from tests.corpus import winning_line
from tests.results import result
from tests.storage.data import (
    BACKUPS,
    DATABASE,
    NOW,
    SETTINGS,
    Disk,
    answer,
    begun,
    figures,
    past,
    play,
    set_clock,
    troubles,
    win,
)

posix = pytest.mark.skipif(sys.platform == "win32", reason="needs links and modes")


def survive(disk):
    """Launch, use the backup if asked, finish a game, and launch again. Returns what was told."""
    told = troubles(store := disk.open())
    if not store.is_open:
        told += troubles(store := disk.open(restore=True))
    assert figures(store) == (5, 4, 3)
    store.record(result(5))
    store = disk.open()
    assert (troubles(store), figures(store), past(store)) == ([], (6, 5, 4), [5, 4, 3, 2, 1, 0])
    assert (store.games.shown.number, store.games.shown.cursor) == (1, 3)
    return told


def put_back(disk, data):
    disk.kill()
    (disk.root / DATABASE).write_bytes(data)
    return disk.open()


# Damage


@pytest.mark.parametrize("name", [DATABASE, SETTINGS, f"{BACKUPS}/{NOW.date()}.sqlite"])
def test_a_kill_leaves_three_files_and_any_one_can_be_lost(disk, name):
    disk.fill()
    disk.kill()
    assert len(disk.contents()) == 3
    disk.lose(name)
    assert survive(disk) == ([Missing, Restored] if name == DATABASE else [])


@pytest.mark.parametrize("name", [DATABASE, SETTINGS])
@pytest.mark.parametrize(("keep", "filler"), [(0, b""), (0.9, b""), (0.3, b"\0"), (0.9, b"\0")])
def test_a_file_cut_short_or_zeroed_is_kept_and_reported(disk, name, keep, filler):
    disk.fill()
    data = disk.contents()[name]
    cut = data[: int(len(data) * keep)]
    (disk.root / name).write_bytes(junk := cut + filler * (len(data) - len(cut)))
    assert survive(disk) == ([Damaged, Restored] if name == DATABASE else [IgnoredSettings])
    assert disk.contents()[f"{name}.damaged-1"] == junk


@pytest.mark.parametrize(
    ("at", "bit"), [(18, 2), (19, 4), (47, 8), (59, 2), (60, 128), (61, 1), (63, 1), (63, 4)]
)
def test_a_flipped_bit_in_the_header_offers_the_backup(disk, at, bit):
    disk.fill()
    data = bytearray(disk.contents()[DATABASE])
    data[at] ^= bit
    (disk.root / DATABASE).write_bytes(data)
    assert survive(disk) in ([Damaged, Restored], [Newer, Restored])


@pytest.mark.parametrize("seed", range(8))
def test_a_flipped_bit_anywhere_is_noticed_or_harmless(disk, seed):
    sound, chance = list(disk.fill().past_games()), Random(seed)
    data = bytearray(disk.contents()[DATABASE])
    data[chance.choice([at for at, byte in enumerate(data) if byte])] ^= 1 << chance.randrange(8)
    (disk.root / DATABASE).write_bytes(data)
    survive(disk)
    assert list(disk.open().past_games())[1:] == sound


def test_the_figures_cannot_disagree_with_the_results(disk):
    disk.fill()
    disk.execute("UPDATE results SET won = 1")
    assert survive(disk) == [Damaged, Restored]


def test_damage_deep_in_a_long_history_is_found_by_the_backup_and_repaired(disk, monkeypatch):
    disk.fill()
    disk.execute("UPDATE results SET data = replace(data, '102.0', '12.0')")
    monkeypatch.setattr(Database, "check", lambda _: None)  # As for a database that is too large.
    store = disk.open()
    monkeypatch.undo()
    win(store, store.games.shown)
    store.save()
    assert (troubles(store), figures(store)) == ([Restored], (6, 5, 4))
    assert 102 in [each.seconds for each in disk.open().past_games()]


def test_only_an_invalid_game_goes_back(disk):
    store = disk.open()
    counted = begun(store, 1, moves=4)
    store.begin(Game.for_puzzle("first", counted.start))
    disk.lose(BACKUPS)
    with Database.opened(disk.folders.database) as file:
        file.put("games", [pack("1", file.record("games", "1") | {"steps": "KD>F"})])
    store = disk.open(restore=True)
    assert [(each.id, each.move_count) for each in store.games] == [(counted.id, 4)]


def test_with_no_backup_what_is_sound_in_the_database_is_kept(disk):
    disk.fill()
    disk.execute(f"UPDATE results SET data = '{{' WHERE key = '{2:016}'")
    disk.lose(BACKUPS)
    store = disk.open(restore=True)
    assert [each.missing for each in store.findings] == [1]
    assert (figures(store), past(store), store.games.shown.cursor) == ((5, 4, 3), [4, 3, 1, 0], 3)


def test_a_second_damaged_file_does_not_replace_the_first(disk):
    disk.fill()
    for junk in (b"first", b"second"):
        disk.close()
        (disk.root / DATABASE).write_bytes(junk)
        disk.open(restore=True)
    assert {b"first", b"second"} <= set(disk.contents().values())
    assert figures(disk.open()) == (5, 4, 3)


def test_nothing_is_written_until_the_player_chooses_the_backup(disk):
    disk.fill()
    disk.close()
    (disk.root / DATABASE).write_bytes(b"junk")
    before, store = disk.contents(), disk.open()
    win(store, begun(store, 2))
    store.save()
    assert (troubles(store), Disk(disk.root).contents()) == ([Damaged], before)
    store.start_loading(restore=True)
    store.wait()
    assert (store.problem, figures(disk.open())) == (None, (6, 5, 4))


@pytest.mark.parametrize("change", ["deleted", "cut short"])
def test_a_damaged_log_of_version_3_is_reported(disk, change):
    log = disk.lay("v3-killed").root / f"{DATABASE}-wal"
    log.unlink() if change == "deleted" else log.write_bytes(log.read_bytes()[:5000])
    assert troubles(disk.open()) == [Restored]


# Other copies in the database's place


def test_games_since_a_database_that_is_put_back_return_whatever_the_clock_did(disk, monkeypatch):
    set_clock(monkeypatch, NOW.replace(year=2031))
    disk.fill()
    old = disk.contents()[DATABASE]
    set_clock(monkeypatch, NOW)
    store = disk.open()
    for serial in range(5, 14):
        store.record(result(serial))
    store.save()
    store = put_back(disk, old)
    assert (figures(store), len(past(store)), troubles(store)) == ((14, 13, 12), 14, [Restored])


def test_answers_moves_and_a_reset_since_a_database_that_is_put_back_return(disk):
    disk.fill()
    old = disk.contents()[DATABASE]
    answer(store := disk.open(), 10)
    store.reset_statistics(BAKERS_DOZEN).result()
    play(store.games.shown, winning_line(1)[3:40])
    disk.close()
    store = put_back(disk, old)
    assert (len(store.learning.log), store.games.shown.move_count) == (10, 40)
    assert (figures(store), store.offers) == ((0, 0, 0), [])


@pytest.mark.parametrize("is_playing", [False, True])
def test_another_machine_s_database_in_this_one_s_place_is_merged(disk, other, is_playing):
    there = other.open()
    there.record(result(9))
    theirs, foreign = begun(there, 2, moves=2), other.contents()[DATABASE]
    own = (store := disk.fill()).games.shown
    if is_playing:
        (disk.root / DATABASE).write_bytes(foreign)
        own.seconds += 1
    else:
        store = put_back(disk, foreign)
    store.save()
    assert {game.id for game in (*store.games, *store.offers)} == {own.id, theirs.id}
    assert (figures(store), figures(disk.open())) == ((6, 5, 4), (6, 5, 4))


def test_two_windows_on_one_folder_count_each_other_s_games(disk):
    first, second = disk.open(), Disk(disk.root).open()
    for serial in range(5):
        (store := (first, second)[serial % 2]).record(result(serial))
        store.save()
    store = disk.open()
    assert (figures(store), len(past(store))) == ((5, 5, 5), 5)


def test_a_game_that_counted_and_was_lost_does_not_count_again(disk, tmp_path):
    disk.fill()
    disk.close()
    old = shutil.copytree(disk.folders.data, tmp_path / "old")
    win(store := disk.open(), store.games.shown)
    disk.lose("data")
    shutil.copytree(old, disk.folders.data)
    store = disk.open()
    assert (figures(store), store.games.shown, store.findings) == (
        (6, 5, 4),
        None,
        [(None, 1, False)],
    )


def test_another_machine_s_settings_do_not_cost_the_game_in_progress(disk, other):
    other.open().record(result(9))
    game = disk.fill().games.shown
    disk.close()
    (disk.root / SETTINGS).write_bytes(other.contents()[SETTINGS])
    assert disk.open().games.shown.id == game.id


# A folder that is out of sight


@posix
@pytest.mark.parametrize("hidden", ["the link's target", "the data", "everything"])
def test_a_drive_that_is_mounted_after_the_start_loses_nothing(disk, tmp_path, hidden):
    game = disk.fill().games.shown
    disk.close()
    place = disk.root if hidden == "everything" else disk.folders.data
    drive = place.rename(tmp_path / "drive")
    if hidden == "the link's target":
        place.symlink_to(place := tmp_path / "mounted")
    store = disk.open()
    assert store.is_open == (hidden == "everything")
    store.begin(Game.dealt(2))
    store.record(result(5))
    store.save()
    shutil.rmtree(place, ignore_errors=True)
    drive.rename(place)
    store.games.shown.seconds += 1
    store.save()
    assert (store.problem, [each.id for each in store.offers]) == (None, [game.id])
    store = disk.open()
    assert (figures(store), store.preferences.felt) == ((6, 5, 4), "wine")


def test_a_folder_that_vanishes_during_play_is_made_anew_only_on_request(disk):
    store = disk.fill()
    shutil.rmtree(disk.folders.data)
    store.record(result(5))
    store.save()
    assert (troubles(store), disk.folders.data.exists()) == ([FileNotFoundError], False)
    store.allow_new_folder()
    store.save()
    assert len(past(disk.open())) == 6


def test_the_statistics_outlive_the_whole_data_folder(disk):
    disk.fill()
    disk.lose("data")
    assert troubles(disk.open()) == [Missing]
    store = disk.open(restore=True)
    assert [each.missing for each in store.findings] == [5]
    store.record(result(5))
    disk.lose("config")
    store = disk.open()
    assert (figures(store), store.statistics(BAKERS_DOZEN).best_time) == ((6, 5, 4), 100)


@posix
def test_modes_are_named_as_the_cause_and_mending_them_is_enough(pytestconfig):
    with tempfile.TemporaryDirectory() as folder:  # Another user cannot reach tmp_path.
        command = [sys.executable, "-m", "tests.storage.unprivileged", folder]
        subprocess.run(command, cwd=pytestconfig.rootpath, check=True)


# Backups


def test_backups_are_thinned_and_one_that_is_not_held_is_never_replaced(disk, other, monkeypatch):
    other.open().record(result(99))
    foreign = other.contents()[DATABASE]
    for serial, days in enumerate([2000, *range(0, 120, 10)]):
        set_clock(monkeypatch, NOW.replace(month=1, day=1) + timedelta(days))
        (store := disk.open()).record(result(serial))
        store.save()
    for name, data in (("2026-04-21", foreign), ("2020-01-01", b"junk")):
        (disk.root / BACKUPS / f"{name}.sqlite").write_bytes(data)
    store.record(result(50))
    disk.close()
    names = " ".join(sorted(path.stem for path in (disk.root / BACKUPS).iterdir()))
    assert names == "2020-01-01 2026-02-10 2026-03-02 2026-04-01 2026-04-11 2026-04-21 2026-04-21_2"
    assert figures(disk.open())[0] == 15
    assert disk.contents()[f"{BACKUPS}/2020-01-01.sqlite"] == b"junk"
    monkeypatch.setattr(loading, "_read_copy", None)  # Neither file is read again.
    assert figures(disk.open())[0] == 15
