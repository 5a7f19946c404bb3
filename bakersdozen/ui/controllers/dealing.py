"""Starts games and goes between them, asking first whenever that would cost one."""

from collections.abc import Callable, Sequence
from datetime import date

from PySide6 import QtWidgets
from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from bakersdozen.engine.errors import BadInput
from bakersdozen.engine.record import Record
from bakersdozen.engine.rules import BAKERS_DOZEN, RuleSet
from bakersdozen.modes.playing.challenge import friends_score
from bakersdozen.play.clock import Environment
from bakersdozen.play.daily import FIRST_DAY, LAST_DAY, DayMark, check_is_out, daily_number
from bakersdozen.play.game import Challenge, Game
from bakersdozen.play.kinds import GameKind, Outcome
from bakersdozen.play.launch_request import LaunchRequest
from bakersdozen.play.result import Result
from bakersdozen.play.winnable_deals import WinnableDeals
from bakersdozen.state.current_game import CurrentGame
from bakersdozen.state.modes import Modes
from bakersdozen.state.opening import needs_question, new_deals
from bakersdozen.state.profile import Profile
from bakersdozen.ui.common.message_boxes import Choice, Question, ask
from bakersdozen.ui.common.text import (
    count_moves,
    dotted,
    explain,
    game_name,
    loss_warning,
    sentences,
    tr,
)
from bakersdozen.ui.dialogs.difficulty_choice import DifficultyChoice


class GameQuestions(QObject):
    def __init__(self, window: QtWidgets.QWidget, current: CurrentGame) -> None:
        super().__init__(window)
        self._window = window
        self._open: QtWidgets.QMessageBox | None = None
        current.changed.connect(self._withdraw)
        current.ended.connect(self._withdraw)

    def ask(self, question: Question, closed: Callable[[], object] = lambda: None) -> None:
        def finished() -> None:
            if self._open is box:
                self._open = None
            closed()

        self._withdraw()
        self._open = box = ask(self._window, question)
        box.finished.connect(finished)

    def _withdraw(self) -> None:
        if self._open and self._open.clickedButton() is None:
            self._open.reject()


class Dealing(QObject):
    def __init__(
        self,
        modes: Modes,
        questions: GameQuestions,
        current: CurrentGame,
        profile: Profile,
        deals: WinnableDeals,
        environment: Environment,
    ) -> None:
        super().__init__(current)
        self._modes, self._questions = modes, questions
        self._current, self._profile, self._games = current, profile, profile.games
        self._deals, self._environment = deals, environment

    def new_deal(self, rules: RuleSet | None = None) -> None:
        """Deal from the chosen rule set, or choose another."""
        game, other, preferences = (
            self._current.game,
            self._games.ordinary,
            self._profile.preferences,
        )
        coming = rules or preferences.new_deals[0]
        is_done = game.over or (game is other and game.as_good_as_won)
        if is_done and not (other and other.at_stake):
            self._deal(rules=coming.id)
            return
        headline = tr("Start a new game?")
        if coming != game.rules:
            headline = tr("Start a new game of {rules}?", rules=tr(coming.name))
        choice = DifficultyChoice(preferences)
        yes = Choice(tr("New game"), lambda: self._deal(rules=coming.id, **choice.changes()))
        self._questions.ask(self._question(headline, yes, other, choice))

    def toggle_daily(self) -> None:
        """To today's deal, or from there back to the game that waits."""
        today, daily = self._environment.today(), self._games.daily
        if daily and (daily.day != today or daily.outcome not in (Outcome.OPEN, Outcome.WON)):
            daily = None
        game = self._current.game
        is_practising_it = game.kind is GameKind.RETRY and self._is_deal_of(game, today)
        if (game is daily or is_practising_it) and self._modes.is_playing:
            self.go_back()
        elif daily:
            self._current.return_to(daily)
        else:
            self.daily()

    def daily(self, day: date | None = None, challenge: Challenge | None = None) -> None:
        today = self._environment.today()
        try:
            day = check_is_out(day or today, today)
        except BadInput as error:  # The computer's date is wrong.
            self._modes.show_message(explain(error))
            return
        if challenge and self._challenge_game_in_progress(
            challenge, BAKERS_DOZEN, daily_number(day)
        ):
            return
        begun = self._games.unfinished_daily(day)
        if begun is self._current.game:
            self._modes.resume()
            self._modes.show_message(tr("You are playing that deal now."))
        elif begun:
            self._current.return_to(begun)
        else:
            question = tr("Play today's deal?") if day == today else tr("Play that day's deal?")
            game = Game.daily(day, today)
            if self._profile.calendar[day] >= DayMark.WON_LATER:  # So it replaces no game.
                game = Game.retry(Record(game.start, game.number))
            self.offer(game, question, challenge)

    def go_back(self) -> None:
        """To the game that waits, or with none to a new one."""
        if not self._modes.is_playing or self._current.game is self._games.ordinary:
            self._modes.resume()
        elif waiting := self._games.waiting:
            self._current.return_to(waiting)
        else:
            self._deal()

    def replay(self, number: int, rules: RuleSet, challenge: Challenge | None = None) -> None:
        if challenge and self._challenge_game_in_progress(challenge, rules, number):
            return
        question = tr("Play deal #{number}?", number=number)
        if rules != self._current.game.rules:
            question = tr("Play deal #{number} of {rules}?", number=number, rules=rules.name)
        self.offer(Game.dealt(number, rules), question, challenge)

    def replay_result(self, result: Result) -> None:
        if result.day:
            self.daily(result.day)
        else:
            self.replay(result.number, result.rules)

    def try_for_par(self) -> None:
        game = self._current.game
        retry = Game.retry(Record(game.start, game.number))
        self.offer(retry, tr("Practise this deal?"), game.challenge)

    def open(self, record: Record, file_name: str = "") -> None:
        """Play a board or a game that came from this file, or with none from the clipboard."""
        game = Game.opened(record)
        name = file_name or (game_name(game) if record.number else "")
        #: {name} is a file's name, or such as "Deal #12".
        self.offer(game, tr("Open {name}?", name=name) if name else tr("Open the pasted board?"))

    def offer(self, game: Game, headline: str, challenge: Challenge | None = None) -> None:
        """Start the game, after a question if that would cost another."""
        game.challenge = challenge
        yes = Choice(tr("Play", "to play a game"), lambda: self._current.start(game))
        if other := needs_question(self._games, game):
            if challenge:
                shown = self._profile.preferences
                to_beat = friends_score(challenge, shown.show_moves, shown.show_clock)
                headline = sentences(to_beat, headline)
            self._questions.ask(self._question(headline, yes, other))
        else:
            yes.then()

    def offer_imported(self, games: Sequence[Game]) -> None:
        """Ask of each whether to go on with it. To decline costs nothing."""
        self._current.refresh()
        if not games:
            return
        game, *rest = games
        yes = Choice(tr("Play", "to play a game"), lambda: self._current.start(game))
        #: {name} is a name such as "Deal #12".
        headline = tr("Go on with the saved game, {name}?", name=game_name(game))
        if any(each.id == game.id for each in self._games):
            question = Question(headline, tr("It is a game of yours, further on."), yes)
        else:
            question = self._question(headline, yes, needs_question(self._games, game))
        self._questions.ask(question, lambda: self.offer_imported(rest))

    def fulfil(self, request: LaunchRequest) -> None:
        if request.record:
            self.open(request.record)
        elif request.daily:
            self.daily(request.day, request.challenge)
        elif request.number:
            self.replay(request.number, request.rules or BAKERS_DOZEN, request.challenge)
        elif request.rules and request.rules != self._current.game.rules:
            self.new_deal(request.rules)

    def _challenge_game_in_progress(
        self, challenge: Challenge, rules: RuleSet, number: int
    ) -> bool:
        """Go on with the deal's unfinished game, against this score. False if there is none."""
        for game in reversed(list(self._games)):
            if (game.rules, game.number) == (rules, number) and not (game.over or game.head_start):
                game.challenge = challenge
                self._current.return_to(game)
                return True
        return False

    @staticmethod
    def _is_deal_of(game: Game, day: date) -> bool:
        is_dealt = FIRST_DAY <= day <= LAST_DAY and game.rules == BAKERS_DOZEN
        return is_dealt and game.number == daily_number(day)

    def _deal(self, **preferred: object) -> None:
        self._profile.prefer(**preferred)
        wanted = new_deals(self._profile.preferences, self._profile.figures)
        self._current.start(self._deals.new_game(*wanted, self._current.game.number))

    def _question(
        self, headline: str, yes: Choice, other: Game | None, option: QWidget | None = None
    ) -> Question:
        game, instead = self._current.game, None
        if not (other and other.at_stake):
            detail = tr("Leaving this game does not count as a loss.")
            if game.at_stake:
                detail = tr("This game will wait for you, with its clock stopped.")
            elif other and not other.counts:
                name = dotted(game_name(other), count_moves(other.move_count))
                #: {name} is such as "Opened board · 12 moves".
                detail = tr("It replaces the game on the table: {name}.", name=name)
        elif other is game:
            detail = loss_warning(self._profile.figures(other.rules).streak)
        else:
            streak = self._profile.figures(other.rules).streak
            detail = sentences(
                #: {name} is a name such as "Deal #12".
                tr("Another game is waiting: {name}.", name=game_name(other)),
                tr("It will count as a loss."),
                streak and tr("That ends your streak of %n win(s).", "", streak),
            )
            instead = Choice(tr("Go back to it"), lambda: self._current.return_to(other))
        # Enter must not cost a game that the player cannot see.
        return Question(headline, detail, yes, instead, bool(instead), option)
