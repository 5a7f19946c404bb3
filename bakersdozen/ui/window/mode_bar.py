"""The bar of a review, a lesson or a drill: its name, how far it has come, and the way out."""

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import QLayout, QPushButton, QWidget

from bakersdozen.state.view import Bar, Timeline
from bakersdozen.ui.common.icons import icon, paint_sign
from bakersdozen.ui.common.text import sentences, tr
from bakersdozen.ui.common.theme import DARK, LIGHT
from bakersdozen.ui.common.widgets import across, label, push_button, tool_button
from bakersdozen.ui.window.move_strip import MoveStrip


class ModeBar(QWidget):
    stepped = Signal(int)
    run_toggled = Signal()
    left = Signal()
    elsewhere_chosen = Signal()

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setObjectName("felt")
        self.title, self.dots, self.strip = label(bold=True), Dots(), MoveStrip()
        #: Go back by one move.
        back = tool_button("step-back", tr("Step back"), lambda: self.stepped.emit(-1), True)
        #: Go forward by one move.
        forward = tool_button("step-forward", tr("Step on"), lambda: self.stepped.emit(1), True)
        self.play = tool_button("play", "", self.run_toggled.emit, True)
        self.about, self.elsewhere = (
            label(look="quiet"),
            push_button("", self.elsewhere_chosen.emit),
        )
        self.leave = push_button("", self.left.emit)
        self._stepping = back, self.play, forward, self.strip
        row = across(4, self)
        row.setContentsMargins(14, 0, 8, 0)
        row.setSizeConstraint(QLayout.SizeConstraint.SetNoConstraint)
        for widget in (self.title, *self._stepping, self.dots, self.about):
            row.addWidget(widget, widget in (self.strip, self.dots))
        for button in (self.elsewhere, self.leave):
            self._add_button(button, row)
        self.title.setContentsMargins(0, 0, 10, 0)
        self.about.setContentsMargins(0, 0, 4, 0)
        self.hide()

    def show_bar(self, bar: Bar, timeline: Timeline | None) -> None:
        self.title.setText(sentences(bar.title))
        self.leave.setText(sentences(bar.leave.text))
        self.dots.show_dots(bar.dots)
        self.dots.setVisible(not timeline)
        button, about = bar.elsewhere or (None, None)
        self.elsewhere.setText(sentences(button and button.text))
        self.elsewhere.setToolTip(sentences(about))
        self.elsewhere.setVisible(button is not None)
        self.about.setText(sentences(about))
        for widget in self._stepping:
            widget.setVisible(bool(timeline))
        if timeline:
            self.strip.show_timeline(timeline)
            name = tr("Play", "to run a recording")
            if timeline.is_running:
                name = tr("Pause", "a button: stop a recording")
            self.play.setIcon(icon("pause" if timeline.is_running else "play", on_felt=True))
            self.play.setToolTip(name)
            self.play.setAccessibleName(name)
        self._fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.strip.card_height = self.height() - 8
        self._fit()

    def _fit(self) -> None:
        """The line about the other place shows only where there is room. Its button has it too."""
        parts = self.title, self.about, self.elsewhere, self.leave
        needed = sum(part.sizeHint().width() for part in parts) + self.dots.minimumWidth()
        self.about.setVisible(bool(self.about.text()) and needed + 50 < self.width())

    @staticmethod
    def _add_button(button: QPushButton, row: QLayout) -> None:
        button.setAutoDefault(True)
        button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        row.addWidget(button)


class Dots(QWidget):
    """A tick or a cross for each part of a round that is done, and a ring for each to come."""

    def __init__(self) -> None:
        super().__init__()
        self.dots: tuple[bool | None, ...] = ()

    def show_dots(self, dots: tuple[bool | None, ...]) -> None:
        self.dots = dots
        score = tr("{right} of {count} right", right=dots.count(True), count=len(dots))
        self.setAccessibleName(score)
        self.setMinimumWidth(round(len(dots) * self._pitch()))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        side = self._pitch() * 0.8
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for number, passed in enumerate(self.dots):
                box = QRectF(number * self._pitch() + 1, (self.height() - side) / 2, side, side)
                if passed is None:
                    is_next = number == self.dots.index(None)
                    painter.setPen(QPen(QColor(255, 255, 255, 255 if is_next else 110), 2))
                    painter.setBrush(Qt.BrushStyle.NoBrush)
                    painter.drawEllipse(box.adjusted(2, 2, -2, -2))
                elif passed:
                    paint_sign(painter, box, True, QColor("white"), QColor(LIGHT.accent))
                else:
                    paint_sign(painter, box, False, QColor(DARK.bad), QColor(DARK.window))

    def _pitch(self) -> float:
        return 1.9 * self.fontMetrics().height()
