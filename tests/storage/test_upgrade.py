"""Versions 1 and 2 are read, whatever state they are in, and are left as they were."""

import json
import subprocess
import sys

import pytest

from bakersdozen.engine.rules import BAKERS_DOZEN, SPANISH
from bakersdozen.play.kinds import GameKind, Help, Outcome
from bakersdozen.storage.trouble import Restored
from tests.corpus import winning_line
from tests.storage.data import (
    DATABASE,
    HISTORY,
    SAMPLES,
    SETTINGS,
    SPARE,
    Disk,
    figures,
    imported,
    past,
    play,
    troubles,
)
from tests.storage.test_samples import assert_whole


def edit(path, change):
    change(data := json.loads(path.read_bytes()))
    path.write_text(json.dumps(data))


@pytest.mark.parametrize("sample", ["v1", "v2"])
def test_loading_writes_nothing_and_saving_changes_only_the_settings(disk, sample):
    before = disk.lay(sample).contents()
    past(disk.open())
    disk.kill()
    assert disk.contents() == before
    disk.open().save()
    after = disk.contents()
    assert [name for name in before if after[name] != before[name]] == [SETTINGS]
    assert after[SETTINGS].split()[-2:] == [b"[version]", b"format=4"]


@pytest.mark.skipif(sys.platform == "win32", reason="needs fork")
@pytest.mark.parametrize("sample", ["v2", "v3"])
def test_an_upgrade_killed_at_each_step_loses_nothing(tmp_path, pytestconfig, sample):
    command = [sys.executable, "-m", "tests.storage.killed_upgrade", SAMPLES / sample]
    subprocess.run([*command, tmp_path / "all"], cwd=pytestconfig.rootpath, check=True)
    stages = set()
    for disk in map(Disk, sorted((tmp_path / "all").iterdir())):
        files = disk.contents()
        stages.add(
            (b"results_by_place" in files.get(DATABASE, b""), b"format=4" in files[SETTINGS])
        )
        for _ in range(2):
            store = disk.open()
            assert_whole(store, store.games.shown)
            assert (past(store)[-6:], store.statistics(SPANISH).played) == ([5, 4, 3, 2, 1, 0], 1)
            store.save()
        disk.close()
    assert stages >= {(False, False), (True, False), (True, True)}


def test_old_files_are_read_once_whatever_becomes_of_them(disk):
    store = disk.lay("v2").open()
    imported(store, (SAMPLES / "v2/export.json").read_bytes())
    disk.lose("*/history*.jsonl")
    store = disk.open()
    assert (figures(store), troubles(store)) == ((5, 4, 3), [])
    store.reset_statistics(BAKERS_DOZEN).result()
    disk.lose("data/game.json")
    store = disk.open()
    assert (figures(store), troubles(store)) == ((0, 0, 0), [])


def test_version_3_s_old_files_may_be_deleted(disk):
    disk.lay("v3-upgraded").lose("*/history*.jsonl")
    store = disk.open()
    assert (figures(store), troubles(store)) == ((1, 1, 1), [])


def test_a_database_of_version_3_is_kept_as_it_was(disk):
    before = disk.lay("v3").contents()[DATABASE]
    disk.open().save()
    assert disk.contents()[f"{DATABASE}.old-1"] == before


def test_a_damaged_file_of_unsaved_changes_is_reported_once_and_kept(disk):
    path = disk.lay("v3-unsaved").root / "config/unsaved.json"
    path.write_bytes(junk := path.read_bytes()[:-9])
    assert (troubles(disk.open()), troubles(disk.open())) == ([Restored], [])
    assert path.read_bytes() == junk


def test_stale_unsaved_changes_do_not_replace_a_later_game(disk):
    disk.lay("v3-unsaved")
    play(disk.open().games.shown, winning_line(2)[3:9])
    disk.close()
    (disk.root / "config/unsaved.json").write_bytes(
        (SAMPLES / "v3-unsaved/config/unsaved.json").read_bytes() + b" "
    )
    store = disk.open()
    assert (figures(store), store.games.shown.move_count) == ((6, 5, 4), 9)


WIN = {"steps": ",".join(map(str, winning_line(1))), "over": True}


@pytest.mark.parametrize(
    ("flags", "kind", "outcome", "helped"),
    [
        ({"day": "2026-01-01", "assisted": True}, GameKind.DAILY, Outcome.OPEN, {Help.EARLIER}),
        ({"over": True, "given_up": True}, GameKind.ORDINARY, Outcome.GIVEN_UP, {Help.WATCH}),
        ({"over": True}, GameKind.ORDINARY, Outcome.ENDED_ELSEWHERE, set()),
        (WIN, GameKind.ORDINARY, Outcome.WON, set()),
        (WIN | {"counts": False}, GameKind.OPENED, Outcome.WON, set()),
        (WIN | {"counts": False, "seconds": 0}, GameKind.OPENED, Outcome.OPENED_WON, set()),
    ],
)
def test_version_1_s_flags_become_a_kind_and_an_outcome(disk, flags, kind, outcome, helped):
    edit(disk.lay("v1").root / "data/game.json", lambda saved: saved["game"].update(flags))
    store = disk.open()
    game, notes = store.games.shown, store.deal_notes(BAKERS_DOZEN, 1)
    assert (game.kind, game.outcome, set(game.help)) == (kind, outcome, helped)
    assert (notes.helped, notes.watched) == (bool(helped), Help.WATCH in helped)


def test_a_reset_made_in_release_1_stays_made(disk, other):
    for path in (disk.lay("v1").root / HISTORY, disk.root / "export.json"):
        path.write_bytes(path.read_bytes().replace(b'"settled":false', b'"settled":true', 4))
    imported(other.open(), (disk.root / "export.json").read_bytes())
    assert figures(disk.open()) == figures(other.open()) == (1, 1, 1)


def test_a_deleted_saved_game_is_restored_from_its_spare(disk):
    disk.lay("v2-practice").lose("data/game.json")
    store = disk.open()
    assert (len(list(store.games)), troubles(store)) == (3, [Restored])


def test_an_invalid_practice_game_spares_the_counted_ones(disk):
    for path in disk.lay("v2-practice").root.glob("data/game*.json"):
        edit(path, lambda saved: saved["game"].update(steps="KD>KD"))
    store = disk.open()
    assert [each.kind for each in store.games] == [GameKind.DAILY, GameKind.ORDINARY]
    assert troubles(store) == [Restored]


@pytest.mark.parametrize("name", [HISTORY, SPARE])
@pytest.mark.parametrize(
    "change", [(b"0000000000000002", b"0" * 15 + b"9"), (b"100.0", b"10.0"), (b"{", b"")]
)
def test_damage_to_one_copy_of_the_history_changes_nothing(disk, name, change):
    path = disk.lay("v2").root / name
    path.write_bytes(path.read_bytes().replace(*change))
    store = disk.open()
    assert (past(store), store.statistics(BAKERS_DOZEN).best_time) == ([5, 4, 3, 2, 1, 0], 100)


@pytest.mark.parametrize("sample", ["v1", "v2"])
@pytest.mark.parametrize(("keep", "missing"), [(0, 5), (-20, 1), (400, 4)])
def test_the_totals_outlive_a_damaged_history_and_a_backup_adds_nothing(
    disk, sample, keep, missing
):
    for path in disk.lay(sample).root.rglob("history*"):
        path.write_bytes(path.read_bytes()[:keep])
    store = disk.open()
    assert (figures(store), [each.missing for each in store.findings]) == (
        (5, 4, 3),
        [missing],
    )
    imported(store, (SAMPLES / sample / "export.json").read_bytes(), are_counted=True)
    store = disk.open()
    assert (figures(store), sorted(past(store))) == ((5, 4, 3), [0, 1, 2, 3, 4, 5])


@pytest.mark.parametrize("name", ["learning.json", "deals.sqlite"])
def test_damage_elsewhere_spares_what_is_sound(disk, name):
    path = disk.lay("v2").root / "data" / name
    path.write_bytes(path.read_bytes().replace(b"AC>F", b"KC>F").replace(b"SQLite", b"junk"))
    store = disk.open()
    assert (store.learning.attempt("first").solved, figures(store)) == (True, (5, 4, 3))
    store.save()
    assert (troubles(store), troubles(disk.open())) == ([Restored], [])
