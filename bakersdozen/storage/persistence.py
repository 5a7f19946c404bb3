"""Loads and saves a player's data. Changes wait in memory, and a save is one transaction."""

import errno
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any, TypeVar

from bakersdozen.engine.message import tr_noop
from bakersdozen.play.daily import Calendar
from bakersdozen.play.game import Game
from bakersdozen.play.games import Games
from bakersdozen.play.learning import Learner
from bakersdozen.play.result import Result
from bakersdozen.storage import fields, tables
from bakersdozen.storage.backups import Backups
from bakersdozen.storage.contents import Contents, Summary
from bakersdozen.storage.database import Database, unpack
from bakersdozen.storage.files import Damaged, Folders, Newer, system_error, write_atomically
from bakersdozen.storage.game_codec import GameWriter
from bakersdozen.storage.lock import DataLock
from bakersdozen.storage.settings import Settings
from bakersdozen.storage.tables import Table
from bakersdozen.storage.trouble import Finding, Trouble
from bakersdozen.storage.work import Work, complete, part

T = TypeVar("T")


class Persistence:
    def __init__(self, folders: Folders) -> None:
        self.folders = folders
        self.lock = DataLock(folders.data)
        self.settings = Settings(folders.config / "settings.ini")
        self.games = Games()
        self._tables: dict[str, Table[Any]] = {
            name: Table(name, self._select) for name in ("notes", "days", *tables.LEARNING)
        }
        practice: dict[str, Any] = {name: self._tables[name] for name in tables.LEARNING}
        self.learning = Learner(**practice)
        #: Why nothing may be written: some of the data is unreadable, or from a newer release.
        self.read_only: Finding | None = None
        self._database: Database
        self._calendar: Calendar | None = None
        self._backups = Backups(folders.data)
        self._summary = Summary()
        self._findings: list[Finding] = []
        #: Results that the database does not hold yet.
        self._new_results: dict[str, Result] = {}
        #: What is in the file of unsaved changes, if that is in use.
        self._unsaved: Contents | None = None
        self._writers: dict[Game, GameWriter] = {}
        self._saved_games: list[fields.Json] = []
        #: Where the damaged database on the disk is to be kept, once a rebuilt one replaces it.
        self._kept_as: Path | None = None
        self._is_damaged = False
        #: Long work is using the database, so a save goes to the file of unsaved changes.
        self._is_revising = False
        #: A backup is due at the next save, or only at quitting.
        self._needs_backup = self._has_changed = False

    # Loading, which only reads

    def load(self) -> None:
        self.load_settings()
        complete(self.load_games())

    def load_settings(self) -> None:
        former, path = self.folders.former, self.settings.path
        try:
            self.settings.load(former[0] / path.name if former and not path.exists() else path)
        except Newer:
            self._refuse(Trouble.NEWER, path)
        if self.settings.kept_as:
            self._findings.append(Finding(Trouble.SETTINGS_DAMAGED, self.settings.kept_as))

    def load_games(self) -> Work[None]:
        """Open the database. This takes steps only if it must be upgraded or repaired."""
        saved = Contents()
        try:
            if not self._open(saved):
                yield from self.repair()
                tables.read_games(self._database, saved := Contents())
        except (Newer, OSError) as error:
            trouble = Trouble.NEWER if isinstance(error, Newer) else Trouble.UNREADABLE
            self._refuse(trouble, Path(getattr(error, "filename", None) or self.folders.data))
            tables.write_summary(database := Database.in_memory(self.folders.database), Summary())
            self._use(database)
        for game in saved.games:
            self.games.put(game)
        self._check_games()

    @property
    def needs_repair(self) -> bool:
        found = self._is_damaged or self._backups.found_damage
        return found and not (self.read_only or self._is_revising)

    def repair(self) -> Work[None]:
        """Build the database anew in memory. The next save puts it on the disk."""
        from bakersdozen.storage import recovery  # Most starts do without it.

        if self.folders.unsaved.exists() and not self._unsaved:
            self._unsaved = recovery.read_unsaved(self.folders)
        self._backups.wait()
        self._is_revising, unsaved = True, self._changes()
        try:
            rebuilt = yield from recovery.rebuild(self.folders, unsaved, self.settings.statistics)
        finally:
            self._is_revising = False
        self._is_damaged = self._backups.found_damage = False
        self._unsaved, self._kept_as = self._unsaved and unsaved, rebuilt.kept_as
        self._findings += filter(None, [rebuilt.finding])
        self._use(rebuilt.database)

    def take_findings(self) -> list[Finding]:
        """The trouble that the player has not yet been told of."""
        found, self._findings = self._findings, []
        return [each for each in found if each is self.read_only or not self.read_only]

    # Saving

    @property
    def has_finished_game(self) -> bool:
        """Whether a game has ended since the last ``save``, which also refreshes the backup."""
        return self._needs_backup or bool(self._new_results)

    def save_game(self) -> None:
        """Commit every change to the database. Raises OSError, and may then be called again."""
        if self.read_only:
            return
        if not self.lock.acquire():
            raise OSError(errno.EBUSY, tr_noop("Another window is using the data"))
        try:
            if not (self._is_revising or self.needs_repair):
                self._commit()
                return
        except (Damaged, Newer):
            self._is_damaged = True
        except OSError:
            with suppress(OSError):
                self._keep_unsaved()
            raise
        self._keep_unsaved()

    def save(self) -> None:
        """Save the games and the settings. Whichever can be saved is, even if the other fails."""
        try:
            self.save_game()
        except OSError as error:
            if self.lock.is_held or error.errno != errno.EBUSY:  # Else they are another window's.
                with suppress(OSError):
                    self._save_settings()
            raise
        if self._needs_backup and self._database.is_writable and not self._unsaved:
            self._needs_backup = self._has_changed = False
            self._backups.refresh(self._database)
        self._save_settings()

    def close(self) -> None:
        """Refresh the backup if anything was saved, and let go of the files."""
        if hasattr(self, "_database"):
            self._database.roll_back()
            if (self._has_changed or self._needs_backup) and self._database.is_writable:
                self._backups.refresh(self._database)
            self._backups.wait()
            self._database.close()
            self._has_changed = self._needs_backup = False
        self.lock.release()

    # Long work

    def read_contents(self) -> Work[Contents]:
        """Everything, whether it is saved yet or not. Raises OSError."""
        if not self.read_only:
            contents = yield from tables.read_contents(self._database)
            if not contents.damaged:
                complete(contents.merge(self._changes()))
                contents.games = list(self.games)
                return contents
            self._is_damaged = True
        cause = tr_noop("Some of the data cannot be read")
        raise OSError(errno.EIO, cause, str(self.folders.database))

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
            self._is_damaged = True
            raise system_error(errno.EIO, self._database.path) from error
        finally:
            self._is_revising = False
        self._use(self._database)
        self._check_games()
        self._needs_backup = True
        return answer

    # The database

    def _open(self, saved: Contents) -> bool:
        """Open the database and read its games. False if it must be rebuilt."""
        path = self.folders.database
        with suppress(Damaged):
            database = None
            if self.lock.is_held and not self.read_only:
                with suppress(OSError):  # The first save meets it again, and reports it.
                    database = Database.to_write(path)
            self._use(database or Database.to_read(path))
            tables.read_games(self._database, saved)
            summary, backup = self._summary, self._backups.latest_summary()
            self._needs_backup = backup.revision != summary.revision
            is_behind = backup.is_later_than(summary) or self.folders.unsaved.exists()
            is_upgraded = summary.old_sizes == self.folders.old_sizes()
            return is_upgraded and not (saved.damaged or is_behind)
        return False

    def _use(self, database: Database) -> None:
        """Turn to this database, and forget what was read before."""
        if hasattr(self, "_database") and self._database is not database:
            self._backups.wait()
            self._database.close()
        self._database, self._saved_games, self._calendar = database, [], None
        for table in self._tables.values():
            table.forget()
        summary = tables.read_summary(database)
        waiting = self._new_results.items()
        self._new_results = {key: each for key, each in waiting if not self._is_stored(key)}
        for result in self._new_results.values():
            summary.count(result)
        self._summary = summary

    def _commit(self) -> None:
        if not self._database.is_writable:
            self._reopen()
        database, summary = self._database, self._summary
        self._writers = {game: self._writers.get(game) or GameWriter() for game in self.games}
        games = [writer.to_json(game) for game, writer in self._writers.items()]
        changed = [table for table in self._tables.values() if table.changed]
        is_revised = bool(self._new_results) or summary.has_locks != database.has_locks
        revision = summary.revision + is_revised
        summary = replace(summary, revision=revision, has_locks=database.has_locks)
        if is_revised or changed or games != self._saved_games:
            with database.transaction():
                tables.write_games(database, games, self._saved_games)
                for table in changed:
                    table.write(database)
                for result in self._new_results.values():
                    tables.append_result(database, result)
                if is_revised:
                    tables.write_summary(database, summary)
            if self._summary.has_locks and not summary.has_locks:
                self._findings.append(Finding(Trouble.NO_LOCKS, self.folders.data))
            self._summary, self._saved_games, self._new_results = summary, games, {}
            self._has_changed = True
            self._needs_backup |= is_revised
            for table in changed:
                table.changed.clear()
        if self._unsaved:
            self.folders.unsaved.unlink(missing_ok=True)
            self._unsaved = None

    def _reopen(self) -> None:
        """Open the database for writing, first putting it on the disk if it was rebuilt."""
        path = self.folders.database
        if self._database.is_in_memory:
            self._database.install(self._kept_as)
            self._kept_as, self._needs_backup = None, True
        self._use(Database.to_write(path))

    def _changes(self) -> Contents:
        """What the database on the disk does not hold yet."""
        changes = Contents(results=dict(self._new_results), games=list(self.games))
        for name, table in self._tables.items():
            tables.tables_of(changes)[name].update(table.unsaved())
        if self._unsaved:
            complete(changes.merge(self._unsaved))
            changes.add_games(self._unsaved.games)
        return changes

    def _keep_unsaved(self) -> None:
        """Put the changes in a file of their own, so that a locked database costs no move."""
        from bakersdozen.storage.document import document_parts

        text = "".join(document_parts(self._changes(), {}))
        write_atomically(self.folders.unsaved, text.encode())
        self._unsaved = self._unsaved or Contents()

    def _save_settings(self) -> None:
        if self.read_only:
            return
        if not self.needs_repair:
            self.settings.statistics = self._summary.to_plain_keys()
        self.settings.save()

    def _select(
        self, table: str, decode: Callable[[Any], T], clause: str, *values: object
    ) -> dict[str, T]:
        """Rows by their keys. Damage is left for ``repair``, and other trouble for ``save``."""
        found = {}
        try:
            with suppress(OSError), fields.as_damage():
                for row in self._database.rows(table, clause, *values):
                    found[row[0]] = decode(unpack(row))
        except Damaged:
            self._is_damaged = True
        return found

    def _is_stored(self, game_id: str) -> bool:
        return bool(self._select("results", bool, "WHERE key = ?", game_id))

    def _check_games(self) -> None:
        """Bring the games in progress up to date with a database that was changed as a whole."""

    def _refuse(self, trouble: Trouble, path: Path) -> None:
        if not self.read_only:
            self.read_only = Finding(trouble, path)
            self._findings.append(self.read_only)
