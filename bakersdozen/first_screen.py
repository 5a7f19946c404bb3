"""All that the first paint needs: the game, and a window that shows it. ``App`` adds the rest."""

from PySide6.QtCore import QEventLoop, QObject, QTimer

from bakersdozen.play.clock import Environment
from bakersdozen.play.launch_request import LaunchRequest
from bakersdozen.play.winnable_deals import WinnableDeals
from bakersdozen.state.opening import choose_first_game
from bakersdozen.state.profile import Profile
from bakersdozen.storage.store import Store
from bakersdozen.ui.common.theme import apply_theme
from bakersdozen.ui.controllers.appearance import Appearance
from bakersdozen.ui.table.accessible import expose
from bakersdozen.ui.window.main_window import MainWindow

#: A window that starts out of sight is never painted.
_WAIT_FOR_PAINT_MS = 1000


class FirstScreen(QObject):
    def __init__(self, store: Store, environment: Environment, request: LaunchRequest) -> None:
        super().__init__()
        self.store, self.environment = store, environment
        self.deals = WinnableDeals(environment.chance)
        game, self.unmet = choose_first_game(store, request, self.deals, environment.today())
        self.game, self.profile = game, Profile(store, self)

        preferences = self.profile.preferences
        apply_theme(preferences.appearance, preferences.felt)
        self.window = window = MainWindow(game.position)
        window.toolbar.show_game(game)
        Appearance(window.view, window.toolbar, self.profile).apply()
        window.commands.enable({"hint", "verdict", *(["undo"] if game.cursor else [])}, game)
        expose(window.view)
        window.restore(preferences.geometry, preferences.maximised, preferences.full_screen)

    def show(self) -> None:
        """Returns once the table is painted. Input stays queued for the parts that come next."""
        loop = QEventLoop()
        self.window.view.first_painted.connect(loop.quit)
        QTimer.singleShot(_WAIT_FOR_PAINT_MS, loop, loop.quit)
        self.window.show()
        loop.exec(QEventLoop.ProcessEventsFlag.ExcludeUserInputEvents)
