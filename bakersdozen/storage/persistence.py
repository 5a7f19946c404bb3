"""Loads and saves a player's data. Changes wait in memory, and a save is one transaction."""

import errno
import os
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from bakersdozen.coach.practice.learning import Learner
from bakersdozen.engine.message import tr_noop
from bakersdozen.play.daily import Calendar
from bakersdozen.play.games import Games
from bakersdozen.storage import document, fields, tables
from bakersdozen.storage.backups import Backups, summary_of
from bakersdozen.storage.contents import Contents, Summary
from bakersdozen.storage.database import MEMORY, WRITE, Database
from bakersdozen.storage.files import Damaged, Folders, Newer, read_bytes
from bakersdozen.storage.lock import DataLock
from bakersdozen.storage.settings import Settings
from bakersdozen.storage.trouble import Finding, Trouble
from bakersdozen.storage.work import Work, complete, part

T = TypeVar("T")


class AnotherWindow(OSError):
    """The files are another window's, so none of them may be written."""


class Persistence:
    def __init__(self, folders: Folders) -> None:
        self.folders = folders
        self.lock = DataLock(folders.data)
        self.settings = Settings(folders.config / "settings.ini")
        self.prefer = self.settings.prefer
        self.games = Games()
        #: Why nothing may be written: some of the data is unreadable, or from a newer release.
        self.read_only: Finding | None = None
        #: A game has ended since the last ``save``, which also refreshes the backup.
        self.needs_backup = False
        self._database = Database(folders.database, MEMORY)  # Empty, until one is loaded.
        self._tables = {name: tables.Table(name, self._database) for name in tables.CODECS}
        self._results = self._tables["results"]
        self.learning = Learner(*(self._tables[name] for name in vars(Learner())))
        self._summary = Summary()
        self._calendar: Calendar | None = None
        self._backups = Backups(folders.data)
        self._findings: list[Finding] = []
        #: The summary and the games in progress, as they were last saved.
        self._saved: dict[tuple[str, str], fields.Json] = {}
        #: The database was rebuilt in memory. The damaged one is to be kept under that name.
        self._is_rebuilt = False
        self._kept_as: Path | None = None
        #: Long work is using the database, so a save goes to the file of unsaved changes.
        self._is_revising = False

    # Loading, which only reads

    def load(self) -> None:
        self.load_settings()
        complete(self.load_games())

    def load_settings(self) -> None:
        former, path = self.folders.former, self.settings.path
        try:
            self.settings.load(former[0] / path.name if former and not path.exists() else path)
        except Newer:
            self.read_only = Finding(Trouble.NEWER, path)
            self._findings.append(self.read_only)
        if self.settings.kept_as:
            self._findings.append(Finding(Trouble.SETTINGS_DAMAGED, self.settings.kept_as))

    def load_games(self) -> Work[None]:
        """Open the database. This takes steps only if it must be upgraded or repaired."""
        try:
            unsaved = self._read_unsaved()
            for name, table in self._tables.items():
                table.update(unsaved.table(name))
            for game in unsaved.games:
                self.games.put(game)
            if not (current := self._open()):
                yield from self.repair()
                current = tables.read_current(self._database)
            for game in unsaved.games or current.games:
                self.games.put(game)
        except (Newer, OSError) as error:
            trouble = Trouble.NEWER if isinstance(error, Newer) else Trouble.UNREADABLE
            path = Path(getattr(error, "filename", None) or self.folders.data)
            self.read_only = self.read_only or Finding(trouble, path)
            self._findings = [self.read_only]
        self._check_games()

    @property
    def needs_repair(self) -> bool:
        return self._database.is_damaged and not (self.read_only or self._is_revising)

    def repair(self) -> Work[None]:
        """Build the database anew in memory. The next save puts it on the disk."""
        from bakersdozen.storage.recovery import gather  # Most starts do without it.

        self._backups.wait()
        self._is_revising, database = True, Database(self.folders.database, MEMORY)
        try:
            work = gather(self.folders, self._unsaved(), self.settings.statistics)
            contents, finding = yield from part(work, 0, 0.7)
            yield from part(tables.write_contents(database, contents), 0.7, 1)
        finally:
            self._is_revising = False
        self._is_rebuilt, self._kept_as = True, finding and finding.path
        self._findings += filter(None, [finding])
        self._use(database)

    def take_findings(self) -> list[Finding]:
        """The trouble that the player has not yet been told of."""
        found, self._findings = self._findings, []
        return [each for each in found if each is self.read_only or not self.read_only]

    # Saving

    def save_game(self) -> None:
        """Commit every change. If that raises OSError, whatever else can be saved has been."""
        if self.read_only:
            return
        try:
            if not self.lock.acquire():
                raise AnotherWindow(errno.EBUSY, tr_noop("Another window is using the data"))
            if not (self._is_revising or self.needs_repair):
                self._commit()
                return
        except (Damaged, Newer):
            self._database.is_damaged = True
        except AnotherWindow:
            raise
        except OSError:
            with suppress(OSError):
                self._write_unsaved()
            with suppress(OSError):
                self._save_settings()
            raise
        self._write_unsaved()

    def save(self) -> None:
        """Save the games, then refresh the backup if it is due, then save the settings."""
        self.save_game()
        if self.needs_backup and not (self._is_revising or self.needs_repair):
            self._back_up()
        self._save_settings()

    def close(self) -> None:
        """Refresh the backup, and let go of the files."""
        self._database.roll_back()
        self._back_up()
        self._backups.wait()
        self._database.close()
        self.lock.release()

    # Long work

    def read_contents(self) -> Work[Contents]:
        """Everything, whether it is saved yet or not. Raises OSError."""
        contents = yield from tables.read_contents(self._database)
        self._database.is_damaged |= contents.damaged
        if self.read_only or contents.damaged:
            raise self._unreadable()
        complete(contents.merge(self._unsaved()))
        contents.games = list(self.games)
        return contents

    def revise(self, change: Callable[[Contents], Work[T]]) -> Work[T]:
        """Change the contents as a whole, in one transaction. Raises OSError."""
        self.save_game()
        self._is_revising = True
        try:
            contents = yield from part(self.read_contents(), 0, 0.4)
            answer = yield from part(change(contents), 0.4, 0.5)
            yield from part(contents.recount(), 0.5, 0.55)
            yield from part(tables.write_contents(self._database, contents), 0.55, 1)
        except Damaged as error:
            self._database.is_damaged = True
            raise self._unreadable() from error
        finally:
            self._is_revising = False
        self._use(self._database)
        self._check_games()
        self.needs_backup = True
        return answer

    def _unreadable(self) -> OSError:
        cause = tr_noop("Some of the data cannot be read")
        return OSError(errno.EIO, cause, str(self.folders.database))

    # The database

    def _open(self) -> Contents | None:
        """Open the database, and read what a start needs. None if it must be rebuilt."""
        with suppress(Damaged):
            database = None
            if self.lock.is_held and not self.read_only:
                with suppress(OSError):  # The first save meets it again, and reports it.
                    database = Database.to_write(self.folders.database)
            self._use(database or Database.to_read(self.folders.database))
            current = tables.read_current(self._database)
            backup = next(map(summary_of, self._backups.paths()), Summary())
            self.needs_backup = backup.revision != self._summary.revision
            is_upgraded = self.folders.old_files().keys() <= set(current.summary.old_files)
            if is_upgraded and not (current.damaged or backup.is_later_than(current.summary)):
                return current
        return None

    def _use(self, database: Database) -> None:
        """Turn to this database, and forget what was read before."""
        if self._database is not database:
            self._backups.wait()
            self._database.close()
        self._database, self._saved, self._calendar = database, {}, None
        for table in self._tables.values():
            table.use(database)
        self._summary = tables.read_summary(database)
        for key, result in list(self._results.unsaved.items()):
            if self._results.select("WHERE key = ?", key):
                del self._results.unsaved[key]
            else:
                self._summary.count(result)

    def _commit(self) -> None:
        if self._is_rebuilt:
            self._database.install(self._kept_as)
            self._is_rebuilt, self.needs_backup = False, True
        if not self._database.is_writable:
            self._use(Database.to_write(self.folders.database))
        database, summary = self._database, self._summary
        if summary.has_locks and database.mode != WRITE:
            self._findings.append(Finding(Trouble.NO_LOCKS, self.folders.data))
        summary.has_locks = database.mode == WRITE
        rows = tables.current_rows(Contents(summary, games=list(self.games)))
        changed = [table for table in self._tables.values() if table.unsaved or table.deleted]
        if changed or rows != self._saved:
            with database.transaction():
                for place, record in rows.items():
                    if record != self._saved.get(place):
                        database.put(*place, record)
                for table in changed:
                    table.write()
        self._saved = rows
        for table in changed:
            table.mark_saved()
        if os.path.lexists(self.folders.unsaved):
            self.folders.unsaved.unlink()

    def _back_up(self) -> None:
        if self._database.is_writable and not self.read_only:
            self.needs_backup = False
            self._backups.refresh(self._database)

    def _save_settings(self) -> None:
        if not self.read_only:
            if not self._database.is_damaged:
                self.settings.statistics = self._summary.to_plain_keys()
            self.settings.save()

    def _check_games(self) -> None:
        """Bring the games in progress up to date with a database that was changed as a whole."""

    # Changes that the database cannot take, kept in a file so that they cost no move

    def _unsaved(self) -> Contents:
        changes = Contents(games=list(self.games))
        for name, table in self._tables.items():
            changes.table(name).update(table.unsaved)
        return changes

    def _write_unsaved(self) -> None:
        changes = self._unsaved()
        if self._is_rebuilt:  # It took in the earlier changes, but it is not on the disk yet.
            complete(changes.merge(self._read_unsaved()))
        self.folders.config.mkdir(parents=True, exist_ok=True)
        complete(document.write_document(self.folders.unsaved, changes, {}))

    def _read_unsaved(self) -> Contents:
        with suppress(Damaged, OSError):
            data = fields.load(read_bytes(self.folders.unsaved) or b"")
            return complete(document.read_document(data))
        return Contents()
