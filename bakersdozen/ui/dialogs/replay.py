"""Asks for a deal number, or the date of a daily deal."""

import re
from datetime import date

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLineEdit, QWidget

from bakersdozen.engine.deal import parse_deal_number
from bakersdozen.engine.errors import BadInput
from bakersdozen.engine.rules import RuleSet
from bakersdozen.play.daily import check_is_out, parse_day
from bakersdozen.ui.common.text import explain, tr
from bakersdozen.ui.common.widgets import announce, label
from bakersdozen.ui.dialogs.base import Dialog, Role


class ReplayDialog(Dialog):
    number_chosen = Signal(object)
    day_chosen = Signal(object)

    def __init__(self, parent: QWidget, rules: RuleSet, number: int | None, today: date) -> None:
        super().__init__(parent, tr("Replay a deal"), cancels=True)
        self._today = today
        self.entry = QLineEdit(str(number or ""))
        self.entry.setAccessibleName(tr("Deal number or date"))
        self.entry.selectAll()
        self.problem = label(look="bad", wrap=True)
        self.problem.setMinimumHeight(2 * self.fontMetrics().lineSpacing())
        self.entry.textEdited.connect(self.problem.clear)
        prompt = tr(
            "Type a deal number of {rules}, or a date such as {day} for that day's daily deal.",
            rules=tr(rules.name),
            day=today.isoformat(),
        )
        for widget in (label(prompt, wrap=True), self.entry, self.problem):
            self.body.addWidget(widget)
        self.add_button(tr("Play", "to play a game"), self._play, Role.AcceptRole)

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
            self.accept()
            signal.emit(choice)
