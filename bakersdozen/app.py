"""Builds the parts of the game and connects them."""

import gc
from collections.abc import Callable, Iterator
from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt, QTimer
from PySide6.QtWidgets import QApplication

from bakersdozen.play.environment import Environment
from bakersdozen.play.request import Request
from bakersdozen.play.winnable_deals import WinnableDeals
from bakersdozen.state.current_game import CurrentGame, Hold
from bakersdozen.state.profile import Profile
from bakersdozen.storage.store import Store
from bakersdozen.ui.common.icons import app_icon
from bakersdozen.ui.common.text import tr
from bakersdozen.ui.common.theme import apply_theme
from bakersdozen.ui.controllers.appearance import Appearance
from bakersdozen.ui.controllers.controls import Controls
from bakersdozen.ui.controllers.presenter import Presenter
from bakersdozen.ui.table.accessible import expose
from bakersdozen.ui.window.main_window import MainWindow

if TYPE_CHECKING:
    from bakersdozen.state.solver_client import SolverClient
    from bakersdozen.ui.controllers.coach import Coach
    from bakersdozen.ui.controllers.dealing import Dealing
    from bakersdozen.ui.controllers.error_report import ErrorReport
    from bakersdozen.ui.controllers.import_export import ImportExport
    from bakersdozen.ui.controllers.playback import Playback
    from bakersdozen.ui.dialogs.opener import Dialogs


class App(QObject):
    """Whatever the first paint does not need is imported and built when it is first used."""

    def __init__(self, store: Store, environment: Environment, request: Request) -> None:
        super().__init__()
        self.environment = environment
        self.is_ready = False
        self.profile = profile = Profile(store, self)
        self.winnable_deals = WinnableDeals(environment.chance)
        preferences = profile.preferences
        if store.games.shown is None and request.rules and request == Request(request.rules):
            preferences = store.settings.preferences = preferences._replace(rules=request.rules.id)
        game = store.games.shown or self.winnable_deals.new_game(*preferences.new_deals)
        self.current = CurrentGame(game, profile, environment)
        apply_theme(preferences.appearance)
        self.window = window = MainWindow(game.position)
        self.presenter = Presenter(window, self.current, profile, environment)
        self.controls = Controls(window, self.current)
        self._connect()
        Appearance(window, profile).apply()
        expose(window.view)
        window.restore(preferences.geometry, preferences.full_screen)
        if request != Request():
            self.dealing.fulfil(request)

    @cached_property
    def error_report(self) -> "ErrorReport":
        from bakersdozen.ui.controllers.error_report import ErrorReport

        return ErrorReport(self.window, self.profile.store.folders.logs)

    @cached_property
    def solver(self) -> "SolverClient":
        from bakersdozen.state.solver_client import SolverClient

        solver = SolverClient(self)
        solver.died.connect(lambda note: self.error_report.log(note))
        return solver

    @cached_property
    def coach(self) -> "Coach":
        from bakersdozen.ui.controllers.coach import Coach

        return Coach(self.window, self.current, self.profile, self.solver)

    @cached_property
    def dealing(self) -> "Dealing":
        from bakersdozen.ui.controllers.dealing import Dealing

        return Dealing(
            self.window,
            self.current,
            self.profile,
            self.solver,
            self.winnable_deals,
            self.environment,
        )

    @cached_property
    def playback(self) -> "Playback":
        from bakersdozen.ui.controllers.playback import Playback

        return Playback(self.window, self.current, self.solver)

    @cached_property
    def import_export(self) -> "ImportExport":
        from bakersdozen.ui.controllers.import_export import ImportExport

        return ImportExport(self.window, self.current, self.profile, self.dealing, self.environment)

    @cached_property
    def dialogs(self) -> "Dialogs":
        from bakersdozen.ui.dialogs.opener import Dialogs

        return Dialogs(
            self.window, self.current, self.profile, self.dealing, self.playback, self.environment
        )

    def close(self) -> None:
        self._settling.stop()
        self.current.set_in_sight(False)
        self.profile.save()
        self.solver.close()
        self.presenter.fall_silent()

    def _handlers(self) -> dict[str, Callable[[], object]]:
        window, current, selection = self.window, self.current, self.window.view.selection
        return {
            "new_deal": lambda: self.dealing.new_deal(),
            "daily": lambda: self.dealing.daily(),
            "undo": current.undo,
            "redo": current.redo,
            "restart": current.restart,
            "auto_finish": self.controls.auto_finish,
            "pause": self.controls.toggle_pause,
            "hint": lambda: self.coach.hint(),
            "verdict": lambda: self.coach.verdict(),
            "rewind": lambda: self.coach.rewind(),
            "press": self._press,
            "send": selection.send_at_cursor,
            "next_destination": selection.next_destination,
            "left": lambda: selection.move_cursor(-1, 0),
            "right": lambda: selection.move_cursor(1, 0),
            "up": lambda: selection.move_cursor(0, -1),
            "down": lambda: selection.move_cursor(0, 1),
            "cancel": self._cancel,
            "review": lambda: self.playback.review_current(),
            "watch": lambda: self.playback.watch(),
            "open": lambda: self.import_export.open(),
            "save": lambda: self.import_export.save(self.playback.on_show),
            "copy": lambda: self.import_export.copy(),
            "paste": lambda: self.import_export.paste(),
            "share": lambda: self.import_export.share(),
            "export_data": lambda: self.import_export.export_data(),
            "import_data": lambda: self.import_export.import_data(),
            "export_csv": lambda: self.import_export.export_csv(),
            "calendar": lambda: self.dialogs.calendar(),
            "replay": lambda: self.dialogs.replay(),
            "statistics": lambda: self.dialogs.statistics(),
            "preferences": lambda: self.dialogs.preferences(),
            "shortcuts": lambda: self.dialogs.shortcuts(),
            "rules": lambda: self.dialogs.rules(),
            "help": lambda: self.dialogs.help(),
            "about": lambda: self.dialogs.about(),
            "full_screen": lambda: window.set_full_screen(not window.isFullScreen()),
            "menu": window.toolbar.open_menu,
            "quit": window.close,
        }

    def _connect(self) -> None:
        window, profile = self.window, self.profile
        self.controls.connect_actions(self._handlers())
        window.in_sight.connect(self.current.set_in_sight)
        window.full_screen_changed.connect(self._remember_window)
        window.placed.connect(self._remember_window)
        window.dropped.connect(lambda data: self.import_export.receive(data))
        profile.trouble.connect(self._tell, Qt.ConnectionType.QueuedConnection)
        profile.saving_again.connect(lambda: window.status_line.say(tr("Saving works again.")))
        self._chores = self._finish_starting()
        self._settling = QTimer(self)
        self._settling.timeout.connect(lambda: next(self._chores, None))
        self._settling.start(1000)  # For a window that starts out of sight, and is not painted.
        window.view.first_painted.connect(lambda: self._settling.setInterval(0))

    def _finish_starting(self) -> Iterator[None]:
        """The rest of start-up, once the table is on show. Input is heard at each yield."""
        self._settling.setInterval(0)
        self.current.save()
        yield
        from bakersdozen.desktop.single_instance import Listener

        Listener(self.profile.store.folders.data, self).requested.connect(self._take_over)
        yield
        QApplication.setWindowIcon(app_icon())
        yield
        self.solver.warm_up()
        yield
        self.coach.keep_verdict_live()
        self.dealing.restock()
        self.profile.changed.connect(self.dealing.restock)
        gc.freeze()  # Else each full collection walks all of Qt's bindings, and drops a frame.
        gc.enable()
        self._settling.stop()
        self.is_ready = True

    def _take_over(self, request: Request) -> None:
        self.window.bring_forward()
        self.dealing.fulfil(request)

    def _tell(self, headline: str, detail: str) -> None:
        from bakersdozen.ui.common.message_boxes import tell

        tell(self.window, headline, detail)

    def _remember_window(self) -> None:
        if self.window.isVisible():
            full_screen, geometry = self.window.isFullScreen(), self.window.geometry_text()
            self.profile.prefer(full_screen=full_screen, geometry=geometry)

    def _press(self) -> None:
        if Hold.PAUSED in self.current.holds:
            self.controls.toggle_pause()
        else:
            self.coach.press()

    def _cancel(self) -> None:
        if Hold.REVIEWING in self.current.holds:
            self.playback.close()
        elif self.window.view.cancel():
            self.window.status_line.clear()
        else:
            self.window.set_full_screen(False)
