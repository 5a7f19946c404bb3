"""The player's stored data, as the window uses it: saved at once, with word of any trouble."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QObject, QTimer, Signal

from bakersdozen.play.daily import Calendar
from bakersdozen.play.deal_notes import DealNotes
from bakersdozen.play.game import Game
from bakersdozen.storage.settings import Preferences, SettingsError
from bakersdozen.storage.store import Store
from bakersdozen.storage.trouble import Finding

_RETRY_MS = 5000
_NEXT_FRAME_MS = 16


class Profile(QObject):
    #: The preferences, the keys or the statistics are no longer what they were.
    changed = Signal()
    saved = Signal()
    #: Damage, or data that cannot be used.
    found = Signal(Finding)
    #: The first of a run of failures, and whether only the settings failed.
    save_failed = Signal(OSError, bool)
    saving_again = Signal()

    def __init__(self, store: Store, parent: QObject) -> None:
        super().__init__(parent)
        self.store, self.games, self.learning = store, store.games, store.learning
        # These need no saving of their own, so they are the store's.
        self.figures, self.reset_statistics = store.statistics, store.reset_statistics
        self.past_games, self.latest_results = store.past_games, store.latest_results
        self.begin, self.finish, self.note_help = store.begin, store.finish, store.note_help
        self._retry = QTimer(self, interval=_RETRY_MS)
        self._retry.timeout.connect(self.save)
        #: The failures that have been reported, by whether only the settings failed.
        self._reported: set[bool] = set()

    # Reading

    @property
    def preferences(self) -> Preferences:
        return self.store.preferences

    @property
    def keys(self) -> dict[str, tuple[str, ...]]:
        """The keys of each action that the player has rebound."""
        return dict(self.store.settings.keys)

    @property
    def calendar(self) -> Calendar:
        return self.store.calendar

    def deal_notes(self, game: Game) -> DealNotes:
        return self.store.deal_notes(game.rules, game.number) if game.number else DealNotes()

    # Changing

    def prefer(self, **changes: Any) -> None:
        if self.store.prefer(**changes):
            self.commit()

    def rebind(self, keys: dict[str, tuple[str, ...]]) -> None:
        self.store.settings.keys = dict(keys)
        self.commit()

    def rate(self, game: Game, par: int, difficulty: str) -> None:
        game.par, game.difficulty = par, difficulty
        if game.number:
            self.store.note_deal(game.rules, game.number, DealNotes(par=par, difficulty=difficulty))

    # Saving

    def commit(self) -> None:
        """Save a change that was made to the store, and tell everyone of it."""
        self.save()
        self.changed.emit()

    def save_game(self) -> None:
        """Save a move. If it ended the game, the backup and the settings follow a moment later."""
        is_saved = self._attempt(self.store.save_game)
        if is_saved and (self.store.needs_backup or self.store.needs_repair):
            QTimer.singleShot(_NEXT_FRAME_MS, self, self.save)

    def save(self) -> None:
        if self._attempt(self.store.save) and self._reported:
            self._retry.stop()
            self._reported.clear()
            self.saving_again.emit()
        self.saved.emit()
        for finding in self.store.take_findings():
            self.found.emit(finding)

    @property
    def is_writable(self) -> bool:
        """False while some of the data is unreadable, or from a newer release."""
        return not self.store.read_only

    @property
    def is_saved(self) -> bool:
        """Whether the last attempt to save wrote everything."""
        return self.is_writable and not self._reported

    @property
    def needs_repair(self) -> bool:
        return self.store.needs_repair

    @property
    def is_settled(self) -> bool:
        """Whether the past games can be read, and what is learnt from them can be kept."""
        return self.is_writable and not self.needs_repair

    def check_writable(self) -> bool:
        """As ``is_writable``, but if it is not, the player is reminded why."""
        if self.store.read_only:
            self.found.emit(self.store.read_only)
        return self.is_writable

    def _attempt(self, save: Callable[[], None]) -> bool:
        try:
            save()
        except OSError as error:
            only_settings = isinstance(error, SettingsError)
            if not self._reported or (self._reported == {True} and not only_settings):
                self._retry.start()
                self._reported.add(only_settings)
                error.filename = error.filename or self.store.folders.data
                self.save_failed.emit(error, only_settings)
            return False
        return True
