"""Trouble with the stored data has one message, a sign for as long as it lasts, and a way on."""

import errno
import json
import sqlite3
import sys
from contextlib import closing

import pytest
from PySide6.QtCore import QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QProgressDialog, QPushButton

from bakersdozen.engine.rules import BAKERS_DOZEN
from bakersdozen.storage import database
from bakersdozen.storage.files import Folders
from bakersdozen.storage.store import Store
from bakersdozen.ui.controllers.data_report import finish_opening
from tests.corpus import winning_line
from tests.player import LEFT, wait_until
from tests.results import result
from tests.storage.data import Disk, begun, refusing
from tests.ui.test_import_export import pick_file


def warning(player):
    """The sign's words, once the disk has answered."""
    player.store.wait()
    for _ in range(3):
        QApplication.processEvents()
    sign = player.window.save_warning
    return sign.text() if sign.isVisible() else None


def test_a_held_lock_is_reported_once_and_shown_until_saving_resumes(launch, monkeypatch):
    monkeypatch.setattr(database, "_WAIT_FOR_LOCK_SECONDS", 0)
    player = launch(1)
    assert warning(player) is None
    with closing(sqlite3.connect(Folders.of_user().database, isolation_level=None)) as holder:
        holder.execute("BEGIN EXCLUSIVE")
        player.play(winning_line(1)[:1])
        assert "not being saved" in warning(player)
        assert "Another program is using the file" in player.question
        player.press("Return")
        player.app.current.take(winning_line(1)[1:])
        assert ("not being saved" in warning(player), player.dialog) == (True, None)
        QTest.mouseClick(player.window.save_warning, LEFT)
    player.answer("Try again")
    assert (warning(player), player.message) == (None, "Saving works again.")
    assert launch().figures.won == 1


@pytest.mark.parametrize("choice", ["Save a copy…", "Quit anyway", "Cancel"])
def test_quitting_with_a_full_disk_asks_and_offers_a_copy(player, home, tmp_path, choice):
    with refusing(errno.ENOSPC, home):
        player.app.current.take(winning_line(1))
        warning(player)
        player.press("Esc", "Ctrl+Q")
        assert "No space left on device" in player.question
        player.answer(choice)
        if choice == "Save a copy…":
            pick_file(player, None, tmp_path / "copy.json")
            assert len(json.loads((tmp_path / "copy.json").read_text())["history"]) == 1
        assert player.window.isVisible() == (choice == "Cancel")


def test_a_backup_that_cannot_be_made_is_shown_and_tried_again(player):
    warning(player)
    with refusing(errno.EACCES, player.store.folders.backups):
        player.app.current.take(winning_line(1))
        assert "not being backed up" in warning(player)
        assert "Permission denied" in player.question
    player.app.profile._retry.timeout.emit()
    assert (warning(player), player.dialog) == (None, None)


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere the two folders are one")
def test_settings_that_cannot_be_saved_stop_nothing_else(launch, home):
    home.mkdir()
    (home / "config").write_text("in the way")
    player = launch(1)
    assert "settings are not being saved" in warning(player)
    player.press("Return")
    player.app.current.take(winning_line(1))
    assert (player.dialog, launch().figures.won) == (None, 1)


def test_newer_data_leaves_the_game_playable_and_is_not_exported_in_part(launch):
    launch(1).quit()
    with closing(sqlite3.connect(path := Folders.of_user().database)) as file:
        file.execute("PRAGMA user_version = 99")
    before = path.read_bytes()
    player = launch()
    assert "not being saved" in warning(player)
    player.press("S", "Right", "Esc")
    player.choose("export_data")
    assert "newer version" in player.question
    player.answer("Play without saving")
    player.play([next(player.position.legal_moves())])
    player.quit()
    assert path.read_bytes() == before


def test_a_database_that_is_replaced_during_play_is_merged_and_its_game_offered(player, tmp_path):
    (other := (disk := Disk(tmp_path / "other")).open()).record(result(1))
    begun(other, 2)
    disk.close()
    warning(player)
    disk.folders.database.replace(player.store.folders.database)
    player.play("AC>F")
    wait_until(lambda: player.dialog)
    assert ("Deal #2" in player.question, player.figures.played) == (True, 1)


def test_quitting_does_not_pass_over_a_game_that_has_just_come_into_sight(launch):
    launch(1).play("AC>F")
    launch().quit()
    data = Folders.of_user().data
    drive = data.rename(data.with_name("drive"))
    player = launch()
    warning(player)
    drive.rename(data)
    player.press("Ctrl+Q")
    assert (player.window.isVisible(), "Deal #1" in player.question) == (True, True)
    player.answer("Play")
    assert launch().game.move_count == 1


def test_a_reset_from_the_statistics(player):
    player.store.record(result(1))
    player.press("S")
    player.answer("Reset")
    player.answer("Reset")
    wait_until(lambda: player.figures.played == 0)


@pytest.mark.parametrize(
    ("choices", "played"),
    [(["Try again", "Use the backup"], 1), (["Play without saving"], 0)],
)
def test_a_start_with_a_damaged_database_asks_before_there_is_a_window(qapp, choices, played):
    (store := Store(Folders.of_user())).load()
    store.record(result(1))
    store.close()
    store.folders.database.write_text("{")
    (store := Store(Folders.of_user())).load_settings()
    store.start_loading()
    asked = []

    def choose():
        box = QApplication.activeModalWidget()
        if box and not isinstance(box, QProgressDialog):
            buttons = {each.text(): each for each in box.findChildren(QPushButton)}
            asked.append(box.informativeText())
            choice = choices[len(asked) - 1] if len(asked) <= len(choices) else None
            QTest.mouseClick(buttons.get(choice) or buttons["Play without saving"], LEFT)

    (timer := QTimer(interval=5, timeout=choose)).start()
    finish_opening(store)
    timer.stop()
    assert ["bakersdozen.sqlite is damaged." in each for each in asked] == [True] * len(choices)
    assert (store.is_open, store.statistics(BAKERS_DOZEN).played) == (bool(played), played)
