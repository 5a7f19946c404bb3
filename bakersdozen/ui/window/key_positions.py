"""On a layout with no Latin letters, a key acts as the letter in its place on a US keyboard.

Only a key that nothing else wanted is tried again as that letter. So text is typed as ever, and
Latin layouts such as AZERTY and Dvorak keep their own letters. Likewise the row of digits needs no
Shift on a layout that has other signs there, as AZERTY has.
"""

import unicodedata
from collections.abc import Iterable

from PySide6.QtCore import QEvent, QLocale, QObject, Qt
from PySide6.QtGui import QAction, QGuiApplication, QKeyEvent, QShortcutEvent
from PySide6.QtWidgets import QApplication, QWidget

#: By key code, on X11 and Wayland.
_LINUX = {
    first + place: key
    for first, row in ((10, "1234567890"), (24, "QWERTYUIOP"), (38, "ASDFGHJKL"), (52, "ZXCVBNM,."))
    for place, key in enumerate(row)
}
#: By virtual key. Those of macOS are places; Windows itself gives non-Latin layouts US letters.
_MACOS = dict(enumerate("ASDFHGZXCV BQWERYT123465 97 80 OU IP LJ K  , NM."))
_WINDOWS = {ord(key): key for key in _LINUX.values() if key.isalnum()} | {0xBC: ",", 0xBE: "."}
_HOME_ROW = list(range(38, 47))
_NO_OTHER_SCRIPT = ("LATIN", "MICRO", "MODIFIER", "COMBINING")
_ALT_GR = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier


class KeyPositions(QObject):
    """Serves the window with its actions, and any dialog that becomes active."""

    def __init__(self, window: QWidget, actions: Iterable[QAction]) -> None:
        super().__init__(window)
        self._last_letter_was_latin = True
        for watched in (window, *actions):
            watched.installEventFilter(self)
        application = QApplication.instance()
        assert isinstance(application, QApplication)
        application.focusChanged.connect(self._follow_focus)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QShortcutEvent) and isinstance(watched, QAction):
            # No key has two actions, but with two layouts Qt can match one action twice.
            if event.isAmbiguous():
                watched.trigger()
            return event.isAmbiguous()
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress:
            if (character := _character(event)).isalpha() and _key_in_place(event).isalpha():
                self._last_letter_was_latin = not _is_other_script(character)
            if latin := as_latin(event, self._last_letter_was_latin):
                QApplication.sendEvent(QApplication.focusWidget() or watched, latin)
                return True
        return False

    def _follow_focus(self, _: QWidget | None, focused: QWidget | None) -> None:
        if focused:
            focused.window().installEventFilter(self)


def as_latin(event: QKeyEvent, last_letter_was_latin: bool = True) -> QKeyEvent | None:
    """The press of the US key in this place, or None if the key stands for itself."""
    key, character = _key_in_place(event), _character(event)
    if not key or key == character or event.modifiers() & _ALT_GR == _ALT_GR:
        return None
    if key.isdigit():
        is_meant = not (character.isdigit() and character.isascii()) and not event.modifiers()
    elif _is_other_script(character):
        is_meant = True
    else:
        # Hebrew and Greek have punctuation in letters' places, but so has Dvorak.
        is_punctuation = key.isalpha() and not character.isalpha()
        is_meant = is_punctuation and not _is_layout_latin(event, last_letter_was_latin)
    if not is_meant:
        return None
    return QKeyEvent(event.type(), ord(key), event.modifiers(), "", event.isAutoRepeat())


def _key_in_place(event: QKeyEvent) -> str:
    match QGuiApplication.platformName():
        case "windows":
            return _WINDOWS.get(event.nativeVirtualKey(), "")
        case "cocoa":  # A's code is 0, as is that of an event that the program made.
            return _MACOS.get(event.nativeVirtualKey(), "").strip() if event.spontaneous() else ""
    return _LINUX.get(event.nativeScanCode(), "")


def _is_layout_latin(event: QKeyEvent, last_letter_was_latin: bool) -> bool:
    match QGuiApplication.platformName():
        case "windows":  # On a Latin layout, punctuation has no letter's virtual key.
            return False
        case "cocoa":
            return QGuiApplication.inputMethod().locale().script() == QLocale.Script.LatinScript
        case "xcb":
            from bakersdozen.desktop.x11 import characters  # ctypes is slow to load.

            return not any(map(_is_other_script, characters(_HOME_ROW, event.nativeModifiers())))
    return last_letter_was_latin  # Wayland tells only Qt what the layout is.


def _character(event: QKeyEvent) -> str:
    return chr(event.key()) if event.key() < Qt.Key.Key_Escape else ""


def _is_other_script(character: str) -> bool:
    """A letter or vowel sign that is not Latin."""
    return (
        bool(character)
        and unicodedata.category(character) in ("Lu", "Ll", "Lm", "Lo", "Mn", "Mc")
        and not unicodedata.name(character, "").startswith(_NO_OTHER_SCRIPT)
    )
