"""No damage to one file costs a counted game, and the player is told once."""

import json
import shutil
from contextlib import closing
from datetime import date, timedelta
from random import Random

import pytest

from bakersdozen.engine.rules import BAKERS_DOZEN
from bakersdozen.play.game import Game
from bakersdozen.storage import backups
from bakersdozen.storage.database import Database
from bakersdozen.storage.trouble import Trouble
from bakersdozen.storage.work import complete
from tests.corpus import winning_line
from tests.results import result
from tests.storage.data import DATABASE, SETTINGS, begun, figures, past, play, troubles, win

BACKUPS = "data/backups"


def survive(disk):
    """Launch, finish a game, and launch again. Gives what the player was told."""
    store = disk.open()
    assert figures(store) == (5, 4, 3)
    store.record(result(5))
    for _ in range(2):  # The backup looks for damage, and the window then repairs it.
        store.save()
        store._backups.wait()
        if store.needs_repair:
            complete(store.repair())
    store.save()
    told = store.take_findings()
    store = disk.open()
    assert (troubles(store), figures(store), past(store)) == ([], (6, 5, 4), [5, 4, 3, 2, 1, 0])
    assert (store.games.shown.number, store.games.shown.cursor) == (1, 3)
    return told


def test_the_loss_of_any_one_file_after_a_kill_loses_no_counted_game(disk, tmp_path):
    disk.fill()
    root = disk.as_killed(tmp_path / "all").root
    names = [path.relative_to(root) for path in root.rglob("*.*")]
    assert len(names) == 5
    for name in names:
        killed = disk.as_killed(tmp_path / f"without {name.name}")
        killed.lose(str(name))
        told = [(each.trouble, each.missing) for each in survive(killed)]
        assert told == [(Trouble.RESTORED, 0)] * name.name.endswith(("n.sqlite", "-wal"))
        killed.close()


@pytest.mark.parametrize("name", [DATABASE, SETTINGS])
@pytest.mark.parametrize(("keep", "filler"), [(0, b""), (0.9, b""), (0.3, b"\0"), (0.9, b"\0")])
def test_a_file_cut_short_or_zeroed_is_kept_and_reported(disk, name, keep, filler):
    disk.fill()
    data = disk.contents()[name]
    cut = data[: int(len(data) * keep)]
    (disk.root / name).write_bytes(junk := cut + filler * (len(data) - len(cut)))
    (finding,) = survive(disk)
    assert finding.path.name.endswith(".damaged-1")
    assert finding.path.read_bytes() == junk or filler  # Damage far inside is found later.


@pytest.mark.parametrize("seed", range(6))
def test_a_changed_digit_is_noticed_or_harmless(disk, seed):
    sound = list(disk.fill().past_games())
    data = bytearray(disk.contents()[DATABASE])
    at = Random(seed).choice([n for n, byte in enumerate(data) if n > 4096 and chr(byte) in "0123"])
    data[at] += 1
    (disk.root / DATABASE).write_bytes(data)
    assert [each.missing for each in survive(disk)] in ([], [0])
    assert list(disk.open().past_games())[1:] == sound


def test_a_damaged_database_does_not_replace_the_sound_backup(disk):
    disk.fill()
    disk.execute("""UPDATE results SET data = replace(data, '102.0', '12.0')""")
    before = {name: data for name, data in disk.contents().items() if name.startswith(BACKUPS)}
    store = disk.open()
    store.record(result(5))
    store.save()
    assert before.items() <= disk.contents().items()
    assert store.needs_repair


def test_only_an_invalid_game_goes_back(disk):
    store = disk.open()
    counted = begun(store, 1, moves=4)
    store.begin(Game.for_puzzle("first", counted.start))
    store.save()
    disk.lose(BACKUPS)
    with closing(Database.to_write(disk.folders.database)) as database:
        record = json.loads(database.rows("games", "WHERE key = '1'")[0][1])
        database.put("games", "1", record | {"steps": "KD>F"})
    store = disk.open()
    assert [(each.id, each.move_count) for each in store.games] == [(counted.id, 4)]
    assert troubles(store) == [Trouble.RESTORED]


def test_a_game_in_progress_goes_back_to_the_last_backup_and_the_player_is_told(disk, tmp_path):
    store = disk.fill()
    store._backups.wait()
    play(store.games.shown, winning_line(1)[3:6])
    store.save()
    (killed := disk.as_killed(tmp_path / "killed")).lose(DATABASE + "*")
    after = killed.open()
    assert after.games.shown.move_count == 3
    assert after.take_findings() == [(Trouble.RESTORED, None, 0, True)]
    killed.close()
    disk.lose(DATABASE)  # Quitting made a backup.
    assert disk.open().games.shown.move_count == 6


def test_an_old_database_put_back_loses_no_later_game(disk):
    store = disk.fill()
    old = disk.contents()[DATABASE]
    win(store := disk.open(), store.games.shown)
    store.save()
    disk.close()
    (disk.root / DATABASE).write_bytes(old)
    store = disk.open()
    assert (figures(store), store.games.shown.over) == ((6, 5, 4), True)


class Days:
    """Stands in for ``date`` where the backups are named."""

    day = date(2026, 1, 1)

    @classmethod
    def today(cls):
        return cls.day


def test_backups_are_dated_and_thinned_and_the_newest_sound_one_is_used(disk, monkeypatch):
    monkeypatch.setattr(backups, "date", Days)
    for serial in range(12):
        monkeypatch.setattr(Days, "day", date(2026, 1, 1) + timedelta(days=10 * serial))
        (store := disk.open()).record(result(serial))
        store.save()
        disk.close()
    names = sorted(path.stem for path in (disk.root / BACKUPS).iterdir())
    assert names == ["2026-02-10", "2026-03-02", "2026-04-01", "2026-04-11", "2026-04-21"]
    (disk.root / BACKUPS / "2026-04-21.sqlite").write_text("junk")
    disk.lose(DATABASE)
    store = disk.open()
    assert (figures(store), len(past(store))) == ((12, 12, 12), 11)
    assert [each.missing for each in store.take_findings()] == [1]


def test_a_game_that_counted_and_was_lost_does_not_count_again(disk, tmp_path):
    disk.fill()
    disk.close()
    old = shutil.copytree(disk.root / BACKUPS, tmp_path / "old")
    win(store := disk.open(), store.games.shown)
    store.save()
    disk.lose(DATABASE, BACKUPS)
    shutil.copytree(old, disk.root / BACKUPS)
    store = disk.open()
    assert (figures(store), store.games.shown) == ((6, 5, 4), None)


def test_the_statistics_outlive_the_whole_data_folder(disk):
    disk.fill()
    disk.lose("data")
    store = disk.open()
    assert [each.missing for each in store.take_findings()] == [5]
    store.record(result(5))
    store.save()
    disk.lose("config")
    store = disk.open()
    assert (figures(store), store.statistics(BAKERS_DOZEN).best_time) == ((6, 5, 4), 100)


def test_with_no_backup_what_is_sound_in_the_database_is_kept(disk):
    disk.fill()
    disk.execute("UPDATE results SET data = '{' WHERE place = 3")
    disk.lose(BACKUPS)
    store = disk.open()
    assert (past(store)[:2], store.needs_repair) == ([4, 3], True)
    complete(store.repair())
    assert [each.missing for each in store.take_findings()] == [1]
    assert (figures(store), past(store)) == ((5, 4, 3), [4, 3, 1, 0])


def test_play_goes_on_during_a_repair_and_a_kill_then_loses_nothing(disk, tmp_path):
    disk.fill()

    disk.execute("UPDATE results SET checksum = 0 WHERE place = 1")
    past(store := disk.open())
    next(work := store.repair())
    win(store, store.games.shown)
    begun(store, 2, moves=2)
    store.save()
    killed = disk.as_killed(tmp_path / "killed")
    complete(work)
    store.save()
    for each in (disk, killed):
        past(after := each.open())
        if each is killed:  # The damage is still there, and is found again.
            complete(after.repair())
        assert (figures(after), len(past(after)), after.games.shown.cursor) == ((6, 5, 4), 6, 2)
    killed.close()


def test_a_second_damaged_file_does_not_replace_the_first(disk):
    disk.fill()
    for junk in (b"first", b"second"):
        disk.close()
        (disk.root / DATABASE).write_bytes(junk)
        disk.open().save()
    assert {b"first", b"second"} <= set(disk.contents().values())
    assert figures(disk.open()) == (5, 4, 3)
