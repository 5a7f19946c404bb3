"""The parts of the window in which a view is drawn."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtWidgets import QWidget

from bakersdozen.ui.table.view import TableView
from bakersdozen.ui.window.actions import Actions
from bakersdozen.ui.window.mode_bar import ModeBar
from bakersdozen.ui.window.panel import Panel
from bakersdozen.ui.window.status_line import StatusLine
from bakersdozen.ui.window.toolbar import Toolbar


class Parts(NamedTuple):
    actions: Actions
    toolbar: Toolbar
    mode_bar: ModeBar
    #: Puts one of the two bars at the top of the window.
    set_top: Callable[[QWidget], None]
    table: TableView
    panel: Panel
    status_line: StatusLine
