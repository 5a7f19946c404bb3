"""Framed panels: for a lesson, and for the six figures, progress and practice."""

from collections.abc import Callable, Sequence
from datetime import datetime

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame, QGridLayout, QPushButton, QWidget

from bakersdozen.engine.cards import Suit
from bakersdozen.engine.message import tr_noop
from bakersdozen.play.progress import Comparison, Trend
from bakersdozen.ui.common.locale_text import short_date
from bakersdozen.ui.common.text import dotted, labelled, sentences, tr
from bakersdozen.ui.common.theme import colours, scaled
from bakersdozen.ui.common.widgets import down, label
from bakersdozen.ui.dialogs.base import across_if_room
from bakersdozen.ui.dialogs.charts import LineChart, bar
from bakersdozen.ui.table.art.suits import paint_suit

#: Each trend's words and look.
_TRENDS = {
    #: This and the next two say how the player's latest games compare with earlier ones.
    Trend.BETTER: (tr_noop("Getting better"), "good"),
    Trend.UNCLEAR: (tr_noop("No clear change"), "quiet"),
    Trend.WORSE: (tr_noop("Slipping"), "bad"),
}
#: The practice level is drawn once it has this many points: one round's.
_FEWEST_LEVELS = 5


class Panel(QFrame):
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


class FigureCard(Panel):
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
) -> Panel:
    """One measure, before and now. A bar is filled by ``full``, or else by the larger figure."""
    if found is None:
        return Panel(title, tr("Too few games to tell yet"))
    trend, look = _TRENDS[found.trend]
    panel = Panel(title, tr(trend))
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


def level_panel(levels: Sequence[tuple[datetime, int]]) -> Panel | None:
    """The practice level over time, or None until there is enough of it to draw."""
    if len(levels) < _FEWEST_LEVELS:
        return None
    ends = [
        (short_date(when.astimezone().date()), level) for when, level in (levels[0], levels[-1])
    ]
    title = tr("Practice level: {level} of 100", level=levels[-1][1])
    panel = Panel(title, " – ".join(dict.fromkeys(day for day, _ in ends)))
    panel.setAccessibleDescription(dotted(*(labelled(*each) for each in ends)))
    panel.column.addWidget(LineChart([level for _, level in levels]), 1)
    return panel
