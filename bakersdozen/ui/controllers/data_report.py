"""Tells the player of trouble with the stored data, and offers the ways on."""

from collections.abc import Callable
from contextlib import suppress

from PySide6 import QtWidgets
from PySide6.QtCore import QObject, Qt
from PySide6.QtWidgets import QApplication, QWidget

from bakersdozen.engine.errors import excerpt
from bakersdozen.engine.message import tr_noop
from bakersdozen.state.profile import Profile
from bakersdozen.storage.saving import list_backups
from bakersdozen.storage.store import Store
from bakersdozen.storage.trouble import Damaged, IgnoredSettings, Missing, Newer, Part, Restored
from bakersdozen.ui.common.message_boxes import Choice, Question, ask, show_notice
from bakersdozen.ui.common.progress import busy_dialog
from bakersdozen.ui.common.text import sentences, tr
from bakersdozen.ui.common.theme import apply_theme
from bakersdozen.ui.window.save_warning import SaveWarning

_HEADLINES = {
    Part.GAMES: tr_noop("Your games cannot be saved just now."),
    Part.BACKUP: tr_noop("Your games cannot be backed up just now."),
    Part.SETTINGS: tr_noop("Your settings cannot be saved just now."),
}
_MOST_LINES_NAMED = 5


class DataReport(QObject):
    """``save_copy`` exports the data to a file that the player chooses, and then calls back."""

    def __init__(
        self,
        window: QWidget,
        warning: SaveWarning,
        show_message: Callable[[str], None],
        save_copy: Callable[[Callable[[], object]], None],
        profile: Profile,
    ) -> None:
        super().__init__(window)
        self._window, self._warning, self._show_message = window, warning, show_message
        self._save_copy = save_copy
        self._profile, self._store = profile, profile.store
        self._box: QtWidgets.QMessageBox | None = None
        self._may_quit = False
        #: The parts whose trouble has been explained. The launch explains a failure to open.
        self._explained = {Part.GAMES} if not profile.is_open else set()
        warning.clicked.connect(self.explain)
        # Queued, so that no box opens in the middle of a move.
        profile.trouble_changed.connect(self._update, Qt.ConnectionType.QueuedConnection)
        profile.trouble_changed.emit()

    def explain(self) -> None:
        """Name the cause of the trouble, and offer the ways on."""
        problem = self._store.problem
        if problem is None:
            return
        if self._store.is_open and not isinstance(problem.error, Newer):
            question = Question(
                tr(_HEADLINES[problem.part]),
                f"{sentences(problem.cause)}\n\n"
                + tr("You can play on. Saving resumes as soon as it can."),
                Choice(tr("Try again"), self._try_again),
                Choice(tr("Save a copy…"), lambda: self._save_copy(lambda: None)),
                cancel=tr("Play on"),
                careful=True,
            )
        else:
            question = _how_to_open(self._store, self._try_again, self._profile.restore)
        self._withdraw()
        self._box = ask(self._window, question)

    def may_close(self) -> bool:
        """Save everything. If that fails, ask the player and return False."""
        if self._may_quit:
            return True
        generation = self._store.generation
        if self._profile.save_and_wait():
            # Saving may have merged in another copy, whose game in progress is now being offered.
            has_merged = generation != self._store.generation
            return not (has_merged and QApplication.activeModalWidget())
        if problem := self._store.problem:
            self._explained.add(problem.part)
            question = Question(
                tr(_HEADLINES[problem.part]),
                f"{sentences(problem.cause)}\n\n"
                + tr("Save a copy elsewhere before you quit? You can import it later."),
                Choice(tr("Save a copy…"), lambda: self._save_copy(self._quit)),
                Choice(tr("Quit anyway"), self._quit),
            )
            self._withdraw()
            self._box = ask(self._window, question)
        return False

    def _quit(self) -> None:
        self._may_quit = True
        self._window.close()

    def _try_again(self) -> None:
        self._profile.try_again()
        self._explained.clear()  # If it fails again, the player is told again.
        self._update()

    def _withdraw(self) -> None:
        with suppress(RuntimeError):  # The box deletes itself when it closes.
            if self._box and self._box.isVisible():
                self._box.reject()

    def _update(self) -> None:
        problem = self._store.problem
        if problem is None and not self._warning.isHidden():
            self._explained.clear()
            self._withdraw()
            self._show_message(tr("Saving works again."))
        self._warning.show_part(problem.part if problem else None)
        if problem and not self._explained & {problem.part, Part.GAMES}:
            self._explained.add(problem.part)
            self.explain()
        while self._store.findings:
            finding = self._store.findings.pop(0)
            words = _restored(finding) if isinstance(finding, Restored) else _ignored(finding)
            show_notice(self._window, *words)


def finish_opening(store: Store) -> None:
    """Before there is a window: wait for a long load, and if it fails, ask what to do."""
    apply_theme(store.preferences.appearance)
    while True:
        if not store.wait(0.1):
            dialog = busy_dialog(tr("Getting your past games ready…"), None, can_cancel=False)
            dialog.show()
            while not store.wait(0.02):
                QApplication.processEvents()
            dialog.hide()
        if store.can_save:
            return
        question = _how_to_open(store, store.start_loading, lambda: store.start_loading(True))
        ask(None, question).exec()
        if not store.is_busy:
            return


def _how_to_open(
    store: Store, try_again: Callable[[], object], restore: Callable[[], object]
) -> Question:
    problem = store.problem
    assert problem is not None
    choices = [Choice(tr("Try again"), try_again)]
    detail = sentences(problem.cause)
    is_replaceable = isinstance(problem.error, Damaged | Missing | Newer)
    if is_replaceable and problem.path == store.folders.database:
        has_backup = True  # If the backups cannot be seen, trying to use them will say why.
        with suppress(OSError):
            has_backup = bool(list_backups(store.folders))
        if has_backup:
            advice = tr("The backup may lack your latest moves. No file will be deleted.")
        else:
            advice = tr("There is no backup. If you start again, your statistics are kept.")
        choice = Choice(tr("Use the backup") if has_backup else tr("Start again"), restore)
        is_best = isinstance(problem.error, Damaged)
        choices.insert(0 if is_best else 1, choice)
        detail += f"\n\n{advice}"
    yes, *others = choices
    headline = tr("Your games cannot be opened.")
    return Question(
        headline, detail, yes, next(iter(others), None), cancel=tr("Play without saving")
    )


def _restored(finding: Restored) -> tuple[str, str]:
    games = tr("Everything that could be read has been kept.")
    if finding.missing:
        games = tr(
            "Past games that are gone from the list: {count}. Your statistics still count them.",
            count=finding.missing,
        )
    detail = sentences(games, tr("Your latest moves or practice may be missing."))
    if finding.kept_as:
        detail += "\n\n" + tr("The damaged file is kept as {path}.", path=finding.kept_as)
    if finding.was_damaged:
        return tr("Your saved games were damaged or missing."), detail
    return tr("Your saved games were out of date."), detail


def _ignored(finding: IgnoredSettings) -> tuple[str, str]:
    headline = tr("Some of your settings could not be read. The rest are in use.")
    if not finding.lines:
        return headline, tr("{path} is incomplete.", path=finding.path)
    lines = "\n".join(map(excerpt, finding.lines[:_MOST_LINES_NAMED]))
    return headline, tr(
        "These lines of {path} are not understood:", path=finding.path
    ) + f"\n\n{lines}"
