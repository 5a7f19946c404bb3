"""Starts games, asking first whenever that would cost one."""

from collections.abc import Callable
from datetime import date

from PySide6.QtCore import QObject

from bakersdozen.engine.deal import deal
from bakersdozen.engine.errors import BadInput
from bakersdozen.engine.rules import BAKERS_DOZEN, RuleSet
from bakersdozen.play.daily import check_is_out, until_next_deal
from bakersdozen.play.environment import Environment
from bakersdozen.play.game import Game
from bakersdozen.play.request import Request
from bakersdozen.play.result import Result
from bakersdozen.play.winnable_deals import WinnableDeals
from bakersdozen.solver.verdict import Difficulty
from bakersdozen.state.current_game import CurrentGame
from bakersdozen.state.profile import Profile
from bakersdozen.state.solver_client import SolverClient
from bakersdozen.ui.common.message_boxes import ask
from bakersdozen.ui.common.text import explain, loss_warning, next_deal_in, tr
from bakersdozen.ui.window.main_window import MainWindow


class Dealing(QObject):
    def __init__(
        self,
        window: MainWindow,
        current: CurrentGame,
        profile: Profile,
        solver: SolverClient,
        winnable_deals: WinnableDeals,
        environment: Environment,
    ) -> None:
        super().__init__(window)
        self._window, self._current, self._profile = window, current, profile
        self._solver, self._winnable_deals, self._environment = solver, winnable_deals, environment

    def new_deal(self, rules: RuleSet | None = None) -> None:
        """Deal from the chosen rule set, or choose another."""

        def start() -> None:
            if rules:
                self._profile.prefer(rules=rules.id)
            preferences, playing = self._profile.preferences, self._current.game.number
            self._current.start(self._winnable_deals.new_game(*preferences.new_deals, playing))
            self.restock()

        game, coming = self._current.game, rules or self._profile.preferences.new_deals[0]
        question = tr("Start a new game?")
        if coming != game.rules:
            question = tr("Start a new game of {rules}?", rules=tr(coming.name))
        self._confirm(question, tr("New game"), start, needed=not game.over)

    def daily(self, day: date | None = None) -> None:
        today, game = self._environment.today(), self._current.game
        try:
            day = check_is_out(day or today, today)
        except BadInput as error:  # The computer's date is wrong.
            self._window.status_line.say(explain(error))
            return
        if game.day == day and not game.over:
            wait = next_deal_in(until_next_deal(self._environment.now()))
            self._window.status_line.say(f"{tr('You are playing that deal now.')} {wait}")
        else:
            question = tr("Play today's deal?") if day == today else tr("Play that day's deal?")
            self.offer(Game.daily(day, today), question)

    def replay(self, number: int, rules: RuleSet) -> None:
        self.offer(Game.dealt(number, rules), tr("Play deal #{number}?", number=number))

    def replay_result(self, result: Result) -> None:
        if result.day:
            self.daily(result.day)
        else:
            self.replay(result.number, result.rules)

    def offer(self, game: Game, question: str) -> None:
        playing = self._current.game
        needed = playing.touched and not playing.over
        self._confirm(question, tr("Play"), lambda: self._current.start(game), needed)

    def fulfil(self, request: Request) -> None:
        if request.record:
            self.offer(Game.opened(request.record), tr("Open this game?"))
        elif request.daily:
            self.daily()
        elif request.number:
            self.replay(request.number, request.rules or BAKERS_DOZEN)
        elif request.rules and request.rules != self._current.game.rules:
            self.new_deal(request.rules)

    def restock(self) -> None:
        """Have the solver rate random deals until enough of the wanted kind are ready."""
        rules, wanted = self._profile.preferences.new_deals
        if wanted is None or not self._winnable_deals.runs_low(rules, wanted):
            return
        number = self._winnable_deals.any_number()

        def rated(difficulty: Difficulty | None) -> None:
            if difficulty:
                self._winnable_deals.add(rules, number, difficulty)
            self.restock()

        self._solver.rate_when_idle(deal(number, rules), rated)

    def _confirm(self, question: str, yes: str, start: Callable[[], None], needed: bool) -> None:
        if needed:
            ask(self._window, question, self._cost(), yes, start)
        else:
            start()

    def _cost(self) -> str:
        if self._current.game.at_stake:
            return loss_warning(self._current.figures.streak)
        return tr("Leaving this game does not count as a loss.")
