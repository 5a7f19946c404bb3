"""Games and data coming in and going out: files, the clipboard and drops."""

from collections.abc import Callable
from itertools import takewhile
from pathlib import Path

from PySide6.QtCore import QMimeData, QObject, QStandardPaths, Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QFileDialog

from bakersdozen.engine.board import format_board
from bakersdozen.engine.errors import BadInput
from bakersdozen.engine.record import SUFFIX, Record, format_record, parse_record
from bakersdozen.play.clock import format_time
from bakersdozen.play.environment import Environment
from bakersdozen.play.game import Game
from bakersdozen.state.current_game import CurrentGame
from bakersdozen.state.profile import Profile
from bakersdozen.storage import archive
from bakersdozen.storage.files import cause_of, check_size, read_text, write_atomically
from bakersdozen.storage.work import complete
from bakersdozen.ui.common.message_boxes import tell
from bakersdozen.ui.common.text import count_moves, tr
from bakersdozen.ui.controllers.dealing import Dealing
from bakersdozen.ui.window.main_window import MainWindow


class ImportExport(QObject):
    def __init__(
        self,
        window: MainWindow,
        current: CurrentGame,
        profile: Profile,
        dealing: Dealing,
        environment: Environment,
    ) -> None:
        super().__init__(window)
        self._window, self._current, self._profile = window, current, profile
        self._dealing, self._environment = dealing, environment
        documents = QStandardPaths.StandardLocation.DocumentsLocation
        self._folder = Path(QStandardPaths.writableLocation(documents))

    def copy(self) -> None:
        QGuiApplication.clipboard().setText(format_board(self._window.view.table.position))
        self._window.status_line.say(tr("The position is copied."))

    def paste(self) -> None:
        self.receive(QGuiApplication.clipboard().mimeData())

    def receive(self, data: QMimeData | None) -> None:
        """Play what was pasted or dropped: a file, or the text itself."""
        files = [url.toLocalFile() for url in data.urls() if url.isLocalFile()] if data else []
        if files:
            self.open_file(Path(files[0]))
        else:
            self._play(lambda: data.text() if data else "")

    def open_file(self, path: Path) -> None:
        self._play(lambda: read_text(path))

    def open(self) -> None:
        kinds = tr("Games and boards (*.bdgame *.board *.txt);;All files (*)")
        self._choose(tr("Open a board or game"), kinds, self.open_file)

    def save(self, record: Record) -> None:
        self._save_as(
            tr("Save this game"),
            tr("Games (*.bdgame)"),
            f"{record.start.rules.id}-{record.number or 'board'}{SUFFIX}",
            lambda path: write_atomically(path, format_record(record).encode()),
        )

    def share(self) -> None:
        today = self._environment.today()
        recent = takewhile(
            lambda result: result.ended.date() >= today, self._profile.store.ledger.latest_first()
        )
        tries = [result for result in recent if result.day == today][::-1]
        if not tries:
            self._window.status_line.say(tr("Finish today's deal first."), ("daily",))
            return
        # The first win, since a second go at the same deal is no match for a friend's first.
        result = next((result for result in tries if result.won), tries[-1])
        outcome = tr("not won")
        if result.won:
            time, moves = format_time(result.seconds), count_moves(result.move_count)
            helped = tr("with help") if result.assisted else tr("unassisted")
            outcome = tr("won in {time}, {moves}, {helped}", time=time, moves=moves, helped=helped)
        line = tr("Baker's Dozen {day}: {outcome}", day=today, outcome=outcome)
        if (attempt := tries.index(result) + 1) > 1:
            line += " " + tr("(try {number})", number=attempt)
        QGuiApplication.clipboard().setText(line)
        self._window.status_line.say(tr("Copied: {line}", line=line))

    def export_data(self) -> None:
        if not self._profile.is_understood():
            return
        self._current.save()
        self._save_as(
            tr("Export all my data"),
            tr("Exported data (*.json)"),
            f"bakersdozen-{self._environment.today()}.json",
            lambda path: complete(archive.export_data(self._profile.store, path)),
        )

    def export_csv(self) -> None:
        if not self._profile.is_understood():
            return
        self._save_as(
            tr("Export the history as CSV"),
            tr("Spreadsheets (*.csv)"),
            "bakersdozen-history.csv",
            lambda path: complete(archive.export_csv(self._profile.store, path)),
        )

    def import_data(self) -> None:
        if not self._profile.is_understood():
            return
        self._choose(tr("Import data"), tr("Exported data (*.json);;All files (*)"), self._import)

    def _import(self, path: Path) -> None:
        store = self._profile.store
        try:
            added, games = complete(archive.import_data(store, path))
        except (BadInput, OSError) as error:
            tell(self._window, tr("Nothing was imported."), tr("{cause}", cause=error))
            return
        self._profile.commit()
        self._current.refresh()
        for game in games[-1:]:
            self._dealing.offer(game, tr("Go on with the imported game in progress?"))
        self._window.status_line.say(
            tr("Imported. Games new to your history: {count}.", count=added)
        )

    def _play(self, read: Callable[[], str]) -> None:
        try:
            text = read()
            check_size(len(text))
            record = parse_record(text, self._current.game.rules)
        except BadInput as error:
            detail = tr("{cause}\n\nYour game is unchanged.", cause=error)
            tell(self._window, tr("That cannot be played."), detail)
        else:
            self._dealing.offer(Game.opened(record), tr("Open this game?"))

    def _save_as(self, title: str, kinds: str, name: str, save: Callable[[Path], None]) -> None:
        def write(path: Path) -> None:
            try:
                save(path)
            except OSError as error:
                detail = f"{cause_of(error)}: {path}"
                tell(self._window, tr("The file could not be saved."), detail)
            else:
                self._window.status_line.say(tr("Saved as {name}.", name=path.name))
            self._profile.save()  # Reading the whole history may have led to a repair.

        self._choose(title, kinds, write, name)

    def _choose(
        self, title: str, kinds: str, then: Callable[[Path], None], save_as: str = ""
    ) -> None:
        def chosen() -> None:
            path = Path(dialog.selectedFiles()[0])
            self._folder = path.parent
            then(path)

        folder = self._folder if self._folder.is_dir() else Path.home()
        dialog = QFileDialog(self._window, title, str(folder), kinds)
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        if save_as:
            dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
            dialog.setDefaultSuffix(Path(save_as).suffix)
            dialog.selectFile(save_as)
        else:
            dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
        dialog.accepted.connect(chosen)
        dialog.open()
