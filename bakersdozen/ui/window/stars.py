"""The stars of a win, which come out one by one in the middle of the table."""

import math

from PySide6.QtCore import QEasingCurve, QPointF, QRect, Qt, QVariantAnimation
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from bakersdozen.state.view import Stars
from bakersdozen.ui.common.text import tr
from bakersdozen.ui.table.table_view import TableView

_GOLD = QColor("#ffc93c")
_STAR_MS = 380
_POP = QEasingCurve(QEasingCurve.Type.OutBack)


class StarsOverlay(QWidget):
    def __init__(self, table: TableView) -> None:
        super().__init__(table)
        self._table = table
        self.stars: Stars | None = None
        #: Counts the stars that have come out, with the fraction of the one that is coming.
        self._coming = QVariantAnimation(self, startValue=0.0)
        self._coming.valueChanged.connect(lambda: self.update())
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hide()
        table.table.sceneRectChanged.connect(self._place, Qt.ConnectionType.QueuedConnection)

    def show_stars(self, stars: Stars | None, pace: float) -> None:
        if stars == self.stars:
            return
        self.stars = stars
        self._coming.stop()
        self.setVisible(stars is not None)
        if stars:
            self._place()
            self.setAccessibleName(tr("%n star(s)", "", stars.earned))
            self._coming.setEndValue(float(stars.earned))
            self._coming.setDuration(round(_STAR_MS * pace * stars.earned))
            self._coming.start()
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.stars:
            return
        earned, out_of = self.stars
        come = self._coming.currentValue() if self._coming.duration() else earned
        unit = self.height() / 2.5
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for star in range(out_of):
                aside = star - (out_of - 1) / 2
                centre = QPointF(self.width() / 2 + 1.85 * aside * unit, 1.3 * unit)
                centre += QPointF(0, 0.25 * abs(aside) * unit)
                radius = (1.1 - 0.32 * abs(aside)) * unit
                painter.setPen(QPen(QColor(255, 255, 255, 70), 2))
                painter.setBrush(QColor(0, 0, 0, 70))
                painter.drawPolygon(_corners(centre, radius * 0.96))
                if come > star:
                    _paint_star(
                        painter, centre, radius * _POP.valueForProgress(min(come - star, 1))
                    )

    def _place(self) -> None:
        field = self._table.table.layout.stage
        height = round(min(field.height * 0.3, field.width * 0.2))
        box = QRect(0, 0, round(2.3 * height), height)
        box.moveCenter(QPointF(*field.centre).toPoint())
        self.setGeometry(box)


def _corners(centre: QPointF, radius: float) -> list[QPointF]:
    turns = [math.tau * corner / 10 for corner in range(10)]
    return [
        centre + QPointF(math.sin(turn), -math.cos(turn)) * radius * (0.46 if number % 2 else 1)
        for number, turn in enumerate(turns)
    ]


def _paint_star(painter: QPainter, centre: QPointF, radius: float) -> None:
    """Paint five points, each with a lit and a shaded face."""
    corners = _corners(centre, radius)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(_GOLD)
    painter.drawPolygon(corners)
    painter.setBrush(_GOLD.darker(122))
    for tip in range(0, 10, 2):
        painter.drawPolygon([centre, corners[tip], corners[tip + 1]])
