"""The table's widget alone, with no game behind it: each move that it asks for is shown."""

from PySide6.QtCore import QEvent, QPoint, QRectF
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from bakersdozen.engine.deal import deal
from bakersdozen.engine.notation import find_card
from bakersdozen.ui.table.accessible import expose, follow
from bakersdozen.ui.table.art.drawn import DrawnDeck
from bakersdozen.ui.table.table_input import TableInput
from bakersdozen.ui.table.table_view import TableView
from tests.player import wait_until


def cards(text):
    return tuple(map(find_card, text.split()))


class BareTable:
    """It opens on deal 1."""

    def __init__(self):
        self.view = TableView(deal(1), DrawnDeck("classic"))
        self.input = TableInput(self.view)
        expose(self.view)
        follow(self.input)
        self.scene, self.selection = self.view.table, self.input.selection
        self.viewport = self.view.viewport()
        self.played, self.refusals = [], []
        self.selection.move_requested.connect(self._play)
        self.selection.refused.connect(self.refusals.append)
        self.scene.motion.pace = 0
        self.view.resize(1280, 720)
        self.view.show()
        QApplication.processEvents()

    def close(self):
        self.view.close()
        self.view.deleteLater()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    def marked(self, mark):
        return {str(card) for card, item in self.scene.cards.items() if mark in item.marks}

    def strip(self, card):
        """The part of a card that shows even when it is covered."""
        card = find_card(str(card))
        position = self.scene.position
        pile = position.pile_of(card)
        step = self.scene.layout.step(pile, len(position.cards(pile))) or 20
        return QRectF(*self.scene.box(card)._replace(height=step)).toRect()

    def point(self, card):
        return self.strip(card).center()

    def middle(self, card):
        return QPoint(*map(round, self.scene.box(find_card(str(card))).centre))

    def hover(self, point):
        """By way of a corner, since Qt drops a move to where the last test left the mouse."""
        QTest.mouseMove(self.viewport, QPoint(1, 1))
        QTest.mouseMove(self.viewport, point)

    def picture(self):
        wait_until(lambda: self.scene.is_settled)
        return self.viewport.grab().toImage()

    def _play(self, move):
        self.played.append(str(move))
        self.scene.show(self.scene.position.play(move))
