"""Runs long work a slice at a time between events, and shows its progress if it lasts."""

import time
from collections.abc import Callable
from typing import Generic, TypeVar

from PySide6.QtCore import QObject, Qt, QTimer
from PySide6.QtWidgets import QApplication, QProgressDialog, QWidget

from bakersdozen.engine.errors import BadInput
from bakersdozen.storage.work import Work
from bakersdozen.ui.common.text import tr
from bakersdozen.ui.common.widgets import label

T = TypeVar("T")
_SLICE = 0.006
_SHOW_AFTER = 0.3
_STEPS = 1000


class BackgroundWork(QObject, Generic[T]):
    """Runs the work. ``failed`` gets None if the player cancels."""

    def __init__(
        self,
        parent: QWidget,
        text: str,
        work: Work[T],
        done: Callable[[T], object],
        failed: Callable[[OSError | BadInput | None], object],
        modal: bool = True,
    ) -> None:
        super().__init__(parent)
        self._parent, self._text, self._modal = parent, text, modal
        self._work, self._done, self._failed = work, done, failed
        self._began = time.monotonic()
        self._dialog: QProgressDialog | None = None
        self._timer = QTimer(self)
        self._timer.timeout.connect(self._work_a_slice)
        self._timer.start(0)

    def cancel(self) -> None:
        if self._timer.isActive():
            self._stop()
            self._failed(None)

    def _work_a_slice(self) -> None:
        until = time.monotonic() + _SLICE
        try:
            fraction = next(self._work)
            while time.monotonic() < until:
                fraction = next(self._work)
        except StopIteration as end:
            self._stop()
            self._done(end.value)
        except (OSError, BadInput) as error:
            self._stop()
            self._failed(error)
        except BaseException:
            self._stop()  # Or the next slice would take the dead work for finished.
            raise
        else:
            if time.monotonic() - self._began > _SHOW_AFTER:
                self._show(fraction)

    def _show(self, fraction: float) -> None:
        if self._dialog is None:
            self._dialog = dialog = _dialog(self._text, self._parent)
            if self._modal:
                dialog.setWindowModality(Qt.WindowModality.WindowModal)
                dialog.canceled.connect(self.cancel)
            else:
                dialog.setCancelButtonText("")
                dialog.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating)
            dialog.show()
        if self._dialog.isVisible():
            self._dialog.setValue(round(fraction * _STEPS))

    def _stop(self) -> None:
        self._timer.stop()
        self._work.close()
        if self._dialog:
            self._dialog.reset()
            self._dialog.deleteLater()
        self.deleteLater()


def run_before_window(text: str, work: Work[None]) -> None:
    """Do all of the work now, and show its progress if it lasts."""
    began, dialog = time.monotonic(), None
    for fraction in work:
        if dialog is None and time.monotonic() - began > _SHOW_AFTER:
            dialog = _dialog(text, None)
            dialog.setCancelButtonText("")
            dialog.show()
        if dialog:
            dialog.setValue(max(dialog.value(), round(fraction * _STEPS)))
            QApplication.processEvents()
    if dialog:
        dialog.hide()


def _dialog(text: str, parent: QWidget | None) -> QProgressDialog:
    dialog = QProgressDialog("", tr("Cancel"), 0, _STEPS, parent)
    dialog.setWindowTitle(tr("Baker's Dozen"))
    dialog.setLabel(label(text))
    dialog.setAutoReset(False)
    return dialog
