"""Explains the rules in force, and offers the others."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from bakersdozen.engine.rules import RULE_SETS, RuleSet
from bakersdozen.ui.common.text import sentences, tr
from bakersdozen.ui.dialogs.base import Dialog, Role
from bakersdozen.ui.dialogs.topics import lesson_page, rules_of

_ALL = list(RULE_SETS.values())


class RuleSetDialog(Dialog):
    usual_size = 700, 740
    chosen = Signal(object)

    def __init__(self, parent: QWidget, in_force: RuleSet) -> None:
        super().__init__(parent, tr("Rule set"))
        playing = tr("You are playing {rules}.", rules=in_force.name)
        self.add_header(sentences(playing, tr("Each rule set has its own statistics.")))
        self.tabs = self.add_tabs({tr(each.name): lesson_page(rules_of(each)) for each in _ALL})
        self._play = self.add_button("", self._choose, Role.AcceptRole)
        self.tabs.setCurrentIndex(_ALL.index(in_force))
        self.tabs.currentChanged.connect(self._name_button)
        self._name_button()

    def _name_button(self) -> None:
        self._play.setText(tr("New game of {rules}", rules=_ALL[self.tabs.currentIndex()].name))

    def _choose(self) -> None:
        self.accept_with(self.chosen, _ALL[self.tabs.currentIndex()])
