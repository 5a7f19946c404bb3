"""Asks for a file to open or save, starting where the last one was."""

import os
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QStandardPaths, Qt
from PySide6.QtWidgets import QFileDialog, QToolButton, QWidget

from bakersdozen.ui.common.icons import icon
from bakersdozen.ui.common.message_boxes import Choice, Question, ask
from bakersdozen.ui.common.text import tr

#: Our icons for the arrows of Qt's own dialog, which are black even in a dark window.
_ARROWS = {"backButton": "previous", "forwardButton": "next", "toParentButton": "up"}


class FileChooser:
    def __init__(self, window: QWidget) -> None:
        self._window = window
        documents = QStandardPaths.StandardLocation.DocumentsLocation
        self._folder = Path(QStandardPaths.writableLocation(documents))

    def choose(
        self, title: str, kinds: str, then: Callable[[Path], None], save_as: str = ""
    ) -> None:
        """Ask for a file to open, or for one to write if ``save_as`` suggests a name."""

        def chosen() -> None:
            path = Path(dialog.selectedFiles()[0])
            self._folder = path.parent
            if save_as and "." not in path.name:
                self._confirm(path.with_suffix(Path(save_as).suffix), then)
            else:
                then(path)

        folder = self._folder if self._folder.is_dir() else Path.home()
        dialog = QFileDialog(self._window, title, str(folder), kinds)
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        if save_as:
            dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
            dialog.selectFile(save_as)
        else:
            dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
        dialog.accepted.connect(chosen)
        dialog.open()
        for name, arrow in _ARROWS.items():
            if button := dialog.findChild(QToolButton, name):
                button.setIcon(icon(arrow))

    def _confirm(self, path: Path, then: Callable[[Path], None]) -> None:
        """Ask before a file is replaced. The dialog checked only the name without its suffix."""
        if os.path.lexists(path):
            headline = tr("Replace {file}?", file=path.name)
            yes = Choice(tr("Replace", "a button: write over a file"), lambda: then(path))
            detail = tr("There is already a file with that name.")
            ask(self._window, Question(headline, detail, yes, careful=True))
        else:
            then(path)
