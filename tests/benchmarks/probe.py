"""Runs the game, through ``cli.main``, or the bare window, and a script inside its event loop.

Until the first paint it imports nothing that the program would not, so that start-up is true.
"""

import sys
import time

if sys.argv[1:2] == ["game"]:  # As the game does, before anything else loads PySide.
    from bakersdozen.desktop.pyside import load_pyside

    load_pyside()

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication


def main(program, script, options):
    run_loop, times = QApplication.exec, {}

    def note(moment):
        times.setdefault(moment, time.monotonic())
        times.setdefault(f"{moment}_cpu", time.process_time() * 1000)

    def note_paint(loop, flags):
        """The game waits for its first paint in an event loop of its own."""
        wait_for_paint(loop, flags)
        note("painted")
        view = sys._getframe(1).f_locals["self"].window.view
        pixmaps = view.table.redraw_queue.pixmaps
        assert all(item.is_drawn(pixmaps) for item in view.table.cards.values())

    def watched_loop(_):
        # Asking Qt for its widgets would load every kind of them, which takes 14 ms.
        names = sys._getframe(1).f_locals
        app = names.get("app")
        view = app.window.view if app else names["window"]

        def begin():
            note("painted")
            note("free")
            from tests.benchmarks import scripts

            scripts.perform(script, app, view, options, times)

        if app:
            QTimer.singleShot(0, begin)
        else:
            view.on_first_paint = lambda: QTimer.singleShot(0, begin)
        return run_loop()

    QApplication.exec = watched_loop
    if program == "bare":
        from tests.benchmarks import bare

        return bare.main()
    from PySide6.QtCore import QEventLoop

    from bakersdozen import cli

    wait_for_paint, QEventLoop.exec = QEventLoop.exec, note_paint
    return cli.main([])


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
