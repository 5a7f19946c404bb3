"""The three-dot menu."""

from PySide6.QtWidgets import QMenu

from bakersdozen.ui.window.actions import Actions

#: An action's name, or a line.
Entry = str | None

MENU: tuple[Entry, ...] = (
    *("redo", "auto_finish", "daily", "shortcuts", "rules", None),
    *("restart", "pause", "verdict", "review", "watch", None),
    *("replay", "save", "copy", None),
    *("statistics", "preferences", "full_screen", None),
    *("help", "about", "quit"),
)


def fill(menu: QMenu, actions: Actions, entries: tuple[Entry, ...] = MENU) -> None:
    for entry in entries:
        if entry is None:
            menu.addSeparator()
        else:
            menu.addAction(actions[entry])
