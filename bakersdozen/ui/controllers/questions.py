"""Questions about a game. One that the game has outrun is withdrawn, so a yes is always meant."""

from collections.abc import Callable

from PySide6 import QtWidgets
from PySide6.QtCore import QObject

from bakersdozen.state.current_game import CurrentGame
from bakersdozen.ui.common.message_boxes import Question, ask


class Questions(QObject):
    def __init__(self, window: QtWidgets.QWidget, current: CurrentGame) -> None:
        super().__init__(window)
        self._window = window
        self._open: QtWidgets.QMessageBox | None = None
        current.changed.connect(self._withdraw)
        current.ended.connect(self._withdraw)

    def ask(self, question: Question, closed: Callable[[], object] = lambda: None) -> None:
        def finished() -> None:
            if self._open is box:
                self._open = None
            closed()

        self._withdraw()
        self._open = box = ask(self._window, question)
        box.finished.connect(finished)

    def _withdraw(self) -> None:
        if self._open and self._open.clickedButton() is None:
            self._open.reject()
