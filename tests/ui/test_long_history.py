"""Work on a long history shows its progress, and the window stays alive meanwhile."""

import pytest
from PySide6.QtCore import QEvent, QObject
from PySide6.QtWidgets import QProgressDialog

from bakersdozen.storage.files import Folders
from bakersdozen.storage.store import Store
from bakersdozen.ui.common import progress
from tests.player import wait_until
from tests.results import result
from tests.ui.test_import_export import pick_file

GAMES = 1500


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
    for serial in range(GAMES):
        store.ledger.count(result(serial))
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


def test_a_repair(seen, launch):
    history = Folders.of_user().data / "history.jsonl"
    history.write_bytes(whole := history.read_bytes()[:-20])
    player = launch(1)
    assert "has been restored" in player.question
    assert len(seen["Repairing your history…"]) > 2
    assert (player.figures.played, len(history.read_bytes())) == (GAMES, len(whole) + 20)
