"""Start-up, top to bottom: what the first paint needs, then the rest."""

import gc
import signal
import sys
import time
from contextlib import suppress

from bakersdozen import APP_ID, __version__
from bakersdozen.desktop.application import RESTART, quit_on_signals, start_again, start_qt
from bakersdozen.desktop.languages import use_language
from bakersdozen.engine.errors import BadInput
from bakersdozen.play.clock import Environment
from bakersdozen.play.launch_request import LaunchRequest
from bakersdozen.storage.files import Folders
from bakersdozen.storage.lock import DataLock
from bakersdozen.storage.store import Store

if sys.platform == "darwin":
    from bakersdozen.ui.window.macos import Application
else:
    from PySide6.QtWidgets import QApplication as Application

_WAIT_FOR_OTHER_WINDOW = 15.0
_QUICK_LOAD_SECONDS = 0.3


def run(request: LaunchRequest | None) -> int:
    """Open the window, or hand the request to the one that is open."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    request = request or LaunchRequest()
    application = start_qt(Application, ["bakersdozen", "-style", "fusion"])
    application.setApplicationName("bakersdozen")
    application.setApplicationVersion(__version__)
    application.setDesktopFileName(APP_ID)
    store = Store(Folders.of_user())
    lock = DataLock(store.folders.data)
    if not _is_first(lock, store.folders, request):
        return 0
    store.load_settings()
    store.start_loading()
    use_language(application, store.preferences.language)

    from bakersdozen.first_screen import FirstScreen  # It loads while the database is read.

    if not (store.wait(_QUICK_LOAD_SECONDS) and store.can_save):
        from bakersdozen.ui.controllers.data_report import finish_opening

        finish_opening(store)
    quit_on_signals(application)
    screen = FirstScreen(store, Environment(), request)
    screen.show()

    from bakersdozen.app import App  # Most of the program. The table is on show while it loads.

    app = App(screen)
    sys.excepthook = app.error_report.report
    application.commitDataRequest.connect(lambda: app.current.save())
    application.aboutToQuit.connect(app.close)
    if sys.platform == "darwin":
        application.serve(screen.window, app.game_files.open_file)
    gc.freeze()  # Else each full collection walks all of Qt's bindings, and drops a frame.
    gc.enable()
    status = application.exec()
    screen.window.hide()  # The last backup can take a moment.
    store.close()
    lock.release()
    if status != RESTART:
        return status
    start_again()
    return 0


def _is_first(lock: DataLock, folders: Folders, request: LaunchRequest) -> bool:
    """Take the lock, or else hand the request to the window that is open and return False."""

    def hand_over() -> bool:
        from bakersdozen.desktop import single_instance  # QtNetwork is slow to load.

        return single_instance.hand_over(request, folders.data)

    deadline = time.monotonic() + _WAIT_FOR_OTHER_WINDOW
    with suppress(OSError):  # With nowhere to write there is no lock. Loading or saving says why.
        was_lock_deleted = folders.database.exists() and not lock.exists
        if was_lock_deleted and hand_over():
            return False
        while not lock.acquire():
            if hand_over():
                return False
            if time.monotonic() > deadline:
                raise BadInput("The game is already running, but its window does not answer.")
            time.sleep(0.05)  # The other window is still starting, or about to end.
    return True
