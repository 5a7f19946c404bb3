"""A touch screen: one finger does what the left button does, and peeks by resting on a card."""

from PySide6.QtCore import QEvent, QObject, QPointF, Qt, QTimer, Signal
from PySide6.QtGui import QEventPoint, QInputDevice, QInputEvent, QTouchEvent
from PySide6.QtWidgets import QWidget

from bakersdozen.ui.table.gestures import Gestures
from bakersdozen.ui.table.scene import TableScene

_HOLD_MS = 450


def is_from_touch_screen(event: QInputEvent) -> bool:
    return event.deviceType() == QInputDevice.DeviceType.TouchScreen


class Touch(QObject):
    tapped_while_locked = Signal()

    def __init__(self, viewport: QWidget, scene: TableScene, gestures: Gestures) -> None:
        super().__init__(viewport)
        self._scene, self._gestures = scene, gestures
        self.locked = False
        #: The first finger down. Any others are ignored.
        self._finger: int | None = None
        self._point = QPointF()
        self.hold_timer = QTimer(self, singleShot=True, interval=_HOLD_MS)
        self.hold_timer.timeout.connect(lambda: gestures.hold(self._point))
        viewport.setAttribute(Qt.WidgetAttribute.WA_AcceptTouchEvents)
        viewport.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        # A Mac's trackpad sends touches too, but it is a mouse.
        if not isinstance(event, QTouchEvent) or not is_from_touch_screen(event):
            return False
        if event.type() == QEvent.Type.TouchCancel:
            self._let_go()
            self._gestures.cancel()
        elif event.type() == QEvent.Type.TouchBegin:
            self._press(event.points()[0], event.timestamp())
        elif point := next((each for each in event.points() if each.id() == self._finger), None):
            self._point = point.position()
            if point.state() == QEventPoint.State.Released:
                self._release()
            else:
                self._move()
        event.accept()
        return True

    def _press(self, point: QEventPoint, time: int) -> None:
        self._finger, self._point = point.id(), point.position()
        self._scene.skip_deal_or_flourish()
        self.hold_timer.start()
        if self.locked:
            self._gestures.hover(self._point)
        else:
            self._gestures.press(self._point, time)

    def _move(self) -> None:
        self._gestures.move(self._point)
        if self._gestures.peeked:  # A covered card is a small target, so the finger may slide.
            self._gestures.peek(self._point)

    def _release(self) -> None:
        self._let_go()
        if self._gestures.peeked:
            self._gestures.end_peek()
        elif self.locked:
            self.tapped_while_locked.emit()
        else:
            self._gestures.release(self._point)

    def _let_go(self) -> None:
        self._finger = None
        self.hold_timer.stop()
