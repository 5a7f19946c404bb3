"""Older data is upgraded, and what a later release stored is kept."""

import json
import re
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from bakersdozen.engine.rules import BAKERS_DOZEN, SPANISH
from bakersdozen.play.game import Game
from bakersdozen.play.kinds import Help, Kind, Outcome
from bakersdozen.storage.files import Damaged, Newer
from bakersdozen.storage.trouble import Trouble
from bakersdozen.storage.versions import Format
from bakersdozen.storage.work import complete
from tests.corpus import winning_line
from tests.results import result
from tests.storage.data import (
    FILES,
    HISTORY,
    SAMPLES,
    SPARE,
    Disk,
    exported,
    figures,
    imported,
    past,
)
from tests.storage.test_samples import assert_whole


def versions(files):
    return [int(re.search(rb'(?:"version":|format=)(\d+)', files[name])[1]) for name in FILES]


def test_a_chain_applies_each_upgrade_from_the_version_found():
    chain = Format(lambda text: text + "2", lambda text: text + "3")
    assert [chain.upgrade("", version) for version in (1, 2, 3)] == ["23", "3", ""]
    for version, error in ((4, Newer), (0, Damaged), ("1", Damaged)):
        with pytest.raises(error):
            chain.upgrade("", version)


@pytest.mark.skipif(sys.platform == "win32", reason="needs fork")
@pytest.mark.parametrize("length", ["short", "long"])
def test_an_upgrade_killed_at_each_step_loses_nothing(tmp_path, pytestconfig, length):
    command = [
        sys.executable,
        "-m",
        "tests.storage.killed_upgrade",
        SAMPLES / "v1",
        tmp_path / "all",
    ]
    subprocess.run([*command, length], cwd=pytestconfig.rootpath, check=True)
    original, stages = Disk(SAMPLES / "v1").contents(), set()
    for root in sorted((tmp_path / "all").iterdir()):
        disk = Disk(root)
        files = disk.contents()
        stages.add(tuple(versions(files)))
        # Release 1 writes nothing once any of its files is newer, and otherwise finds its own.
        for name, version in zip(FILES, versions(files), strict=True):
            assert version == 2 or files[name] == original[name]
        for _ in range(2):
            store = disk.open()
            assert_whole(store, store.games.shown)
            assert (past(store), store.statistics(SPANISH).played) == ([5, 4, 3, 2, 1, 0], 1)
            store.save()
        assert store.statistics(BAKERS_DOZEN).seconds_played == 510
        files = disk.contents()
        assert versions(files)[:3] == [2, 2, 2]
        assert files[HISTORY] == files[SPARE]
    assert len(stages) == 5  # None of the four files upgraded, then one more each time.


def test_loading_old_data_writes_nothing(disk):
    shutil.copytree(SAMPLES / "v1", disk.root)
    before = disk.contents()
    past(disk.open())
    assert disk.contents() == before


WIN = {"steps": ",".join(map(str, winning_line(1))), "over": True}


@pytest.mark.parametrize(
    ("flags", "kind", "outcome", "helped"),
    [
        ({"day": "2026-01-01", "assisted": True}, Kind.DAILY, Outcome.OPEN, {Help.EARLIER}),
        ({"over": True, "given_up": True}, Kind.ORDINARY, Outcome.GIVEN_UP, {Help.WATCH}),
        ({"over": True}, Kind.ORDINARY, Outcome.ENDED_ELSEWHERE, set()),
        (WIN, Kind.ORDINARY, Outcome.WON, set()),
        (WIN | {"counts": False}, Kind.OPENED, Outcome.WON, set()),
        (WIN | {"counts": False, "seconds": 0}, Kind.OPENED, Outcome.OPENED_WON, set()),
    ],
)
def test_version_1_s_flags_become_a_kind_and_an_outcome(disk, flags, kind, outcome, helped):
    shutil.copytree(SAMPLES / "v1", disk.root)
    edit(disk.root / "data/game.json", lambda saved: saved["game"].update(flags))
    store = disk.open()
    game, notes = store.games.shown, store.deals.get(BAKERS_DOZEN, 1)
    assert (game.kind, game.outcome, set(game.help)) == (kind, outcome, helped)
    assert (notes.helped, notes.watched) == (bool(helped), Help.WATCH in helped)


def edit(path, change):
    change(data := json.loads(path.read_bytes()))
    path.write_text(json.dumps(data))


def test_unknown_keys_records_and_rule_sets_survive_rewrites_and_an_export(disk, other):
    disk.fill()
    files = disk.contents()
    header, first, *rest = map(json.loads, files[HISTORY].splitlines())
    later = [
        header | {"owner": "header's"},
        first | {"stars": "result's", "help": {"oracle": 2, "hint": 1}},
        *rest,
        first | {"id": "a" * 16, "rules": "castles-in-spain"},
        {"trophy": "a record"},
    ]
    (disk.root / HISTORY).write_text("".join(json.dumps(each) + "\n" for each in later))
    disk.lose(SPARE, "config/statistics.ini")
    store = disk.open()
    assert (figures(store), len(list(store.past_games()))) == ((5, 4, 3), 5)
    complete(store.reset_statistics(BAKERS_DOZEN))
    imported(other.open(), exported(store))
    assert (store.news(), b"header's" in disk.contents()[HISTORY]) == ([], True)
    for kept in (b"result's", b'"oracle":2,"hint":1', b"castles-in-spain", b"a record"):
        assert kept in disk.contents()[HISTORY]
        assert kept in other.contents()[HISTORY]


def test_unknown_keys_and_games_survive_in_the_saved_games(disk):
    disk.fill()

    def change(saved):
        saved["waiting"] += [saved["game"] | {"rules": "castles"}, saved["game"] | {"kind": "duel"}]
        saved["game"]["mood"], saved["queue"] = "game's", "file's"

    edit(disk.root / "data/game.json", change)
    store = disk.open()
    store.games.shown.undos += 1
    store.save()
    assert (store.news(), len(list(store.games))) == ([], 1)
    for kept in (b"castles", b"duel", b"game's", b"file's"):
        assert kept in disk.contents()["data/game.json"]


def test_a_later_release_s_preferences_are_kept_until_the_player_changes_them(disk):
    disk.fill()
    path = disk.root / "config/settings.ini"
    text = path.read_text().replace("felt=wine", "felt=teal\nglow=true")
    path.write_text("[music]\ntune=waltz\n\n" + text)
    store = disk.open()
    assert (store.news(), store.preferences.felt) == ([], "green")
    store.prefer(sounds=True)
    store.save()
    assert {"felt=teal", "glow=true", "tune=waltz", "sounds=true"} <= set(path.read_text().split())
    for felt in ("blue", "green"):
        store.prefer(felt=felt)
        store.save()
        assert {f"felt={felt}", "glow=true"} <= set(path.read_text().split())


def test_unknown_figures_survive_in_the_statistics(disk):
    store = disk.fill()
    store.ledger.tally.unknown["medals"] = store.statistics(BAKERS_DOZEN).unknown["luck"] = 7
    store.ledger.count(result(5))
    store.save()
    store = disk.open()
    complete(store.reset_statistics(SPANISH))
    store.save()
    store = disk.open()
    assert store.ledger.tally.unknown == {"medals": 7}
    assert store.statistics(BAKERS_DOZEN).unknown == {"luck": 7}


def test_unknown_keys_and_mistakes_survive_in_the_puzzles_progress(disk):
    shutil.copytree(SAMPLES / "v2", disk.root)

    def change(data):
        data["mistakes"].append(data["mistakes"][0] | {"rules": "castles"})
        data["mistakes"][0]["depth"], data["badges"] = "mistake's", "file's"
        data["attempts"]["first"]["stars"] = "attempt's"

    edit(disk.root / "data/learning.json", change)
    store = disk.open()
    store.learning.note_try("first")
    store.save()
    assert (store.news(), len(store.learning.mistakes)) == ([], 1)
    for kept in (b"castles", b"mistake's", b"file's", b"attempt's"):
        assert kept in disk.contents()["data/learning.json"]


@pytest.mark.parametrize("name", [SPARE, "data/learning.json", "data/deals.sqlite"])
def test_a_newer_version_of_any_other_file_stops_all_writing(disk, name):
    path = shutil.copytree(SAMPLES / "v2", disk.root) / name
    if path.suffix == ".sqlite":
        with closing(sqlite3.connect(path)) as database:
            database.execute("PRAGMA user_version = 3")
    else:
        path.write_bytes(path.read_bytes().replace(b'"version":2', b'"version":3'))
    before, store = disk.contents(), disk.open()
    store.begin(Game.dealt(2))
    store.save()
    with pytest.raises(OSError, match="cannot be read"):
        complete(store.reset_statistics(BAKERS_DOZEN))
    assert [finding.trouble for finding in store.news()] == [Trouble.NEWER]
    assert disk.contents() == before


def test_a_reset_made_in_release_1_stays_made(disk, other):
    shutil.copytree(SAMPLES / "v1", disk.root)
    for name in (HISTORY, "export.json"):
        path = disk.root / name
        path.write_bytes(path.read_bytes().replace(b'"settled":false', b'"settled":true', 4))
    disk.lose("config/statistics.ini")
    disk.open().save()
    imported(other.open(), (disk.root / "export.json").read_bytes())
    assert figures(disk.open()) == figures(other.open()) == (1, 1, 1)
