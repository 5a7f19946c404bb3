"""Message boxes, progress, and what Qt is told of the theme."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QStyleHints
from PySide6.QtWidgets import QLabel, QProgressDialog

from bakersdozen.storage.trouble import Finding, Trouble
from bakersdozen.ui.common.progress import BackgroundWork
from tests.player import wait_until


@pytest.mark.parametrize("trouble", Trouble)
def test_no_warning_is_clipped(player, home, trouble):
    player.app.profile.found.emit(Finding(trouble, home / ("long-" * 12) / "file.damaged-1"))
    for label in [each for each in player.dialog.findChildren(QLabel) if each.text()]:
        needed = label.heightForWidth(label.width()) if label.wordWrap() else 0
        assert label.height() >= needed
        assert label.wordWrap() or label.width() >= label.sizeHint().width()
        assert player.dialog.rect().contains(label.geometry())


def test_long_work_shows_progress_keeps_the_window_alive_and_can_be_cancelled(player):
    def endless():
        try:
            while True:
                yield 0.5
        finally:
            events.append("closed")

    events = []
    BackgroundWork(player.window, "Working", endless(), events.append, events.append)
    wait_until(lambda: isinstance(player.dialog, QProgressDialog) and player.dialog.value() == 500)
    player.answer("Cancel")
    assert (events, player.dialog) == (["closed", None], None)


def test_work_that_breaks_is_never_reported_as_done(player, qtbot):
    def breaking():
        yield 0.0
        raise MemoryError

    events = []
    with qtbot.captureExceptions() as raised:
        BackgroundWork(player.window, "Working", breaking(), events.append, events.append)
        player.await_work()
    assert (events, [kind for kind, *_ in raised]) == ([], [MemoryError])


def test_qt_is_told_of_the_colour_scheme(player, monkeypatch):
    told = []  # The offscreen platform has no theme that would remember it.
    monkeypatch.setattr(QStyleHints, "setColorScheme", lambda _, scheme: told.append(scheme))
    for appearance in ("dark", "light", "system"):
        player.app.profile.prefer(appearance=appearance)
    assert told == [Qt.ColorScheme.Dark, Qt.ColorScheme.Light, Qt.ColorScheme.Unknown]
