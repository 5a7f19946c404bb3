"""All of a player's data, and the order of writes that makes each game count once.

A result is first written into the saved game, in the same atomic write as the move or the new
deal that ended the game. Only then does it go to the history, and from there to the statistics.
Loading only reads; every repair waits for ``save``.
"""

import errno
from collections.abc import Callable
from enum import Enum, auto
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from bakersdozen.play.game import Game
from bakersdozen.storage import codec, fields
from bakersdozen.storage.backup import Backup
from bakersdozen.storage.files import Damaged, Folders, Newer, StoredFile
from bakersdozen.storage.history import History
from bakersdozen.storage.ini import IniFile
from bakersdozen.storage.ledger import Ledger
from bakersdozen.storage.lock import DataLock
from bakersdozen.storage.settings import Settings

VERSION = 1
_LATELY = 20


class Trouble(Enum):
    NEWER = auto()
    UNREADABLE = auto()
    GAME_DAMAGED = auto()
    GAME_RESTORED = auto()
    SETTINGS_DAMAGED = auto()
    STATISTICS_DAMAGED = auto()
    HISTORY_DAMAGED = auto()
    HISTORY_MISSING = auto()


class Finding(NamedTuple):
    trouble: Trouble
    #: The file, or for a damaged one the name it is kept under.
    path: Path


class Store:
    def __init__(self, folders: Folders) -> None:
        self.folders = folders
        self.lock = DataLock(folders.data)
        self.settings = Settings(IniFile(folders.config / "settings.ini"))
        self.ledger = Ledger(
            History(folders.data / "history.jsonl"), IniFile(folders.config / "statistics.ini")
        )
        self.game: Game | None = None
        self._game_file = StoredFile(folders.data / "game.json")
        self._backup = Backup(folders.data / "game.spare.json")
        self._restored = False
        self._writer = codec.GameWriter()
        self._written = b""
        #: Files that cannot be understood or read. While there is one, nothing is written.
        self.untouchable: list[Finding] = []
        self._told: set[Finding] = set()

    def load(self) -> None:
        self._guarded(self.settings.load, self.settings.file.path)
        self._guarded(self.ledger.load, self.folders.data)
        self._guarded(self._load_game, self._game_file.path)

    def save(self) -> None:
        """Write whatever has changed. Raises OSError, and may then be called again."""
        if self.untouchable:
            return
        self.save_game()
        try:
            self.ledger.save()
        except Newer:
            self.untouchable.append(Finding(Trouble.NEWER, self.ledger.history.path))
            return
        finally:
            self.save_game()
        self.settings.save()

    def close(self) -> None:
        self._backup.wait()
        self.lock.release()

    def news(self) -> list[Finding]:
        """The trouble that the player has not yet been told of."""
        files = {
            Trouble.GAME_RESTORED if self._restored else Trouble.GAME_DAMAGED: self._game_file,
            Trouble.SETTINGS_DAMAGED: self.settings.file,
            Trouble.STATISTICS_DAMAGED: self.ledger.file,
            Trouble.HISTORY_DAMAGED: self.ledger.history,
        }
        found = [Finding(trouble, file.kept_as) for trouble, file in files.items() if file.kept_as]
        if self.ledger.lost_games and not self.ledger.history.kept_as:
            found.append(Finding(Trouble.HISTORY_MISSING, self.ledger.history.path))
        news = [finding for finding in self.untouchable or found if finding not in self._told]
        self._told.update(news)
        return news

    def _guarded(self, load: Callable[[], None], path: Path) -> None:
        try:
            load()
        except Newer:
            self.untouchable.append(Finding(Trouble.NEWER, path))
        except OSError as error:
            self.untouchable.append(Finding(Trouble.UNREADABLE, Path(error.filename or path)))

    def _load_game(self) -> None:
        if (data := self._game_file.read()) is None:
            return
        try:
            self._resume(data)
            self._written = data
        except Damaged:
            self._game_file.mark_damaged()
            try:
                self._resume(self._backup.read() or b"")
                self._restored = True
            except Damaged:
                self._backup.mark_damaged()

    def _resume(self, data: bytes) -> None:
        with fields.as_damage():
            saved = fields.load(data)
            fields.check_version(saved["version"], VERSION)
            for result in map(codec.result_from_json, saved["unrecorded"]):
                if not self.ledger.holds(result.id):
                    self.ledger.count(result)
            self.game = game = codec.game_from_json(saved["game"])
        # A power cut or a backup can bring back a game that has since been counted.
        lately = islice(self.ledger.latest_first(), _LATELY)
        game.over |= any(result.id == game.id for result in lately)

    def save_game(self) -> None:
        """The first write of ``save``, which is enough for nothing played to be lost."""
        if self.untouchable:
            return
        if not self.lock.acquire():
            raise OSError(errno.EBUSY, "Another window is using the data")
        if self.game is None:
            return
        data = fields.dump(
            {
                "version": VERSION,
                "unrecorded": [codec.result_to_json(each) for each in self.ledger.unrecorded],
                "game": self._writer.to_json(self.game),
            }
        )
        if data != self._written:
            self._game_file.write(data, durably=False)
            self._backup.write_soon(data)
            self._written = data
