"""The rules, the tips and the controls."""

from PySide6.QtWidgets import QFormLayout, QTabWidget, QWidget

from bakersdozen.engine.rules import RuleSet
from bakersdozen.ui.actions import Actions
from bakersdozen.ui.dialogs.base import Dialog, scrolling
from bakersdozen.ui.dialogs.lessons import lesson_page, rules_of, tips
from bakersdozen.ui.text import later, tr
from bakersdozen.ui.widgets import label

_MOUSE = {
    later("Drag"): later("Move a top card."),
    later("Click, then click"): later("Pick up a card, see where it can go, and put it down."),
    later("Double-click"): later("Bank a card, or move it to the most sensible column."),
    later("Hold the right button"): later("Lift a covered card into full view."),
}
_KEYS = {
    ("left", "right", "up", "down"): later("Move the cursor over the piles."),
    ("press",): later("Pick up a card or put it down, or play the hint."),
    ("next_destination",): later("Jump to the next place that the held card can go."),
    ("send",): later("Bank the card, or move it to the most sensible column."),
    ("undo", "redo"): later("Undo and redo, as far as you like."),
    ("auto_finish",): later("Auto-finish: bank every card that no other can need."),
    ("hint",): later("Hint: the next move of a winning line."),
    ("verdict",): later("Ask whether the game can still be won. If not, you can rewind."),
    ("cancel",): later("Put the card back, or leave a review or full screen."),
    ("new_deal", "pause", "full_screen"): later("New game, pause, and full screen."),
    ("menu",): later("Open the menu."),
}


class HowToPlayDialog(Dialog):
    def __init__(self, parent: QWidget, rules: RuleSet, actions: Actions) -> None:
        super().__init__(parent, tr("How to play"))
        self.tabs = QTabWidget()
        for title, page in (
            (tr(rules.name), lesson_page(rules_of(rules))),
            (tr("Tips"), lesson_page(tips())),
            (tr("Controls"), _controls(actions)),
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
