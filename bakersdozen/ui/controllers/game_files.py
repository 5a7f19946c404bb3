"""Games and boards coming in and going out: files, the clipboard and drops."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QMimeData, QObject
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from bakersdozen.engine.board import format_board
from bakersdozen.engine.errors import BadInput
from bakersdozen.engine.position import Position
from bakersdozen.engine.record import SUFFIX, Record, format_record, parse_record
from bakersdozen.engine.rules import BAKERS_DOZEN, RULE_SETS, RuleSet
from bakersdozen.engine.shared_result import find_shared_deal
from bakersdozen.play.launch_request import LaunchRequest
from bakersdozen.state.current_game import CurrentGame
from bakersdozen.storage.files import cause_of, write_atomically
from bakersdozen.storage.text_input import check_size, read_text
from bakersdozen.ui.common.message_boxes import show_notice
from bakersdozen.ui.common.text import labelled, tr
from bakersdozen.ui.controllers.dealing import Dealing
from bakersdozen.ui.dialogs.file_chooser import FileChooser

_RULES_TYPE = "application/x-bakersdozen-rules"


class GameFiles(QObject):
    def __init__(
        self,
        window: QWidget,
        show_message: Callable[[str], None],
        dealing: Dealing,
        current: CurrentGame,
    ) -> None:
        super().__init__(window)
        self._window, self._show_message, self.chooser = window, show_message, FileChooser(window)
        self._dealing, self._current = dealing, current

    def copy(self, position: Position) -> None:
        """Copy the position with its rule set. Other programs read the classic game's bare text."""
        rules, data = position.rules, QMimeData()
        heading = "" if rules == BAKERS_DOZEN else f"Rules: {rules.id}\n"
        data.setText(heading + format_board(position))
        data.setData(_RULES_TYPE, rules.id.encode())
        QGuiApplication.clipboard().setMimeData(data)
        self._show_message(tr("The position is copied."))

    def paste(self) -> None:
        self.receive(QGuiApplication.clipboard().mimeData())

    def receive(self, data: QMimeData | None) -> None:
        """Play what was pasted or dropped: a file, or the text itself."""
        files = [url.toLocalFile() for url in data.urls() if url.isLocalFile()] if data else []
        if files:
            self.open_file(Path(files[0]))
        else:
            copied = bytes(data.data(_RULES_TYPE).data()).decode(errors="replace") if data else ""
            self._play(lambda: data.text() if data else "", rules=RULE_SETS.get(copied))

    def open(self) -> None:
        #: A file filter: keep the patterns in brackets, and the two semicolons.
        kinds = tr("Games and boards (*.bdgame *.board *.txt);;All files (*)")
        self.chooser.choose(tr("Open a board or game"), kinds, self.open_file)

    def open_file(self, path: Path) -> None:
        self._play(lambda: read_text(path), path.name)

    def save(self, record: Record) -> None:
        def write(path: Path) -> None:
            try:
                write_atomically(path, format_record(record).encode())
            except OSError as error:
                show_notice(
                    self._window,
                    tr("The file could not be saved."),
                    labelled(cause_of(error), path),
                )
            else:
                self._show_message(tr("Saved as {name}.", name=path.name))

        name = f"{record.start.rules.id}-{record.number or 'board'}{SUFFIX}"
        self.chooser.choose(tr("Save this game"), tr("Games (*.bdgame)"), write, name)

    def _play(
        self, read: Callable[[], str], file_name: str = "", rules: RuleSet | None = None
    ) -> None:
        try:
            text = read()
            check_size(len(text))
            found = find_shared_deal(text) or parse_record(text, rules or self._current.game.rules)
        except BadInput as error:
            detail = tr("{cause}\n\nYour game is unchanged.", cause=error)
            show_notice(self._window, tr("That cannot be played."), detail)
            return
        if isinstance(found, Record):
            self._dealing.open(found, file_name)
        else:
            self._dealing.fulfil(LaunchRequest.for_shared(found))
