"""Questions and warnings. All are plain text, and none blocks the event loop."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from PySide6 import QtWidgets  # It builds each class on first use, and a start shows no box.
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from bakersdozen.ui.common.text import tr


class Choice(NamedTuple):
    text: str
    then: Callable[[], object]


class Question(NamedTuple):
    headline: str
    detail: str
    yes: Choice
    #: A third way, besides yes and Cancel.
    instead: Choice | None = None
    #: Enter cancels, where it would otherwise say yes.
    careful: bool = False
    #: A control that belongs to the answer.
    option: QWidget | None = None
    #: What the Cancel button says, if not "Cancel".
    cancel: str = ""


def ask(parent: QWidget | None, question: Question) -> QtWidgets.QMessageBox:
    """Open the question. Rejecting the box withdraws it."""
    box = _box(parent, question.headline, question.detail)
    answers = {box.addButton(question.yes.text, box.ButtonRole.AcceptRole): question.yes}
    if instead := question.instead:
        answers[box.addButton(instead.text, box.ButtonRole.ActionRole)] = instead
    cancel = box.addButton(question.cancel or tr("Cancel"), box.ButtonRole.RejectRole)
    box.setEscapeButton(cancel)
    box.setDefaultButton(cancel if question.careful else next(iter(answers)))
    if question.option:
        _put_above_buttons(box, question.option)

    def finished() -> None:
        for button, answer in answers.items():
            if button is box.clickedButton():
                answer.then()

    box.finished.connect(finished)
    box.open()
    return box


def show_notice(parent: QWidget, headline: str, detail: str) -> None:
    box = _box(parent, headline, detail)
    box.setDefaultButton(box.addButton(tr("OK"), box.ButtonRole.AcceptRole))
    box.open()


def _box(parent: QWidget | None, headline: str, detail: str) -> QtWidgets.QMessageBox:
    box = QtWidgets.QMessageBox(parent)
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    box.setWindowTitle(tr("Baker's Dozen"))
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setText(headline)
    box.setInformativeText(detail)
    if isinstance(grid := box.layout(), QtWidgets.QGridLayout):  # A short headline would cramp it.
        grid.addItem(QtWidgets.QSpacerItem(22 * box.fontMetrics().height(), 0), 0, 0, 1, -1)
    return box


def _put_above_buttons(box: QtWidgets.QMessageBox, widget: QWidget) -> None:
    grid, buttons = box.layout(), box.findChild(QtWidgets.QDialogButtonBox)
    if isinstance(grid, QtWidgets.QGridLayout) and buttons:
        row = grid.rowCount()
        grid.removeWidget(buttons)
        grid.addWidget(widget, row, 1, 1, -1)
        grid.addWidget(buttons, row + 1, 0, 1, -1)
