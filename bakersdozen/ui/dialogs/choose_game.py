"""Asks for a deal number or the date of a daily deal, and offers the other ways in and out."""

import re
from collections.abc import Mapping, Sequence
from datetime import date
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QBoxLayout, QLineEdit, QWidget

from bakersdozen.engine.deal import parse_deal_number
from bakersdozen.engine.errors import BadInput
from bakersdozen.engine.rules import RuleSet
from bakersdozen.play.daily import check_is_out, parse_day
from bakersdozen.ui.common.text import explain, tr
from bakersdozen.ui.common.widgets import across, announce, down, label, push_button
from bakersdozen.ui.dialogs.base import Dialog, across_if_room


class ReplayDialog(Dialog):
    usual_size = 520, 0
    number_chosen = Signal(object)
    day_chosen = Signal(object)

    def __init__(
        self,
        parent: QWidget,
        rules: RuleSet,
        number: int | None,
        today: date,
        actions: Mapping[str, Sequence[QAction]],
    ) -> None:
        """The ``actions`` are in groups, by title. Each has a button, which closes the dialog."""
        super().__init__(parent, tr("Choose a game"), cancels=True)
        self.add_header(tr(rules.name))
        self._today = today
        self.entry = QLineEdit(str(number or ""))
        self.entry.setAccessibleName(tr("Deal number or date"))
        self.entry.selectAll()
        self.problem = label(look="bad", wrap=True)
        self.entry.textEdited.connect(self.problem.clear)
        prompt = tr(
            "Type a deal's number, or a date such as {day}.",
            day=today.isoformat(),
        )
        play = push_button(tr("Play", "to play a game"), self._play)
        play.setDefault(True)
        row = across(8)
        row.addWidget(self.entry)
        row.addWidget(play)
        self.body.addWidget(label(prompt, wrap=True))
        self.body.addLayout(row)
        self.body.addWidget(self.problem)
        self.body.addLayout(columns := across_if_room(16))
        for title, group in actions.items():
            columns.addLayout(self._group(title, group), 1)

    def _group(self, title: str, actions: Sequence[QAction]) -> QBoxLayout:
        column = down(6)
        column.addWidget(label(title, bold=True))
        for action in actions:
            button = push_button(action.text(), partial(self._leave_for, action))
            button.setToolTip(action.shortcut().toString(QKeySequence.SequenceFormat.NativeText))
            button.setEnabled(action.isEnabled())
            button.setAutoDefault(True)
            column.addWidget(button)
        column.addStretch()
        return column

    def _leave_for(self, action: QAction) -> None:
        self.reject()
        action.trigger()

    def _play(self) -> None:
        text = self.entry.text()
        choice: date | int
        try:
            if re.search(r"\d[-/]\d", text):
                signal, choice = self.day_chosen, check_is_out(parse_day(text), self._today)
            else:
                signal, choice = self.number_chosen, parse_deal_number(text)
        except BadInput as error:
            self.problem.setText(explain(error))
            announce(self, self.problem.text())
            self.entry.setFocus()
        else:
            self.accept_with(signal, choice)
