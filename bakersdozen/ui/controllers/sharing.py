"""A result as a few lines of text that spoil nothing. Pasted, they are a challenge."""

from collections.abc import Callable
from itertools import takewhile

from PySide6.QtGui import QGuiApplication

from bakersdozen.engine.shared_result import link_line, star_signs
from bakersdozen.play.clock import Environment
from bakersdozen.play.game import Game
from bakersdozen.play.result import Result, Score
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
        """Copy the result of the game on the table, or else that of today's deal."""
        game = self._current.game
        is_won_practice = not game.counts and game.position.is_won
        if is_won_practice and game.number and (score := self._profile.score(game)):
            # The clock did not time the moves that the game came with.
            outcome = _won_line(score, with_time=not game.head_start)
            self._copy(game, game.number, outcome, is_repeat=True)
            return
        has_counted = game.counts and game.over
        result = self._profile.store.result_of(game.id) if has_counted else self._todays_result()
        if result:
            self.share(result)
        else:
            self._show_message(tr("Finish this game or today's deal first."))

    def share(self, result: Result) -> None:
        outcome = _won_line(result.score) if result.score else tr("Not won")
        self._copy(result, result.number, outcome, result.seen_won)

    def _todays_result(self) -> Result | None:
        """Return the first win, since a second go at a deal is no match for a friend's first."""
        today = self._environment.today()
        recent = takewhile(lambda each: each.ended.date() >= today, self._profile.past_games())
        oldest_first = [each for each in recent if each.day == today][::-1]
        return max(oldest_first, key=lambda each: each.won, default=None)

    def _copy(self, played: Game | Result, number: int, outcome: str, is_repeat: bool) -> None:
        #: Said of a game whose deal had been won or watched before.
        conditions = dotted(conditions_line(played), tr("a repeat") if is_repeat else "")
        lines = link_line(played.rules, number, played.day), outcome, conditions
        QGuiApplication.clipboard().setText("\n".join(lines))
        self._show_message(tr("Your result is copied. A friend can paste it to play this deal."))


def _won_line(score: Score, with_time: bool = True) -> str:
    figures = dotted(score_line(score, with_time), star_signs(score.stars))
    #: {score} is such as "3:07 · 71 moves". Keep a colon just before it: a friend's game finds
    #: the figures by that colon.
    return tr("Won: {score}", score=figures)
