"""The sign that something is not saved. It can be placed anywhere."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QPushButton

from bakersdozen.engine.message import tr_noop
from bakersdozen.storage.trouble import Part
from bakersdozen.ui.common.text import tr

_TEXTS = {
    Part.GAMES: tr_noop("Your games are not being saved…"),
    Part.BACKUP: tr_noop("Your games are not being backed up…"),
    Part.SETTINGS: tr_noop("Your settings are not being saved…"),
}
#: The same in a light and a dark window.
_STYLE = """
QPushButton { background: #b8322b; color: white; border: 0; border-radius: 0; padding: 5px 14px; }
QPushButton:hover, QPushButton:focus { background: #8f231d; text-decoration: underline; }
"""


class SaveWarning(QPushButton):
    """A button that is hidden while all is saved. A click asks for the cause and the ways on."""

    def __init__(self) -> None:
        super().__init__()
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.hide()

    def show_part(self, part: Part | None) -> None:
        if part:
            self.setStyleSheet(_STYLE)
            self.setText(tr(_TEXTS[part]))
        self.setVisible(part is not None)
