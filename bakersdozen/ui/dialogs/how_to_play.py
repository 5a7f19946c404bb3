"""The rules, advice on how to win, and the controls."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QGridLayout, QWidget

from bakersdozen.coach.habits import WON_WITH_HABITS, WON_WITH_TIPS
from bakersdozen.engine.message import tr_noop
from bakersdozen.engine.rules import RuleSet
from bakersdozen.ui.common.locale_text import percent
from bakersdozen.ui.common.text import listed, tr
from bakersdozen.ui.common.widgets import label
from bakersdozen.ui.dialogs.base import Dialog, Role, scrolling_text
from bakersdozen.ui.dialogs.topics import Topic, habits, heading, lesson_page, rules_of, tips, traps
from bakersdozen.ui.window.actions import Actions, rank_keys

_BEST_PLACE = tr_noop("Send a card up, or else to a good column.")
_POINTER = {
    tr_noop("Drag", "a gesture"): tr_noop("Move a free card."),
    tr_noop("Click or tap"): tr_noop("Pick up a free card, then choose where it goes."),
    tr_noop("Double-click or double-tap"): _BEST_PLACE,
    tr_noop("Double-click a foundation"): tr_noop("Send up that suit as far as it goes."),
    tr_noop("Point at a card"): tr_noop("See the cards that it could move onto."),
    tr_noop("Point at a foundation"): tr_noop("See the card that it waits for."),
    tr_noop("Hold the right button, or touch and hold"): tr_noop("Peek at a covered card."),
}
_BY_RANK = tr_noop("Pick up a card by its rank, from Ace to King. Press again for another.")
_KEYS = {
    ("next_destination",): tr_noop("Jump to the next place that it can go."),
    ("press",): tr_noop("Pick it up or put it down. On a foundation, send up that suit."),
    ("left", "right", "up", "down"): tr_noop("Choose a card."),
    ("send",): _BEST_PLACE,
    ("cancel",): tr_noop("Put the card back."),
    ("undo", "redo"): tr_noop("Undo and redo, as far as you like."),
    ("auto_finish",): tr_noop("Send up every card that no other can need."),
    ("hint",): tr_noop("Get a hint. Press again to see the plan behind it."),
    ("verdict",): tr_noop("Can I win?"),
    ("why",): tr_noop("Why is it lost?"),
    ("menu",): tr_noop("Open the menu. Keyboard shortcuts lists every key."),
}


class HowToPlayDialog(Dialog):
    usual_size = 700, 740
    lesson_chosen = Signal()

    def __init__(self, parent: QWidget, rules: RuleSet, actions: Actions) -> None:
        super().__init__(parent, tr("How to play"))
        self.add_header(tr(rules.name))
        par = Topic(
            tr("Par", "as in golf: the moves in a short win"),
            tr("Par is the number of moves in a very good win. It can be beaten."),
        )
        #: {habits} and {tips} are percentages.
        measured = tr(
            "A computer player wins {habits} of Baker's Dozen deals with these habits, "
            "and no undo. With only the four tips, it wins {tips}.",
            habits=percent(WON_WITH_HABITS),
            tips=percent(WON_WITH_TIPS),
        )
        warning = tr("Most games are lost in one of these ways.")
        pages = {
            tr("Rules", "a tab"): lesson_page([*rules_of(rules), par]),
            tr("Habits", "a tab: what to do"): lesson_page(habits(rules), lead=measured),
            tr("Tips", "a tab: advice on how to win"): lesson_page(tips()),
            tr("Traps", "a tab: ways to lose"): lesson_page(traps(), lead=warning),
            tr("Controls", "a tab: the mouse and the keys"): _controls(actions),
        }
        self.tabs = self.add_tabs(pages)
        learn = tr("Learn in a minute")
        self.add_button(learn, lambda: self.accept_with(self.lesson_chosen), Role.ActionRole)


def _controls(actions: Actions) -> QWidget:
    page = QWidget()
    grid = QGridLayout(page)
    grid.setHorizontalSpacing(22)
    grid.setColumnStretch(0, 1)
    grid.setColumnStretch(1, 2)
    pointer = [(tr(how), text) for how, text in _POINTER.items()]
    keys = [(listed(rank_keys(actions.key)), _BY_RANK)]
    keys += [(listed(filter(None, map(actions.key, names))), text) for names, text in _KEYS.items()]
    for name, rows in ((tr("Mouse or touch"), pointer), (tr("Keyboard"), keys)):
        title = heading(name)
        title.setContentsMargins(0, 8, 0, 0)
        grid.addWidget(title, grid.rowCount(), 0, 1, 2)
        for how, text in (row for row in rows if row[0]):
            grid.addWidget(label(how, wrap=True, bold=True), grid.rowCount(), 0)
            grid.addWidget(label(tr(text), wrap=True), grid.rowCount() - 1, 1)
    grid.setRowStretch(grid.rowCount(), 1)
    return scrolling_text(page)
