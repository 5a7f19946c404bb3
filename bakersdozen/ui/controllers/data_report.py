"""Tells the player of trouble with the stored data."""

from PySide6.QtCore import QObject, Qt
from PySide6.QtWidgets import QWidget

from bakersdozen.engine.message import tr_noop
from bakersdozen.state.profile import Profile
from bakersdozen.storage.files import cause_of
from bakersdozen.storage.trouble import Finding, Trouble
from bakersdozen.ui.common.message_boxes import tell
from bakersdozen.ui.common.text import tr
from bakersdozen.ui.window.status_line import StatusLine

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
    Trouble.HISTORY_MISSING: (
        tr_noop("Your history of past games is missing."),
        tr_noop("Your statistics are safe, and a new history starts at {path}."),
    ),
    Trouble.HISTORY_RESTORED: (
        tr_noop("Your history was damaged or missing, and has been restored."),
        tr_noop("No game was lost."),
    ),
    Trouble.DEALS_DAMAGED: (
        tr_noop("Your best results were damaged, and have been rebuilt from your history."),
        _KEPT,
    ),
    Trouble.LEARNING_DAMAGED: (
        tr_noop("Your puzzle progress was damaged. All that could be read has been kept."),
        _KEPT,
    ),
}


class DataReport(QObject):
    def __init__(self, window: QWidget, status_line: StatusLine, profile: Profile) -> None:
        super().__init__(window)
        self._window = window
        # Queued, so that no box opens in the middle of a move.
        profile.found.connect(self._tell_finding, Qt.ConnectionType.QueuedConnection)
        profile.save_failed.connect(self._tell_failure, Qt.ConnectionType.QueuedConnection)
        profile.saving_again.connect(lambda: status_line.say(tr("Saving works again.")))

    def _tell_finding(self, finding: Finding) -> None:
        headline, detail = _TROUBLES[finding.trouble]
        tell(self._window, tr(headline), tr(detail, path=finding.path))

    def _tell_failure(self, error: OSError) -> None:
        detail = tr(
            "{cause}: {path}\n\nYou can play on. Saving resumes as soon as it can.",
            cause=cause_of(error),
            path=error.filename,
        )
        tell(self._window, tr("Your game cannot be saved just now."), detail)
