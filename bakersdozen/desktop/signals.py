"""A request from the system to end, as at logout, becomes an orderly quit."""

import os
import signal
import sys

from PySide6.QtCore import QCoreApplication, QSocketNotifier


def quit_on_signals(application: QCoreApplication) -> None:
    if sys.platform == "win32":
        return  # Windows asks through the session manager.
    # Python's handlers run only between its own instructions, so a pipe wakes the event loop.
    read_end, write_end = os.pipe()
    os.set_blocking(write_end, False)
    signal.set_wakeup_fd(write_end)
    notifier = QSocketNotifier(read_end, QSocketNotifier.Type.Read, application)
    notifier.activated.connect(lambda: application.exit(0))
    for number in (signal.SIGTERM, signal.SIGHUP, signal.SIGINT):
        if signal.getsignal(number) is not signal.SIG_IGN:  # As under nohup.
            signal.signal(number, lambda *_: None)
