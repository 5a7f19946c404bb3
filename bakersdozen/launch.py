"""Starts the program: one window for a player's data, as soon as it can be shown."""

import builtins
import gc
import signal
import sys
import time

from bakersdozen import APP_ID, __version__
from bakersdozen.engine.errors import BadInput
from bakersdozen.play.environment import Environment
from bakersdozen.play.request import Request
from bakersdozen.storage.files import Folders
from bakersdozen.storage.lock import DataLock

_WAIT_FOR_OTHER_WINDOW = 15.0


def run(request: Request) -> int:
    """Open the window, or hand the request to the one that is open."""
    gc.disable()  # Start-up makes many objects and no garbage. The App turns it on again.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    if sys.platform == "darwin":
        from bakersdozen.ui.window.macos import Application
    else:
        from PySide6.QtWidgets import QApplication as Application
    # PySide's hook reads the source of every later import, for a feature that is not used here.
    builtins.__import__ = getattr(builtins, "__orig_import__", builtins.__import__)

    from bakersdozen.app import App
    from bakersdozen.desktop.startup import start_qt
    from bakersdozen.storage.store import Store
    from bakersdozen.ui.common.text import install_translations

    application = start_qt(Application, ["bakersdozen", "-style", "fusion"])
    application.setApplicationName("bakersdozen")
    application.setApplicationVersion(__version__)
    application.setDesktopFileName(APP_ID)
    install_translations(application)
    store = Store(Folders.of_user())
    if not _is_first(store.lock, store.folders, request):
        return 0
    store.load()
    app = App(store, Environment(), request)
    sys.excepthook = lambda *mishap: app.error_report.report(*mishap)
    application.aboutToQuit.connect(app.close)
    if sys.platform == "darwin":
        application.serve(app.window, lambda path: app.import_export.open_file(path))
    app.window.show()
    return application.exec()


def _is_first(lock: DataLock, folders: Folders, request: Request) -> bool:
    deadline = time.monotonic() + _WAIT_FOR_OTHER_WINDOW
    try:
        while not lock.acquire():
            from bakersdozen.desktop.single_instance import hand_over

            if hand_over(request, folders.data):
                return False
            if time.monotonic() > deadline:
                raise BadInput("The game is already running, but its window does not answer.")
            time.sleep(0.05)  # It is still starting, or about to end.
    except OSError:
        pass  # With nowhere to write there is nothing to race on. Saving will say so.
    return True
