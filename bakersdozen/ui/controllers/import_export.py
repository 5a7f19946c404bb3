"""All of the player's data leaving and arriving, and the history as a spreadsheet."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtWidgets import QWidget

from bakersdozen.engine.errors import BadInput
from bakersdozen.play.environment import Environment
from bakersdozen.state.current_game import CurrentGame
from bakersdozen.state.profile import Profile
from bakersdozen.storage import archive
from bakersdozen.storage.files import cause_of
from bakersdozen.storage.store import Store
from bakersdozen.storage.work import Work
from bakersdozen.ui.common.message_boxes import tell
from bakersdozen.ui.common.progress import Progress
from bakersdozen.ui.common.text import explain, labelled, tr
from bakersdozen.ui.controllers.dealing import Dealing
from bakersdozen.ui.dialogs.file_chooser import FileChooser
from bakersdozen.ui.window.status_line import StatusLine


class ImportExport:
    def __init__(
        self,
        window: QWidget,
        status_line: StatusLine,
        chooser: FileChooser,
        dealing: Dealing,
        current: CurrentGame,
        profile: Profile,
        store: Store,
        environment: Environment,
    ) -> None:
        self._window, self._status_line, self._chooser = window, status_line, chooser
        self._dealing, self._current, self._profile = dealing, current, profile
        self._store, self._environment = store, environment

    def export_data(self) -> None:
        name = f"bakersdozen-{self._environment.today()}.json"
        self._export(
            tr("Export all my data"), tr("Exported data (*.json)"), name, archive.export_data
        )

    def export_csv(self) -> None:
        title, kinds = tr("Export the history as CSV"), tr("Spreadsheets (*.csv)")
        self._export(title, kinds, "bakersdozen-history.csv", archive.export_csv)

    def import_data(self) -> None:
        if self._profile.check_writable():
            #: A file filter: keep the patterns in brackets, and the two semicolons.
            kinds = tr("Exported data (*.json);;All files (*)")
            self._chooser.choose(tr("Import data"), kinds, self._import)

    def _export(
        self, title: str, kinds: str, name: str, export: Callable[[Store, Path], Work[None]]
    ) -> None:
        def write(path: Path) -> None:
            def done(_: None) -> None:
                self._status_line.say(tr("Saved as {name}.", name=path.name))
                self._profile.save()  # Reading the whole history may have led to a repair.

            self._current.save()
            failed = self._reporter(tr("The file could not be saved."), path)
            Progress(self._window, tr("Exporting…"), export(self._store, path), done, failed)

        if self._profile.check_writable():
            self._chooser.choose(title, kinds, write, name)

    def _import(self, path: Path) -> None:
        work = archive.import_data(self._store, path)
        failed = self._reporter(tr("Nothing was imported."), path)
        Progress(self._window, tr("Importing…"), work, self._imported, failed)

    def _imported(self, imported: archive.Imported) -> None:
        self._profile.commit()
        self._current.refresh()
        self._dealing.offer_each(imported.games, tr("Go on with the imported game in progress?"))
        text = tr("Imported. Games new to your history: {count}.", count=imported.added)
        self._status_line.say(text)

    def _reporter(self, headline: str, path: Path) -> Callable[[OSError | BadInput | None], None]:
        def report(error: OSError | BadInput | None) -> None:
            if isinstance(error, BadInput):
                tell(self._window, headline, explain(error))
            elif error:
                tell(self._window, headline, labelled(cause_of(error), error.filename or path))

        return report
