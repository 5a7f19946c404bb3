"""The pictures in the statistics. Only numbers and dates are painted: labels hold the words."""

from datetime import date
from itertools import accumulate
from math import ceil, floor

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from bakersdozen.play.statistics import MINUTES, Statistics
from bakersdozen.ui.common.locale_text import number, percent, short_date
from bakersdozen.ui.common.score_text import margin
from bakersdozen.ui.common.text import labelled, tr
from bakersdozen.ui.common.theme import colours
from bakersdozen.ui.dialogs.panels import Panel

Align = Qt.AlignmentFlag
#: Lines across a chart: how far up each is, from 0 to 1, and its name.
Scale = dict[float, str]
_POINTS_SPOKEN = 4


class Chart(Panel):
    def __init__(self, title: str, when_empty: str) -> None:
        super().__init__(title, when_empty, _Canvas(self))
        self.figures = Statistics()

    def show_figures(self, figures: Statistics) -> None:
        self.figures = figures
        self.describe(self.in_words())
        self.update()

    def in_words(self) -> list[str]:
        raise NotImplementedError

    def scale(self) -> Scale:
        raise NotImplementedError

    def plot(self, painter: QPainter, area: QRectF) -> None:
        raise NotImplementedError


class WinRateChart(Chart):
    def __init__(self) -> None:
        super().__init__(tr("Win rate over time"), tr("No games yet"))

    def in_words(self) -> list[str]:
        trend = self.figures.trend
        return [
            tr("{rate} after game {number}", rate=percent(won / played), number=number(played))
            for _, played, won in (trend[place] for place in _a_few(len(trend)))
        ]

    def scale(self) -> Scale:
        return {share: percent(share) for share in (0, 0.5, 1)}

    def plot(self, painter: QPainter, area: QRectF) -> None:
        points = [(day, played, won / played) for day, played, won in self.figures.trend]
        _plot_line(painter, area, points, 0)


class OverParChart(Chart):
    def __init__(self) -> None:
        when_empty = tr("Par is the number of moves in a short win. Win a game to compare.")
        super().__init__(tr("Moves over par"), when_empty)

    def in_words(self) -> list[str]:
        runs = self.figures.over_par
        return [
            labelled(_date(run.day), margin(round(run.mean)))
            for run in (runs[place] for place in _a_few(len(runs)))
        ]

    def scale(self) -> Scale:
        low, high = self._range()
        return {self._height(moves): margin(moves) for moves in (0, high, low)}

    def plot(self, painter: QPainter, area: QRectF) -> None:
        runs = self.figures.over_par
        wins = accumulate(run.wins for run in runs)
        points = [(run.day, n, self._height(run.mean)) for run, n in zip(runs, wins, strict=True)]
        _plot_line(painter, area, points, self._height(0))

    def _range(self) -> tuple[int, int]:
        """In fives, and always with par in it."""
        fives = [run.mean / 5 for run in self.figures.over_par]
        return 5 * floor(min(0, *fives)), 5 * ceil(max(1, *fives))

    def _height(self, moves: float) -> float:
        low, high = self._range()
        return (moves - low) / (high - low)


class TimesChart(Chart):
    def __init__(self) -> None:
        super().__init__(tr("Winning times, in minutes"), tr("No wins yet"))

    def in_words(self) -> list[str]:
        return [
            #: A bar of the chart: wins that took this many whole minutes.
            tr("%n win(s) in {minutes} min", "", wins, minutes=minutes)
            for minutes, wins in enumerate(self.figures.wins_by_minute)
            if wins
        ]

    def scale(self) -> Scale:
        return {share: number(share * max(self.figures.wins_by_minute)) for share in (0, 1)}

    def plot(self, painter: QPainter, area: QRectF) -> None:
        wins = self.figures.wins_by_minute
        longest = max(minutes for minutes, count in enumerate(wins) if count)
        wins = wins[: max(longest + 2, 11)]
        pitch = area.width() / len(wins)
        for minutes, count in enumerate(wins):
            x, height = area.left() + minutes * pitch, area.height() * count / max(wins)
            bar = QRectF(x + 1, area.bottom() - height, pitch - 2, height)
            painter.fillRect(bar, QColor(colours().accent))
            if minutes % 5 == 0:
                name = number(minutes) + "+" * (minutes == MINUTES)
                where = _beneath(painter, area)
                half = painter.fontMetrics().horizontalAdvance(name) / 2
                where.setLeft(min(x - half, area.right() - 2 * half))
                painter.drawText(where, Align.AlignLeft, name)


class _Canvas(QWidget):
    def __init__(self, chart: Chart) -> None:
        super().__init__()
        self._chart = chart
        self.setMinimumSize(200, 6 * self.fontMetrics().height())

    def paintEvent(self, event: QPaintEvent) -> None:
        scale = self._chart.scale()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            font = painter.font()
            font.setPointSizeF(font.pointSizeF() * 0.85)
            painter.setFont(font)
            metrics = painter.fontMetrics()
            left, line = max(map(metrics.horizontalAdvance, scale.values())) + 2, metrics.height()
            area = QRectF(self.rect()).adjusted(left + 6, line / 2 + 1, -5, -line - 5)
            named: list[float] = []
            for share, name in scale.items():
                y = round(area.bottom() - share * area.height()) + 0.5
                if all(abs(y - other) >= line for other in named):
                    named.append(y)
                    painter.setPen(QColor(colours().line))
                    painter.drawLine(QPointF(area.left(), y), QPointF(area.right(), y))
                    painter.setPen(QColor(colours().quiet))
                    painter.drawText(QRectF(0, y - line / 2, left, line), Align.AlignRight, name)
            self._chart.plot(painter, area)


def _plot_line(
    painter: QPainter, area: QRectF, series: list[tuple[str, int, float]], base: float
) -> None:
    """Each point is a date, a count of games, and a height. It is shaded down to ``base``."""
    first, last = _date(series[0][0]), _date(series[-1][0])
    painter.drawText(_beneath(painter, area), Align.AlignRight, last)
    if first != last and painter.fontMetrics().horizontalAdvance(f"{first}  {last}") < area.width():
        painter.drawText(_beneath(painter, area), Align.AlignLeft, first)
    span = series[-1][1] - series[0][1]
    points = [
        QPointF(
            area.left() + area.width() * ((games - series[0][1]) / span if span else 1),
            area.bottom() - area.height() * height,
        )
        for _, games, height in series
    ]
    y = area.bottom() - area.height() * base
    accent, wash = QColor(colours().accent), QColor(colours().accent)
    wash.setAlpha(40)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(wash)
    painter.drawPolygon([QPointF(points[0].x(), y), *points, QPointF(area.right(), y)])
    painter.setPen(QPen(accent, 2, j=Qt.PenJoinStyle.RoundJoin))
    painter.drawPolyline(points)
    painter.setBrush(accent)
    painter.drawEllipse(points[-1], 3, 3)


def _beneath(painter: QPainter, area: QRectF) -> QRectF:
    return QRectF(area.left(), area.bottom() + 5, area.width() + 1, painter.fontMetrics().height())


def _a_few(count: int) -> range:
    """Evenly spaced places in a list of this length, ending with its last."""
    return range(count)[:: -max(count // _POINTS_SPOKEN, 1)][::-1]


def _date(day: str) -> str:
    return short_date(date.fromisoformat(day))
