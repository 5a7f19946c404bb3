"""The SQLite database. Every row has a key, a JSON record, and a checksum of the two."""

import errno
import json
import sqlite3
import time
import zlib
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any

from bakersdozen.engine.message import tr_noop
from bakersdozen.storage import fields, files
from bakersdozen.storage.files import Damaged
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
#: The ways to open it, as a URI's options. A backup is ``IMMUTABLE``, and is read without locks.
MEMORY, READ, IMMUTABLE = "mode=memory", "mode=ro", "immutable=1"
WRITE, WRITE_WITHOUT_LOCKS = "mode=rw", "mode=rw&vfs=unix-none"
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

    def __init__(self, path: Path, mode: str) -> None:
        self.path, self.mode = path, mode
        self.is_writable = mode in (WRITE, WRITE_WITHOUT_LOCKS)
        #: Set by whoever meets damage in it.
        self.is_damaged = False
        is_blocked = any(files.is_special(Path(f"{path}{end}")) for end in _SIDE_FILES)
        fields.expect(mode == MEMORY or (path.is_file() and not is_blocked), "a database")
        with self._translating_errors():
            self._connection = _connect(path, mode)
        try:
            self._prepare()
        except BaseException:
            self.close()
            raise

    @classmethod
    def to_read(cls, path: Path) -> "Database":
        """Open without writing, even if the folder is read-only or the file is locked."""
        with suppress(OSError):
            return cls(path, READ)
        return cls(path, IMMUTABLE)

    @classmethod
    def to_write(cls, path: Path) -> "Database":
        """Open with a write-ahead log, or else in the plainer way that any disk allows."""
        try:
            return cls(path, WRITE if has_locks(path.parent) else WRITE_WITHOUT_LOCKS)
        except OSError as error:
            if getattr(error.__cause__, "sqlite_errorcode", 0) not in _NO_SHARED_MEMORY:
                raise
        return cls(path, WRITE_WITHOUT_LOCKS)

    def close(self) -> None:
        self._connection.close()
        self.is_writable = False

    def execute(self, statement: str, *values: object) -> list[Any]:
        with self._translating_errors():
            return self._connection.execute(statement, values).fetchall()

    def rows(self, table: str, clause: str = "", *values: object) -> list[Any]:
        """The rows that the clause selects, each to be given to ``unpack``."""
        return self.execute(f"SELECT key, data, checksum FROM {table} {clause}", *values)

    def put(self, table: str, key: str, record: object, *columns: object) -> None:
        text = fields.dump(record)
        values = key, text, _checksum(key, text), *columns
        self.execute(f"REPLACE INTO {table} VALUES ({','.join('?' * len(values))})", *values)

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
        with self._translating_errors(), closing(_connect(path, "nolock=1")) as copy:
            copy.executescript("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF")
            self._connection.backup(copy, pages=128, progress=_give_way, sleep=0.005)

    def install(self, kept_as: Path | None) -> None:
        """Put this database on the disk. A damaged one that is there is kept under that name."""
        files.set_aside_if_special(self.path)
        with files.replacing(self.path) as draft:
            self.copy_to(draft)
            for end in (*_SIDE_FILES, ""):
                if (file := Path(f"{self.path}{end}")).exists() and kept_as:
                    file.replace(f"{kept_as}{end}")
                elif end:
                    file.unlink(missing_ok=True)

    def check(self) -> None:
        """Read all of it, and raise Damaged unless it is sound."""
        fields.expect(self.execute("PRAGMA integrity_check(1)") == [("ok",)], "a sound file")
        with self._translating_errors():
            for table in ("results", *_PLAIN_TABLES):
                rows = self._connection.execute(f"SELECT key, data, checksum FROM {table}")
                fields.expect(all(_checksum(*row[:2]) == row[2] for row in rows), "sound rows")

    def _prepare(self) -> None:
        if self.mode == WRITE_WITHOUT_LOCKS:  # Only then can it read a log without shared memory.
            self.execute("PRAGMA locking_mode = EXCLUSIVE")
        ((version,),) = self.execute("PRAGMA user_version")
        fields.expect(self.mode == MEMORY or fields.version(version) in _MIGRATIONS, "a version")
        journal = "WAL" if self.mode == WRITE else "DELETE"
        for pragma in (*_PRAGMAS, f"journal_mode = {journal}", "user_version") * self.is_writable:
            self.execute(f"PRAGMA {pragma}")
        if version < fields.VERSION and (self.is_writable or self.mode == MEMORY):
            with self.transaction():
                for later in range(max(version + 1, min(_MIGRATIONS)), fields.VERSION + 1):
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
                raise files.system_error(_SYSTEM_ERRORS[code], self.path) from error
            raise Damaged(str(error)) from error


def unpack(row: tuple[str, str, int]) -> Any:
    """A row's record. Raises Damaged."""
    fields.expect(_checksum(*row[:2]) == row[2], "a sound row")
    return json.loads(row[1])


def _checksum(key: object, text: object) -> int:
    return zlib.crc32(f"{key}{text}".encode())


def _connect(path: Path, mode: str) -> sqlite3.Connection:
    uri = f"{path.absolute().as_uri()}?{mode}"
    return sqlite3.connect(
        uri, timeout=_WAIT_SECONDS, isolation_level=None, check_same_thread=False, uri=True
    )


def _give_way(*_: int) -> None:
    time.sleep(0.0005)
