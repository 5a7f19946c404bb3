"""The habits of macOS: a menu bar at the top of the screen, and files that arrive as events."""

import sys
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QEvent, Signal
from PySide6.QtGui import QAction, QFileOpenEvent, QKeySequence
from PySide6.QtWidgets import QApplication, QMenuBar

from bakersdozen.engine.message import tr_noop
from bakersdozen.ui.common.text import tr
from bakersdozen.ui.window.actions import MENU, Entry, fill_menu
from bakersdozen.ui.window.main_window import MainWindow

#: macOS moves these to the menu that bears the application's name.
_ROLES = {
    "about": QAction.MenuRole.AboutRole,
    "preferences": QAction.MenuRole.PreferencesRole,
    "quit": QAction.MenuRole.QuitRole,
}
#: Where a Mac user looks first. The rest of the three-dot menu goes under Game.
_USUAL_PLACES: dict[str, tuple[Entry, ...]] = {
    tr_noop("File"): ("open", "save"),
    tr_noop("Edit", "a menu"): ("undo", "redo", None, "copy", "paste"),
    tr_noop("Game"): ("new_deal", "hint", "verdict", "practice", None, "quit"),
    tr_noop("View", "a menu"): ("full_screen",),
    tr_noop("Window", "a menu"): (),
    tr_noop("Help", "a menu"): ("help", "shortcuts", "about"),
}


class Application(QApplication):
    """A subclass, since an event filter here would pass every event through Python."""

    file_opened = Signal(Path)

    def __init__(self, arguments: list[str]) -> None:
        # Cocoa also reports the command line's words as files, Python's script among them.
        self._echoes = {Path(word).absolute() for word in sys.orig_argv}
        super().__init__(arguments)

    def serve(self, window: MainWindow, open_file: Callable[[Path], None]) -> None:
        add_menu_bar(window)
        self.file_opened.connect(window.bring_forward)
        self.file_opened.connect(open_file)

    def event(self, event: QEvent) -> bool:
        if not isinstance(event, QFileOpenEvent):
            return super().event(event)
        path = Path(event.file()).absolute()
        if path in self._echoes:
            self._echoes.remove(path)
        else:
            self.file_opened.emit(path)
        return True


def add_menu_bar(window: MainWindow) -> QMenuBar:
    for name, action in window.commands.items():
        action.setMenuRole(_ROLES.get(name, QAction.MenuRole.NoRole))  # Else Qt guesses by text.
    bar = window.menuBar()
    for title, entries in _menus().items():
        menu = bar.addMenu(tr(title))
        fill_menu(menu, window.commands, entries)
        if title == "Window":
            menu.addAction(tr("Minimise"), QKeySequence("Ctrl+M"), window.showMinimized)
            menu.addAction(
                tr("Zoom", "a menu item on macOS: enlarge the window"), lambda: _zoom(window)
            )
            menu.addAction(tr("Close"), QKeySequence("Ctrl+W"), window.close)
    return bar


def _menus() -> dict[str, tuple[Entry, ...]]:
    placed = {entry for entries in _USUAL_PLACES.values() for entry in entries if entry}
    rest = (entry for entry in MENU if entry not in placed)  # Qt hides lines that part nothing.
    return _USUAL_PLACES | {"Game": (*_USUAL_PLACES["Game"], *rest)}


def _zoom(window: MainWindow) -> None:
    if window.isMaximized():
        window.showNormal()
    else:
        window.showMaximized()
