"""The slider along a game, which shows where it could be won and where it went wrong."""

from collections.abc import Sequence
from itertools import groupby

from PySide6.QtCore import QPointF, QRectF, QSignalBlocker, Qt
from PySide6.QtGui import QBrush, QColor, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QSlider

from bakersdozen.solver.verdict import Verdict
from bakersdozen.ui.common.text import tr, verdict_name
from bakersdozen.ui.common.theme import colours

_INSET = 12


class Track(QSlider):
    """Winnable is solid, lost is striped and not sure is dotted; the losing move has a flag,
    and each that was taken back has a hollow one."""

    def __init__(self) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self.verdicts: Sequence[Verdict] = ()
        self.losing_move: int | None = None
        self.undone: Sequence[int] = ()
        self.setAccessibleName(tr("Move", "the number of a move in a game"))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def show_line(self, verdicts: Sequence[Verdict], move: int) -> None:
        """Signals nothing, though the value may change."""
        self.verdicts = verdicts
        with QSignalBlocker(self):
            self.setMaximum(len(verdicts) - 1)
            self.setValue(move)
        self.show_flags(None, ())

    def show_flags(self, losing_move: int | None, undone: Sequence[int]) -> None:
        self.losing_move, self.undone = losing_move, undone
        self.update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            event.ignore()  # They point at the stuck cards.
        else:
            super().keyPressEvent(event)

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
            for move in self.undone:
                self._paint_flag(painter, self._x(move + 0.5), theme.window)
            if self.losing_move:
                self._paint_flag(painter, self._x(self.losing_move - 0.5), theme.bad)
            painter.setPen(QPen(QColor(theme.text), 2 if self.hasFocus() else 1))
            painter.setBrush(QColor(theme.panel))
            painter.drawRoundedRect(QRectF(self._x(self.value()) - 4, middle - 12, 8, 24), 4, 4)

    def _paint_flag(self, painter: QPainter, x: float, fill: str) -> None:
        painter.setPen(QPen(QColor(colours().bad), 2))
        painter.setBrush(QColor(fill))
        painter.drawLine(QPointF(x, 1), QPointF(x, self.height() / 2 + 8))
        painter.drawPolygon([QPointF(x, 1), QPointF(x + 10, 5), QPointF(x, 9)])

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
        words.moveCenter(rect.center())
        if words.left() - 4 < (handle := self._x(self.value())) < words.right() + 4:
            words.moveLeft(handle + 6)
        if rect.adjusted(6, 0, -6, 0).contains(words):
            painter.fillRect(words, QColor(colour))
            painter.setPen(QColor(theme.on_accent))
            painter.drawText(words, Qt.AlignmentFlag.AlignCenter, name)

    def _x(self, move: float) -> float:
        along = min(max(move / self.maximum(), 0), 1) if self.maximum() else move + 0.5
        return _INSET + along * (self.width() - 2 * _INSET)
