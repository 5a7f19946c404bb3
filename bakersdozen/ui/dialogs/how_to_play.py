"""The rules, the tips and the controls."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QTabWidget, QWidget

from bakersdozen.engine.message import tr_noop
from bakersdozen.engine.rules import RuleSet
from bakersdozen.ui.common.text import listed, tr
from bakersdozen.ui.common.widgets import label
from bakersdozen.ui.dialogs.base import Dialog, scrolling_text
from bakersdozen.ui.dialogs.lessons import about_par, lesson_page, rules_of, tips
from bakersdozen.ui.window.actions import Actions

_BEST_PLACE = tr_noop("Send the card to its foundation, or else to the most sensible column.")
_POINTER = {
    tr_noop("Drag", "a gesture"): tr_noop("Move a free card."),
    tr_noop("Click or tap"): tr_noop("Pick up a free card, then choose where to put it down."),
    tr_noop("Double-click or double-tap"): _BEST_PLACE,
    tr_noop("Hold the right button, or touch and hold"): tr_noop(
        "Lift a covered card into full view."
    ),
}
_KEYS = {
    ("left", "right", "up", "down"): tr_noop("Move the cursor over the piles."),
    ("press",): tr_noop("Pick up a card or put it down, or play the hint."),
    ("next_destination",): tr_noop("Jump to the next place that the held card can go."),
    ("send",): _BEST_PLACE,
    ("undo", "redo"): tr_noop("Undo and redo, as far as you like."),
    ("auto_finish",): tr_noop("Auto-finish: send up every card that no other can need."),
    ("hint",): tr_noop("Hint: show a move that leads to a win."),
    ("verdict",): tr_noop("Ask whether the game can still be won. If not, you can rewind."),
    ("why",): tr_noop("Ask why the game is lost, and see the cards that are stuck."),
    ("daily",): tr_noop("Play today's deal, or go back to your other game."),
    ("cancel",): tr_noop("Put the card back, or leave a review or full screen."),
    ("new_deal", "pause", "full_screen"): tr_noop("New game, pause, and full screen."),
    ("menu",): tr_noop("Open the menu."),
}


class HowToPlayDialog(Dialog):
    def __init__(self, parent: QWidget, rules: RuleSet, actions: Actions) -> None:
        super().__init__(parent, tr("How to play"))
        self.tabs = QTabWidget()
        for title, page in (
            (tr(rules.name), lesson_page(rules_of(rules), {"": [about_par()]})),
            (tr("Tips", "a tab: advice on how to win"), lesson_page(tips())),
            (tr("Controls", "a tab: the mouse and the keys"), _controls(actions)),
        ):
            self.tabs.addTab(scrolling_text(page, title), title)
        self.body.addWidget(self.tabs)


def _controls(actions: Actions) -> QWidget:
    page = QWidget()
    grid = QGridLayout(page)
    grid.setVerticalSpacing(10)
    grid.setHorizontalSpacing(22)
    grid.setContentsMargins(4, 16, 10, 4)
    grid.setColumnStretch(0, 1)
    grid.setColumnStretch(1, 2)
    pointer = [(tr(how), text) for how, text in _POINTER.items()]
    keys = [(listed(filter(None, map(actions.key, names))), text) for names, text in _KEYS.items()]
    for heading, rows in ((tr("Mouse or touch"), pointer), (tr("Keyboard"), keys)):
        title = label(heading, "good", wrap=True, scale=1.1, bold=True)
        grid.addWidget(title, grid.rowCount(), 0, 1, 2)
        for how, text in rows:
            if how:
                row = grid.rowCount()
                cells = label(how, wrap=True, bold=True), label(tr(text), wrap=True)
                for column, cell in enumerate(cells):
                    cell.setAlignment(Qt.AlignmentFlag.AlignTop)
                    grid.addWidget(cell, row, column)
    grid.setRowStretch(grid.rowCount(), 1)
    return page
