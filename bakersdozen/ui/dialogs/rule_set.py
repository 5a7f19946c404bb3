"""Explains the rules in force, and offers the others."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QTabWidget, QWidget

from bakersdozen.engine.rules import RULE_SETS, RuleSet
from bakersdozen.ui.common.text import sentences, tr
from bakersdozen.ui.dialogs.base import Dialog, Role, scrolling_text
from bakersdozen.ui.dialogs.lessons import lesson_page, rules_of


class RuleSetDialog(Dialog):
    chosen = Signal(object)

    def __init__(self, parent: QWidget, in_force: RuleSet) -> None:
        super().__init__(parent, tr("Rule set"))
        self._all = list(RULE_SETS.values())
        self.tabs = QTabWidget()
        for rules in self._all:
            name = tr(rules.name)
            self.tabs.addTab(scrolling_text(lesson_page(rules_of(rules)), name), name)
        playing = tr("You are playing {rules}.", rules=tr(in_force.name))
        self.add_header(sentences(playing, tr("Each rule set has its own statistics.")))
        self.body.addWidget(self.tabs)
        self._play = self.add_button("", self._choose, Role.AcceptRole)
        self.tabs.setCurrentIndex(self._all.index(in_force))
        self.tabs.currentChanged.connect(self._name_button)
        self._name_button()

    def _shown(self) -> RuleSet:
        return self._all[self.tabs.currentIndex()]

    def _name_button(self) -> None:
        self._play.setText(tr("New game of {rules}", rules=tr(self._shown().name)))

    def _choose(self) -> None:
        self.accept()
        self.chosen.emit(self._shown())
