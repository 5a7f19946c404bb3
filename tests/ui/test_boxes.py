"""Message boxes, progress, and what Qt is told of the theme."""

import threading

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QStyleHints
from PySide6.QtWidgets import QLabel, QProgressDialog

from bakersdozen.storage.task import Task
from bakersdozen.storage.trouble import IgnoredSettings, Restored
from bakersdozen.ui.common.progress import BackgroundWork
from tests.player import wait_until


@pytest.mark.parametrize(("kind", "more"), [(Restored, 3), (IgnoredSettings, ["felt=teal"])])
def test_no_warning_is_clipped(player, home, kind, more):
    player.store.findings.append(kind(home / ("long-" * 12) / "file.damaged-1", more))
    player.app.profile.trouble_changed.emit()
    for label in [each for each in player.dialog.findChildren(QLabel) if each.text()]:
        needed = label.heightForWidth(label.width()) if label.wordWrap() else 0
        assert label.height() >= needed
        assert label.wordWrap() or label.width() >= label.sizeHint().width()
        assert player.dialog.rect().contains(label.geometry())


def test_long_work_shows_progress_keeps_the_window_alive_and_can_be_cancelled(player):
    events, may_end = [], threading.Event()
    task = Task(lambda: may_end.wait(30), events.append)
    BackgroundWork(player.window, "Working", task, events.append, events.append)
    wait_until(lambda: isinstance(player.dialog, QProgressDialog))
    player.answer("Cancel")
    may_end.set()
    player.await_work()
    assert (events, player.dialog) == ([], None)


def test_work_that_breaks_is_never_reported_as_done(player, qtbot):
    events = []
    with qtbot.captureExceptions() as raised:
        BackgroundWork(player.window, "Working", Task(lambda: 1 / 0, str), *[events.append] * 2)
        player.await_work()
    assert (events, [kind for kind, *_ in raised]) == ([], [ZeroDivisionError])


def test_qt_is_told_of_the_colour_scheme(player, monkeypatch):
    told = []  # The offscreen platform has no theme that would remember it.
    monkeypatch.setattr(QStyleHints, "setColorScheme", lambda _, scheme: told.append(scheme))
    for appearance in ("dark", "light", "system"):
        player.app.profile.prefer(appearance=appearance)
    assert told == [Qt.ColorScheme.Dark, Qt.ColorScheme.Light, Qt.ColorScheme.Unknown]
