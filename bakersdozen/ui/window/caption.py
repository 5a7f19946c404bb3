"""The words of the status line: as large as the window allows, and never clipped."""

from PySide6.QtCore import Signal
from PySide6.QtGui import QFont, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from bakersdozen.ui.common.widgets import label

_NOTE_SCALE = 0.88
#: Long words shrink by steps, but not below this share of the system's own size.
_STEP, _SMALLEST = 0.07, 0.9


class Caption(QWidget):
    #: ``least_height`` has changed.
    needs_height = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.scale = 1.0
        #: What the words need at their smallest, if that is more than the room they were given.
        self.least_height = 0
        self._room = 0
        self.text, self.note = label(wrap=True), label(look="quiet", wrap=True)
        for each in (self.text, self.note):
            each.setParent(self)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)

    @property
    def usual_font(self) -> QFont:
        return self._font(self.scale)

    def set_scale(self, scale: float) -> None:
        if scale != self.scale:
            self.scale = scale
            self._fit()

    def set_room(self, height: int) -> None:
        if height != self._room:
            self._room = height
            self._fit()

    def show_words(self, text: str, note: str) -> None:
        if (text, note) != (self.text.text(), self.note.text()):
            self.text.setText(text)
            self.note.setText(note)
            self._fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _fit(self) -> None:
        scale, width = self.scale, self.width()
        while sum(heights := self._heights(scale)) > self._room and scale - _STEP >= _SMALLEST:
            scale -= _STEP
        top = max(self.height() - sum(heights), 0) // 2
        self.text.setGeometry(0, top, width, heights[0])
        self.note.setGeometry(0, top + heights[0], width, heights[1])
        if (least := sum(heights) if sum(heights) > self._room else 0) != self.least_height:
            self.least_height = least
            self.needs_height.emit()

    def _heights(self, scale: float) -> list[int]:
        self.text.setFont(self._font(scale))
        self.note.setFont(self._font(max(scale * _NOTE_SCALE, _SMALLEST)))
        labels = self.text, self.note
        return [each.heightForWidth(self.width()) if each.text() else 0 for each in labels]

    def _font(self, scale: float) -> QFont:
        font = QFont(self.font())
        font.setPointSizeF(font.pointSizeF() * scale)
        return font
