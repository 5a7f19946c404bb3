"""Opens each dialog, and passes on what is chosen in it."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from bakersdozen.play.clock import Environment
from bakersdozen.state.current_game import CurrentGame
from bakersdozen.state.profile import Profile
from bakersdozen.ui.common.text import tr
from bakersdozen.ui.controllers.dealing import Dealing
from bakersdozen.ui.controllers.reviewing import Reviewing
from bakersdozen.ui.controllers.sharing import Sharing
from bakersdozen.ui.dialogs.about import AboutDialog
from bakersdozen.ui.dialogs.base import Role
from bakersdozen.ui.dialogs.calendar import CalendarDialog
from bakersdozen.ui.dialogs.choose_game import ReplayDialog
from bakersdozen.ui.dialogs.how_to_play import HowToPlayDialog
from bakersdozen.ui.dialogs.preferences import PreferencesDialog
from bakersdozen.ui.dialogs.rule_set import RuleSetDialog
from bakersdozen.ui.dialogs.shortcuts import ShortcutsDialog
from bakersdozen.ui.dialogs.statistics import StatisticsDialog
from bakersdozen.ui.window.actions import Actions


class Dialogs:
    def __init__(
        self,
        window: QWidget,
        actions: Actions,
        current: CurrentGame,
        profile: Profile,
        dealing: Dealing,
        review: Reviewing,
        sharing: Sharing,
        environment: Environment,
        practise: Callable[[str], None],
    ) -> None:
        self._window, self._current, self._profile = window, current, profile
        self._actions, self._environment = actions, environment
        self._dealing, self._review, self._sharing = dealing, review, sharing
        self._practise = practise

    def about(self) -> None:
        AboutDialog(self._window).present()

    def calendar(self) -> None:
        game = self._profile.games.daily
        calendar = self._profile.calendar
        dialog = CalendarDialog(
            self._window, calendar, game.day if game and game.touched else None, self._environment
        )
        dialog.chosen.connect(self._dealing.daily)
        dialog.present()

    def help(self) -> None:
        dialog = HowToPlayDialog(self._window, self._current.game.rules, self._actions)
        dialog.lesson_chosen.connect(self._actions["lesson"].trigger)
        about = self._actions["about"]
        dialog.add_button(about.text(), lambda: dialog.accept_with(about.triggered), Role.ResetRole)
        dialog.present()

    def preferences(self) -> None:
        PreferencesDialog(self._window, self._profile).present()

    def replay(self) -> None:
        game, today = self._current.game, self._environment.today()
        groups = {
            #: This and the next are headings above buttons.
            tr("Play another game"): ("calendar", "open", "paste"),
            tr("Keep or share this game"): ("save", "copy", "share"),
        }
        others = {title: [self._actions[name] for name in groups[title]] for title in groups}
        dialog = ReplayDialog(self._window, game.rules, game.number, today, others)
        dialog.number_chosen.connect(lambda number: self._dealing.replay(number, game.rules))
        dialog.day_chosen.connect(self._dealing.daily)
        dialog.present()

    def rules(self) -> None:
        dialog = RuleSetDialog(self._window, self._current.game.rules)
        dialog.chosen.connect(self._dealing.new_deal)
        dialog.present()

    def shortcuts(self) -> None:
        ShortcutsDialog(self._window, self._profile).present()

    def statistics(self) -> None:
        data = [self._actions[name] for name in ("export_data", "import_data", "export_csv")]
        dialog = StatisticsDialog(self._window, self._profile, self._current.game.rules, data)
        dialog.past_games.replay_chosen.connect(self._dealing.replay_result)
        dialog.past_games.review_chosen.connect(self._review.past_game)
        dialog.past_games.share_chosen.connect(self._sharing.share)
        dialog.practice_chosen.connect(self._practise)
        dialog.present()
