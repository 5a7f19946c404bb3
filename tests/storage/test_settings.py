"""The settings file: every key and value survives, and the statistics can be read in it."""

import configparser
import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence

from bakersdozen.storage.settings import Settings, write_settings
from bakersdozen.storage.trouble import IgnoredSettings
from tests.storage.data import SETTINGS, troubles


def reread(saved):
    write_settings(saved.path, {}, saved.to_strings())
    loaded = Settings(saved.path)
    assert loaded.load() is None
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


def edited(disk, old, new):
    disk.fill()
    text = disk.contents()[SETTINGS].decode()
    assert old in text
    (disk.root / SETTINGS).write_text(text.replace(old, new))
    return disk.open()


@pytest.mark.parametrize(
    "line",
    [
        "felt=Blue",
        "  felt = blue  ",
        'felt="blue"',
        "felt=blue # it's calm, \"they say",
        "felt=blue ; calm",
        "#felt = slate\nfelt=blue\n; felt=walnut",
    ],
)
def test_a_file_that_was_edited_by_hand_is_understood(disk, line):
    store = edited(disk, "felt=wine", line)
    assert (store.preferences.felt, troubles(store)) == ("blue", [])


@pytest.mark.parametrize(
    "line", ["sounds=banana", "sounds=true, false", "sounds=@Variant(x)", "suonds=true", "sounds"]
)
def test_a_line_that_is_not_understood_is_named_once_and_spares_the_others(disk, line):
    store = edited(disk, "sounds=false", line)
    assert (store.preferences.sounds, store.preferences.felt) == (False, "wine")
    assert store.findings == [IgnoredSettings(disk.root / SETTINGS, [line])]
    assert troubles(disk.open()) == []
    assert line.encode() in disk.contents()[f"{SETTINGS}.damaged-1"]


def test_a_lock_that_qsettings_left_behind_does_not_stop_saving(disk):
    store = disk.fill()
    (disk.root / "config/.settings.ini.new.lock").touch()
    store.prefer(sounds=True)
    store.save()
    assert disk.open().preferences.sounds


def test_settings_that_come_into_sight_after_the_start_are_not_overwritten(disk, tmp_path):
    disk.fill()
    disk.close()
    hidden = disk.folders.config.rename(tmp_path / "hidden")
    store = disk.open()
    hidden.rename(disk.folders.config)
    store.prefer(sounds=True)
    store = disk.open()
    assert (store.preferences.sounds, store.preferences.felt) == (True, "wine")
    assert store.settings.keys["hint"] == ()


def test_saving_on_another_thread_leaves_qt_s_main_thread_alone(pytestconfig):
    script = """
from bakersdozen.storage.files import Folders
from bakersdozen.storage.store import Store
(store := Store(Folders.of_user())).load()
store.close()
from PySide6.QtCore import QThread
assert QThread.isMainThread()
"""
    subprocess.run([sys.executable, "-c", script], cwd=pytestconfig.rootpath, check=True)


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
def test_any_line_ending_and_any_case_is_understood(tmp_path, ending):
    lines = "[Preferences]", "Felt=Wine", "[version]", "format=4"
    (path := tmp_path / "settings.ini").write_bytes(ending.join(lines).encode())
    settings = Settings(path)
    assert (settings.load(), settings.preferences.felt) == (None, "wine")
