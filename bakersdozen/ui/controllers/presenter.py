"""Keeps the table, the bar and the line of text showing the current game."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject

from bakersdozen.engine.autofinish import auto_finish
from bakersdozen.engine.deal import as_dealt
from bakersdozen.engine.moves import Spot
from bakersdozen.engine.progress import DeadEnd, dead_end
from bakersdozen.play.clock import format_time
from bakersdozen.play.daily import DayMark, until_next_deal
from bakersdozen.play.environment import Environment
from bakersdozen.state.current_game import Cause, Change, CurrentGame, Hold
from bakersdozen.state.profile import Profile
from bakersdozen.ui.common.text import (
    count_moves,
    deal_name,
    describe_move,
    long_date,
    next_deal_in,
    pile_name,
    tr,
)
from bakersdozen.ui.common.widgets import announce
from bakersdozen.ui.window.main_window import MainWindow
from bakersdozen.ui.window.status_line import Notice

if TYPE_CHECKING:
    from bakersdozen.ui.audio.sounds import Speaker


class Presenter(QObject):
    def __init__(
        self, window: MainWindow, current: CurrentGame, profile: Profile, environment: Environment
    ) -> None:
        super().__init__(window)
        self._window, self._current, self._profile, self._environment = (
            window,
            current,
            profile,
            environment,
        )
        self._table, self._selection = window.view.table, window.view.selection
        self._speaker: Speaker | None = None
        current.changed.connect(self._show_change)
        current.holds_changed.connect(self._show_holds)
        current.ticked.connect(window.toolbar.show_time)
        self._selection.refused.connect(self._show_refusal)
        self._selection.held_changed.connect(self._tell_held)
        window.status_line.dismissed.connect(self._end_welcome)
        self._show_standing()

    def fall_silent(self) -> None:
        if self._speaker:
            self._speaker.close()

    def _show_change(self, change: Change) -> None:
        game = self._current.game
        cards = [move.card for move in change.step]
        self._window.view.cancel()
        if change.cause is Cause.DEALT and game.number and not game.touched:
            self._table.deal(game.position, as_dealt(game.number, game.rules))
        else:
            self._table.show(game.position, cards[::-1] if change.cause is Cause.UNDONE else cards)
        if game.position.is_won and change.cause is Cause.PLAYED:
            self._table.celebrate()
            self._profile.prefer(welcomed=True)
        notice = self._show_standing()
        news = "" if notice.dismissible else notice.text
        announce(self._window.view, f"{self._narrate(change)} {news}".strip())
        self._play(_sound(change))

    def _show_holds(self) -> None:
        holds = self._current.holds
        self._window.view.lock(bool(holds))
        self._table.turn_over(holds == {Hold.PAUSED})
        if Hold.REVIEWING not in holds:
            self._table.show(self._current.game.position)
            announce(self._window.view, self._show_standing().text or tr("Back to the game."))

    def _show_standing(self) -> Notice:
        game = self._current.game
        self._window.toolbar.show_game(game)
        if Hold.PAUSED in self._current.holds:
            self._table.set_headline(tr("Paused"), tr("Click to go on"))
        elif game.position.is_won and (game.outcome == "given_up" or (not game.seconds and not game.counts)):
            self._table.set_headline(tr("All banked"), count_moves(game.move_count))
        elif game.position.is_won:
            score = f"{format_time(game.seconds)}  ·  {count_moves(game.move_count)}"
            self._table.set_headline(tr("You won!"), score)
        else:
            self._table.set_headline()
        notice = self._notice()
        self._window.status_line.stand(notice)
        return notice

    def _notice(self) -> Notice:
        game = self._current.game
        if Hold.PAUSED in self._current.holds:
            return Notice(self._pause_line())
        if game.position.is_won:
            return self._win_notice()
        if end := dead_end(game.position):
            text = {
                DeadEnd.NO_MOVES: tr("Dead end: no move is left."),
                DeadEnd.CIRCLES: tr("Dead end: the only moves go in circles."),
            }[end]
            return Notice(text, ("undo", "rewind", "restart", "new_deal"))
        if game.position.play_all(auto_finish(game.position)).is_won:
            return Notice(tr("Only banking is left."), ("auto_finish",))
        if not self._profile.preferences.welcomed:
            text = tr("Drag a top card onto any card one rank higher. Bank each suit from Ace up.")
            return Notice(text, ("help",), dismissible=True)
        if game.over:
            return Notice(tr("This game is over, and no longer counts."), ("new_deal",))
        if game.day and not game.touched:
            text = tr("The daily deal for {day}.", day=long_date(game.day))
            if self._profile.store.ledger.tally.calendar[game.day] >= DayMark.WON_LATER:
                text += " " + tr("You have won it before.")
            return Notice(f"{text} {self._next_deal()}")
        if not game.counts and game.seconds < 1:
            return Notice(tr("Games that are opened or pasted do not count in your statistics."))
        return Notice()

    def _pause_line(self) -> str:
        key = self._window.commands.key("pause")
        line = tr("Paused. The clock is stopped.")
        return f"{line} {tr('Press {key} to go on.', key=key)}" if key else line

    def _win_notice(self) -> Notice:
        game = self._current.game
        if game.outcome == "given_up":
            return Notice(tr("All banked, but this game counted as a loss."), ("new_deal",))
        if not game.seconds and not game.counts:
            return Notice(tr("This game was won."), ("review", "new_deal"))
        time, moves = format_time(game.seconds), count_moves(game.move_count)
        lines = [tr("You won in {time}, with {moves}.", time=time, moves=moves)]
        figures = self._current.figures
        if game.day:
            lines.append(self._next_deal())
        elif game.counts and figures.won > 1 and figures.best_time == round(game.seconds, 1):
            lines.append(tr("That is your best time."))
        elif game.counts and figures.streak > 1:
            lines.append(tr("That makes {count} in a row.", count=figures.streak))
        is_today = game.day == self._environment.today()
        return Notice(" ".join(lines), ("share" if is_today else "statistics", "new_deal"))

    def _next_deal(self) -> str:
        return next_deal_in(until_next_deal(self._environment.now()))

    def _narrate(self, change: Change) -> str:
        game = self._current.game
        moves = ", ".join(map(describe_move, change.step)) or tr("Restart")
        if change.cause is Cause.DEALT:
            return f"{deal_name(game.rules, game.number, game.day)}."
        if change.cause is Cause.UNDONE:
            return tr("Undone: {moves}.", moves=moves)
        return f"{moves}." if change.cause is Cause.PLAYED else ""

    def _show_refusal(self, reason: str) -> None:
        self._window.status_line.say(reason)
        self._play("REFUSE")

    def _tell_held(self) -> None:
        if card := self._selection.held:
            piles = ", ".join(map(pile_name, self._table.position.destinations(card)))
            text = tr("Picked up the {card}. It can go to: {piles}.", card=card, piles=piles)
            stuck = tr("Picked up the {card}. It has nowhere to go.", card=card)
            announce(self._window.view, text if piles else stuck)
            self._play("PICK")
        elif self._table.position == self._current.game.position:
            announce(self._window.view, tr("Put back."))

    def _end_welcome(self) -> None:
        self._profile.prefer(welcomed=True)
        self._show_standing()

    def _play(self, name: str) -> None:
        if self._profile.preferences.sounds:
            from bakersdozen.ui.audio.sounds import Sound, Speaker  # Most players never load it.

            self._speaker = self._speaker or Speaker()
            self._speaker.play(Sound[name])


def _sound(change: Change) -> str:
    if change.won:
        return "WIN"
    if change.cause is Cause.DEALT:
        return "DEAL"
    banked = any(move.target is Spot.FOUNDATION for move in change.step)
    return "BANK" if banked and change.cause is Cause.PLAYED else "PLACE"
