"""A tick box in the game's own look."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QCheckBox, QStyle, QStyleOptionButton

from bakersdozen.ui.common.theme import colours


class TickBox(QCheckBox):
    """Draws its own tick, which a style sheet could take only from an image file."""

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self.isChecked():
            option = QStyleOptionButton()
            self.initStyleOption(option)
            box = self.style().subElementRect(QStyle.SubElement.SE_CheckBoxIndicator, option, self)
            with QPainter(self) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.translate(QRectF(box).center())
                painter.scale(box.width() / 18, box.width() / 18)
                colour = QColor(colours().on_accent)
                painter.setPen(QPen(colour, 2, Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap))
                painter.drawPolyline([QPointF(-4, 0), QPointF(-1, 3), QPointF(4, -3)])
