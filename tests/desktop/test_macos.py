"""As much of the Mac's menu bar and file events as any system can show."""

import subprocess
import sys

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu

from bakersdozen.engine.deal import deal
from bakersdozen.engine.rules import BAKERS_DOZEN
from bakersdozen.ui.window.actions import fill_menu
from bakersdozen.ui.window.macos import add_menu_bar
from bakersdozen.ui.window.main_window import MainWindow

# There is one application to a process, so this needs a process of its own.
OPEN_FILES = """
import sys
from PySide6.QtGui import QFileOpenEvent
from bakersdozen.engine.deal import deal
from bakersdozen.engine.rules import BAKERS_DOZEN
from bakersdozen.ui.window.macos import Application
from bakersdozen.ui.window.main_window import MainWindow

application = Application([])
window = MainWindow(deal(1, BAKERS_DOZEN))
application.serve(window, lambda path: print(path.name))
for name in ("argument.bdgame", "dropped.bdgame", "argument.bdgame"):
    application.sendEvent(application, QFileOpenEvent(name))
"""


def test_the_menu_bar_holds_every_command_once(qtbot):
    window = MainWindow(deal(1, BAKERS_DOZEN))
    qtbot.addWidget(window)
    three_dots = QMenu(window)
    fill_menu(three_dots, window.commands)

    def names(menus):
        shown = [action for menu in menus for action in menu.actions()]
        return [
            name for name, action in window.commands.items() for each in shown if each is action
        ]

    wanted = {*names([three_dots, *three_dots.findChildren(QMenu)]), *window.toolbar.buttons}
    shown = names(add_menu_bar(window).findChildren(QMenu))
    assert sorted(shown) == sorted({*wanted, "open", "save", "copy", "paste", "about", "quit"})
    role = QAction.MenuRole
    roles = {name: action.menuRole() for name, action in window.commands.items()}
    assert {name: each for name, each in roles.items() if each != role.NoRole} == {
        "about": role.AboutRole,
        "preferences": role.PreferencesRole,
        "quit": role.QuitRole,
    }


def test_files_from_the_finder_are_opened_but_not_the_echo_of_the_command_line():
    said = subprocess.check_output([sys.executable, "-c", OPEN_FILES, "argument.bdgame"], text=True)
    assert said.split() == ["dropped.bdgame", "argument.bdgame"]
