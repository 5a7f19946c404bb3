"""tests/e2e/test_screen_reader.py listens for real. This part runs on every system."""

from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QAccessibleWidget

from bakersdozen.engine.deal import deal
from bakersdozen.ui.table.accessible import expose
from bakersdozen.ui.table.art.drawn import DrawnDeck
from bakersdozen.ui.table.table_view import TableView


def test_the_cards_are_seen_even_if_qt_described_the_view_first(qtbot):
    qtbot.addWidget(view := TableView(deal(1), DrawnDeck("classic")))
    # An earlier test may have installed the game's factory, so this puts Qt's own in its place.
    first = QAccessible.queryAccessibleInterface(view)
    QAccessible.deleteAccessibleInterface(QAccessible.uniqueId(first))
    QAccessible.registerAccessibleInterface(plain := QAccessibleWidget(view))
    assert QAccessible.queryAccessibleInterface(view) is plain
    expose(view)
    assert QAccessible.queryAccessibleInterface(view).childCount() == 13 + 4
