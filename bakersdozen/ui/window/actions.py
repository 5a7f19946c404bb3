"""Everything the player can ask for, as data, and the keys that ask for it."""

from collections.abc import Mapping
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QWidget

from bakersdozen.engine.message import tr_noop
from bakersdozen.ui.common.text import tr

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
    "new_deal": Spec(tr_noop("New game"), ("N",)),
    "undo": Spec(tr_noop("Undo"), ("U", "Z", "Ctrl+Z"), repeats=True),
    "redo": Spec(tr_noop("Redo"), ("R", Standard.Redo), repeats=True),
    "hint": Spec(tr_noop("Hint"), ("H",)),
    "auto_finish": Spec(tr_noop("Auto-finish"), ("A",)),
    "restart": Spec(tr_noop("Restart")),
    "pause": Spec(tr_noop("Pause"), ("P",), checkable=True),
    "daily": Spec(tr_noop("Today's deal"), ("T",)),
    "calendar": Spec(tr_noop("Daily calendar")),
    "replay": Spec(tr_noop("Replay a deal")),
    "verdict": Spec(tr_noop("Can I still win?"), ("W",)),
    "rewind": Spec(tr_noop("Rewind")),
    "review": Spec(tr_noop("Review")),
    "watch": Spec(tr_noop("Watch the solution")),
    "press": Spec(tr_noop("Pick up or put down"), ("Space", "Return", "Enter"), on_table=True),
    "send": Spec(tr_noop("Bank or move the card"), ("B",), on_table=True),
    "next_destination": Spec(tr_noop("Next place for the held card"), ("Tab",), on_table=True),
    "left": Spec(tr_noop("Cursor left"), ("Left",), repeats=True, on_table=True),
    "right": Spec(tr_noop("Cursor right"), ("Right",), repeats=True, on_table=True),
    "up": Spec(tr_noop("Cursor up"), ("Up",), repeats=True, on_table=True),
    "down": Spec(tr_noop("Cursor down"), ("Down",), repeats=True, on_table=True),
    "cancel": Spec(tr_noop("Cancel"), ("Esc",)),
    "open": Spec(tr_noop("Open a board or game"), ("Ctrl+O",)),
    "save": Spec(tr_noop("Save this game"), ("Ctrl+S",)),
    "copy": Spec(tr_noop("Copy the position"), ("Ctrl+C",)),
    "paste": Spec(tr_noop("Paste a position"), ("Ctrl+V",)),
    "share": Spec(tr_noop("Copy today's result")),
    "export_data": Spec(tr_noop("Export all my data")),
    "import_data": Spec(tr_noop("Import data")),
    "export_csv": Spec(tr_noop("Export the history as CSV")),
    "statistics": Spec(tr_noop("Statistics"), ("S",)),
    "preferences": Spec(tr_noop("Preferences"), ("Ctrl+,",)),
    "shortcuts": Spec(tr_noop("Keyboard shortcuts")),
    "rules": Spec(tr_noop("Rule set")),
    "full_screen": Spec(tr_noop("Full screen"), ("F", "F11", Standard.FullScreen), checkable=True),
    "menu": Spec(tr_noop("Menu"), ("F10",)),
    "help": Spec(tr_noop("How to play"), ("F1",)),
    "about": Spec(tr_noop("About")),
    "quit": Spec(tr_noop("Quit"), ("Ctrl+Q",)),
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
