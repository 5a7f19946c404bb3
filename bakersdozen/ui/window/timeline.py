"""The bar of a review or a solution: a slider along the game, and buttons to step it."""

from collections.abc import Sequence
from itertools import groupby

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QBrush, QColor, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QSlider, QWidget

from bakersdozen.solver.verdict import Verdict
from bakersdozen.ui.common.icons import icon
from bakersdozen.ui.common.text import tr, verdict_name
from bakersdozen.ui.common.theme import colours
from bakersdozen.ui.common.widgets import across, push_button, tool_button

_INSET = 12


class Track(QSlider):
    """Winnable is solid, lost is striped and not sure is dotted; the losing move has a flag."""

    def __init__(self) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self.verdicts: Sequence[Verdict] = ()
        self.losing_move: int | None = None
        self.setAccessibleName(tr("Move"))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        along = (event.position().x() - _INSET) / max(self.width() - 2 * _INSET, 1)
        self.setValue(round(along * self.maximum()))
        self.actionTriggered.emit(self.SliderAction.SliderMove.value)

    mouseMoveEvent = mousePressEvent

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, middle = colours(), self.height() / 2
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            first = 0
            for verdict, run in groupby(self.verdicts):
                end = first + len(list(run))
                left, right = self._x(first - 0.5), self._x(end - 0.5)
                self._paint_run(painter, QRectF(left, middle - 8, right - left, 16), verdict)
                first = end
            if self.losing_move:
                x = self._x(self.losing_move - 0.5)
                painter.setPen(QPen(QColor(theme.bad), 2))
                painter.setBrush(QColor(theme.bad))
                painter.drawLine(QPointF(x, 1), QPointF(x, middle + 8))
                painter.drawPolygon([QPointF(x, 1), QPointF(x + 9, 4), QPointF(x, 7)])
            painter.setPen(QPen(QColor(theme.text), 2 if self.hasFocus() else 1))
            painter.setBrush(QColor(theme.panel))
            painter.drawRoundedRect(QRectF(self._x(self.value()) - 4, middle - 12, 8, 24), 4, 4)

    def _paint_run(self, painter: QPainter, rect: QRectF, verdict: Verdict) -> None:
        theme = colours()
        colour, pattern = {
            Verdict.WINNABLE: (theme.accent, Qt.BrushStyle.NoBrush),
            Verdict.LOST: (theme.bad, Qt.BrushStyle.BDiagPattern),
            Verdict.UNKNOWN: (theme.unsure, Qt.BrushStyle.Dense7Pattern),
        }[verdict]
        painter.fillRect(rect, QColor(colour))
        painter.fillRect(rect, QBrush(QColor(theme.window), pattern))
        name = verdict_name(verdict)
        words = QRectF(0, 0, self.fontMetrics().horizontalAdvance(name) + 10, rect.height())
        if words.width() + 20 < rect.width():
            words.moveCenter(rect.center())
            painter.fillRect(words, QColor(colour))
            painter.setPen(QColor(theme.on_accent))
            painter.drawText(words, Qt.AlignmentFlag.AlignCenter, name)

    def _x(self, move: float) -> float:
        along = min(max(move / self.maximum(), 0), 1) if self.maximum() else move + 0.5
        return _INSET + along * (self.width() - 2 * _INSET)


class Timeline(QWidget):
    play_toggled = Signal()
    #: The player moved along it by hand.
    stepped = Signal()
    resume_here = Signal()
    done = Signal()

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.track = Track()
        self.track.actionTriggered.connect(self.stepped)
        step = self.track.triggerAction
        back = tool_button(
            "step-back", tr("Step back"), lambda: step(QSlider.SliderAction.SliderSingleStepSub)
        )
        forward = tool_button(
            "step-forward", tr("Step on"), lambda: step(QSlider.SliderAction.SliderSingleStepAdd)
        )
        self.play = tool_button("play", tr("Play"), self.play_toggled.emit)
        self.resume = push_button(tr("Play from here"), self.resume_here.emit)
        close = push_button(tr("Done"), self.done.emit)
        row = across(4, self)
        row.setContentsMargins(6, 2, 8, 2)
        for widget in (back, self.play, forward, self.track, self.resume, close):
            row.addWidget(widget)
        for button in (self.resume, close):
            button.setAutoDefault(True)
        self.hide()

    def show_playing(self, playing: bool) -> None:
        name = tr("Pause") if playing else tr("Play")
        self.play.setIcon(icon("pause" if playing else "play"))
        self.play.setToolTip(name)
        self.play.setAccessibleName(name)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Space, Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.play_toggled.emit()
        else:
            super().keyPressEvent(event)
