import json
import tempfile
from functools import cache
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bakersdozen.play.game import Game
from bakersdozen.storage.trouble import Trouble
from tests.results import result
from tests.storage.data import FILES, HISTORY, SPARE, Disk, figures, past
from tests.strategies import mangled

SOUND = (5, 4, 3)


@cache
def sound_files():
    with tempfile.TemporaryDirectory() as folder:
        disk = Disk(Path(folder))
        disk.fill()
        return disk.contents()


def laid(root, changes):
    for name, data in (sound_files() | changes).items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_bytes(data)
    return Disk(root)


def survive(name, data):
    """Launch on a changed file, finish a game, and launch again. Gives what the player was told."""
    with tempfile.TemporaryDirectory() as folder:
        disk = laid(Path(folder), {name: data})
        store = disk.open()
        store.begin(store.games.shown or Game.dealt(2))
        past(store)
        store.ledger.count(result(5))
        store.save()
        news = store.news()
        assert store.news() == []
        store.close()
        if [finding.trouble for finding in news] == [Trouble.NEWER]:
            assert disk.contents()[name] == data
            return news
        for finding in news:
            assert finding.path.read_bytes() == data
        store = disk.open()
        assert store.news() == []
        assert figures(store) == (6, 5, 4)
        assert past(store)[0] == 5
        return news


@pytest.mark.parametrize("name", FILES)
@settings(max_examples=120)
@given(data=st.data())
def test_no_damage_to_one_file_costs_the_streak(name, data):
    news = survive(name, data.draw(mangled(sound_files()[name])))
    assert len(news) <= 1


@pytest.mark.parametrize("name", FILES)
@pytest.mark.parametrize("keep", [0, 0.3, 0.6, 0.9])
def test_a_file_cut_short_or_zeroed_is_kept_and_reported(name, keep):
    data = sound_files()[name]
    cut = data[: int(len(data) * keep)]
    assert survive(name, cut)
    assert survive(name, cut.ljust(len(data), b"\0"))


@pytest.mark.parametrize("wrong", [[], {"a": 1}, -1, 1e99, "x,y"])
def test_a_wrong_value_anywhere_in_the_saved_game_is_damage(wrong):
    saved = json.loads(sound_files()["data/game.json"])
    for key in saved["game"]:
        edited = json.dumps(saved | {"game": saved["game"] | {key: wrong}}).encode()
        assert survive("data/game.json", edited)[0].trouble is Trouble.GAME_RESTORED, key


def test_a_saved_game_is_replayed_in_full_even_beyond_its_cursor(tmp_path):
    edited = sound_files()["data/game.json"].replace(b"AD>F", b"KD>F")
    disk = laid(tmp_path, {"data/game.json": edited})
    assert str(disk.open().games.shown.steps[-1][0]) == "AD>F"
    store = laid(tmp_path, {"data/game.json": edited, "data/game.spare.json": edited}).open()
    assert (store.games.shown, store.news()[0].trouble) == (None, Trouble.GAME_DAMAGED)


def test_a_bad_setting_spares_the_others(tmp_path):
    edited = sound_files()["config/settings.ini"].replace(b"sounds=false", b"sounds=banana")
    store = laid(tmp_path, {"config/settings.ini": edited}).open()
    assert (store.settings.preferences.sounds, store.settings.preferences.felt) == (False, "wine")
    assert store.news()[0].trouble is Trouble.SETTINGS_DAMAGED


def test_a_second_damaged_file_does_not_replace_the_first(disk):
    disk.fill()
    for junk in (b"first", b"second"):
        (disk.root / "config/statistics.ini").write_bytes(junk)
        disk.open().save()
    assert {b"first", b"second"} <= set(disk.contents().values())
    assert figures(disk.open()) == SOUND


def test_statistics_outlive_the_history_and_can_still_be_rebuilt_afterwards(disk):
    disk.fill()
    disk.lose(HISTORY, SPARE)
    store = disk.open()
    store.ledger.count(result(5))
    store.save()
    assert store.news()[0].trouble is Trouble.HISTORY_MISSING
    (disk.root / "config/statistics.ini").write_bytes(b"junk")
    assert figures(disk.open()) == (6, 5, 4)


@pytest.mark.parametrize("name", FILES)
def test_a_folder_in_a_file_s_place_is_moved_aside(disk, name):
    disk.fill()
    (disk.root / name).unlink()
    (disk.root / name).mkdir()
    store = disk.open()
    store.begin(store.games.shown or Game.dealt(2))
    store.save()
    assert store.news()[0].path.is_dir()
    assert figures(disk.open()) == SOUND
