import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLineEdit, QMessageBox, QToolButton, QWidget

from bakersdozen.ui.common.theme import apply_theme
from bakersdozen.ui.dialogs.file_chooser import FileChooser


@pytest.fixture
def window(qtbot):
    qtbot.addWidget(window := QWidget())
    window.show()
    yield window
    apply_theme("light")


def save_as(window, path, suggested):
    chosen = []
    FileChooser(window).choose("Save", "*", chosen.append, suggested)
    name = QApplication.activeModalWidget().findChild(QLineEdit, "fileNameEdit")
    name.setText(str(path))
    QTest.keyClick(name, Qt.Key.Key_Return)
    return chosen


@pytest.mark.parametrize(("typed", "written"), [("game", "game.bdgame"), ("a.txt", "a.txt")])
def test_a_name_without_a_suffix_gets_one(window, tmp_path, typed, written):
    assert save_as(window, tmp_path / typed, "deal-1.bdgame") == [tmp_path / written]


@pytest.mark.parametrize("suffix", [".bdgame", ".json", ".csv"])
@pytest.mark.parametrize("replace", [False, True])
def test_a_file_that_the_suffix_leads_to_is_replaced_only_if_the_player_says_so(
    window, tmp_path, suffix, replace
):
    (there := tmp_path / f"game{suffix}").touch()
    chosen = save_as(window, tmp_path / "game", f"suggested{suffix}")
    question = QApplication.activeModalWidget()
    assert isinstance(question, QMessageBox)
    assert (question.text(), chosen) == (f"Replace game{suffix}?", [])
    [yes] = [button for button in question.buttons() if button.text() == "Replace"]
    QTest.keyClick(*((yes, Qt.Key.Key_Space) if replace else (question, Qt.Key.Key_Return)))
    assert chosen == [there] * replace


def test_the_arrows_of_qt_s_dialog_show_in_the_dark(window):
    apply_theme("dark")
    FileChooser(window).choose("Open", "*", print)
    dialog = QApplication.activeModalWidget()
    for name in ("backButton", "forwardButton", "toParentButton"):
        arrow = dialog.findChild(QToolButton, name).icon().pixmap(24).toImage()
        points = [arrow.pixelColor(x, y) for x in range(24) for y in range(24)]
        assert min(each.lightness() for each in points if each.alpha() > 200) > 160
    dialog.reject()
