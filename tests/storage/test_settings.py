"""The settings file: every key and value survives, and the statistics can be read in it."""

import configparser
import shutil
from itertools import count

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence

from bakersdozen.storage.settings import Settings
from bakersdozen.storage.trouble import Trouble
from tests.storage.data import SETTINGS, troubles

_names = count()


def reread(saved):
    """Under another name, since QSettings remembers what it wrote to a file."""
    saved.save()
    loaded = Settings(shutil.copy(saved.path, saved.path.with_name(f"{next(_names)}.ini")))
    loaded.load()
    assert loaded.kept_as is None
    return loaded


def test_every_key_that_can_be_bound_survives(tmp_path):
    saved = Settings(tmp_path / "settings.ini")
    spelled = [QKeySequence(key).toString() for key in (*Qt.Key, *map(ord, "ЖΩ€あ"))]
    for n, key in enumerate(each for each in spelled if each and each.isprintable()):
        saved.keys |= {f"alone{n}": (key,), f"among{n}": (key, f"Ctrl+{key}", key)}
    assert ("@",) in saved.keys.values()
    assert reread(saved).keys == saved.keys


def test_every_value_that_qsettings_escapes_survives(tmp_path):
    parts = [*'@,;=#"\\ \t\n\r\x85\u2028é[]%', "@Variant(", "@Invalid()", "x", ")"]

    @settings(max_examples=100)
    @given(st.lists(st.sampled_from(parts), max_size=5).map("".join))
    def check(text):
        saved = Settings(tmp_path / "settings.ini")
        saved.preferences = saved.preferences._replace(deck=text, felt="wine")
        assert reread(saved).preferences == saved.preferences

    check()


def test_the_six_statistics_are_plain_keys(disk):
    disk.fill()
    (parser := configparser.ConfigParser()).read(disk.root / SETTINGS)
    names = ("played", "won", "win_rate", "streak", "best_streak", "best_time")
    found = [parser["statistics"][f"bakers-dozen\\{name}"] for name in names]
    assert found == ["5", "4", "0.8", "3", "3", "100.0"]


@pytest.mark.parametrize("value", [b"banana", b"true, false"])
def test_a_bad_setting_spares_the_others(disk, value):
    disk.fill()
    edited = disk.contents()[SETTINGS].replace(b"sounds=false", b"sounds=" + value)
    (disk.root / SETTINGS).write_bytes(edited)
    store = disk.open()
    assert (store.preferences.sounds, store.preferences.felt) == (False, "wine")
    assert troubles(store) == [Trouble.SETTINGS_DAMAGED]


def test_a_lock_that_qsettings_left_behind_does_not_stop_saving(disk):
    store = disk.fill()
    (disk.root / f"{SETTINGS}.lock").touch()
    store.prefer(sounds=True)
    store.save()
    assert disk.open().preferences.sounds


def test_a_later_release_s_preferences_are_kept_until_the_player_changes_them(disk):
    disk.fill()
    path = disk.root / SETTINGS
    text = path.read_text().replace("felt=wine", "felt=teal\nglow=true")
    path.write_text("[music]\ntune=waltz\n\n" + text)
    store = disk.open()
    assert (troubles(store), store.preferences.felt) == ([], "green")
    store.prefer(sounds=True)
    store.save()
    assert {"felt=teal", "glow=true", "tune=waltz", "sounds=true"} <= set(path.read_text().split())
    for felt in ("blue", "green"):
        store.prefer(felt=felt)
        store.save()
        assert {f"felt={felt}", "glow=true"} <= set(path.read_text().split())
