"""A result as a few lines of text that spoil nothing. Pasted, they offer the deal."""

from collections.abc import Callable
from itertools import takewhile

from PySide6.QtGui import QGuiApplication

from bakersdozen.engine.shared_result import link_line
from bakersdozen.play.clock import Environment
from bakersdozen.play.game import Game
from bakersdozen.play.kinds import Outcome
from bakersdozen.play.result import Result
from bakersdozen.state.current_game import CurrentGame
from bakersdozen.state.profile import Profile
from bakersdozen.ui.common.score_text import conditions_line, score_line
from bakersdozen.ui.common.text import dotted, tr


class Sharing:
    def __init__(
        self,
        show_message: Callable[[str], None],
        current: CurrentGame,
        profile: Profile,
        environment: Environment,
    ) -> None:
        self._show_message, self._current = show_message, current
        self._profile, self._environment = profile, environment

    def share_latest(self) -> None:
        """That of the game on the table, or else of today's deal."""
        game, today = self._current.game, self._environment.today()
        if game.number and not game.counts and game.outcome is Outcome.WON and game.position.is_won:
            self._copy(game, game.number, won=True, is_repeat=True)
            return
        past = self._profile.past_games()
        if game.counts and game.over:
            result = next((each for each in past if each.id == game.id), None)
        else:
            recent = takewhile(lambda each: each.ended.date() >= today, past)
            tries = [each for each in recent if each.day == today][::-1]
            # The first win, since a second go at the same deal is no match for a friend's first.
            result = max(tries, key=lambda each: each.won, default=None)
        if result:
            self.share(result)
        else:
            self._show_message(tr("Finish this game or today's deal first."))

    def share(self, result: Result) -> None:
        self._copy(result, result.number, result.won, result.seen_won)

    def _copy(self, played: Game | Result, number: int, won: bool, is_repeat: bool) -> None:
        #: {score} is such as "3:07 · 71 moves". The player sends this line to a friend.
        outcome = tr("Won: {score}", score=score_line(played)) if won else tr("Not won")
        #: Said of a game whose deal had been won or watched before.
        conditions = dotted(conditions_line(played), tr("a repeat") if is_repeat else "")
        lines = link_line(played.rules, number, played.day), outcome, conditions
        QGuiApplication.clipboard().setText("\n".join(lines))
        self._show_message(tr("Your result is copied. A friend can paste it to play this deal."))
