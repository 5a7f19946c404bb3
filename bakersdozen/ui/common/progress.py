"""Waits for long work without blocking the window, and shows that it goes on if it lasts."""

import time
from collections.abc import Callable
from typing import Generic, TypeVar

from PySide6.QtCore import QObject, Qt, QTimer
from PySide6.QtWidgets import QProgressDialog, QWidget

from bakersdozen.engine.errors import BadInput
from bakersdozen.storage.task import Task
from bakersdozen.storage.trouble import InDoubt
from bakersdozen.ui.common.text import tr
from bakersdozen.ui.common.widgets import label

T = TypeVar("T")
Refusal = OSError | BadInput | InDoubt
_LOOK_EVERY_MS = 10
_SHOW_AFTER_SECONDS = 0.3


class BackgroundWork(QObject, Generic[T]):
    """Gives a task's result to ``done``, or its refusal to ``failed``. A cancel calls neither."""

    def __init__(
        self,
        parent: QWidget,
        text: str,
        task: Task[T],
        done: Callable[[T], object],
        failed: Callable[[Refusal], object],
        can_cancel: bool = True,
    ) -> None:
        super().__init__(parent)
        self._task, self._done, self._failed = task, done, failed
        self._began = time.monotonic()
        self._dialog = busy_dialog(text, parent, can_cancel)
        if can_cancel:
            self._dialog.canceled.connect(lambda: task.cancel())
        self.destroyed.connect(lambda: task.cancel())
        self._timer = QTimer(self)
        self._timer.timeout.connect(self._look)
        self._timer.start(_LOOK_EVERY_MS)

    def _look(self) -> None:
        if self._task.is_pending and not self._task.is_done:
            if time.monotonic() - self._began > _SHOW_AFTER_SECONDS:
                self._dialog.show()
            return
        self._timer.stop()
        self._dialog.hide()
        self._dialog.deleteLater()
        self.deleteLater()
        if self._task.is_pending:
            try:
                answer = self._task.result()
            except (OSError, BadInput, InDoubt) as error:
                self._failed(error)
            else:
                self._done(answer)


def busy_dialog(text: str, parent: QWidget | None, can_cancel: bool) -> QProgressDialog:
    """Return a hidden dialog with a bar that moves to and fro."""
    dialog = QProgressDialog("", tr("Cancel"), 0, 0, parent)
    dialog.reset()  # Otherwise it shows itself after four seconds.
    dialog.setWindowTitle(tr("Baker's Dozen"))
    dialog.setWindowModality(Qt.WindowModality.WindowModal)
    dialog.setLabel(label(text))
    if not can_cancel:
        dialog.setCancelButton(None)
    return dialog
