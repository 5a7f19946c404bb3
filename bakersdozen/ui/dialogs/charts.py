"""The pictures in the statistics."""

from datetime import date

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QFrame

from bakersdozen.play.statistics import MINUTES, Statistics
from bakersdozen.ui.common.locale_text import percent, short_date
from bakersdozen.ui.common.text import listed, tr
from bakersdozen.ui.common.theme import colours

Align = Qt.AlignmentFlag


class _Chart(QFrame):
    """A titled panel. Its accessible description gives the same figures in words."""

    def __init__(self, title: str, when_empty: str) -> None:
        super().__init__()
        self.setObjectName("panel")
        self._title, self._when_empty = title, when_empty
        self._figures = Statistics()
        self.setAccessibleName(title)
        self.setMinimumSize(220, 130)

    def show_figures(self, figures: Statistics) -> None:
        self._figures = figures
        self.setAccessibleDescription(self._in_words() or self._when_empty)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        line = self.fontMetrics().height()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.drawText(QPointF(14, line + 6), self._title)
            font = painter.font()
            font.setPointSizeF(font.pointSizeF() * 0.85)
            painter.setFont(font)
            painter.setPen(QColor(colours().quiet))
            if self._in_words():
                margins = (2.7 * line, 2 * line + 10, -18, -line - 14)
                self._plot(painter, QRectF(self.rect()).adjusted(*margins))
            else:
                painter.drawText(self.rect(), Align.AlignCenter, self._when_empty)

    def _in_words(self) -> str:
        raise NotImplementedError

    def _plot(self, painter: QPainter, area: QRectF) -> None:
        raise NotImplementedError

    @staticmethod
    def _rule(painter: QPainter, area: QRectF, share: float, name: str) -> None:
        y = round(area.bottom() - share * area.height()) + 0.5
        painter.setPen(QColor(colours().line))
        painter.drawLine(QPointF(area.left(), y), QPointF(area.right(), y))
        painter.setPen(QColor(colours().quiet))
        where = QRectF(0, y - 10, area.left() - 6, 20)
        painter.drawText(where, Align.AlignRight | Align.AlignVCenter, name)


class WinRateChart(_Chart):
    def __init__(self) -> None:
        super().__init__(tr("Win rate over time"), tr("No games yet"))

    def _in_words(self) -> str:
        trend = self._figures.trend
        return listed(
            tr("{rate} after game {number}", rate=percent(won / played), number=played)
            for _, played, won in trend[:: -max(len(trend) // 4, 1)][::-1]
        )

    def _plot(self, painter: QPainter, area: QRectF) -> None:
        for share in (0, 0.5, 1):
            self._rule(painter, area, share, percent(share))
        trend = self._figures.trend
        first, last = (short_date(date.fromisoformat(trend[end][0])) for end in (0, -1))
        below = QRectF(area.left(), area.bottom() + 5, area.width(), 20)
        painter.drawText(below, Align.AlignRight, last)
        if first != last:
            painter.drawText(below, Align.AlignLeft, first)
        span = trend[-1][1] - trend[0][1]
        points = [
            QPointF(
                area.left() + area.width() * ((played - trend[0][1]) / span if span else 1),
                area.bottom() - area.height() * won / played,
            )
            for _, played, won in trend
        ]
        accent, wash = QColor(colours().accent), QColor(colours().accent)
        wash.setAlpha(40)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(wash)
        painter.drawPolygon([QPointF(points[0].x(), area.bottom()), *points, area.bottomRight()])
        painter.setPen(QPen(accent, 2))
        painter.drawPolyline(points)
        painter.setBrush(accent)
        painter.drawEllipse(points[-1], 3, 3)


class TimesChart(_Chart):
    def __init__(self) -> None:
        super().__init__(tr("Winning times, in minutes"), tr("No wins yet"))

    def _in_words(self) -> str:
        return listed(
            tr("from {minutes} min: %n win(s)", "", wins, minutes=minutes)
            for minutes, wins in enumerate(self._figures.wins_by_minute)
            if wins
        )

    def _plot(self, painter: QPainter, area: QRectF) -> None:
        wins = self._figures.wins_by_minute
        longest = max(minutes for minutes, count in enumerate(wins) if count)
        wins = wins[: max(longest + 2, 11)]
        for share in (0, 1):
            self._rule(painter, area, share, str(share * max(wins)))
        pitch = area.width() / len(wins)
        for minutes, count in enumerate(wins):
            x, height = area.left() + minutes * pitch, area.height() * count / max(wins)
            bar = QRectF(x + 1, area.bottom() - height, pitch - 2, height)
            painter.fillRect(bar, QColor(colours().accent))
            if minutes % 5 == 0:
                name = f"{minutes}+" if minutes == MINUTES else str(minutes)
                painter.drawText(
                    QRectF(x - 20, area.bottom() + 5, 40, 20), Align.AlignHCenter, name
                )
