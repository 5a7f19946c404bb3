"""One SQLite connection. Every row has a key, a JSON record, and a checksum of all its columns."""

import errno
import json
import os
import sqlite3
import sys
import threading
import zlib
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from bakersdozen.engine.message import tr_noop
from bakersdozen.storage import fields, files
from bakersdozen.storage.trouble import Damaged, Newer

#: A key, a record, a checksum, and any typed columns.
Row = tuple[Any, ...]
SIDE_FILES = ("-journal", "-wal", "-shm")

_ROW = "key TEXT NOT NULL UNIQUE, data TEXT NOT NULL, checksum INT NOT NULL"
_RESULT_COLUMNS = """place INT, ended INT, profile TEXT, rules TEXT, deal INT, day TEXT, won INT,
    assisted INT, stars INT, moves INT, par INT, difficulty TEXT, seconds REAL, best_time REAL,
    settled INT, carried INT"""
_PLAIN_TABLES = (
    *("owner", "held", "games", "notes", "totals", "carried", "days", "resets"),
    *("attempts", "mistakes", "examined", "drills", "log"),
)
_SCHEMA = (
    f"CREATE TABLE results ({_ROW}, {_RESULT_COLUMNS})",
    "CREATE INDEX results_by_place ON results (place, key)",
    "CREATE INDEX results_by_deal ON results (deal, rules)",
    "CREATE INDEX results_by_profile ON results (profile, ended)",
    "CREATE INDEX daily_results ON results (day) WHERE day IS NOT NULL",
    # These two hold all that the figures need, so that counting reads no record.
    """CREATE INDEX results_by_rules ON results
    (rules, place, key, settled, won, assisted, seconds, best_time)""",
    """CREATE INDEX results_by_difficulty ON results
    (rules, difficulty, settled, carried, won, stars)""",
    *(f"CREATE TABLE {name} ({_ROW})" for name in _PLAIN_TABLES),
)
#: EXTRA also syncs the deletion of the journal, without which a power cut could undo a commit.
_DURABLE = "PRAGMA synchronous = EXTRA; PRAGMA fullfsync = ON"
_WAIT_FOR_LOCK_SECONDS = 1.0
_NO_LOCKS = "vfs=win32-none" if sys.platform == "win32" else "vfs=unix-none"
#: The header's bytes 18 and 19, with a rollback journal and with a write-ahead log.
_JOURNAL_KINDS = (b"\1\1", b"\2\2")

_CORRUPT = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
_LOCKED = (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED, sqlite3.SQLITE_PROTOCOL)
_REFUSED = (
    sqlite3.SQLITE_CANTOPEN,
    sqlite3.SQLITE_IOERR,
    sqlite3.SQLITE_PERM,
    sqlite3.SQLITE_READONLY,
)
#: Closing any handle on a file drops the whole process's locks on it, so threads take turns.
file_in_use = threading.RLock()


class Stamp(NamedTuple):
    """Names the contents of one copy of the data, without any clock.

    A window only ever adds to its data, and counts its commits. So a copy that holds a window's
    tenth commit also holds the ninth. A file with no such count is named by its fingerprint.
    """

    session: str
    commit: int = 0

    @property
    def is_fingerprint(self) -> bool:
        return self.commit == 0

    def next(self) -> "Stamp":
        return Stamp(self.session, self.commit + 1)


class Database:
    """A connection, which one thread at a time may use. Its methods raise Damaged or OSError."""

    def __init__(self, path: Path, options: str = "mode=memory") -> None:
        self.path = path
        with self._translating_errors():
            self._connection = sqlite3.connect(
                f"{file_uri(path.absolute())}?{options}",
                timeout=_WAIT_FOR_LOCK_SECONDS,
                isolation_level=None,
                check_same_thread=False,
                uri=True,
            )
        # Damaged text must reach the checksum, and not fail as an error of some other kind.
        self._connection.text_factory = partial(str, encoding="utf-8", errors="replace")

    @classmethod
    def empty(cls, path: Path) -> "Database":
        """Return a new database in memory. The path only names it in errors."""
        database = cls(path)
        for statement in (*_SCHEMA, f"PRAGMA user_version = {fields.VERSION}"):
            database.execute(statement)
        return database

    @classmethod
    @contextmanager
    def opened(cls, path: Path, is_backup: bool = False) -> Iterator["Database"]:
        """Open a file for the length of a block. It is never created, and never kept open."""
        with file_in_use:
            fields.expect(not files.is_special(path), "an ordinary file")
            with path.open("rb") as file:
                # SQLite takes a change to these bytes for a read-only file.
                fields.expect(file.read(20)[18:] in _JOURNAL_KINDS, "a database")
                has_locks = _has_locks(file.fileno())
            for ending in SIDE_FILES:
                files.set_aside_if_special(Path(f"{path}{ending}"))
            live = "mode=rw" if has_locks else f"mode=rw&{_NO_LOCKS}"
            with closing(cls(path, "immutable=1" if is_backup else live)) as database:
                if not has_locks:  # Only then can version 3's log be read without shared memory.
                    database.execute("PRAGMA locking_mode = EXCLUSIVE")
                yield database

    def close(self) -> None:
        self._connection.close()

    def execute(self, statement: str, *values: object) -> list[Any]:
        with self._translating_errors():
            return self._connection.execute(statement, values).fetchall()

    def examine(self, statement: str, *values: object) -> list[Any]:
        """As ``execute``, for a plain SELECT that can fail only if the file's schema is damaged."""
        try:
            return self.execute(statement, *values)
        except sqlite3.OperationalError as error:
            raise Damaged(str(error)) from error

    def version(self) -> int:
        """Return the format's version. Raises Newer, or Damaged unless the schema is sound."""
        schema = {sql for (sql,) in self.examine("SELECT sql FROM sqlite_master")}
        version = fields.version(self.execute("PRAGMA user_version")[0][0])
        is_version_3 = version == 3 and _SCHEMA[0] not in schema
        is_current = version == fields.VERSION and schema.issuperset(_SCHEMA)
        fields.expect(is_version_3 or is_current, "the tables of its version")
        return version

    def record(self, table: str, key: str) -> Any:
        """Return the record with this key, or None."""
        rows = self.execute(f"SELECT * FROM {table} WHERE key = ?", key)
        return unpack(rows[0]) if rows else None

    def stamp(self) -> Stamp | None:
        """Return the stamp of the last commit, or None for a database of version 3."""
        if self.version() < fields.VERSION:
            return None
        with fields.as_damage():
            return Stamp(*self.record("owner", "owner")["stamp"])

    def holds(self, stamp: Stamp) -> bool:
        """Whether this database has everything that the copy with that stamp has."""
        commit = self.record("held", stamp.session)
        return commit is not None and commit >= stamp.commit

    def put(self, table: str, rows: list[Row]) -> None:
        if rows:
            marks = ",".join("?" * len(rows[0]))
            with self._translating_errors():
                self._connection.executemany(f"REPLACE INTO {table} VALUES ({marks})", rows)

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """Commit the block's changes durably, or else none of them."""
        self.version()  # Setting a pragma reads the schema, which may be damaged.
        with self._translating_errors():
            self._connection.executescript(f"{_DURABLE}; BEGIN IMMEDIATE")
        try:
            yield
            self.execute("COMMIT")
        finally:
            with suppress(sqlite3.Error):
                self._connection.rollback()

    def copy(self) -> "Database":
        """Return a copy in memory, which another thread can take over."""
        copy = Database(self.path)
        self._copy_into(copy)
        return copy

    def copy_to(self, draft: Path) -> None:
        """Write a copy as a new file, which the caller must sync."""
        with closing(Database(draft, "nolock=1")) as copy:
            copy.execute("PRAGMA journal_mode = OFF")
            copy.execute("PRAGMA synchronous = OFF")
            self._copy_into(copy)

    def check_pages(self) -> None:
        """Raise Damaged unless every page and every index is sound."""
        fields.expect(self.examine("PRAGMA integrity_check(1)") == [("ok",)], "a sound file")

    def check(self) -> None:
        """Raise Damaged unless every page and every row is sound."""
        self.check_pages()
        with self._translating_errors():
            for table in ("results", *_PLAIN_TABLES):
                rows = self._connection.execute(f"SELECT * FROM {table}")
                fields.expect(all(map(_is_sound, rows)), "sound rows")

    def _copy_into(self, target: "Database") -> None:
        # backup() would wait for ever for another program's lock, so the lock is taken first.
        self.execute("BEGIN")
        try:
            self.examine("SELECT count(*) FROM sqlite_master")
            with target._translating_errors():
                self._connection.backup(target._connection)
        finally:
            self._connection.rollback()

    @contextmanager
    def _translating_errors(self) -> Iterator[None]:
        """Only corruption is damage. A mistake in a statement stays an sqlite3.Error."""
        try:
            yield
        except UnicodeDecodeError as error:  # SQLite's message quotes a damaged schema.
            raise Damaged(str(error)) from error
        except sqlite3.DatabaseError as error:
            code = getattr(error, "sqlite_errorcode", 0) & 0xFF
            if code in _CORRUPT:
                raise Damaged(str(error)) from error
            if code in _LOCKED:
                cause = tr_noop("Another program is using the file")
                raise OSError(errno.EBUSY, cause, str(self.path)) from error
            if code == sqlite3.SQLITE_FULL:
                raise files.system_error(errno.ENOSPC, self.path) from error
            if code in _REFUSED:
                files.check_can_write(self.path)
                raise files.system_error(errno.EIO, self.path) from error
            raise


def stamp_of(path: Path, is_backup: bool = False) -> Stamp | None:
    """Return the stamp of whatever is at the path, or None if nothing is. Raises OSError."""
    if files.fingerprint(path) is None:
        return None
    with suppress(Damaged, Newer), Database.opened(path, is_backup) as database:
        if stamp := database.stamp():
            return stamp
    return Stamp(f"file {files.fingerprint(path)}")


def unusable_stamp(path: Path) -> Stamp:
    """Return the stamp that marks a file as read as far as it can be, but not as held."""
    return Stamp(f"unusable {files.fingerprint(path)}")


def file_uri(path: os.PathLike[str]) -> str:
    """Return an absolute path as a URI for SQLite, which refuses a host such as a Windows share."""
    text = os.fsencode(path).replace(os.fsencode(os.sep), b"/")
    escaped = "".join(chr(byte) if chr(byte) in "/:" else f"%{byte:02X}" for byte in text)
    return f"file://{escaped}" if escaped.startswith("/") else f"file:///{escaped}"


def pack(key: str, record: object, columns: Iterable[object] = ()) -> Row:
    text = fields.dump(record)
    return key, text, _checksum(key, text, *columns), *columns


def unpack(row: Row) -> Any:
    """Return a row's record. Raises Damaged."""
    fields.expect(_is_sound(row), "a sound row")
    return json.loads(row[1])


def _is_sound(row: Row) -> bool:
    key, text, checksum, *columns = row
    return bool(_checksum(key, text, *columns) == checksum)


def _checksum(*values: object) -> int:
    return zlib.crc32("".join(map(str, values)).encode())


def _has_locks(descriptor: int) -> bool:
    """Whether the disk gives locks. SQLite reports a disk without them as "busy"."""
    if sys.platform != "win32":
        import fcntl

        try:
            fcntl.lockf(descriptor, fcntl.LOCK_SH | fcntl.LOCK_NB, 1)
        except OSError as error:
            return error.errno in (errno.EAGAIN, errno.EACCES)
    return True
