"""The player's stored data, as the window uses it: saved at once, with word of any trouble."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QObject, QTimer, Signal

from bakersdozen.engine.message import tr_noop
from bakersdozen.storage.files import cause_of
from bakersdozen.storage.settings import Preferences
from bakersdozen.storage.store import Finding, Store, Trouble
from bakersdozen.ui.common.text import tr

_RETRY_MS = 5000
_KEPT = tr_noop("The damaged file is kept as {path}.")
_TROUBLES = {
    Trouble.NEWER: (
        tr_noop("Your data is from a newer version of the game."),
        tr_noop("You can play, but nothing will be saved, so that {path} stays as it is."),
    ),
    Trouble.UNREADABLE: (
        tr_noop("Some of your data could not be read."),
        tr_noop("You can play, but nothing will be saved until {path} can be read at start."),
    ),
    Trouble.GAME_DAMAGED: (tr_noop("Your saved game was damaged, so here is a new deal."), _KEPT),
    Trouble.GAME_RESTORED: (tr_noop("Your saved game was damaged, and has been restored."), _KEPT),
    Trouble.SETTINGS_DAMAGED: (
        tr_noop("Your settings were damaged. Those that could be read are in use."),
        _KEPT,
    ),
    Trouble.STATISTICS_DAMAGED: (
        tr_noop("Your statistics were damaged, and have been rebuilt from your history."),
        _KEPT,
    ),
    Trouble.HISTORY_DAMAGED: (
        tr_noop("Your history was damaged. Every game that could be read has been kept."),
        _KEPT,
    ),
    Trouble.HISTORY_RESTORED: (
        tr_noop("Your history was damaged or missing, and has been restored."),
        tr_noop("No game was lost."),
    ),
    Trouble.DEALS_DAMAGED: (
        tr_noop("The notes on your deals were damaged, and have been rebuilt."),
        _KEPT,
    ),
    Trouble.LEARNING_DAMAGED: (
        tr_noop("Your puzzle progress was damaged. All that could be read has been kept."),
        _KEPT,
    ),
    Trouble.HISTORY_MISSING: (
        tr_noop("Your history of past games is missing."),
        tr_noop("Your statistics are safe, and a new history starts at {path}."),
    ),
}


class Profile(QObject):
    #: The preferences, the keys or the statistics are no longer what they were.
    changed = Signal()
    #: A headline and its detail, for the player to read.
    trouble = Signal(str, str)
    saving_again = Signal()

    def __init__(self, store: Store, parent: QObject) -> None:
        super().__init__(parent)
        self.store = store
        self._retry = QTimer(self, interval=_RETRY_MS)
        self._retry.timeout.connect(self.save)

    @property
    def preferences(self) -> Preferences:
        return self.store.settings.preferences

    def prefer(self, **changes: Any) -> None:
        if (preferences := self.preferences._replace(**changes)) != self.preferences:
            self.store.settings.preferences = preferences
            self.commit()

    def commit(self) -> None:
        """Save a change that was made to the store, and tell everyone of it."""
        self.save()
        self.changed.emit()

    def save_game(self) -> None:
        """Save a move. If it ended the game, the history and statistics follow a moment later."""
        if self._attempt(self.store.save_game) and self.store.ledger.unrecorded:
            QTimer.singleShot(0, self, self.save)

    def save(self) -> None:
        if self._attempt(self.store.save) and self._retry.isActive():
            self._retry.stop()
            self.saving_again.emit()
        for finding in self.store.news():
            self._report(finding)

    def is_understood(self) -> bool:
        """Whether all the data could be read. If not, the player is reminded why."""
        for finding in self.store.untouchable[:1]:
            self._report(finding)
        return not self.store.untouchable

    def _attempt(self, save: Callable[[], None]) -> bool:
        try:
            save()
        except OSError as error:
            if not self._retry.isActive():
                self._retry.start()
                detail = tr(
                    "{cause}: {path}\n\nYou can play on. Saving resumes as soon as it can.",
                    cause=cause_of(error),
                    path=error.filename or self.store.folders.data,
                )
                self.trouble.emit(tr("Your game cannot be saved just now."), detail)
            return False
        return True

    def _report(self, finding: Finding) -> None:
        headline, detail = _TROUBLES[finding.trouble]
        self.trouble.emit(tr(headline), tr(detail, path=finding.path))
