"""Input for the scripts that run inside the measured process."""

import time

from PySide6.QtCore import QEvent, QObject, QPointF, Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QApplication

PRESS, MOVE, RELEASE = (
    QEvent.Type.MouseButtonPress,
    QEvent.Type.MouseMove,
    QEvent.Type.MouseButtonRelease,
)
_LEFT, _NONE = Qt.MouseButton.LeftButton, Qt.MouseButton.NoButton


def mouse(view, kind, x, y):
    _send_mouse(view.viewport(), kind, x, y)


def click(widget, x, y):
    for kind in (PRESS, RELEASE):
        _send_mouse(widget, kind, x, y)


def _send_mouse(target, kind, x, y):
    """Unlike QTest's, it does not run the event loop, which would split a stall in two."""
    point = QPointF(x, y)
    buttons = (_NONE if kind == MOVE else _LEFT, _NONE if kind == RELEASE else _LEFT)
    modifiers = Qt.KeyboardModifier.NoModifier
    event = QMouseEvent(kind, point, target.mapToGlobal(point), *buttons, modifiers)
    QApplication.sendEvent(target, event)


def ends_of(table, move):
    """Where a drag that makes the move starts and ends."""
    pile = table.position.destination(move)
    end = table.layout.top(pile, len(table.position.cards(pile)))
    return table.box(move.card).centre, end.centre


def drag(view, move):
    (start, end), before = ends_of(view.table, move), view.table.position
    middle = [(a + b) / 2 for a, b in zip(start, end, strict=True)]
    for kind, point in ((PRESS, start), (MOVE, middle), (MOVE, end), (RELEASE, end)):
        mouse(view, kind, *point)
        yield 0.016
    assert view.table.position != before, f"{move} was not made"


def new_deal(app):
    """Press New game, and agree."""
    before = app.current.game
    app.window.commands["new_deal"].trigger()
    if question := QApplication.activeModalWidget():
        yield question.isActiveWindow
        question.defaultButton().click()
    yield lambda: app.current.game is not before


def resize(window, size):
    window.move(0, 0)
    window.resize(*size)
    yield 0.5
    assert window.size().toTuple() == tuple(size), f"the window is {window.size()}"


class Paints(QObject):
    """Counts a widget's paints."""

    def __init__(self, widget):
        super().__init__(widget)
        self.count = 0
        widget.installEventFilter(self)

    def eventFilter(self, watched, event):
        self.count += event.type() == QEvent.Type.Paint
        return False

    def await_next(self):
        """Run the event loop until the next paint is done and sent to the X server."""
        before, deadline = self.count, time.monotonic() + 10
        while self.count == before:
            assert time.monotonic() < deadline, "nothing was painted"
            QApplication.processEvents()
