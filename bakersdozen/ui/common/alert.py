"""An error from the command line, for a player who has no terminal to read it in."""

from contextlib import suppress

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QMessageBox

from bakersdozen import APP_ID
from bakersdozen.desktop.application import start_qt
from bakersdozen.desktop.languages import use_language
from bakersdozen.engine.errors import BadInput
from bakersdozen.storage.files import Folders
from bakersdozen.storage.settings import Settings
from bakersdozen.ui.common.text import explain, tr


def alert(error: BadInput) -> None:
    application = QApplication.instance() or start_qt(QApplication, ["bakersdozen"])
    QApplication.setDesktopFileName(APP_ID)
    settings = Settings(Folders.of_user().settings)
    with suppress(Exception):  # Whatever is wrong with the settings, the error must be shown.
        settings.load()
    use_language(application, settings.preferences.language)
    box = QMessageBox(QMessageBox.Icon.Warning, tr("Baker's Dozen"), explain(error))
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.exec()
