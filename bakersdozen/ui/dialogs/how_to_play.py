"""The rules, the tips and the controls."""

from PySide6.QtWidgets import QFormLayout, QTabWidget, QWidget

from bakersdozen.engine.message import tr_noop
from bakersdozen.engine.rules import RuleSet
from bakersdozen.ui.common.text import tr
from bakersdozen.ui.common.widgets import label
from bakersdozen.ui.dialogs.base import Dialog, scrolling
from bakersdozen.ui.dialogs.lessons import lesson_page, rules_of, tips
from bakersdozen.ui.window.actions import Actions

_MOUSE = {
    tr_noop("Drag", "a gesture"): tr_noop("Move a top card."),
    tr_noop("Click, then click"): tr_noop("Pick up a card, see where it can go, and put it down."),
    tr_noop("Double-click"): tr_noop("Bank a card, or move it to the most sensible column."),
    tr_noop("Hold the right button"): tr_noop("Lift a covered card into full view."),
}
_KEYS = {
    ("left", "right", "up", "down"): tr_noop("Move the cursor over the piles."),
    ("press",): tr_noop("Pick up a card or put it down, or play the hint."),
    ("next_destination",): tr_noop("Jump to the next place that the held card can go."),
    ("send",): tr_noop("Bank the card, or move it to the most sensible column."),
    ("undo", "redo"): tr_noop("Undo and redo, as far as you like."),
    ("auto_finish",): tr_noop("Auto-finish: bank every card that no other can need."),
    ("hint",): tr_noop("Hint: the next move of a winning line."),
    ("verdict",): tr_noop("Ask whether the game can still be won. If not, you can rewind."),
    ("cancel",): tr_noop("Put the card back, or leave a review or full screen."),
    ("new_deal", "pause", "full_screen"): tr_noop("New game, pause, and full screen."),
    ("menu",): tr_noop("Open the menu."),
}


class HowToPlayDialog(Dialog):
    def __init__(self, parent: QWidget, rules: RuleSet, actions: Actions) -> None:
        super().__init__(parent, tr("How to play"))
        self.tabs = QTabWidget()
        for title, page in (
            (tr(rules.name), lesson_page(rules_of(rules))),
            (tr("Tips", "a tab: advice on how to win"), lesson_page(tips())),
            (tr("Controls", "a tab: the mouse and the keys"), _controls(actions)),
        ):
            self.tabs.addTab(scrolling(page, title), title)
        self.body.addWidget(self.tabs)


def _controls(actions: Actions) -> QWidget:
    page = QWidget()
    form = QFormLayout(page, verticalSpacing=13, horizontalSpacing=22)
    form.setContentsMargins(4, 16, 10, 0)
    keys = [
        (", ".join(filter(None, map(actions.key, names))), text) for names, text in _KEYS.items()
    ]
    for how, text in [(tr(how), text) for how, text in _MOUSE.items()] + keys:
        if how:
            form.addRow(label(how, bold=True), label(tr(text), wrap=True))
    return page
