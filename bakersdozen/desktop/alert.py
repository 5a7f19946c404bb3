"""An error from the command line, for a player who has no terminal to read it in."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QMessageBox

from bakersdozen import APP_ID
from bakersdozen.desktop.startup import start_qt


def alert(message: str) -> None:
    if QApplication.instance() is None:
        start_qt(QApplication, ["bakersdozen"]).setDesktopFileName(APP_ID)
    box = QMessageBox(QMessageBox.Icon.Warning, "Baker's Dozen", message)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.exec()
