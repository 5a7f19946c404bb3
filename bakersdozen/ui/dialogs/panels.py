"""Framed panels and their charts: for a lesson, the six figures, stars, progress and practice."""

from collections.abc import Callable, Mapping, Sequence
from datetime import datetime

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QFrame, QGridLayout, QLabel, QProgressBar, QPushButton, QWidget

from bakersdozen.engine.cards import Suit
from bakersdozen.engine.message import tr_noop
from bakersdozen.engine.shared_result import MOST_STARS
from bakersdozen.play.progress import Comparison, Trend
from bakersdozen.storage.records import Tally
from bakersdozen.ui.common.locale_text import number, short_date
from bakersdozen.ui.common.score_text import count_stars
from bakersdozen.ui.common.text import DIFFICULTIES, dotted, labelled, listed, sentences, tr
from bakersdozen.ui.common.theme import colours, scaled
from bakersdozen.ui.common.widgets import down, label
from bakersdozen.ui.dialogs.base import across_if_room
from bakersdozen.ui.dialogs.small_cards import stars_picture
from bakersdozen.ui.table.art.suits import paint_suit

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


#: Each trend's words and look.
_TRENDS = {
    #: This and the next two say how the player's latest games compare with earlier ones.
    Trend.BETTER: (tr_noop("Getting better"), "good"),
    Trend.UNCLEAR: (tr_noop("No clear change"), "quiet"),
    Trend.WORSE: (tr_noop("Slipping"), "bad"),
    Trend.TOO_SOON: (tr_noop("Too few games to tell yet"), "quiet"),
}
#: The practice level is drawn once it has this many points: one round's.
_FEWEST_LEVELS = 5


class FramedText(QFrame):
    """A framed title, above a line of text. It takes the focus, so that it can be read out."""

    def __init__(self, title: str, text: str = "", picture: QWidget | None = None) -> None:
        super().__init__()
        self.setObjectName("panel")
        self.setAccessibleName(title)
        self.setAccessibleDescription(text)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setLayout(row := across_if_room(16))
        row.setContentsMargins(10 if picture else 14, 10, 14, 10)
        if picture:
            row.addWidget(picture, 0, Qt.AlignmentFlag.AlignTop)
        self.column = down(4)
        row.addLayout(self.column, 1)
        self.title, self.text = label(title, wrap=True, bold=True), label(text, "quiet", wrap=True)
        self.column.addWidget(self.title)
        self.column.addWidget(self.text)
        self.column.addStretch()

    def explain(self, meaning: str) -> None:
        self.setToolTip(meaning)
        self.setAccessibleDescription(dotted(self.accessibleDescription(), meaning))

    def add_button(self, button: QPushButton) -> None:
        button.setAutoDefault(True)
        button.setAccessibleDescription(sentences(self.title.text(), self.text.text()))
        self.column.addWidget(button, 0, Qt.AlignmentFlag.AlignLeft)


class FigureCard(FramedText):
    """One of the six figures, with a suit's sign in two corners like a playing card."""

    def __init__(self, name: str, value: str, suit: Suit) -> None:
        super().__init__(value, name)
        self.setAccessibleName(labelled(name, value))
        self.setAccessibleDescription("")
        self.title.setFont(label(scale=1.7, bold=True).font())
        self._suit = suit
        self.column.setContentsMargins(0, scaled(6), 0, scaled(8))
        self.column.setSpacing(0)
        for line in (self.title, self.text):
            line.setAlignment(Qt.AlignmentFlag.AlignHCenter)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        red = self._suit in (Suit.HEARTS, Suit.DIAMONDS)
        ink, corner = QColor(colours().bad if red else colours().text), scaled(11)
        with QPainter(self) as painter:
            for _ in range(2):
                paint_suit(painter, self._suit, QRectF(7, 7, corner, corner), ink)
                painter.translate(self.width(), self.height())
                painter.rotate(180)


def measure_panel(
    title: str, found: Comparison | None, written: Callable[[float], str], full: float = 0
) -> FramedText:
    """One measure, before and now. A bar is filled by ``full``, or else by the larger figure."""
    if found is None:
        return FramedText(title, tr(_TRENDS[Trend.TOO_SOON][0]))
    trend, look = _TRENDS[found.trend]
    panel = FramedText(title, tr(trend))
    panel.text.setObjectName(look)
    facts, grid = [tr(trend)], QGridLayout()
    grid.setHorizontalSpacing(8)
    full = full or max(found.before, found.latest, 1)
    names = tr("Before", "earlier games"), tr("Now", "the latest games")
    for row, (name, value) in enumerate(zip(names, found[:2], strict=True)):
        figure = label(written(value), "" if row else "quiet", bold=bool(row))
        grid.addWidget(label(name, "quiet"), row, 0)
        grid.addWidget(bar(max(value / full, 0), "bar" if row else "quiet_bar"), row, 1)
        grid.addWidget(figure, row, 2, Qt.AlignmentFlag.AlignRight)
        facts.append(labelled(name, figure.text()))
    grid.setColumnStretch(1, 1)
    panel.column.addLayout(grid)
    panel.setAccessibleDescription(dotted(*facts))
    return panel


def stars_panel(stars: int) -> FramedText:
    rule = tr("One for a win, two without help, and three within par.")
    panel = FramedText(labelled(tr("Stars earned"), number(stars)), rule)
    picture = QLabel(pixmap=stars_picture(MOST_STARS, scaled(22)))
    panel.column.insertWidget(0, picture)
    return panel


def difficulty_panel(tallies: Mapping[str | None, Tally]) -> FramedText:
    """A row for each difficulty, and one for any games that have none."""
    rows = {tr(name): tallies.get(key, Tally(0, 0, 0)) for key, name in DIFFICULTIES.items()}
    if unrated := [tally for key, tally in tallies.items() if key not in DIFFICULTIES]:
        #: Games whose difficulty is not known.
        rows[tr("Not rated")] = Tally(*map(sum, zip(*unrated, strict=True)))
    panel, grid, facts = FramedText(tr("Results by difficulty")), QGridLayout(), []
    panel.text.hide()
    grid.setHorizontalSpacing(12)
    grid.setVerticalSpacing(2)
    for row, (name, tally) in enumerate(rows.items()):
        won = tr("{won} of {played} won", won=number(tally.won), played=number(tally.played))
        grid.addWidget(label(name, "quiet"), row, 0)
        grid.addWidget(bar(tally.won / max(tally.played, 1)), row, 1)
        grid.addWidget(label(won), row, 2, Qt.AlignmentFlag.AlignRight)
        grid.addWidget(label(f"{number(tally.stars)} ★"), row, 3, Qt.AlignmentFlag.AlignRight)
        facts.append(labelled(name, listed([won, count_stars(tally.stars)])))
    grid.setColumnStretch(1, 1)
    panel.column.insertLayout(1, grid)
    panel.setAccessibleDescription(dotted(*facts))
    return panel


def level_panel(levels: Sequence[tuple[datetime, int]]) -> FramedText | None:
    """The practice level over time, or None until there is enough of it to draw."""
    if len(levels) < _FEWEST_LEVELS:
        return None
    ends = [
        (short_date(when.astimezone().date()), level) for when, level in (levels[0], levels[-1])
    ]
    title = tr("Practice level: {level} of 100", level=levels[-1][1])
    panel = FramedText(title, " – ".join(dict.fromkeys(day for day, _ in ends)))
    panel.setAccessibleDescription(dotted(*(labelled(*each) for each in ends)))
    panel.column.addWidget(LineChart([level for _, level in levels]), 1)
    return panel
