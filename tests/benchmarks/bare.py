"""The floor that the game is measured against: a PySide6 window with 52 pixmaps, and no more."""

import sys

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter, QPixmap
from PySide6.QtWidgets import QApplication, QGraphicsScene, QGraphicsView, QWidget


class Bare(QGraphicsView):
    def __init__(self):
        super().__init__()
        self.setViewport(QWidget())  # As the game does: to wrap Qt's own is slow.
        self.setScene(QGraphicsScene(self))
        self.setBackgroundBrush(Qt.GlobalColor.darkGreen)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.cards = [self.scene().addPixmap(QPixmap()) for _ in range(52)]
        self.on_first_paint = None
        self.resize(1280, 800)
        self.lay_out()

    def drawBackground(self, painter, rect):
        """An event filter could tell of the paint too, but would load every kind of event."""
        if tell := self.on_first_paint:
            self.on_first_paint = None
            tell()
        super().drawBackground(painter, rect)

    def lay_out(self):
        """Cards of about the game's size, in two rows of columns."""
        width = self.height() * 0.16
        self.setSceneRect(0, 0, self.width(), self.height())
        for number, item in enumerate(self.cards):
            pixmap = QPixmap(round(width), round(width * 1.36))
            pixmap.fill(Qt.GlobalColor.transparent)
            with QPainter(pixmap) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.setBrush(Qt.GlobalColor.white)
                painter.drawRoundedRect(pixmap.rect(), 8, 8)
            item.setPixmap(pixmap)
            row, column = divmod(number // 4, 7)
            item.setPos(round(column * width * 1.2), round((row * 3 + number % 4 * 0.3) * width))


def main():
    application = QApplication(sys.argv[:1])
    window = Bare()
    window.show()
    return application.exec()
