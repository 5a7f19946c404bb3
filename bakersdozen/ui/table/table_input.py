"""Takes the mouse, the wheel, the touch screen and the focus of a table's view."""

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QFocusEvent, QMouseEvent, QWheelEvent

from bakersdozen.ui.table.gestures import Gestures, Touch, is_from_touch_screen
from bakersdozen.ui.table.selection import Selection
from bakersdozen.ui.table.table_view import TableView

_LEFT, _RIGHT = Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton
_NOTCH = 120  # eighths of a degree
_TABBING = Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason
#: A bound key sends only the first.
_KEY_PRESSES = QEvent.Type.ShortcutOverride, QEvent.Type.KeyPress


class TableInput(QObject):
    #: A click while the cards may not be moved.
    clicked_while_locked = Signal()
    focused = Signal()
    #: One notch of the wheel: 1 for down or right, which is onward, and -1 for back.
    wheel_turned = Signal(int)

    def __init__(self, view: TableView) -> None:
        super().__init__(view)
        self.view, self._viewport, self._scene = view, view.viewport(), view.table
        self.selection = Selection(self._scene)
        self.gestures = Gestures(self._scene, self.selection)
        self.touch = Touch(self._viewport, self._scene, self.gestures)
        self.touch.tapped_while_locked.connect(self.clicked_while_locked)
        self.locked = False
        self._wheel_angle = 0
        view.installEventFilter(self)
        self._viewport.installEventFilter(self)

    def lock(self, locked: bool) -> None:
        """While locked, the cards can be looked at but not moved."""
        self.locked = self.touch.locked = locked
        self.cancel()
        self.selection.show_cursor(False)

    def choose_rank(self, rank: int) -> None:
        """A rank's key. The table takes the focus, so that Enter and Tab come to it."""
        if not (self.locked or self._scene.position.is_won):
            self.view.setFocus()
            self.gestures.cancel()
            self.selection.choose_rank(rank)

    def cancel(self) -> bool:
        """Drop a drag or the card in hand. Says whether there was one."""
        return self.gestures.cancel() | self.selection.put_back()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if watched is self.view:
            self._watch_view(event)
            return False
        if isinstance(event, QWheelEvent):
            self._turn_wheel(event)
        elif not isinstance(event, QMouseEvent):
            return False
        elif not is_from_touch_screen(event):  # Windows sends each touch a second time, as a mouse.
            self._follow_mouse(event)
        event.accept()
        return True

    def _watch_view(self, event: QEvent) -> None:
        if isinstance(event, QFocusEvent):
            self._follow_focus(event)
        elif event.type() in _KEY_PRESSES:
            self._scene.skip_deal_or_flourish()
        elif event.type() == QEvent.Type.Leave:
            self.gestures.hover(None)

    def _follow_focus(self, event: QFocusEvent) -> None:
        is_by_tab = event.reason() in _TABBING
        if event.gotFocus():
            if is_by_tab and not self.locked:
                self.selection.show_cursor(True)
            self.focused.emit()
        elif event.lostFocus():
            self.gestures.cancel()  # The release may go to another window.
            if is_by_tab:
                self.selection.show_cursor(False)

    def _follow_mouse(self, event: QMouseEvent) -> None:
        if event.type() == QEvent.Type.MouseMove:
            self.gestures.move(event.position())
            self._shape_pointer()
        elif event.type() != QEvent.Type.MouseButtonRelease:
            self._press(event)
        elif event.button() == _LEFT:
            self.gestures.release(event.position())
            self._shape_pointer()
        elif event.button() == _RIGHT:
            self.gestures.end_peek()

    def _press(self, event: QMouseEvent) -> None:
        is_doubled = event.type() == QEvent.Type.MouseButtonDblClick
        if not is_doubled:  # A double-click may have just won.
            self._scene.skip_deal_or_flourish()
        if event.button() == _RIGHT:
            self.gestures.right_click(event.position(), self.locked)
        elif event.button() == _LEFT and self.locked:
            self.gestures.hover(event.position())
            self.clicked_while_locked.emit()
        elif event.button() == _LEFT:
            self.gestures.press(event.position(), event.timestamp(), is_doubled)

    def _turn_wheel(self, event: QWheelEvent) -> None:
        """A touchpad sends many small angles, which add up until it turns back."""
        angle = -max(event.angleDelta().x(), event.angleDelta().y(), key=abs)
        self._wheel_angle = angle + (self._wheel_angle if self._wheel_angle * angle >= 0 else 0)
        while abs(self._wheel_angle) >= _NOTCH:
            step = 1 if self._wheel_angle > 0 else -1
            self._wheel_angle -= step * _NOTCH
            self.wheel_turned.emit(step)

    def _shape_pointer(self) -> None:
        shape = Qt.CursorShape.ArrowCursor
        if self.gestures.dragged:
            shape = Qt.CursorShape.ClosedHandCursor
        elif not self.locked and self.selection.pointed_at in self._scene.position.tops:
            shape = Qt.CursorShape.OpenHandCursor
        if shape != self._viewport.cursor().shape():
            self._viewport.setCursor(shape)
