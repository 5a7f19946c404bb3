"""The pictures of progress. They paint no words: labels beside them do that."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QProgressBar, QWidget

from bakersdozen.ui.common.locale_text import number
from bakersdozen.ui.common.theme import colours, scaled

_MOST_POINTS = 120


def bar(share: float = 0, look: str = "bar") -> QProgressBar:
    """A bar that is filled to this share of its length. ``look`` may be ``quiet_bar``."""
    widget = QProgressBar(value=round(100 * share), textVisible=False)
    widget.setObjectName(look)
    widget.setMinimumWidth(30)
    widget.setFixedHeight(scaled(8))
    return widget


class LineChart(QWidget):
    """Two or more values in order, between ruled lines at the nearest tens."""

    def __init__(self, values: Sequence[int]) -> None:
        super().__init__()
        count = min(len(values), _MOST_POINTS)
        self.values = [values[n * (len(values) - 1) // (count - 1)] for n in range(count)]
        self._low = min(values) // 10 * 10
        self._high = max(-(-max(values) // 10) * 10, self._low + 10)
        self.setMinimumSize(120, 3 * self.fontMetrics().height())

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, metrics = colours(), self.fontMetrics()
        left, line = metrics.horizontalAdvance(number(self._high)), metrics.height()
        area = QRectF(self.rect()).adjusted(left + 8, line / 2, -5, -line / 2)
        points = [
            QPointF(
                area.left() + area.width() * n / (len(self.values) - 1),
                area.bottom() - area.height() * (value - self._low) / (self._high - self._low),
            )
            for n, value in enumerate(self.values)
        ]
        accent, wash = QColor(theme.accent), QColor(theme.accent)
        wash.setAlpha(40)
        with QPainter(self) as painter:
            for value, y in ((self._high, area.top()), (self._low, area.bottom())):
                painter.setPen(QColor(theme.line))
                painter.drawLine(QPointF(area.left(), y), QPointF(area.right(), y))
                painter.setPen(QColor(theme.quiet))
                place = QRectF(0, y - line / 2, left, line)
                painter.drawText(place, Qt.AlignmentFlag.AlignRight, number(value))
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(wash)
            painter.drawPolygon([area.bottomLeft(), *points, area.bottomRight()])
            painter.setPen(QPen(accent, 2, j=Qt.PenJoinStyle.RoundJoin))
            painter.drawPolyline(points)
            painter.setBrush(accent)
            painter.drawEllipse(points[-1], 3, 3)
