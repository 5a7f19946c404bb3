"""Questions about a game. One that the game has outrun is withdrawn, so a yes is always meant."""

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QMessageBox, QWidget

from bakersdozen.state.current_game import CurrentGame
from bakersdozen.ui.common.message_boxes import Question, ask


class Questions(QObject):
    def __init__(self, window: QWidget, current: CurrentGame) -> None:
        super().__init__(window)
        self._window = window
        self._open: QMessageBox | None = None
        current.changed.connect(self._withdraw)
        current.ended.connect(self._withdraw)

    def ask(self, question: Question) -> QMessageBox:
        self._withdraw()
        self._open = box = ask(self._window, question)
        box.finished.connect(lambda: self._forget(box))
        return box

    def _forget(self, box: QMessageBox) -> None:
        if self._open is box:
            self._open = None

    def _withdraw(self) -> None:
        if self._open and self._open.clickedButton() is None:
            self._open.reject()
