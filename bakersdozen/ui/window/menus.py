"""The three-dot menu."""

from PySide6.QtWidgets import QMenu

from bakersdozen.engine.message import tr_noop
from bakersdozen.ui.common.text import tr
from bakersdozen.ui.window.actions import Actions

#: An action's name, a line, or a submenu's title and entries.
Entry = str | None | tuple[str, tuple["Entry", ...]]

MENU: tuple[Entry, ...] = (
    "redo",
    "auto_finish",
    "daily",
    "shortcuts",
    "rules",
    None,
    (tr_noop("Game"), ("restart", "pause", "back", "for_par", None, "replay", "calendar", "share")),
    (tr_noop("Coach"), ("verdict", "why", "rewind", "review", "watch")),
    (
        tr_noop("File"),
        ("open", "save", None, "copy", "paste", None, "export_data", "import_data", "export_csv"),
    ),
    None,
    "puzzles",
    "statistics",
    "preferences",
    "full_screen",
    None,
    "help",
    "about",
    "quit",
)


def fill(menu: QMenu, actions: Actions, entries: tuple[Entry, ...] = MENU) -> None:
    for entry in entries:
        if entry is None:
            menu.addSeparator()
        elif isinstance(entry, str):
            menu.addAction(actions[entry])
        else:
            fill(menu.addMenu(tr(entry[0])), actions, entry[1])
