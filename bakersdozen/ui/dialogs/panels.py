"""The titled panels of the statistics, and those of them that are lists."""

from collections import Counter
from functools import partial

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame, QGridLayout, QWidget

from bakersdozen.coach.explanation import TIP_TEXT, Tip
from bakersdozen.play.statistics import Statistics
from bakersdozen.ui.common.locale_text import number
from bakersdozen.ui.common.text import (
    DIFFICULTIES,
    difficulty_name,
    dotted,
    labelled,
    sentences,
    tr,
)
from bakersdozen.ui.common.theme import colours
from bakersdozen.ui.common.widgets import down, label, push_button


class Panel(QFrame):
    """A title above some content, or above a line that says why there is none."""

    def __init__(self, title: str, when_empty: str, content: QWidget) -> None:
        super().__init__()
        self.setObjectName("panel")
        self.setAccessibleName(title)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # So that a screen reader reads it out.
        self.content, self.when_empty = content, label(when_empty, "quiet", wrap=True)
        self.when_empty.setAlignment(Qt.AlignmentFlag.AlignTop)
        column = down(6, self)
        column.setContentsMargins(14, 10, 14, 10)
        column.addWidget(label(title, wrap=True, bold=True))
        column.addWidget(content, 1)
        column.addWidget(self.when_empty, 1)

    def describe(self, facts: list[str]) -> None:
        """Say what the content shows. With no facts it is hidden."""
        self.content.setVisible(bool(facts))
        self.when_empty.setVisible(not facts)
        self.setAccessibleDescription(dotted(*facts) or self.when_empty.text())


class ByDifficulty(Panel):
    def __init__(self) -> None:
        when_empty = tr("No easy, medium or hard deals yet")
        super().__init__(tr("Results by difficulty"), when_empty, QWidget())
        grid = _grid(self.content)
        grid.setColumnStretch(1, 1)
        self._rows = {name: (_Bar(), label(look="quiet")) for name in DIFFICULTIES}
        for row, (name, (bar, score)) in enumerate(self._rows.items()):
            grid.addWidget(label(difficulty_name(name)), row, 0)
            grid.addWidget(bar, row, 1)
            grid.addWidget(score, row, 2, Qt.AlignmentFlag.AlignRight)

    def show_figures(self, figures: Statistics) -> None:
        facts = []
        for name, (bar, score) in self._rows.items():
            played, won = figures.by_difficulty.get(name, (0, 0))
            bar.fill(won / played if played else 0)
            text = tr("{won} of {played} won", won=number(won), played=number(played))
            score.setText(text if played else "–")
            if played:
                facts.append(labelled(difficulty_name(name), text))
        self.describe(facts)


class Mistakes(Panel):
    """The tips that the player's losing moves broke, the most often broken first."""

    #: With the tip's value.
    puzzles_chosen = Signal(str)

    def __init__(self, counts: Counter[str]) -> None:
        when_empty = tr("No losing moves noted yet")
        super().__init__(tr("Tips that you miss most"), when_empty, QWidget())
        grid = _grid(self.content)
        grid.setColumnStretch(0, 1)
        facts = []
        for row, tip in enumerate(sorted(filter(counts.get, Tip), key=lambda tip: -counts[tip])):
            advice, count = tr(TIP_TEXT[tip]), tr("%n losing move(s)", "", counts[tip])
            button = push_button(tr("Puzzles"), partial(self.puzzles_chosen.emit, tip.value))
            button.setAutoDefault(True)
            button.setAccessibleName(labelled(button.text(), advice))
            button.setAccessibleDescription(count)
            grid.addWidget(label(advice, wrap=True), row, 0)
            grid.addWidget(label(count, "quiet"), row, 1, Qt.AlignmentFlag.AlignRight)
            grid.addWidget(button, row, 2)
            facts.append(sentences(advice, count))
        self.describe(facts)


class _Bar(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.share = 0.0
        self.setMinimumSize(40, 8)

    def fill(self, share: float) -> None:
        self.share = share
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            for share, colour in ((1, colours().line), (self.share, colours().accent)):
                painter.setBrush(QColor(colour))
                bar = QRectF(0, self.height() / 2 - 4, share * self.width(), 8)
                painter.drawRoundedRect(bar, 4, 4)


def _grid(parent: QWidget) -> QGridLayout:
    grid = QGridLayout(parent)
    grid.setContentsMargins(0, 0, 0, 0)
    grid.setHorizontalSpacing(12)
    grid.setVerticalSpacing(4)
    return grid
