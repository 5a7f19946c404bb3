"""All of the player's data leaving and arriving, and the history as a spreadsheet."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from bakersdozen.engine.errors import BadInput
from bakersdozen.play.clock import Environment
from bakersdozen.state.profile import Profile
from bakersdozen.storage import exchange
from bakersdozen.storage.files import cause_of
from bakersdozen.storage.store import Store
from bakersdozen.storage.task import Task
from bakersdozen.storage.trouble import InDoubt
from bakersdozen.ui.common.message_boxes import Choice, Question, ask, show_notice
from bakersdozen.ui.common.progress import BackgroundWork, Refusal
from bakersdozen.ui.common.text import explain, labelled, sentences, tr
from bakersdozen.ui.dialogs.file_chooser import FileChooser


class ImportExport:
    def __init__(
        self,
        window: QWidget,
        show_message: Callable[[str], None],
        chooser: FileChooser,
        explain_trouble: Callable[[], None],
        save_clock: Callable[[], None],
        profile: Profile,
        environment: Environment,
    ) -> None:
        self._window, self._show_message, self._chooser = window, show_message, chooser
        self._explain_trouble, self._save_clock = explain_trouble, save_clock
        self._profile, self._environment = profile, environment

    def export_data(self) -> None:
        if self._check_open():
            self.save_copy(lambda: None)

    def save_copy(self, then: Callable[[], object]) -> None:
        """Export whatever the window has, even if the stored data could not be opened."""
        title, kinds = tr("Export all my data"), tr("Exported data (*.json)")
        name = f"bakersdozen-{self._environment.today()}.json"
        self._chooser.choose(title, kinds, partial(self._export, exchange.export_data, then), name)

    def export_csv(self) -> None:
        if self._check_open():
            title, kinds = tr("Export the history as CSV"), tr("Spreadsheets (*.csv)")
            export = partial(self._export, exchange.export_csv, lambda: None)
            self._chooser.choose(title, kinds, export, "bakersdozen-history.csv")

    def import_data(self) -> None:
        if self._check_open():
            #: A file filter: keep the patterns in brackets, and the two semicolons.
            kinds = tr("Exported data (*.json);;All files (*)")
            self._chooser.choose(tr("Import data"), kinds, self._import)

    def _check_open(self) -> bool:
        """Return whether the player's data is open. If it is not, the player is reminded why."""
        if not self._profile.is_open:
            self._explain_trouble()
        return self._profile.is_open

    def _export(
        self, export: Callable[[Store, Path], Task[None]], then: Callable[[], object], path: Path
    ) -> None:
        def done(_: None) -> None:
            self._show_message(tr("Saved as {name}.", name=path.name))
            then()

        self._save_clock()
        task = export(self._profile.store, path)
        failed = partial(self._report, tr("The file could not be saved."), path)
        BackgroundWork(self._window, tr("Exporting…"), task, done, failed, can_cancel=False)

    def _import(self, path: Path, are_counted: bool | None = None) -> None:
        def failed(error: Refusal) -> None:
            if isinstance(error, InDoubt):
                self._ask_if_counted(path, error.count)
            else:
                self._report(tr("Nothing was imported."), path, error)

        task = exchange.import_data(self._profile.store, path, are_counted)
        BackgroundWork(self._window, tr("Importing…"), task, self._imported, failed)

    def _ask_if_counted(self, path: Path, count: int) -> None:
        question = Question(
            tr("Are these the missing games?"),
            tr(
                "The statistics count some games whose records were lost. Old games that may be "
                "among them: {count}.",
                count=count,
            ),
            Choice(tr("The same games"), lambda: self._import(path, are_counted=True)),
            Choice(tr("Other games"), lambda: self._import(path, are_counted=False)),
        )
        ask(self._window, question)

    def _imported(self, imported: exchange.Imported) -> None:
        self._profile.commit()
        text = tr("Imported. Games new to your history: {count}.", count=imported.added)
        reset = tr(
            "Games from before a reset, not in your statistics: {count}.", count=imported.reset
        )
        self._show_message(sentences(text, imported.reset and reset))

    def _report(self, headline: str, path: Path, error: Refusal) -> None:
        self._profile.save()  # If the work met damage, this starts the repair.
        if isinstance(error, BadInput):
            detail = explain(error)
        else:
            detail = labelled(cause_of(error), getattr(error, "filename", None) or path)
        show_notice(self._window, headline, detail)
