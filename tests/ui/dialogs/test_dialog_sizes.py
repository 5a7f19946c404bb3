"""Nothing is cut off on a 1024×600 screen, in a wordy language or with an 18-point font."""

import re
from types import SimpleNamespace

import pytest
from PySide6.QtCore import QSize, QTranslator
from PySide6.QtGui import QFont
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QComboBox,
    QLabel,
    QScrollArea,
    QTabBar,
    QTreeView,
    QWidget,
)

from bakersdozen.engine.message import CONTEXT
from bakersdozen.ui.common.text import tr
from bakersdozen.ui.dialogs.base import Dialog
from tests.player import DIALOGS
from tests.results import a_year, mistakes

SCREEN = QSize(1024, 600)


class Longer(QTranslator):
    def translate(self, context, text, disambiguation=None, n=-1):
        if context != CONTEXT:
            return text
        # Each word grows, so that the text gains no places to wrap.
        words = r"(?<![{%(\w])[A-Za-z]+"
        return re.sub(words, lambda word: word[0] + "n" * round(len(word[0]) * 0.5), text)

    def isEmpty(self):
        return False


@pytest.fixture(params=["longer"])
def cramped(request, qapp, monkeypatch):
    monkeypatch.setenv("XDG_DATA_DIRS", "/nonexistent")  # Installed decks are slow to read.
    screen = SimpleNamespace(availableSize=lambda: SCREEN)
    monkeypatch.setattr(Dialog, "screen", lambda _: screen)
    translator = Longer()
    if request.param == "longer":
        qapp.installTranslator(translator)
    usual = qapp.font()
    if request.param == "18 points":
        qapp.setFont(QFont(usual.family(), 18))
    yield
    qapp.setFont(usual)
    assert (len(tr("Close")) >= 1.4 * len("Close")) == (request.param == "longer")
    qapp.removeTranslator(translator)


def clipped(dialog):
    for _ in range(3):  # Layouts settle a level at a time.
        QApplication.processEvents()
    if dialog.size().boundedTo(SCREEN * 0.95) != dialog.size():
        yield f"the dialog is {dialog.size()}"
    for widget in filter(QWidget.isVisible, dialog.findChildren(QWidget)):
        if isinstance(widget, QLabel) and widget.wordWrap():
            needed = QSize(0, widget.heightForWidth(widget.width()))
        elif isinstance(widget, QLabel | QAbstractButton | QComboBox | QTabBar):
            needed = widget.sizeHint()
        elif isinstance(widget, QScrollArea):
            needed = QSize(widget.widget().width(), 0)
        elif isinstance(widget, QTreeView):
            needed = QSize(widget.header().length(), 0)
        else:
            continue
        inside = widget.parentWidget().rect().contains(widget.geometry())
        if not inside or widget.size().expandedTo(needed) != widget.size():
            yield f"{widget} {widget.property('text')}: {widget.size()} for {needed}"


def play_a_year(player):
    for each in a_year(player.time.now().date()):
        player.store.record(each)
    player.app.profile.learning.keep_mistakes(mistakes(musical_chairs=9, buried_key=3))
    player.app.profile.save()


@pytest.mark.parametrize(
    ("cramped", "history"),
    [("english", "new"), ("longer", "new"), ("18 points", "new"), ("longer", "year")],
    indirect=["cramped"],
)
def test_no_dialog_is_clipped(cramped, launch, history):
    player = launch(1)
    if history == "year":
        play_a_year(player)
    faults = []
    for name in [*DIALOGS, "new_deal"] if history == "new" else DIALOGS[:2]:
        player.window.commands[name].trigger()
        dialog = player.dialog
        for page in range(dialog.tabs.count() if hasattr(dialog, "tabs") else 0):
            dialog.tabs.setCurrentIndex(page)
            faults += clipped(dialog)
        if name == "calendar":
            player.press("PgUp")
        if name == "replay":
            player.type("x" * 60)
            player.press("Return")
        faults += clipped(dialog)
        dialog.reject()
    assert not faults, "\n".join(faults)


def test_the_page_scrolls_to_whatever_has_the_focus(cramped, launch):
    player = launch(1)
    play_a_year(player)
    player.press("S")
    for _ in range(20):
        player.press("Shift+Tab")
        assert not QApplication.focusWidget().visibleRegion().isEmpty()
