"""The player's stored data, as the window uses it."""

from typing import Any

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from bakersdozen.play.daily import Calendar
from bakersdozen.play.deal_notes import DealNotes
from bakersdozen.play.game import Game
from bakersdozen.play.kinds import Outcome
from bakersdozen.play.result import Score
from bakersdozen.storage.settings import Preferences
from bakersdozen.storage.store import Store

_RETRY_MS = 5000
#: The first backup also checks the database. It waits until the start is over.
_FIRST_BACKUP_MS = 3000


class Profile(QObject):
    #: The preferences, the keys or the statistics are no longer what they were.
    changed = Signal()
    #: Another copy of the data has been merged in. ``take_offers`` has its games in progress.
    merged = Signal()
    #: The store has a new problem, no longer has one, or has a finding.
    trouble_changed = Signal()
    _woken = Signal()

    def __init__(self, store: Store, parent: QObject) -> None:
        super().__init__(parent)
        self.store, self.games, self.learning = store, store.games, store.learning
        # These need no saving of their own, so they are the store's.
        self.figures, self.reset_statistics = store.statistics, store.reset_statistics
        self.past_games, self.latest_results = store.past_games, store.latest_results
        self.by_difficulty = store.by_difficulty
        self.begin, self.finish, self.note_help = store.begin, store.finish, store.note_help
        self._problem, self._generation = store.problem, store.generation
        self._retry = QTimer(self, singleShot=True, interval=_RETRY_MS)
        self._retry.timeout.connect(store.retry_soon)
        self._woken.connect(self._advance, Qt.ConnectionType.QueuedConnection)
        store.wake = self._woken.emit
        # The first commit names the pending file, whose loss a later start can then report.
        QTimer.singleShot(0, self, self.save)
        QTimer.singleShot(_FIRST_BACKUP_MS, self, store.back_up_soon)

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

    def score(self, game: Game) -> Score | None:
        """Return what a game was won with. A win is final: undoing it earns no better ending."""
        if game.outcome is not Outcome.WON:
            return None
        if result := self.store.result_of(game.id):
            return result.score
        best = self.deal_notes(game).best_moves if game.traits.keeps_score else None
        return Score(max(game.move_count, best or 0), game.par, game.seconds, game.assisted)

    # Changing

    def prefer(self, **changes: Any) -> None:
        if self.store.prefer(**changes):
            self.commit()

    def rebind(self, keys: dict[str, tuple[str, ...]]) -> None:
        self.store.settings.keys = dict(keys)
        self.commit()

    def rate(self, game: Game, par: int, difficulty: str) -> None:
        game.par, game.difficulty = par, difficulty
        self.store.rate_result(game.id, par, difficulty)
        if game.number:
            self.store.note_deal(game.rules, game.number, DealNotes(par=par, difficulty=difficulty))

    # Saving

    def commit(self) -> None:
        """Save a change that was made to the store, and tell everyone of it."""
        self.save()
        self.changed.emit()

    def save(self) -> None:
        """Start to save every change. The window does not wait for the disk."""
        self.store.save_soon()
        self._woken.emit()

    def save_and_wait(self) -> bool:
        """Return whether everything is now saved and backed up."""
        self.store.save()
        self._advance()
        return self.is_saved

    def try_again(self) -> None:
        """Save what failed, at the player's request, and wait for the outcome."""
        self.store.allow_new_folder()
        self.save_and_wait()

    def restore(self) -> None:
        """Do without the database that cannot be used."""
        self.store.start_loading(restore=True)

    def take_offers(self) -> list[Game]:
        offers, self.store.offers = self.store.offers, []
        return offers

    @property
    def is_open(self) -> bool:
        """False while the player's data cannot be read, or is from a newer release."""
        return self.store.can_save

    @property
    def is_saved(self) -> bool:
        """Whether the last attempt to save wrote everything."""
        return self.store.problem is None

    def _advance(self) -> None:
        store = self.store
        try:
            store.advance()
        finally:  # An unexpected error, too, leaves something unsaved.
            if store.problem and not self._retry.isActive():
                self._retry.start()
            if store.problem != self._problem or store.findings:
                self._problem = store.problem
                self.trouble_changed.emit()
        if store.generation != self._generation:
            self._generation = store.generation
            self.changed.emit()
            self.merged.emit()
