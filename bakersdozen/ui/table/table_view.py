"""The widget that shows the table and hands it the mouse and the touch screen."""

from PySide6.QtCore import QEvent, QRect, QRectF, Qt, Signal
from PySide6.QtGui import (
    QFocusEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QResizeEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import QFrame, QGraphicsView, QWidget

from bakersdozen.engine.position import Position
from bakersdozen.ui.common.text import tr
from bakersdozen.ui.table.art.deck import Deck
from bakersdozen.ui.table.felt import paint_felt
from bakersdozen.ui.table.gestures import Gestures, Touch, is_from_touch_screen
from bakersdozen.ui.table.scene import TableScene
from bakersdozen.ui.table.selection import Selection

_LEFT, _RIGHT = Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton
_CROWD = 16
_NOTCH = 120  # eighths of a degree
_TABBING = Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason


class TableView(QGraphicsView):
    #: A click while the cards may not be moved.
    clicked_while_locked = Signal()
    focused = Signal()
    #: One notch of the wheel: 1 for down or right, which is onward, and -1 for back.
    wheel_turned = Signal(int)
    first_painted = Signal()

    def __init__(self, position: Position, deck: Deck) -> None:
        super().__init__()
        # To wrap the viewport that Qt made, PySide would first load every kind of widget.
        self.setViewport(QWidget())
        self.table = TableScene(position, deck, self)
        self.selection = Selection(self.table)
        self.gestures = Gestures(self.table, self.selection)
        self.touch = Touch(self.viewport(), self.table, self.gestures)
        self.touch.tapped_while_locked.connect(self.clicked_while_locked)
        self.locked = False
        self._painted = False
        self._wheel_angle = 0
        self.setScene(self.table)
        self.table.motion.restacked.connect(self._choose_update_mode)
        self.table.redraw_queue.stretching.connect(self._choose_smoothing)
        self.setInteractive(False)  # Gestures read the position, so items need no events.
        self.setAcceptDrops(False)
        self.setMouseTracking(True)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setAccessibleName(tr("Card table"))
        self.viewport().setAcceptDrops(False)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)

    def set_felt(self, name: str) -> None:
        if name != self.table.felt:
            self.table.set_felt(name)
            self.viewport().update()
            self.window().update()

    def lock(self, locked: bool) -> None:
        """While locked, the cards can be looked at but not moved."""
        self.locked = self.touch.locked = locked
        self.cancel()
        self.selection.show_cursor(False)

    def choose_rank(self, rank: int) -> None:
        """A rank's key. The table takes the focus, so that Enter and Tab come to it."""
        if not (self.locked or self.table.position.is_won):
            self.setFocus()
            self.gestures.cancel()
            self.selection.choose_rank(rank)

    def cancel(self) -> bool:
        """Drop a drag or the card in hand. Says whether there was one."""
        return self.gestures.cancel() | self.selection.put_back()

    def event(self, event: QEvent) -> bool:
        kind = event.type()
        if kind == QEvent.Type.ShortcutOverride:  # All that a bound key sends.
            self.table.skip_deal_or_flourish()
        elif kind == QEvent.Type.DevicePixelRatioChange:
            self._fit()
        elif kind == QEvent.Type.Leave:
            self.gestures.hover(None)
        return super().event(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()
        super().resizeEvent(event)

    def drawBackground(self, painter: QPainter, rect: QRectF | QRect) -> None:
        if not self._painted:
            self._painted = True
            self.first_painted.emit()
        paint_felt(painter, rect, self, self.table.felt)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if is_from_touch_screen(event):  # Windows sends each touch a second time, as a mouse.
            return
        if event.type() == QEvent.Type.MouseButtonPress:  # A double-click may have just won.
            self.table.skip_deal_or_flourish()
        if event.button() == _RIGHT:
            self.gestures.right_click(event.position(), self.locked)
        elif event.button() == _LEFT and self.locked:
            self.gestures.hover(event.position())
            self.clicked_while_locked.emit()
        elif event.button() == _LEFT:
            doubled = event.type() == QEvent.Type.MouseButtonDblClick
            self.gestures.press(event.position(), event.timestamp(), doubled)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if not is_from_touch_screen(event):
            self.gestures.move(event.position())
            self._shape_pointer()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if is_from_touch_screen(event):
            return
        if event.button() == _LEFT:
            self.gestures.release(event.position())
            self._shape_pointer()
        elif event.button() == _RIGHT:
            self.gestures.end_peek()

    def wheelEvent(self, event: QWheelEvent) -> None:
        """A touchpad sends many small angles, which add up until it turns back."""
        angle = -max(event.angleDelta().x(), event.angleDelta().y(), key=abs)
        self._wheel_angle = angle + (self._wheel_angle if self._wheel_angle * angle >= 0 else 0)
        while abs(self._wheel_angle) >= _NOTCH:
            step = 1 if self._wheel_angle > 0 else -1
            self._wheel_angle -= step * _NOTCH
            self.wheel_turned.emit(step)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        self.table.skip_deal_or_flourish()
        event.ignore()  # Keys are actions; the view must not scroll.

    def focusInEvent(self, event: QFocusEvent) -> None:
        if event.reason() in _TABBING and not self.locked:
            self.selection.show_cursor(True)
        super().focusInEvent(event)
        self.focused.emit()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self.gestures.cancel()  # The release may go to another window.
        if event.reason() in _TABBING:
            self.selection.show_cursor(False)
        super().focusOutEvent(event)

    def _choose_update_mode(self) -> None:
        """Many cards dirty hundreds of small areas, and one large area is quicker to paint."""
        mode = QGraphicsView.ViewportUpdateMode
        crowded = self.table.motion.flying > _CROWD
        wanted = mode.BoundingRectViewportUpdate if crowded else mode.MinimalViewportUpdate
        if wanted != self.viewportUpdateMode():
            self.setViewportUpdateMode(wanted)
            self.viewport().update()  # Qt keeps each mode's dirty area apart, and would drop one.

    def _choose_smoothing(self, stretching: bool) -> None:
        smooth = not (stretching or self.table.layout.is_fine)
        self.setRenderHint(QPainter.RenderHint.Antialiasing, smooth)

    def _shape_pointer(self) -> None:
        shape = Qt.CursorShape.ArrowCursor
        if self.gestures.dragged:
            shape = Qt.CursorShape.ClosedHandCursor
        elif not self.locked and self.selection.pointed_at in self.table.position.tops:
            shape = Qt.CursorShape.OpenHandCursor
        if shape != self.viewport().cursor().shape():
            self.viewport().setCursor(shape)

    def _fit(self) -> None:
        size = self.viewport().size()
        self.table.fit(size.width(), size.height(), self.devicePixelRatioF())
