"""Start-up, top to bottom: what the first paint needs, then the rest."""

import gc
import signal
import sys
import time

from PySide6.QtWidgets import QApplication

from bakersdozen import APP_ID, __version__
from bakersdozen.desktop.application import RESTART, quit_on_signals, start_again, start_qt
from bakersdozen.desktop.languages import use_language
from bakersdozen.engine.errors import BadInput
from bakersdozen.first_screen import FirstScreen
from bakersdozen.play.clock import Environment
from bakersdozen.play.launch_request import LaunchRequest
from bakersdozen.storage.files import Folders
from bakersdozen.storage.store import Store
from bakersdozen.ui.common.text import tr
from bakersdozen.ui.window.macos import Application as MacApplication

_WAIT_FOR_OTHER_WINDOW = 15.0


def run(request: LaunchRequest) -> int:
    """Open the window, or hand the request to the one that is open."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    kind = MacApplication if sys.platform == "darwin" else QApplication
    application = start_qt(kind, ["bakersdozen", "-style", "fusion"])
    application.setApplicationName("bakersdozen")
    application.setApplicationVersion(__version__)
    application.setDesktopFileName(APP_ID)
    store = Store(Folders.of_user())
    if not _is_first(store, request):
        return 0
    store.load_settings()
    use_language(application, store.preferences.language)
    load_games(store)
    quit_on_signals(application)
    screen = FirstScreen(store, Environment(), request)
    screen.show()

    from bakersdozen.app import App  # Most of the program. The table is on show while it loads.

    app = App(screen)
    sys.excepthook = app.error_report.report
    application.commitDataRequest.connect(lambda: screen.current.save())
    application.aboutToQuit.connect(app.close)
    if isinstance(application, MacApplication):
        application.serve(screen.window, app.game_files.open_file)
    gc.freeze()  # Else each full collection walks all of Qt's bindings, and drops a frame.
    gc.enable()
    status = application.exec()
    screen.window.hide()  # The last backup can take a moment.
    store.close()
    if status != RESTART:
        return status
    start_again()
    return 0


def load_games(store: Store) -> None:
    """Open the database, with a progress bar if a long history must be upgraded or repaired."""
    work = store.load_games()
    if next(work, None) is not None:
        from bakersdozen.ui.common.progress import run_before_window

        run_before_window(tr("Getting your past games ready…"), work)


def _is_first(store: Store, request: LaunchRequest) -> bool:
    deadline = time.monotonic() + _WAIT_FOR_OTHER_WINDOW
    try:
        while not store.lock.acquire():
            # QtNetwork is slow to load, and a first launch can paint without it.
            from bakersdozen.desktop.single_instance import hand_over

            if hand_over(request, store.folders.data):
                return False
            if time.monotonic() > deadline:
                raise BadInput("The game is already running, but its window does not answer.")
            time.sleep(0.05)  # It is still starting, or about to end.
    except OSError:
        pass  # With nowhere to write there is nothing to race on. Saving will say so.
    return True
