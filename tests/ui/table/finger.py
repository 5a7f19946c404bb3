"""Touch events, sent through the window system as a touch screen's are."""

from functools import cache

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication


@cache
def touch_screen():
    return QTest.createTouchDevice()


class Finger:
    def __init__(self, viewport):
        self._viewport = viewport

    def press(self, point, after=2000):
        """QTest stamps a touch with the real time, so the double-tap's limit is moved instead."""
        interval = QApplication.doubleClickInterval()
        QApplication.setDoubleClickInterval(600_000 if after < interval else 0)
        self._send("press", point)
        QApplication.setDoubleClickInterval(interval)

    def move(self, point):
        self._send("move", point)

    def release(self, point):
        self._send("release", point)

    def stroke(self, start, *points, after=2000):
        self.press(start, after)
        for point in points:
            self.move(point)
        self.release((start, *points)[-1])

    def _send(self, action, point):
        sequence = QTest.touchEvent(self._viewport.window(), touch_screen(), False)
        getattr(sequence, action)(0, point, self._viewport)
        sequence.commit()
