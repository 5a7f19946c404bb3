"""All of the player's data leaving and arriving, and the history as a spreadsheet."""

from collections.abc import Callable, Sequence
from pathlib import Path

from PySide6.QtWidgets import QWidget

from bakersdozen.engine.errors import BadInput
from bakersdozen.play.clock import Environment
from bakersdozen.play.game import Game
from bakersdozen.state.profile import Profile
from bakersdozen.storage import exchange
from bakersdozen.storage.files import cause_of
from bakersdozen.storage.store import Store
from bakersdozen.storage.work import Work
from bakersdozen.ui.common.message_boxes import show_notice
from bakersdozen.ui.common.progress import BackgroundWork
from bakersdozen.ui.common.text import explain, labelled, sentences, tr
from bakersdozen.ui.dialogs.file_chooser import FileChooser


class ImportExport:
    def __init__(
        self,
        window: QWidget,
        show_message: Callable[[str], None],
        chooser: FileChooser,
        offer_games: Callable[[Sequence[Game]], None],
        save_clock: Callable[[], None],
        profile: Profile,
        environment: Environment,
    ) -> None:
        self._window, self._show_message, self._chooser = window, show_message, chooser
        self._offer_games, self._save_clock = offer_games, save_clock
        self._profile, self._environment = profile, environment

    def export_data(self) -> None:
        name = f"bakersdozen-{self._environment.today()}.json"
        self._export(
            tr("Export all my data"), tr("Exported data (*.json)"), name, exchange.export_data
        )

    def export_csv(self) -> None:
        title, kinds = tr("Export the history as CSV"), tr("Spreadsheets (*.csv)")
        self._export(title, kinds, "bakersdozen-history.csv", exchange.export_csv)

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
                self._show_message(tr("Saved as {name}.", name=path.name))

            self._save_clock()
            work = export(self._profile.store, path)
            failed = self._reporter(tr("The file could not be saved."), path)
            BackgroundWork(self._window, tr("Exporting…"), work, done, failed)

        if self._profile.check_writable():
            self._chooser.choose(title, kinds, write, name)

    def _import(self, path: Path) -> None:
        work = exchange.import_data(self._profile.store, path)
        failed = self._reporter(tr("Nothing was imported."), path)
        BackgroundWork(self._window, tr("Importing…"), work, self._imported, failed)

    def _imported(self, imported: exchange.Imported) -> None:
        self._profile.commit()
        self._offer_games(imported.games)
        text = tr("Imported. Games new to your history: {count}.", count=imported.added)
        reset = tr(
            "Games from before a reset, not in your statistics: {count}.", count=imported.reset
        )
        self._show_message(sentences(text, imported.reset and reset))

    def _reporter(self, headline: str, path: Path) -> Callable[[OSError | BadInput | None], None]:
        def report(error: OSError | BadInput | None) -> None:
            self._profile.save()  # If the work met damage, this starts the repair.
            if isinstance(error, BadInput):
                show_notice(self._window, headline, explain(error))
            elif error:
                show_notice(
                    self._window, headline, labelled(cause_of(error), error.filename or path)
                )

        return report
