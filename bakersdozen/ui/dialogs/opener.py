"""Opens each dialog, and passes on what is chosen in it."""

from bakersdozen.play.world import World
from bakersdozen.ui.current_game import CurrentGame
from bakersdozen.ui.dealer import Dealer
from bakersdozen.ui.playback import Playback
from bakersdozen.ui.profile import Profile
from bakersdozen.ui.window import Window


class Dialogs:
    def __init__(
        self,
        window: Window,
        current: CurrentGame,
        profile: Profile,
        dealer: Dealer,
        playback: Playback,
        world: World,
    ) -> None:
        self._window, self._current, self._profile = window, current, profile
        self._dealer, self._playback, self._world = dealer, playback, world

    def about(self) -> None:
        from bakersdozen.ui.dialogs.about import AboutDialog

        AboutDialog(self._window).present(420)

    def calendar(self) -> None:
        from bakersdozen.ui.dialogs.calendar import CalendarDialog

        game = self._current.game
        calendar = self._profile.store.ledger.tally.calendar
        dialog = CalendarDialog(
            self._window, calendar, game.day if game.touched else None, self._world
        )
        dialog.chosen.connect(self._dealer.daily)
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
        dialog = ReplayDialog(self._window, game.rules, game.number, self._world.today())
        dialog.number_chosen.connect(lambda number: self._dealer.replay(number, game.rules))
        dialog.day_chosen.connect(self._dealer.daily)
        dialog.present(420)

    def rules(self) -> None:
        from bakersdozen.ui.dialogs.rule_set import RuleSetDialog

        dialog = RuleSetDialog(self._window, self._current.game.rules)
        dialog.chosen.connect(self._dealer.new_deal)
        dialog.present(680, 720)

    def shortcuts(self) -> None:
        from bakersdozen.ui.dialogs.shortcuts import ShortcutsDialog

        ShortcutsDialog(self._window, self._profile).present(560, 580)

    def statistics(self) -> None:
        from bakersdozen.ui.dialogs.statistics import StatisticsDialog

        dialog = StatisticsDialog(self._window, self._profile, self._current.game.rules)
        dialog.past_games.replay_chosen.connect(self._dealer.replay_result)
        dialog.past_games.review_chosen.connect(self._playback.review)
        dialog.present(720, 480)
