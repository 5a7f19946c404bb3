"""The player's stored data, as the window uses it: saved at once, with word of any trouble."""

from collections.abc import Callable, Iterator
from datetime import datetime
from typing import Any

from PySide6.QtCore import QObject, QTimer, Signal

from bakersdozen.engine.rules import RuleSet
from bakersdozen.play.daily import Calendar
from bakersdozen.play.deal_notes import DealNotes
from bakersdozen.play.game import Game
from bakersdozen.play.games import Games
from bakersdozen.play.kinds import Help
from bakersdozen.play.learning import Learning
from bakersdozen.play.result import Result
from bakersdozen.play.statistics import Statistics
from bakersdozen.storage.settings import Preferences
from bakersdozen.storage.store import Store
from bakersdozen.storage.trouble import Finding
from bakersdozen.storage.work import Work

_RETRY_MS = 5000
_NEXT_FRAME_MS = 16


class Profile(QObject):
    #: The preferences, the keys or the statistics are no longer what they were.
    changed = Signal()
    saved = Signal()
    #: Damage, or data that cannot be used.
    found = Signal(Finding)
    #: The first of a run of failures, which ``saving_again`` ends.
    save_failed = Signal(OSError)
    saving_again = Signal()

    def __init__(self, store: Store, parent: QObject) -> None:
        super().__init__(parent)
        self._store = store
        self._retry = QTimer(self, interval=_RETRY_MS)
        self._retry.timeout.connect(self.save)

    # Reading

    @property
    def preferences(self) -> Preferences:
        return self._store.preferences

    @property
    def keys(self) -> dict[str, tuple[str, ...]]:
        return self._store.keys

    @property
    def games(self) -> Games:
        return self._store.games

    @property
    def calendar(self) -> Calendar:
        return self._store.calendar

    @property
    def learning(self) -> Learning:
        return self._store.learning

    def figures(self, rules: RuleSet) -> Statistics:
        return self._store.statistics(rules)

    def past_games(self) -> Iterator[Result]:
        return self._store.past_games()

    def deal_notes(self, game: Game) -> DealNotes:
        return self._store.deals.get(game.rules, game.number) if game.number else DealNotes()

    # Changing

    def prefer(self, **changes: Any) -> None:
        if self._store.prefer(**changes):
            self.commit()

    def rebind(self, keys: dict[str, tuple[str, ...]]) -> None:
        self._store.rebind(keys)
        self.commit()

    def begin(self, game: Game) -> None:
        self._store.begin(game)

    def finish(self, game: Game, now: datetime) -> None:
        self._store.finish(game, now)

    def note_help(self, game: Game, help: Help) -> None:
        self._store.note_help(game, help)

    def rate(self, game: Game, par: int, difficulty: str) -> None:
        game.par, game.difficulty = par, difficulty
        if game.number:
            self._store.deals.note(game.rules, game.number, par=par, difficulty=difficulty)

    def reset_statistics(self, rules: RuleSet) -> Work[None]:
        return self._store.reset_statistics(rules)

    # Saving

    def commit(self) -> None:
        """Save a change that was made to the store, and tell everyone of it."""
        self.save()
        self.changed.emit()

    def save_game(self) -> None:
        """Save a move. If it ended the game, the history and statistics follow a moment later."""
        if self._attempt(self._store.save_game) and self._store.has_unrecorded:
            QTimer.singleShot(_NEXT_FRAME_MS, self, self.save)

    def save(self) -> None:
        if self._attempt(self._store.save):
            if self._retry.isActive():
                self._retry.stop()
                self.saving_again.emit()
            self.saved.emit()
        for finding in self._store.news():
            self.found.emit(finding)

    @property
    def is_writable(self) -> bool:
        """False while some of the data is unreadable, or from a newer release."""
        return not self._store.untouchable

    @property
    def is_saved(self) -> bool:
        """Whether the last attempt to save wrote everything."""
        return self.is_writable and not self._retry.isActive()

    @property
    def is_settled(self) -> bool:
        """Whether the history is whole on the disk, so that its latest games are quick to read."""
        return self.is_writable and not (self._store.has_unrecorded or self._store.needs_upkeep)

    def check_writable(self) -> bool:
        """As ``is_writable``, but if it is not, the player is reminded why."""
        for finding in self._store.untouchable[:1]:
            self.found.emit(finding)
        return self.is_writable

    def _attempt(self, save: Callable[[], None]) -> bool:
        try:
            save()
        except OSError as error:
            if not self._retry.isActive():
                self._retry.start()
                error.filename = error.filename or self._store.folders.data
                self.save_failed.emit(error)
            return False
        return True
