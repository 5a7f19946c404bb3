"""The inside of the window: one piece of felt under the bar, the table and the coach's line."""

from PySide6.QtCore import QRect, QSize, Signal
from PySide6.QtGui import QFontMetrics, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from bakersdozen.ui.common.theme import felt_name, wants_high_contrast
from bakersdozen.ui.common.widgets import scaled_font
from bakersdozen.ui.table.felt import paint_felt

#: The words grow in a window that is larger than this both ways, up to twice their size.
_PLAIN_SIZE = QSize(1100, 660)
#: How much larger the coach's words are than the system's.
COACH_TEXT = 1.15
#: In lines of text: the room beneath the table, the width below which buttons go under the words,
#: and the width of a list beside the table.
_FOOT, _NARROW, _LIST = 3.15, 52, 20


class Frame(QWidget):
    """Places its parts by the window's size alone, so that no words make the cards jump."""

    #: Only then does the room beneath the table change.
    resized = Signal()

    def __init__(self, bar: QWidget, table: QWidget) -> None:
        super().__init__()
        self._toolbar = self._bar = bar
        self.table = table
        self._list: QWidget | None = None
        #: The room beneath the table, for the coach's line and the strip of moves.
        self.foot = QRect()
        for part in (bar, table):
            part.setParent(self)

    @property
    def text_scale(self) -> float:
        """How much the words grow. The scale goes in steps, so that a resize seldom changes it."""
        scale = min(self.width() / _PLAIN_SIZE.width(), self.height() / _PLAIN_SIZE.height())
        return int(min(max(scale, 1), 2) * 8) / 8

    @property
    def is_narrow(self) -> bool:
        return self.width() < _NARROW * self.fontMetrics().height()

    def set_bar(self, bar: QWidget) -> None:
        """Put this bar in the place of the one that is there, at the same height."""
        if bar is not self._bar:
            self.table.setFocus()
            self._bar.hide()
            self._bar = bar
            self._arrange()
            bar.show()

    def set_list(self, widget: QWidget | None) -> None:
        """Make room for a list beside the table, or with None take that room back."""
        if widget is not self._list:
            if self._list:
                self._list.hide()
            self._list = widget
            self._arrange()
            if widget:
                widget.show()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()
        self.resized.emit()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            if wants_high_contrast():
                painter.fillRect(event.rect(), "black")
            else:
                paint_felt(painter, event.rect(), self, felt_name())

    def _arrange(self) -> None:
        line = QFontMetrics(scaled_font(self, COACH_TEXT * self.text_scale)).height()
        top = self._toolbar.sizeHint().height()
        foot = round(_FOOT * line) + (line + 18 if self.is_narrow else 0)
        self.foot = QRect(0, self.height() - foot, self.width(), foot)
        self._bar.setGeometry(0, 0, self.width(), top)
        table = QRect(0, top, self.width(), self.height() - top - foot)
        if self._list:
            room = QRect(table)
            if table.width() > table.height():
                table.setWidth(table.width() - min(_LIST * line, table.width() * 2 // 5))
                room.setLeft(table.right() + 1)
            else:
                table.setHeight(table.height() * 2 // 3)
                room.setTop(table.bottom() + 1)
            self._list.setGeometry(room.adjusted(6, 6, -10, -8))
        self.table.setGeometry(table)
