"""A tick box in the game's own look."""

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QCheckBox

from bakersdozen.ui.common.theme import colours, scaled


class TickBox(QCheckBox):
    """Draws its own tick, which a style sheet could take only from an image file."""

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self.isChecked():
            side = 2 * scaled(8) + 2  # As the style sheet has the box, with its border.
            with QPainter(self) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.translate(side / 2, self.height() // 2)
                painter.scale(side / 18, side / 18)
                colour = QColor(colours().on_accent)
                painter.setPen(QPen(colour, 2, Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap))
                painter.drawPolyline([QPointF(-4, 0), QPointF(-1, 3), QPointF(4, -3)])
