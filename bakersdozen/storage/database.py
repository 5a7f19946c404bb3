"""The SQLite database. Every row has a key, a JSON record, and a checksum of the two."""

import errno
import json
import sqlite3
import time
import zlib
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any

from bakersdozen.engine.message import tr_noop
from bakersdozen.storage import fields
from bakersdozen.storage.files import Damaged, is_special, replace, replacing, system_error
from bakersdozen.storage.lock import has_locks

_PLAIN_TABLES = (
    *("summary", "games", "notes", "totals", "days", "resets", "unknown"),
    *("attempts", "mistakes", "examined", "drills", "log"),
)
_ROW = "key TEXT NOT NULL UNIQUE, data TEXT NOT NULL, checksum INT NOT NULL"
#: The statements that lead to each version. A new version adds an entry.
_MIGRATIONS = {
    3: [
        f"CREATE TABLE results ({_ROW}, rules TEXT, deal INT, day TEXT, place INTEGER PRIMARY KEY)",
        "CREATE INDEX results_by_rules ON results (rules)",
        "CREATE INDEX results_by_deal ON results (deal, rules)",
        "CREATE INDEX daily_results ON results (day) WHERE day IS NOT NULL",
        *(f"CREATE TABLE {name} ({_ROW})" for name in _PLAIN_TABLES),
    ]
}
#: A commit outlives a kill without waiting for the disk. Only a power cut can undo it.
_PRAGMAS = ("synchronous = NORMAL", "fullfsync = ON")
_SIDE_FILES = ("-wal", "-shm", "-journal")
#: The longest that a move waits for another program's lock.
_WAIT_SECONDS = 0.02
_SYSTEM_ERRORS = {
    sqlite3.SQLITE_CANTOPEN: errno.EACCES,
    sqlite3.SQLITE_FULL: errno.ENOSPC,
    sqlite3.SQLITE_IOERR: errno.EIO,
    sqlite3.SQLITE_PERM: errno.EACCES,
    sqlite3.SQLITE_READONLY: errno.EACCES,
}
_NO_SHARED_MEMORY = (sqlite3.SQLITE_IOERR_SHMMAP, sqlite3.SQLITE_IOERR_SHMLOCK)
_LOCKED = (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED, sqlite3.SQLITE_PROTOCOL)


class Database:
    """One connection. Its methods raise Damaged or OSError, and opening also raises Newer."""

    def __init__(self, path: Path, options: str) -> None:
        self.path, self.options = path, options
        self.is_writable, self.is_in_memory = "mode=rw" in options, options == "mode=memory"
        self.has_locks = "nolock" not in options
        is_blocked = any(is_special(Path(f"{path}{end}")) for end in _SIDE_FILES)
        if not self.is_in_memory and (is_blocked or not path.is_file()):
            raise Damaged("there is no database")
        with self._translating_errors():
            self._connection = sqlite3.connect(
                f"{path.absolute().as_uri()}?{options}",
                _WAIT_SECONDS,
                isolation_level=None,
                check_same_thread=False,  # For the backups.
                uri=True,
            )
        try:
            self._prepare()
        except BaseException:
            self.close()
            raise

    @classmethod
    def in_memory(cls, path: Path) -> "Database":
        """A new database, to be copied to the path later."""
        return cls(path, "mode=memory")

    @classmethod
    def to_read(cls, path: Path) -> "Database":
        """Open without writing, even if the folder is read-only or the file is locked."""
        with suppress(OSError):
            return cls(path, "mode=ro")
        return cls(path, "immutable=1")

    @classmethod
    def to_write(cls, path: Path) -> "Database":
        """Open with a write-ahead log, or else in the plainer way that any disk allows."""
        try:
            if has_locks(path.parent):
                return cls(path, "mode=rw")
        except OSError as error:
            if getattr(error.__cause__, "sqlite_errorcode", 0) not in _NO_SHARED_MEMORY:
                raise
        # Leaving write-ahead mode needs a connection that takes its locks to have been granted.
        cls(path, "mode=rw&vfs=unix-none").close()
        return cls(path, "mode=rw&nolock=1")

    def close(self) -> None:
        self._connection.close()

    def execute(self, statement: str, values: Sequence[object] = ()) -> list[Any]:
        with self._translating_errors():
            return self._connection.execute(statement, values).fetchall()

    def rows(self, table: str, clause: str = "", *values: object) -> list[Any]:
        """The rows that the clause selects, each to be given to ``unpack``."""
        return self.execute(f"SELECT key, data, checksum FROM {table} {clause}", values)

    def put(self, table: str, key: str, record: object, *columns: object) -> None:
        text = fields.dump(record)
        values = key, text, _checksum(key, text), *columns
        self.execute(f"REPLACE INTO {table} VALUES ({','.join('?' * len(values))})", values)

    @contextmanager
    def transaction(self) -> Iterator[None]:
        self.execute("BEGIN IMMEDIATE")
        try:
            yield
            self.execute("COMMIT")
        finally:
            self.roll_back()

    def roll_back(self) -> None:
        with suppress(sqlite3.Error):
            self._connection.rollback()

    def copy_to(self, path: Path) -> None:
        """Write a copy, a little at a time so that another thread can go on saving."""
        uri = f"{path.absolute().as_uri()}?nolock=1"  # No one else knows of it yet.
        with self._translating_errors(), closing(sqlite3.connect(uri, uri=True)) as copy:
            copy.executescript("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF")
            self._connection.backup(copy, pages=128, progress=_give_way, sleep=0.005)

    def install(self, kept_as: Path | None) -> None:
        """Put this database on the disk. A damaged one that is there is kept under that name."""
        if kept_as and is_special(self.path):
            replace(self.path, kept_as)
        with replacing(self.path) as draft:
            self.copy_to(draft)
            for end in (*_SIDE_FILES, ""):
                if kept_as and (file := Path(f"{self.path}{end}")).exists():
                    replace(file, Path(f"{kept_as}{end}"))
                elif end:
                    Path(f"{self.path}{end}").unlink(missing_ok=True)

    def check(self) -> None:
        """Read all of it, and raise Damaged unless it is sound."""
        if self.execute("PRAGMA integrity_check(1)") != [("ok",)]:
            raise Damaged("the integrity check failed")
        with self._translating_errors():
            for table in ("results", *_PLAIN_TABLES):
                for row in self._connection.execute(f"SELECT key, data, checksum FROM {table}"):
                    _verify(row)

    def _prepare(self) -> None:
        if "unix-none" in self.options:
            self.execute("PRAGMA locking_mode = EXCLUSIVE")
        ((version,),) = self.execute("PRAGMA user_version")
        if not self.is_in_memory and fields.version(version) not in _MIGRATIONS:
            raise Damaged("no release wrote this version")
        if self.is_writable:
            mode = "WAL" if self.options == "mode=rw" else "DELETE"
            for pragma in (*_PRAGMAS, f"journal_mode = {mode}", "user_version"):
                self.execute(f"PRAGMA {pragma}")
        if version < fields.VERSION and (self.is_writable or self.is_in_memory):
            with self.transaction():
                for later in filter(version.__lt__, _MIGRATIONS):
                    for statement in (*_MIGRATIONS[later], f"PRAGMA user_version = {later}"):
                        self.execute(statement)

    @contextmanager
    def _translating_errors(self) -> Iterator[None]:
        try:
            yield
        except (sqlite3.DatabaseError, UnicodeError) as error:
            code = getattr(error, "sqlite_errorcode", 0) & 0xFF
            if code in _LOCKED:
                cause = tr_noop("Another program is using the file")
                raise OSError(errno.EBUSY, cause, str(self.path)) from error
            if code in _SYSTEM_ERRORS:
                raise system_error(_SYSTEM_ERRORS[code], self.path) from error
            raise Damaged(str(error)) from error


def unpack(row: Sequence[Any]) -> Any:
    """A row's record. Raises Damaged."""
    _verify(row)
    return json.loads(row[1])


def _checksum(key: object, text: object) -> int:
    return zlib.crc32(f"{key}{text}".encode())


def _verify(row: Sequence[Any]) -> None:
    if _checksum(row[0], row[1]) != row[2]:
        raise Damaged("a row has changed")


def _give_way(*_: int) -> None:
    time.sleep(0.0005)
