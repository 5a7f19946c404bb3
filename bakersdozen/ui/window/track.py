"""The slider along a game, which shows where it went wrong and where it spent extra moves."""

from itertools import groupby

from PySide6.QtCore import QPointF, QRectF, QSignalBlocker, Qt
from PySide6.QtGui import QBrush, QColor, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QSlider

from bakersdozen.solver.verdict import Verdict
from bakersdozen.state.view import Timeline
from bakersdozen.ui.common.text import tr
from bakersdozen.ui.common.theme import colours
from bakersdozen.ui.common.widgets import scaled_font

_INSET, _FLAG = 12, 10
#: Shares of the height: where the band's middle lies, and how thick it is.
_MIDDLE, _THICKNESS = 0.68, 0.2


class Track(QSlider):
    """The band is solid while the game can be won, and striped once it is lost. Above it stand a
    flag for each losing move, and each costly move's cost."""

    def __init__(self) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self.timeline = Timeline((), 0)
        self.setAccessibleName(tr("Move", "the number of a move in a game"))
        self.setToolTip(tr("Green: you could still win. Red: the game was lost. +2: extra moves."))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def show_timeline(self, timeline: Timeline) -> None:
        """Signals nothing, though the value may change."""
        self.timeline = timeline
        with QSignalBlocker(self):
            self.setMaximum(len(timeline.verdicts) - 1)
            self.setValue(timeline.move)
        self.update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        x = event.position().x()
        marked = [*self.timeline.flags, *dict(self.timeline.costs)]
        near = [move for move in marked if abs(self._x(move) - x) < _INSET]
        if near and event.position().y() < self.height() / 2:
            self.setValue(min(near, key=lambda move: abs(self._x(move) - x)))
        else:
            self.setValue(round((x - _INSET) / max(self.width() - 2 * _INSET, 1) * self.maximum()))

    mouseMoveEvent = mousePressEvent

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, middle, half = colours(), self.height() * _MIDDLE, self.height() * _THICKNESS / 2
        looks = {
            Verdict.WINNABLE: (theme.accent, Qt.BrushStyle.NoBrush),
            Verdict.LOST: (theme.bad, Qt.BrushStyle.BDiagPattern),
            Verdict.UNKNOWN: (theme.unsure, Qt.BrushStyle.Dense7Pattern),
        }
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            first = 0
            for verdict, run in groupby(self.timeline.verdicts):
                end = first + len(list(run))
                left, right = self._x(first - 0.5), self._x(end - 0.5)
                band = QRectF(left, middle - half, right - left, 2 * half)
                painter.fillRect(band, QColor(looks[verdict][0]))
                painter.fillRect(band, QBrush(QColor(theme.window), looks[verdict][1]))
                first = end
            self._paint_costs(painter, middle - half)
            for x in map(self._x, self.timeline.flags):
                painter.setPen(QPen(QColor(theme.bad), 2))
                painter.setBrush(QColor(theme.bad))
                painter.drawLine(QPointF(x, 2), QPointF(x, middle))
                painter.drawPolygon([QPointF(x, 2), QPointF(x + _FLAG, 6), QPointF(x, 10)])
            painter.setPen(QPen(QColor(theme.text), 3 if self.hasFocus() else 1.5))
            painter.setBrush(QColor(theme.panel))
            painter.drawEllipse(QPointF(self._x(self.value()), middle), 1.9 * half, 1.9 * half)

    def _paint_costs(self, painter: QPainter, top: float) -> None:
        """Each as a figure over a tick. Figures make way for flags and others, or are added up."""
        painter.setFont(scaled_font(self, 0.9))
        painter.setPen(QPen(QColor(colours().text), 1.5))
        width = painter.fontMetrics().horizontalAdvance("+8 ")
        figures: list[tuple[float, int]] = []
        for move, cost in self.timeline.costs:
            x = self._x(move)
            painter.drawLine(QPointF(x, top - 3), QPointF(x, top))
            place = max(x, figures[-1][0] + width) if figures else x
            is_crowded = place > x + width
            for flag in map(self._x, self.timeline.flags):
                if flag - width / 2 < place < flag + _FLAG + width / 2:
                    place = flag + _FLAG + width / 2
            if is_crowded:
                figures[-1] = figures[-1][0], figures[-1][1] + cost
            else:
                figures.append((place, cost))
        for x, cost in figures:
            box = QRectF(x - width, 0, 2 * width, top - 3)
            painter.drawText(box, Qt.AlignmentFlag.AlignCenter, f"+{cost}")

    def _x(self, move: float) -> float:
        along = min(max(move / self.maximum(), 0), 1) if self.maximum() else move + 0.5
        return _INSET + along * (self.width() - 2 * _INSET)
