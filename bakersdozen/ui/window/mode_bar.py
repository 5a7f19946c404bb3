"""The bar of a review, a lesson or a drill: its name, how far it has come, and the way out."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QLayout, QWidget

from bakersdozen.state.view import Bar
from bakersdozen.ui.common.icons import icon
from bakersdozen.ui.common.text import sentences, tr
from bakersdozen.ui.common.widgets import across, label, push_button, tool_button
from bakersdozen.ui.window.track import Track

_DOTS = {True: "✓", False: "✕", None: "○"}


class ModeBar(QWidget):
    stepped = Signal(int)
    run_toggled = Signal()
    left = Signal()

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.title, self.dots, self.track = label(bold=True), label(look="quiet"), Track()
        #: Go back by one move.
        back = tool_button("step-back", tr("Step back"), lambda: self.stepped.emit(-1))
        #: Go forward by one move.
        forward = tool_button("step-forward", tr("Step on"), lambda: self.stepped.emit(1))
        self.play = tool_button("play", "", self.run_toggled.emit)
        self.leave = push_button("", self.left.emit)
        self.leave.setAutoDefault(True)
        self.leave.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._stepping = back, self.play, forward, self.track
        row = across(4, self)
        row.setContentsMargins(14, 2, 8, 2)
        row.setSizeConstraint(QLayout.SizeConstraint.SetNoConstraint)
        for widget in (self.title, *self._stepping, self.dots):
            row.addWidget(widget, widget in (self.track, self.dots))
        row.addWidget(self.leave)
        self.title.setContentsMargins(0, 0, 10, 0)
        self.hide()

    def show_bar(self, bar: Bar) -> None:
        self.title.setText(sentences(bar.title))
        self.leave.setText(sentences(bar.leave.text))
        self.dots.setText("  ".join(_DOTS[dot] for dot in bar.dots))
        score = tr("{right} of {count} right", right=bar.dots.count(True), count=len(bar.dots))
        self.dots.setAccessibleName(score)
        self.dots.setVisible(not bar.timeline)
        for widget in self._stepping:
            widget.setVisible(bool(bar.timeline))
        if timeline := bar.timeline:
            self.track.show_timeline(timeline)
            name = tr("Play", "to run a recording")
            if timeline.is_running:
                name = tr("Pause", "a button: stop a recording")
            self.play.setIcon(icon("pause" if timeline.is_running else "play"))
            self.play.setToolTip(name)
            self.play.setAccessibleName(name)
