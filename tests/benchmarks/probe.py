"""Runs the game, through ``cli.main``, or the bare window, and a script inside its event loop.

Until the first paint it imports nothing that the program would not, so that start-up is true.
"""

import sys
import time

from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtWidgets import QApplication, QGraphicsView


class FirstPaint(QObject):
    """Notes when all 52 cards have been painted, and when the work that waited for it is done."""

    def __init__(self, app, view, then):
        super().__init__(view)
        self._app, self._view, self._then = app, view, then
        view.viewport().installEventFilter(self)

    def eventFilter(self, watched, event):
        if event.type() == QEvent.Type.Paint and self._is_drawn():
            watched.removeEventFilter(self)
            QTimer.singleShot(0, self._painted)
        return False

    def _is_drawn(self):
        table = getattr(self._view, "table", None)
        return not table or all(
            item.is_drawn(table.redraw_queue.pixmaps) for item in table.cards.values()
        )

    def _painted(self):
        painted = time.monotonic()
        self._await_rest(painted)

    def _await_rest(self, painted):
        if self._app is None or self._app.is_ready:
            self._then(painted, time.monotonic())
        else:
            QTimer.singleShot(0, lambda: self._await_rest(painted))


def main(program, script, options):
    run_loop = QApplication.exec

    def watched_loop(_):
        (view,) = (each for each in QApplication.allWidgets() if isinstance(each, QGraphicsView))
        app = sys._getframe(1).f_locals.get("app")

        def begin(painted, free):
            from tests.benchmarks import scripts

            scripts.perform(script, app, view, options, {"painted": painted, "free": free})

        FirstPaint(app, view, begin)
        return run_loop()

    QApplication.exec = watched_loop
    if program == "bare":
        from tests.benchmarks import bare

        return bare.main()
    from bakersdozen import cli

    return cli.main([])


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
