"""Starts games and goes between them, asking first whenever that would cost one."""

from collections.abc import Callable, Sequence
from datetime import date

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QMessageBox, QWidget

from bakersdozen.engine.errors import BadInput
from bakersdozen.engine.record import Record
from bakersdozen.engine.rules import BAKERS_DOZEN, RuleSet
from bakersdozen.play.daily import check_is_out
from bakersdozen.play.environment import Environment
from bakersdozen.play.game import Game
from bakersdozen.play.kinds import Outcome
from bakersdozen.play.request import Request
from bakersdozen.play.result import Result
from bakersdozen.play.winnable_deals import WinnableDeals
from bakersdozen.state.current_game import CurrentGame
from bakersdozen.state.opening import endangered
from bakersdozen.state.profile import Profile
from bakersdozen.ui.common.message_boxes import Answer, Question
from bakersdozen.ui.common.text import explain, game_name, loss_warning, sentences, tr
from bakersdozen.ui.controllers.questions import Questions
from bakersdozen.ui.dialogs.difficulty_choice import DifficultyChoice
from bakersdozen.ui.window.status_line import StatusLine


class Dealing(QObject):
    def __init__(
        self,
        status_line: StatusLine,
        questions: Questions,
        current: CurrentGame,
        profile: Profile,
        deals: WinnableDeals,
        environment: Environment,
    ) -> None:
        super().__init__(status_line)
        self._status_line, self._questions = status_line, questions
        self._current, self._profile, self._games = current, profile, profile.games
        self._deals, self._environment = deals, environment

    def new_deal(self, rules: RuleSet | None = None) -> None:
        """Deal from the chosen rule set, or choose another."""
        game, rival, preferences = (
            self._current.game,
            self._games.ordinary,
            self._profile.preferences,
        )
        coming = rules or preferences.new_deals[0]
        if game.over and not (rival and rival.at_stake):
            self._deal(rules=coming.id)
            return
        headline = tr("Start a new game?")
        if coming != game.rules:
            headline = tr("Start a new game of {rules}?", rules=tr(coming.name))
        choice = DifficultyChoice(preferences)
        yes = Answer(tr("New game"), lambda: self._deal(rules=coming.id, **choice.changes()))
        self._ask(headline, yes, rival, choice)

    def toggle_daily(self) -> None:
        """To today's deal, or from there back to the game that waits."""
        today, daily = self._environment.today(), self._games.daily
        if daily is None or daily.day != today or daily.outcome not in (Outcome.OPEN, Outcome.WON):
            self.daily()
        elif daily is self._current.game:
            self.go_back()
        else:
            self._current.return_to(daily)

    def daily(self, day: date | None = None) -> None:
        today = self._environment.today()
        try:
            day = check_is_out(day or today, today)
        except BadInput as error:  # The computer's date is wrong.
            self._status_line.say(explain(error))
            return
        begun = self._games.unfinished_daily(day)
        if begun is self._current.game:
            self._status_line.say(tr("You are playing that deal now."))
        elif begun:
            self._current.return_to(begun)
        else:
            question = tr("Play today's deal?") if day == today else tr("Play that day's deal?")
            self.offer(Game.daily(day, today), question)

    def go_back(self) -> None:
        """To the game that waits, or with none to a new one."""
        if waiting := self._games.waiting:
            self._current.return_to(waiting)
        else:
            self._deal()

    def replay(self, number: int, rules: RuleSet) -> None:
        question = tr("Play deal #{number}?", number=number)
        if rules != self._current.game.rules:
            question = tr("Play deal #{number} of {rules}?", number=number, rules=rules.name)
        self.offer(Game.dealt(number, rules), question)

    def replay_result(self, result: Result) -> None:
        if result.day:
            self.daily(result.day)
        else:
            self.replay(result.number, result.rules)

    def try_for_par(self) -> None:
        game = self._current.game
        self.practise(Record(game.start, game.number))

    def practise(self, record: Record) -> None:
        self.offer(Game.retry(record), tr("Practise this deal?"))

    def open(self, record: Record) -> None:
        self.offer(Game.opened(record), tr("Open this game?"))

    def offer(self, game: Game, question: str, then: Callable[[], object] = lambda: None) -> None:
        """Start the game, after a question if need be. ``then`` follows either answer."""
        yes = Answer(tr("Play", "to play a game"), lambda: self._current.start(game))
        if rival := endangered(self._games, game):
            self._ask(question, yes, rival).finished.connect(lambda: then())
        else:
            yes.then()
            then()

    def offer_each(self, games: Sequence[Game], question: str) -> None:
        if games:
            self.offer(games[0], question, lambda: self.offer_each(games[1:], question))

    def fulfil(self, request: Request) -> None:
        if request.record:
            self.open(request.record)
        elif request.daily:
            self.daily(request.day)
        elif request.number:
            self.replay(request.number, request.rules or BAKERS_DOZEN)
        elif request.rules and request.rules != self._current.game.rules:
            self.new_deal(request.rules)

    def _deal(self, **preferred: object) -> None:
        self._profile.prefer(**preferred)
        new_deals = self._profile.preferences.new_deals
        self._current.start(self._deals.new_game(*new_deals, self._current.game.number))

    def _ask(
        self, headline: str, yes: Answer, rival: Game | None, option: QWidget | None = None
    ) -> QMessageBox:
        game, instead = self._current.game, None
        if not (rival and rival.at_stake):
            detail = tr("Leaving this game does not count as a loss.")
            if game.at_stake:
                detail = tr("This game will wait for you, with its clock stopped.")
        elif rival is game:
            detail = loss_warning(self._profile.figures(rival.rules).streak)
        else:
            streak = self._profile.figures(rival.rules).streak
            detail = sentences(
                #: {name} is a name such as "Deal #12".
                tr("Another game is waiting: {name}.", name=game_name(rival)),
                tr("It will count as a loss."),
                streak and tr("That ends your streak of %n win(s).", "", streak),
            )
            instead = Answer(tr("Go back to it"), lambda: self._current.return_to(rival))
        # Enter must not cost a game that the player cannot see.
        return self._questions.ask(Question(headline, detail, yes, instead, bool(instead), option))
