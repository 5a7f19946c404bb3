"""Asks for a file to open or save, starting where the last one was."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QStandardPaths, Qt
from PySide6.QtWidgets import QFileDialog, QWidget


class FileChooser:
    def __init__(self, window: QWidget) -> None:
        self._window = window
        documents = QStandardPaths.StandardLocation.DocumentsLocation
        self._folder = Path(QStandardPaths.writableLocation(documents))

    def choose(
        self, title: str, kinds: str, then: Callable[[Path], None], save_as: str = ""
    ) -> None:
        def chosen() -> None:
            path = Path(dialog.selectedFiles()[0])
            self._folder = path.parent
            then(path)

        folder = self._folder if self._folder.is_dir() else Path.home()
        dialog = QFileDialog(self._window, title, str(folder), kinds)
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        if save_as:
            dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
            dialog.setDefaultSuffix(Path(save_as).suffix)
            dialog.selectFile(save_as)
        else:
            dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
        dialog.accepted.connect(chosen)
        dialog.open()
