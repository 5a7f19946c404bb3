"""Where the stored files are, and how any of them is replaced or set aside."""

import errno
import os
import stat
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import NamedTuple, TypeVar

from bakersdozen.engine.message import tr_noop

T = TypeVar("T")
#: Seconds between tries. On Windows a virus scanner holds a new file for a moment.
_RETRY_AFTER = (0.005, 0.01, 0.02, 0.04, 0.08, 0.16)
_CAUSES: dict[int, str] = {
    errno.ENOENT: tr_noop("No such file or directory"),
    errno.EACCES: tr_noop("Permission denied"),
    errno.EPERM: tr_noop("Operation not permitted"),
    errno.EISDIR: tr_noop("Is a directory"),
    errno.ENOTDIR: tr_noop("Not a directory"),
    errno.EEXIST: tr_noop("File exists"),
    errno.ENAMETOOLONG: tr_noop("File name too long"),
    errno.ENOSPC: tr_noop("No space left on device"),
    errno.EDQUOT: tr_noop("Disk quota exceeded"),
    errno.EFBIG: tr_noop("File too large"),
    errno.EROFS: tr_noop("Read-only file system"),
    errno.EIO: tr_noop("Input/output error"),
}


class Damaged(ValueError):
    """Stored data that is not what this program writes."""


class Newer(Exception):
    """Stored data in a format that a later release wrote."""


class StoredFile:
    """A file that, once found damaged, is set aside before anything takes its place."""

    def __init__(self, path: Path) -> None:
        self.path = path
        #: Where the damaged file is, or will be, kept.
        self.kept_as: Path | None = None
        self.in_the_way = False

    def read(self, size: int = -1) -> bytes | None:
        """The contents, or None if there is no such file. A folder or a pipe holds nothing."""
        if is_special(self.path):
            return b""
        try:
            with self.path.open("rb") as file:
                return file.read(size)
        except (FileNotFoundError, NotADirectoryError):
            return None

    def mark_damaged(self) -> None:
        if not self.in_the_way:
            self.kept_as, self.in_the_way = _free_name(self.path), True

    def make_way(self) -> None:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        if is_special(self.path):
            self.mark_damaged()
        if self.in_the_way and self.kept_as and self.path.exists():
            if is_special(self.path):
                replace(self.path, self.kept_as)
            else:
                self._keep(self.kept_as)
        self.in_the_way = False

    def write(self, data: bytes, durably: bool = True) -> None:
        self.make_way()
        write_atomically(self.path, data, durably)

    def _keep(self, name: Path) -> None:
        # A copy: were it moved, a crash before the next write would hide what is sound in it.
        write_atomically(name, self.path.read_bytes())


class Draft:
    """A file's next contents, written beside it. Unless committed, it vanishes on leaving."""

    def __init__(self, path: Path, tag: str = "new") -> None:
        self._target, self._path = path, path.with_name(f".{path.name}.{tag}")
        self._unsynced = 0

    def __enter__(self) -> "Draft":
        set_aside_if_special(self._path)
        self._file = retry_if_denied(lambda: self._path.open("wb"))
        return self

    def __exit__(self, *_: object) -> None:
        with suppress(OSError):
            self._file.close()
        with suppress(OSError):
            self._path.unlink()

    def write(self, data: bytes) -> None:
        self._file.write(data)
        self._unsynced += len(data)

    def sync(self, beyond: int = -1) -> None:
        """Wait for the disk, if more than this many bytes have been written since the last time."""
        if self._unsynced > beyond:
            self._file.flush()
            sync(self._file.fileno())
            self._unsynced = 0

    def write_part(self, data: bytes) -> None:
        """For a long file: many short waits for the disk, in place of a long one at the end."""
        self.write(data)
        self.sync(beyond=1_000_000)

    def commit(self) -> None:
        self._file.close()
        if is_special(self._target):
            raise OSError(errno.EINVAL, tr_noop("Not an ordinary file"), str(self._target))
        replace(self._path, self._target)


def write_atomically(path: Path, data: bytes, durably: bool = True) -> None:
    """Leave the old contents or the new whenever the program stops, or if durable the power."""
    with Draft(path) as draft:
        draft.write(data)
        if durably:
            draft.sync()
        draft.commit()


def sync(descriptor: int) -> None:
    if sys.platform == "darwin":
        import fcntl  # Windows has no such module.

        # There, fsync stops at the drive's cache. Some network file systems offer no more.
        with suppress(OSError):
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
            return
    os.fsync(descriptor)


def replace(source: Path, target: Path) -> None:
    retry_if_denied(lambda: source.replace(target))


def retry_if_denied(attempt: Callable[[], T]) -> T:
    """Try again for a third of a second while access is denied."""
    for delay in _RETRY_AFTER:
        with suppress(PermissionError):
            return attempt()
        time.sleep(delay)
    return attempt()


def is_special(path: Path) -> bool:
    """Whether it is a folder, a pipe, a socket or a device. Opening some of those never ends."""
    try:
        return not stat.S_ISREG(path.stat().st_mode)
    except OSError:
        return False


def set_aside_if_special(path: Path) -> None:
    if is_special(path):
        replace(path, _free_name(path))


def _free_name(path: Path) -> Path:
    names = (path.with_name(f"{path.name}.damaged-{n}") for n in count(1))
    return next(name for name in names if not os.path.lexists(name))


def cause_of(error: Exception) -> str:
    """The usual causes come in words that the window can translate."""
    if not (isinstance(error, OSError) and error.strerror):
        return str(error)
    if error.errno in _CAUSES and error.strerror == os.strerror(error.errno):
        return _CAUSES[error.errno]
    return error.strerror


class Folders(NamedTuple):
    config: Path
    data: Path
    logs: Path
    #: Where release 1 kept its config and data, if that was somewhere else.
    former: tuple[Path, Path] | None = None

    @classmethod
    def of_user(cls) -> "Folders":
        from platformdirs import PlatformDirs  # Most commands need no folders, and start sooner.

        found = PlatformDirs("bakersdozen", appauthor=False)
        config, data = found.user_config_path, found.user_data_path
        if sys.platform != "darwin":
            return cls(config, data, found.user_log_path)
        # platformdirs obeys XDG_* there, which Terminal may have and Finder does not.
        library = Path.home() / "Library"
        support = library / "Application Support/bakersdozen"
        former = None if config == data == support else (config, data)
        return cls(support, support, library / "Logs/bakersdozen", former)
