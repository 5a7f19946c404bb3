"""Opens each dialog, and passes on what is chosen in it."""

from bakersdozen.play.environment import Environment
from bakersdozen.state.current_game import CurrentGame
from bakersdozen.state.profile import Profile
from bakersdozen.ui.controllers.dealing import Dealing
from bakersdozen.ui.controllers.playback import Playback
from bakersdozen.ui.window.main_window import MainWindow


class Dialogs:
    def __init__(
        self,
        window: MainWindow,
        current: CurrentGame,
        profile: Profile,
        dealing: Dealing,
        playback: Playback,
        environment: Environment,
    ) -> None:
        self._window, self._current, self._profile = window, current, profile
        self._dealing, self._playback, self._environment = dealing, playback, environment

    def about(self) -> None:
        from bakersdozen.ui.dialogs.about import AboutDialog

        AboutDialog(self._window).present(420)

    def calendar(self) -> None:
        from bakersdozen.ui.dialogs.calendar import CalendarDialog

        game = self._current.game
        calendar = self._profile.store.ledger.tally.calendar
        dialog = CalendarDialog(
            self._window, calendar, game.day if game.touched else None, self._environment
        )
        dialog.chosen.connect(self._dealing.daily)
        dialog.present(470, 540)

    def help(self) -> None:
        from bakersdozen.ui.dialogs.how_to_play import HowToPlayDialog

        window = self._window
        HowToPlayDialog(window, self._current.game.rules, window.commands).present(660, 690)

    def preferences(self) -> None:
        from bakersdozen.ui.dialogs.preferences import PreferencesDialog

        PreferencesDialog(self._window, self._profile).present(460)

    def replay(self) -> None:
        from bakersdozen.ui.dialogs.replay import ReplayDialog

        game = self._current.game
        dialog = ReplayDialog(self._window, game.rules, game.number, self._environment.today())
        dialog.number_chosen.connect(lambda number: self._dealing.replay(number, game.rules))
        dialog.day_chosen.connect(self._dealing.daily)
        dialog.present(420)

    def rules(self) -> None:
        from bakersdozen.ui.dialogs.rule_set import RuleSetDialog

        dialog = RuleSetDialog(self._window, self._current.game.rules)
        dialog.chosen.connect(self._dealing.new_deal)
        dialog.present(680, 720)

    def shortcuts(self) -> None:
        from bakersdozen.ui.dialogs.shortcuts import ShortcutsDialog

        ShortcutsDialog(self._window, self._profile).present(560, 580)

    def statistics(self) -> None:
        from bakersdozen.ui.dialogs.statistics import StatisticsDialog

        dialog = StatisticsDialog(self._window, self._profile, self._current.game.rules)
        dialog.past_games.replay_chosen.connect(self._dealing.replay_result)
        dialog.past_games.review_chosen.connect(self._playback.review)
        dialog.present(720, 480)
