"""The life of the Qt application: its start, an orderly quit at logout, and a restart."""

import os
import signal
import sys
from typing import TypeVar

from PySide6.QtCore import (
    QCoreApplication,
    QMessageLogContext,
    QSocketNotifier,
    QtMsgType,
    qInstallMessageHandler,
)
from PySide6.QtGui import QGuiApplication

from bakersdozen import APP_ID

A = TypeVar("A", bound=QGuiApplication)


def start_qt(kind: type[A], arguments: list[str]) -> A:
    """The application. If there can be none, the process ends with a line that says why."""
    messages: list[str] = []

    def listen(severity: QtMsgType, _: QMessageLogContext, message: str) -> None:
        messages.append(message)
        if severity == QtMsgType.QtFatalMsg:
            from bakersdozen.desktop.diagnosis import explain_abort

            if "QT_DEBUG_PLUGINS" in os.environ:
                print(*messages, sep="\n", file=sys.stderr)
            print("bakersdozen:", explain_abort(messages), file=sys.stderr, flush=True)
            os._exit(1)  # To return, or to raise, is to abort.

    if sys.platform == "win32" and not getattr(sys, "frozen", False):
        import ctypes

        # Otherwise the taskbar shows the window as one of Python's.
        ctypes.windll.shell32.SetCurrentProcessExplicitAppUserModelID(APP_ID)
    earlier = qInstallMessageHandler(listen)
    try:
        return kind(arguments)
    finally:
        qInstallMessageHandler(earlier)
        for message in messages:
            print(message, file=sys.stderr)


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


#: What the event loop returns to ask for it.
RESTART = 75


def start_again() -> None:
    """Call it once all is saved and the data's lock is free."""
    import subprocess  # Neither is needed in an ordinary start.

    from bakersdozen.desktop.launcher import command

    words = command()
    os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"  # A bundle is not to take it for a child.
    if sys.platform == "win32":
        subprocess.Popen(words)
    else:
        os.execv(words[0], words)
