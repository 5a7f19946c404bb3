"""Starting Qt, which aborts with a misleading message if it cannot reach a display."""

import os
import sys
from typing import TypeVar

from PySide6.QtCore import QMessageLogContext, QtMsgType, qInstallMessageHandler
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
