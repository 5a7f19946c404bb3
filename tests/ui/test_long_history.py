"""Work on a long history shows its progress, and the window stays alive meanwhile."""

import json
import sqlite3
from contextlib import closing

import pytest
from PySide6.QtCore import QEvent, QObject
from PySide6.QtWidgets import QApplication, QMessageBox, QProgressDialog

from bakersdozen.engine.rules import BAKERS_DOZEN
from bakersdozen.launch import load_games
from bakersdozen.storage.codec import RESULT
from bakersdozen.storage.files import Folders
from bakersdozen.storage.store import Store
from bakersdozen.ui.common import progress
from tests.corpus import winning_line
from tests.player import wait_until
from tests.results import result
from tests.ui.test_import_export import pick_file

GAMES = 900


class ProgressSeen(QObject):
    def __init__(self):
        super().__init__()
        self.values = {}

    def eventFilter(self, watched, event):
        if isinstance(watched, QProgressDialog) and event.type() == QEvent.Type.Paint:
            self.values.setdefault(watched.labelText(), set()).add(watched.value())
        return False


@pytest.fixture
def seen(qapp, monkeypatch):
    """A long history, on a machine so slow that each step is a slice, and is shown."""
    store = Store(Folders.of_user())
    store.load()
    for serial in range(GAMES):
        store.record(result(serial))
    store.save()
    store.close()
    monkeypatch.setattr(progress, "_SLICE", -1)
    monkeypatch.setattr(progress, "_SHOW_AFTER", -1)
    qapp.installEventFilter(watcher := ProgressSeen())
    yield watcher.values
    qapp.removeEventFilter(watcher)


def test_an_export_an_import_and_a_reset(seen, launch, tmp_path):
    player = launch(1)
    for action in ("export_data", "import_data"):
        pick_file(player, action, tmp_path / "all.json")
    assert player.figures.played == GAMES
    player.press("S")
    player.answer("Reset")
    player.answer("Reset")
    wait_until(lambda: player.figures.played == 0)
    for text in ("Exporting…", "Importing…", "Resetting…"):
        assert len(seen[text]) > 2


def test_an_upgrade(seen, tmp_path):
    lines = [{"version": 2, "edition": "first", "carried": None}]
    lines += [RESULT.write(result(serial)) for serial in range(GAMES)]
    (tmp_path / "history.jsonl").write_text("\n".join(map(json.dumps, lines)))
    load_games(store := Store(Folders(tmp_path, tmp_path, tmp_path)))
    assert len(seen["Getting your past games ready…"]) > 2
    assert store.statistics(BAKERS_DOZEN).played == GAMES
    assert not [each for each in QApplication.topLevelWidgets() if each.isVisible()]
    store.close()


def test_damage_that_is_found_during_play_is_repaired(seen, launch):
    with closing(sqlite3.connect(Folders.of_user().database)) as database, database:
        database.execute("UPDATE results SET data = replace(data, '400.0', '40.0')")
    player = launch(1)
    player.app.current.take(winning_line(1))
    wait_until(lambda: player.app.profile.save() or isinstance(player.dialog, QMessageBox))
    assert "Every finished game has been restored." in player.question
    assert len(seen["Repairing your history…"]) > 2
    assert [each.seconds for each in launch().store.past_games()].count(400) == 1
