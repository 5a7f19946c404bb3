"""Builds the parts of the game and connects them."""

import gc
import signal
import sys
import time
from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt, QTimer
from PySide6.QtWidgets import QApplication

from bakersdozen import APP_ID, __version__
from bakersdozen.desktop.startup import start_qt
from bakersdozen.engine.errors import BadInput
from bakersdozen.play.request import Request
from bakersdozen.play.stock import Stock
from bakersdozen.play.world import World
from bakersdozen.storage.files import Folders
from bakersdozen.storage.store import Store
from bakersdozen.ui.appearance import Appearance
from bakersdozen.ui.coach import Coach
from bakersdozen.ui.controls import Controls
from bakersdozen.ui.current_game import CurrentGame, Hold
from bakersdozen.ui.dealer import Dealer, fresh_game
from bakersdozen.ui.icons import app_icon
from bakersdozen.ui.messages import tell
from bakersdozen.ui.mishaps import Mishaps
from bakersdozen.ui.presenter import Presenter
from bakersdozen.ui.profile import Profile
from bakersdozen.ui.solver_process import SolverProcess
from bakersdozen.ui.table.accessible import expose
from bakersdozen.ui.text import install_translations, tr
from bakersdozen.ui.theme import apply_theme
from bakersdozen.ui.window import Window

if TYPE_CHECKING:
    from bakersdozen.ui.dialogs.opener import Dialogs
    from bakersdozen.ui.playback import Playback
    from bakersdozen.ui.transfer import Transfer

if sys.platform == "darwin":
    from bakersdozen.ui.macos import Application
else:
    Application = QApplication

_WAIT_FOR_OTHER_WINDOW = 15.0


def run(request: Request) -> int:
    """Open the window, or hand the request to the one that is open."""
    application = start_qt(Application, ["bakersdozen", "-style", "fusion"])
    application.setApplicationName("bakersdozen")
    application.setApplicationVersion(__version__)
    application.setDesktopFileName(APP_ID)
    install_translations(application)
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    store = Store(Folders.of_user())
    if not _is_first(store, request):
        return 0
    store.load()
    app = App(store, World(), request)
    sys.excepthook = app.mishaps.report
    application.aboutToQuit.connect(app.close)
    if sys.platform == "darwin":
        application.serve(app.window, lambda path: app.transfer.open_file(path))
    app.window.show()
    return application.exec()


def _is_first(store: Store, request: Request) -> bool:
    deadline = time.monotonic() + _WAIT_FOR_OTHER_WINDOW
    try:
        while not store.lock.acquire():
            from bakersdozen.ui.handover import hand_over

            if hand_over(request, store.folders.data):
                return False
            if time.monotonic() > deadline:
                raise BadInput("The game is already running, but its window does not answer.")
            time.sleep(0.05)  # It is still starting, or about to end.
    except OSError:
        pass  # With nowhere to write there is nothing to race on. Saving will say so.
    return True


class App(QObject):
    """Whatever the first paint does not need is built when it is first used."""

    def __init__(self, store: Store, world: World, request: Request) -> None:
        super().__init__()
        self.world = world
        self.profile = profile = Profile(store, self)
        stock = Stock(world.chance)
        preferences = profile.preferences
        if store.game is None and request.rules and request == Request(request.rules):
            preferences = store.settings.preferences = preferences._replace(rules=request.rules.id)
        self.current = CurrentGame(store.game or fresh_game(stock, preferences), profile, world)
        apply_theme(preferences.appearance)
        self.window = window = Window(self.current.game.position)
        self.mishaps = Mishaps(window, store.folders.logs)
        self.solver = SolverProcess(self)
        self.presenter = Presenter(window, self.current, profile, world)
        self.coach = Coach(window, self.current, profile, self.solver)
        self.dealer = Dealer(window, self.current, profile, self.solver, stock, world)
        self.controls = Controls(window, self.current)
        self._connect()
        Appearance(window, profile).apply()
        expose(window.view)
        window.restore(preferences.geometry, preferences.full_screen)
        self.dealer.fulfil(request)

    @cached_property
    def playback(self) -> "Playback":
        from bakersdozen.ui.playback import Playback

        return Playback(self.window, self.current, self.solver)

    @cached_property
    def transfer(self) -> "Transfer":
        from bakersdozen.ui.transfer import Transfer

        return Transfer(self.window, self.current, self.profile, self.dealer, self.world)

    @cached_property
    def dialogs(self) -> "Dialogs":
        from bakersdozen.ui.dialogs.opener import Dialogs

        return Dialogs(
            self.window, self.current, self.profile, self.dealer, self.playback, self.world
        )

    def close(self) -> None:
        self._settling.stop()
        self.current.set_in_sight(False)
        self.solver.close()
        self.presenter.speaker.close()

    def _handlers(self) -> dict[str, Callable[[], object]]:
        window, current, coach, hand = self.window, self.current, self.coach, self.window.view.hand
        return {
            "new_deal": self.dealer.new_deal,
            "daily": self.dealer.daily,
            "undo": current.undo,
            "redo": current.redo,
            "restart": current.restart,
            "auto_finish": self.controls.auto_finish,
            "pause": self.controls.toggle_pause,
            "hint": coach.hint,
            "verdict": coach.verdict,
            "rewind": coach.rewind,
            "press": coach.press,
            "send": hand.send_at_cursor,
            "next_destination": hand.next_destination,
            "left": lambda: hand.move_cursor(-1, 0),
            "right": lambda: hand.move_cursor(1, 0),
            "up": lambda: hand.move_cursor(0, -1),
            "down": lambda: hand.move_cursor(0, 1),
            "cancel": self._cancel,
            "review": lambda: self.playback.review_current(),
            "watch": lambda: self.playback.watch(),
            "open": lambda: self.transfer.open(),
            "save": lambda: self.transfer.save(),
            "copy": lambda: self.transfer.copy(),
            "paste": lambda: self.transfer.paste(),
            "share": lambda: self.transfer.share(),
            "export_data": lambda: self.transfer.export_data(),
            "import_data": lambda: self.transfer.import_data(),
            "export_csv": lambda: self.transfer.export_csv(),
            "calendar": lambda: self.dialogs.calendar(),
            "replay": lambda: self.dialogs.replay(),
            "statistics": lambda: self.dialogs.statistics(),
            "preferences": lambda: self.dialogs.preferences(),
            "shortcuts": lambda: self.dialogs.shortcuts(),
            "rules": lambda: self.dialogs.rules(),
            "help": lambda: self.dialogs.help(),
            "about": lambda: self.dialogs.about(),
            "full_screen": lambda: window.set_full_screen(not window.isFullScreen()),
            "menu": window.bar.open_menu,
            "quit": window.close,
        }

    def _connect(self) -> None:
        window, profile = self.window, self.profile
        self.controls.connect_actions(self._handlers())
        window.in_sight.connect(self.current.set_in_sight)
        window.full_screen_changed.connect(self._remember_window)
        window.placed.connect(self._remember_window)
        window.dropped.connect(lambda data: self.transfer.receive(data))
        profile.trouble.connect(self._tell, Qt.ConnectionType.QueuedConnection)
        profile.saving_again.connect(lambda: window.strip.say(tr("Saving works again.")))
        self.solver.died.connect(self.mishaps.log)
        # The timer covers a window that starts out of sight and so is not painted.
        self._settling = QTimer(self, singleShot=True)
        self._settling.timeout.connect(self._settle)
        self._settling.start(1000)
        window.view.first_painted.connect(self._settle_soon)

    def _settle_soon(self) -> None:
        if self._settling.isActive():
            self._settling.start(0)

    def _settle(self) -> None:
        """The rest of start-up, once the table is on show."""
        from bakersdozen.ui.handover import Listener

        self.listener = Listener(self.profile.store.folders.data, self)
        self.listener.requested.connect(self._take_over)
        QApplication.setWindowIcon(app_icon())
        self.current.save()
        self.solver.warm_up()
        self.coach.keep_verdict_live()
        self.dealer.restock()
        self.profile.changed.connect(self.dealer.restock)
        gc.freeze()  # Else each full collection walks all of Qt's bindings, and drops a frame.

    def _take_over(self, request: Request) -> None:
        self.window.bring_forward()
        self.dealer.fulfil(request)

    def _tell(self, headline: str, detail: str) -> None:
        tell(self.window, headline, detail)

    def _remember_window(self) -> None:
        if self.window.isVisible():
            full_screen, geometry = self.window.isFullScreen(), self.window.geometry_text()
            self.profile.prefer(full_screen=full_screen, geometry=geometry)

    def _cancel(self) -> None:
        if Hold.REVIEWING in self.current.holds:
            self.playback.close()
        elif self.window.view.cancel():
            self.window.strip.clear()
        else:
            self.window.set_full_screen(False)
