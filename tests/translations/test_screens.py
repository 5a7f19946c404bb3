"""Every screen, in a process of its own with a screen of 1024×600."""

import subprocess
import sys

import pytest
from PySide6.QtGui import QFontDatabase
from PySide6.QtWidgets import QLabel, QPushButton, QTreeWidget, QTreeWidgetItem, QWidget

from scripts.update_translations import ROOT
from tests.translations.reading import clipped_in
from tests.translations.screens import english_in

LONG = "Zur letzten gewinnbaren Stellung zurück"


def assert_no_faults(language):
    command = [sys.executable, "-m", "tests.translations.screens", language]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, encoding="utf-8", timeout=600)
    assert done.returncode == 0, done.stdout + done.stderr


def test_no_screen_has_words_that_bypass_translation():
    assert_no_faults("pseudo")


@pytest.mark.parametrize("language", ["de", "ru", "ja"])
def test_nothing_is_cut_off(qapp, language):
    if language == "ja" and not QFontDatabase.families(QFontDatabase.WritingSystem.Japanese):
        pytest.skip("needs a Japanese font")
    assert_no_faults(language)


def tree(parent):
    widget = QTreeWidget(parent, headerLabels=["A"])
    widget.addTopLevelItem(QTreeWidgetItem([LONG]))
    return widget


@pytest.mark.parametrize(
    "make",
    [
        lambda parent: QLabel(LONG, parent),
        lambda parent: QLabel(LONG, parent, wordWrap=True),
        lambda parent: QPushButton(LONG, parent),
    ],
)
@pytest.mark.parametrize(
    ("x", "width", "is_cut"), [(0, 500, False), (0, 90, True), (200, 500, True)]
)
def test_cut_words_are_noticed(qtbot, make, x, width, is_cut):
    qtbot.addWidget(window := QWidget())
    window.resize(600, 100)
    make(window).setGeometry(x, 0, width, 30)
    window.show()
    assert bool(clipped_in(window)) == is_cut


def test_a_narrow_column_and_english_are_noticed(qtbot):
    qtbot.addWidget(window := QWidget())
    tree(window).resize(120, 100)
    window.show()
    assert clipped_in(window) == ["the column “A” is cut off"]
    assert len(list(english_in(window, set()))) == 1
