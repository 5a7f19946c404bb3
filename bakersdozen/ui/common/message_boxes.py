"""Questions and warnings. All are plain text, and none blocks the event loop."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMessageBox, QWidget

from bakersdozen.ui.common.text import tr


def ask(
    parent: QWidget,
    question: str,
    detail: str,
    yes: str,
    then: Callable[[], object],
    careful: bool = False,
) -> None:
    """Enter says yes, unless ``careful``. It replaces any open question, which may be stale."""
    for earlier in parent.findChildren(QMessageBox, "question"):
        earlier.reject()
    box = _box(parent, question, detail)
    box.setObjectName("question")
    accept = box.addButton(yes, QMessageBox.ButtonRole.AcceptRole)
    cancel = box.addButton(tr("Cancel"), QMessageBox.ButtonRole.RejectRole)
    box.setEscapeButton(cancel)
    box.setDefaultButton(cancel if careful else accept)
    box.accepted.connect(lambda: then())
    box.open()


def tell(parent: QWidget, headline: str, detail: str) -> None:
    box = _box(parent, headline, detail)
    box.setDefaultButton(box.addButton(tr("OK"), QMessageBox.ButtonRole.AcceptRole))
    box.open()


def _box(parent: QWidget, headline: str, detail: str) -> QMessageBox:
    box = QMessageBox(parent)
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    box.setWindowTitle(tr("Baker's Dozen"))
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setText(headline)
    box.setInformativeText(detail)
    box.setStyleSheet("#qt_msgbox_label { font-weight: 600; min-width: 22em; }")
    return box
