"""Everything the player can ask for, as data, and the keys that ask for it."""

from collections.abc import Mapping
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QWidget

from bakersdozen.ui.text import later, tr

Standard = QKeySequence.StandardKey
Keys = tuple[str, ...]
_PORTABLE = QKeySequence.SequenceFormat.PortableText


class Spec(NamedTuple):
    text: str
    keys: tuple[str | Standard, ...] = ()
    repeats: bool = False
    checkable: bool = False
    #: Its keys work only while the table has the focus, and leave buttons and sliders alone.
    on_table: bool = False


SPECS = {
    "new_deal": Spec(later("New game"), ("N",)),
    "undo": Spec(later("Undo"), ("U", "Z", "Ctrl+Z"), repeats=True),
    "redo": Spec(later("Redo"), ("R", Standard.Redo), repeats=True),
    "hint": Spec(later("Hint"), ("H",)),
    "auto_finish": Spec(later("Auto-finish"), ("A",)),
    "restart": Spec(later("Restart")),
    "pause": Spec(later("Pause"), ("P",), checkable=True),
    "daily": Spec(later("Today's deal"), ("T",)),
    "calendar": Spec(later("Daily calendar")),
    "replay": Spec(later("Replay a deal")),
    "verdict": Spec(later("Can I still win?"), ("W",)),
    "rewind": Spec(later("Rewind")),
    "review": Spec(later("Review")),
    "watch": Spec(later("Watch the solution")),
    "press": Spec(later("Pick up or put down"), ("Space", "Return", "Enter"), on_table=True),
    "send": Spec(later("Bank or move the card"), ("B",), on_table=True),
    "next_destination": Spec(later("Next place for the held card"), ("Tab",), on_table=True),
    "left": Spec(later("Cursor left"), ("Left",), repeats=True, on_table=True),
    "right": Spec(later("Cursor right"), ("Right",), repeats=True, on_table=True),
    "up": Spec(later("Cursor up"), ("Up",), repeats=True, on_table=True),
    "down": Spec(later("Cursor down"), ("Down",), repeats=True, on_table=True),
    "cancel": Spec(later("Cancel"), ("Esc",)),
    "open": Spec(later("Open a board or game"), ("Ctrl+O",)),
    "save": Spec(later("Save this game"), ("Ctrl+S",)),
    "copy": Spec(later("Copy the position"), ("Ctrl+C",)),
    "paste": Spec(later("Paste a position"), ("Ctrl+V",)),
    "share": Spec(later("Copy today's result")),
    "export_data": Spec(later("Export all my data")),
    "import_data": Spec(later("Import data")),
    "export_csv": Spec(later("Export the history as CSV")),
    "statistics": Spec(later("Statistics"), ("S",)),
    "preferences": Spec(later("Preferences"), ("Ctrl+,",)),
    "shortcuts": Spec(later("Keyboard shortcuts")),
    "rules": Spec(later("Rule set")),
    "full_screen": Spec(later("Full screen"), ("F", "F11", Standard.FullScreen), checkable=True),
    "menu": Spec(later("Menu"), ("F10",)),
    "help": Spec(later("How to play"), ("F1",)),
    "about": Spec(later("About")),
    "quit": Spec(later("Quit"), ("Ctrl+Q",)),
}


class Actions(dict[str, QAction]):
    def __init__(self, window: QWidget, table: QWidget) -> None:
        for name, spec in SPECS.items():
            self[name] = action = QAction(tr(spec.text), window)
            action.setAutoRepeat(spec.repeats)
            action.setCheckable(spec.checkable)
            if spec.on_table:
                action.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)
            (table if spec.on_table else window).addAction(action)

    def bind(self, rebound: Mapping[str, Keys]) -> None:
        for name, keys in keys_in_force(rebound).items():
            action = self[name]
            action.setShortcuts([QKeySequence(key) for key in keys])
            action.setToolTip(f"{action.text()} ({key_name(keys[0])})" if keys else action.text())

    def key(self, name: str) -> str:
        """The action's key as a message names it, or an empty string. Enter is the best known."""
        keys = [key.toString(_PORTABLE) for key in self[name].shortcuts()]
        return key_name("Enter" if "Enter" in keys else keys[0]) if keys else ""


def default_keys(name: str) -> Keys:
    keys: list[str] = []
    for key in SPECS[name].keys:
        found = [QKeySequence(key)] if isinstance(key, str) else QKeySequence.keyBindings(key)
        keys += [each.toString(_PORTABLE) for each in found]
    # Qt also lists media keys, named for their job, that few keyboards have.
    return tuple(key for key in dict.fromkeys(keys) if key not in ("Redo", "Alt+Shift+Backspace"))


def keys_in_force(rebound: Mapping[str, Keys]) -> dict[str, Keys]:
    """Each action's keys. No key has two actions: the player's choice beats a default."""
    taken = {""}
    keys: dict[str, Keys] = {}
    for name in sorted(SPECS, key=lambda name: name not in rebound):
        wanted = rebound[name] if name in rebound else default_keys(name)
        spelled = dict.fromkeys(QKeySequence(key).toString(_PORTABLE) for key in wanted)
        keys[name] = tuple(key for key in spelled if key not in taken)
        taken.update(spelled)
    return {name: keys[name] for name in SPECS}


def key_name(key: str) -> str:
    return QKeySequence(key).toString(QKeySequence.SequenceFormat.NativeText)
