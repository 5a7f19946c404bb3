"""What the headline and the status line say of a game when nothing else has been said."""

from PySide6.QtCore import QObject, Signal

from bakersdozen.engine.autofinish import auto_finish
from bakersdozen.engine.progress import DeadEnd, dead_end
from bakersdozen.play.clock import format_time
from bakersdozen.play.daily import FIRST_DAY, LAST_DAY, DayMark, until_next_deal
from bakersdozen.play.environment import Environment
from bakersdozen.play.game import Game
from bakersdozen.play.kinds import Kind, Outcome
from bakersdozen.state.current_game import Cause, Change
from bakersdozen.state.profile import Profile
from bakersdozen.ui.common.score_text import conditions_line, score_line
from bakersdozen.ui.common.text import count_moves, dotted, next_deal_in, sentences, tr
from bakersdozen.ui.controllers.puzzle_notices import describe_puzzle
from bakersdozen.ui.table.headline import HeadlineText
from bakersdozen.ui.window.actions import Actions
from bakersdozen.ui.window.status_line import Notice, Offers


class Notices(QObject):
    changed = Signal()

    def __init__(self, actions: Actions, profile: Profile, environment: Environment) -> None:
        super().__init__(profile)
        self._actions, self._profile, self._environment = actions, profile, environment
        #: Until the first move or deal after a start, today's deal may be offered.
        self._is_greeting = True

    def follow(self, change: Change) -> None:
        self._is_greeting = False
        if change.won:
            self._profile.prefer(welcomed=True)
        elif change.cause is Cause.PLAYED:  # To start playing is to skip the lesson.
            self._profile.prefer(lesson_offered=True)

    def dismiss(self) -> None:
        self._is_greeting = False
        self._profile.prefer(welcomed=True)
        self.changed.emit()

    def in_pause(self) -> tuple[HeadlineText, Notice]:
        key = self._actions.key("pause")
        text = sentences(
            tr("Paused. The clock is stopped."), key and tr("Press {key} to go on.", key=key)
        )
        return HeadlineText(tr("Paused"), (tr("Click or tap to go on"),)), Notice(text)

    def in_play(self, game: Game) -> tuple[HeadlineText, Notice]:
        if game.kind is Kind.PUZZLE:
            return describe_puzzle(game, self._profile.learning, self._way_on(game))
        if not game.position.is_won:
            return HeadlineText(), self._unfinished(game)
        if game.outcome is Outcome.WON:
            return self._win_headline(game), self._win_notice(game)
        #: A headline: every card is on its foundation.
        headline = HeadlineText(tr("All cards are up"), (count_moves(game.move_count),))
        if game.outcome is Outcome.OPENED_WON:
            return headline, Notice(tr("This game was won."), ("review", self._way_on(game)))
        text = tr("This game is over, and no longer counts.")
        if game.outcome is Outcome.GIVEN_UP:
            text = tr("All cards are up, but this game counted as a loss.")
        return headline, Notice(text if game.counts else "", (self._way_on(game),))

    def _unfinished(self, game: Game) -> Notice:
        if end := dead_end(game.position):
            text = {
                DeadEnd.NO_MOVES: tr("Dead end: no move is left."),
                DeadEnd.CIRCLES: tr("Dead end: the only moves go in circles."),
            }[end]
            return Notice(text, ("review", "undo", "rewind", "restart", "new_deal"))
        if game.position.play_all(auto_finish(game.position)).is_won:
            return Notice(tr("Every card can now go to its foundation."), ("auto_finish",))
        if not self._profile.preferences.welcomed:
            text = tr(
                "Drag an uncovered card onto any card one rank higher. "
                "Build each suit up from its Ace on the foundations."
            )
            offer = "help" if self._profile.preferences.lesson_offered else "lesson"
            return Notice(text, (offer,), dismissible=True)
        if self._is_greeting and (offer := self._daily_offer(game)):
            return Notice(offer, ("daily",), dismissible=True)
        if not game.counts:
            text = sentences(tr("Practice: it does not count."), self._best_so_far(game))
            return Notice(text, (self._way_on(game),))
        if game.over:
            return Notice(tr("This game is over, and no longer counts."), ("new_deal",))
        return Notice() if game.touched else self._fresh_deal(game)

    def _fresh_deal(self, game: Game) -> Notice:
        best = self._best_so_far(game)
        if game.day is None:
            return Notice(best)
        text = sentences(tr("The daily deal for {day}.", day=game.day), best)
        waiting = self._profile.games.waiting
        offers = ("back",) if waiting and waiting.touched else ()
        return Notice(sentences(text, self._next_deal(game)), offers)

    def _best_so_far(self, game: Game) -> str:
        notes = self._profile.deal_notes(game)
        if notes.best_moves is None:
            return ""
        time = "" if notes.best_seconds is None else format_time(notes.best_seconds)
        #: {best} is such as "71 moves · 3:07".
        return tr(
            "Your best on this deal: {best}.", best=dotted(count_moves(notes.best_moves), time)
        )

    def _win_headline(self, game: Game) -> HeadlineText:
        # A win is final: a shorter ending that is found by undoing it earns nothing.
        best = self._profile.deal_notes(game).best_moves
        over = None if game.par is None or best is None else max(game.move_count, best) - game.par
        starred = over is not None and over <= 0 and not game.assisted
        title = tr("You won!")
        if starred:
            title = tr("You beat par!") if over else tr("You matched par!")
        lines = score_line(game), conditions_line(game), dotted(*self._records(game, best))
        return HeadlineText(title, tuple(filter(None, lines)), starred)

    def _records(self, game: Game, best_moves: int | None) -> list[str]:
        figures, records = self._profile.figures(game.rules), []
        if game.seen_won and best_moves == game.move_count:
            records.append(tr("Your fewest moves on this deal"))
        if not game.counts:
            return records
        if figures.won > 1 and not game.seen_won and figures.best_time == round(game.seconds, 1):
            records.append(tr("Your best time"))
        if figures.streak > 1:
            records.append(tr("%n win(s) in a row", "", figures.streak))
        days = self._profile.calendar.streak(self._environment.today())
        if game.day and game.dealt_on_the_day and days > 1:
            #: Days in a row on which the daily deal was won.
            records.append(tr("Daily streak: %n day(s)", "", days))
        return records

    def _win_notice(self, game: Game) -> Notice:
        #: {time} is such as 3:07.
        text = tr(
            "You won in {time}, with %n move(s).",
            "",
            game.move_count,
            time=format_time(game.seconds),
        )
        offers: Offers = ("for_par", "share") if game.number else ()
        if game.has_known_mistake:
            offers = ("review", *offers)
        if daily := self._daily_offer(game):
            offers += ("daily",)
        return Notice(
            sentences(text, daily or self._next_deal(game)), (*offers, self._way_on(game))
        )

    def _daily_offer(self, game: Game) -> str:
        today, daily = self._environment.today(), self._profile.games.daily
        is_begun = daily and daily.day == today and (daily.touched or daily is game)
        is_unplayed = self._profile.calendar[today] is DayMark.UNPLAYED and not is_begun
        is_out = FIRST_DAY <= today <= LAST_DAY
        return tr("Today's deal is ready.") if is_unplayed and is_out else ""

    def _next_deal(self, game: Game) -> str:
        if game.day != self._environment.today():
            return ""
        return next_deal_in(until_next_deal(self._environment.now()))

    def _way_on(self, game: Game) -> str:
        waiting = self._profile.games.waiting
        return "back" if waiting and (waiting.touched or not game.counts) else "new_deal"
