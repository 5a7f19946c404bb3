"""Each system's key codes. tests/e2e/test_layouts.py presses real keys on X11."""

from types import SimpleNamespace

import pytest
from PySide6.QtCore import QEvent, QLocale, Qt
from PySide6.QtGui import QAction, QKeyEvent
from PySide6.QtWidgets import QApplication, QLineEdit, QWidget

from bakersdozen.ui.window import key_positions
from bakersdozen.ui.window.key_positions import KeyPositions, as_latin

NONE, CTRL = Qt.KeyboardModifier.NoModifier, Qt.KeyboardModifier.ControlModifier


class Press(QKeyEvent):
    def __init__(self, character, code, modifiers=NONE):
        text = "" if modifiers == CTRL else character
        super().__init__(QEvent.Type.KeyPress, ord(character), modifiers, code, code, 0, text)

    def spontaneous(self):
        return True


@pytest.mark.parametrize(
    ("system", "language", "character", "code", "wanted"),
    [
        ("windows", "ru", "Ц", 0x57, "W"),
        ("windows", "ru", "Б", 0xBC, ","),
        ("windows", "he", "'", 0x57, "W"),
        ("windows", "fr", "Z", 0x5A, None),
        ("windows", "en", ",", 0xBC, None),
        ("cocoa", "ru", "Ф", 0, "A"),
        ("cocoa", "el", "Ζ", 6, "Z"),
        ("cocoa", "ru", "Щ", 31, "O"),
        ("cocoa", "ru", "Т", 45, "N"),
        ("cocoa", "ru", "Б", 43, ","),
        ("cocoa", "he", "'", 13, "W"),
        ("cocoa", "en", ",", 13, None),
        ("cocoa", "fr", "Z", 13, None),
        ("wayland", "th", "\u0e49", 43, "H"),
        ("wayland", "tr", "Ğ", 26, None),
    ],
)
def test_the_key_in_that_place(monkeypatch, system, language, character, code, wanted):
    method = SimpleNamespace(locale=lambda: QLocale(language))
    application = SimpleNamespace(platformName=lambda: system, inputMethod=lambda: method)
    monkeypatch.setattr(key_positions, "QGuiApplication", application)
    latin = as_latin(Press(character, code, CTRL))
    assert (latin and (chr(latin.key()), latin.modifiers())) == (wanted and (wanted, CTRL))


@pytest.mark.parametrize(
    ("system", "character", "code", "wanted"),
    [
        ("xcb", "&", 10, "1"),
        ("wayland", "À", 19, "0"),
        ("windows", "É", 0x32, "2"),
        ("cocoa", "(", 23, "5"),
        ("cocoa", "§", 22, "6"),
        ("cocoa", "È", 26, "7"),
        ("cocoa", "!", 28, "8"),
        ("xcb", "1", 10, None),
    ],
)
def test_the_row_of_digits_needs_no_shift(monkeypatch, system, character, code, wanted):
    monkeypatch.setattr(
        key_positions, "QGuiApplication", SimpleNamespace(platformName=lambda: system)
    )
    latin = as_latin(Press(character, code))
    assert (latin and chr(latin.key())) == wanted
    assert not as_latin(Press(character, code, Qt.KeyboardModifier.ShiftModifier))


@pytest.fixture
def window(qtbot):
    qtbot.addWidget(window := QWidget())
    window.field, window.fired = QLineEdit(window), []
    for key in ("W", "Ctrl+Z"):
        window.addAction(action := QAction(window, shortcut=key))
        action.triggered.connect(lambda _=False, key=key: window.fired.append(key))
    KeyPositions(window, window.actions())
    with qtbot.waitActive(window):
        window.show()
    return window


def test_a_text_field_keeps_its_letters_and_gains_its_undo(window):
    window.field.setFocus()
    QApplication.sendEvent(window.field, Press("Ц", 25))
    assert window.field.text() == "Ц"
    QApplication.sendEvent(window.field, Press("Я", 52, CTRL))
    assert (window.field.text(), window.fired) == ("", [])


def test_where_the_layout_cannot_be_asked_the_last_letter_tells(window):
    window.setFocus()
    for letter, fired in (("O", []), ("ש", ["W"]), ("O", ["W"])):
        QApplication.sendEvent(window, Press(letter, 39))
        QApplication.sendEvent(window, Press("'", 25))
        assert window.fired == fired
