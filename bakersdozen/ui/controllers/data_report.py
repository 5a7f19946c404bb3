"""Tells the player of trouble with the stored data."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Qt
from PySide6.QtWidgets import QWidget

from bakersdozen.engine.message import tr_noop
from bakersdozen.state.profile import Profile
from bakersdozen.storage.files import cause_of
from bakersdozen.storage.trouble import Finding, Trouble
from bakersdozen.ui.common.message_boxes import show_notice
from bakersdozen.ui.common.text import sentences, tr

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
    Trouble.NO_LOCKS: (
        tr_noop("This disk cannot lock files."),
        tr_noop("Your games are saved in {path} all the same. Open only one window at a time."),
    ),
    Trouble.SETTINGS_DAMAGED: (
        tr_noop("Your settings were damaged. Those that could be read are in use."),
        _KEPT,
    ),
    Trouble.RESTORED: (tr_noop("Your saved games were damaged or missing."), _KEPT),
}


class DataReport(QObject):
    def __init__(
        self, window: QWidget, show_message: Callable[[str], None], profile: Profile
    ) -> None:
        super().__init__(window)
        self._window = window
        # Queued, so that no box opens in the middle of a move.
        profile.found.connect(self._show_finding, Qt.ConnectionType.QueuedConnection)
        profile.save_failed.connect(self._show_failure, Qt.ConnectionType.QueuedConnection)
        profile.saving_again.connect(lambda: show_message(tr("Saving works again.")))

    def _show_finding(self, finding: Finding) -> None:
        headline, detail = _TROUBLES[finding.trouble]
        losses = _losses(finding) if finding.trouble is Trouble.RESTORED else ""
        where = tr(detail, path=finding.path) if finding.path else ""
        show_notice(self._window, tr(headline), "\n\n".join(filter(None, (losses, where))))

    def _show_failure(self, error: OSError, only_settings: bool) -> None:
        headline = tr("Your game cannot be saved just now.")
        if only_settings:
            headline = tr("Your settings cannot be saved just now.")
        detail = tr(
            "{cause}: {path}\n\nYou can play on. Saving resumes as soon as it can.",
            cause=cause_of(error),
            path=error.filename,
        )
        show_notice(self._window, headline, detail)


def _losses(finding: Finding) -> str:
    if finding.missing is None:
        games = tr("Everything that could be read has been kept.")
    elif finding.missing:
        games = tr(
            "Past games that are gone from the list: {count}. Your statistics still count them.",
            count=finding.missing,
        )
    else:
        games = tr("Every finished game has been restored.")
    behind = finding.went_back and tr("Your latest moves or practice may be missing.")
    return sentences(games, behind)
