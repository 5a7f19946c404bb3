"""Keeps the table, the toolbar and the status line showing the current game."""

from PySide6.QtCore import QObject

from bakersdozen.engine.deal import as_dealt
from bakersdozen.play.kinds import Kind
from bakersdozen.state.current_game import Cause, Change, CurrentGame
from bakersdozen.state.modes import Mode, Modes
from bakersdozen.ui.controllers.notices import Notices
from bakersdozen.ui.table.overlay import Overlay
from bakersdozen.ui.table.view import TableView
from bakersdozen.ui.window.status_line import Notice, StatusLine
from bakersdozen.ui.window.toolbar import Toolbar


class Presenter(QObject):
    """In a review or a solution it leaves the table and the status line to the playback."""

    def __init__(
        self,
        view: TableView,
        toolbar: Toolbar,
        status_line: StatusLine,
        current: CurrentGame,
        modes: Modes,
        notices: Notices,
    ) -> None:
        super().__init__(view)
        self._view, self._table = view, view.table
        self._toolbar, self._status_line = toolbar, status_line
        self._current, self._modes, self._notices = current, modes, notices
        current.changed.connect(self._show_change)
        current.rated.connect(self.refresh)
        current.ticked.connect(toolbar.show_time)
        modes.entered.connect(self._show_mode)
        notices.changed.connect(self.refresh)
        view.selection.refused.connect(status_line.say)
        status_line.dismissed.connect(notices.dismiss)
        self.refresh()

    def refresh(self) -> None:
        """Bring the words up to date, without cutting short what the coach has said."""
        self._status_line.restate(self._show_words())

    def _show_change(self, change: Change) -> None:
        game = self._current.game
        cards = [move.card for move in change.step]
        self._view.cancel()
        self._view.selection.show_overlay(Overlay())
        if change.cause is Cause.DEALT and game.number and not game.touched:
            self._table.deal(game.position, as_dealt(game.number, game.rules))
        else:
            self._table.show(game.position, cards[::-1] if change.cause is Cause.UNDONE else cards)
        if game.position.is_won and change.cause is Cause.PLAYED:
            self._table.celebrate()
        self._notices.follow(change)
        self._status_line.stand(self._show_words())

    def _show_mode(self, mode: Mode) -> None:
        self._view.lock(mode is not Mode.PLAYING)
        self._view.selection.show_overlay(Overlay())
        self._table.turn_over(mode is Mode.PAUSED)
        if mode in (Mode.PLAYING, Mode.PAUSED):
            self._table.show(self._current.game.position)
        else:
            self._table.set_headline()
        self._status_line.stand(self._show_words())

    def _show_words(self) -> Notice:
        """Show the toolbar's and the headline's, and give the status line's."""
        game = self._current.game
        self._toolbar.show_game(game)
        is_lesson = self._modes.mode is Mode.REVIEWING or game.kind is Kind.PUZZLE
        self._status_line.make_room_for_lesson(is_lesson)
        if self._modes.mode is Mode.PLAYING:
            headline, notice = self._notices.in_play(game)
        elif self._modes.mode is Mode.PAUSED:
            headline, notice = self._notices.in_pause()
        else:
            return self._status_line.standing
        self._table.set_headline(headline.title, *headline.lines, starred=headline.starred)
        return notice
