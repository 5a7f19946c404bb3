"""Where the stored files are, and how any of them is replaced or set aside."""

import errno
import os
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import NamedTuple

from bakersdozen.engine.message import tr_noop

#: Seconds between tries. On Windows a virus scanner holds a new file for a moment.
_RETRY_AFTER = (0.01, 0.05, 0.25)
_OLD_DATA = ("history.jsonl", "game.json", "game.spare.json", "learning.json")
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


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Give a draft to write, then put it in the file's place. A crash leaves the old or the new."""
    if is_special(path):
        raise OSError(errno.EINVAL, tr_noop("Not an ordinary file"), str(path))
    draft = path.with_name(f".{path.name}.new")
    draft.unlink(missing_ok=True)
    try:
        yield draft
        with draft.open("r+b") as file:
            os.fsync(file.fileno())
        for delay in _RETRY_AFTER:
            with suppress(PermissionError):
                draft.replace(path)
                return
            time.sleep(delay)
        draft.replace(path)
    finally:
        with suppress(OSError):
            draft.unlink()


def write_atomically(path: Path, data: bytes) -> None:
    with replacing(path) as draft:
        draft.write_bytes(data)


def read_bytes(path: Path) -> bytes | None:
    """The contents, or None if there is no such file. A folder or a pipe holds nothing."""
    try:
        return b"" if is_special(path) else path.read_bytes()
    except (FileNotFoundError, NotADirectoryError):
        return None


def is_special(path: Path) -> bool:
    """Whether it is a folder, a pipe, a socket or a device. Opening some of those never ends."""
    with suppress(OSError):
        return path.exists() and not path.is_file()
    return False


def set_aside_if_special(path: Path) -> None:
    if is_special(path):
        path.replace(damaged_name(path))


def damaged_name(path: Path) -> Path:
    """The unused name under which to keep a damaged file."""
    names = (path.with_name(f"{path.name}.damaged-{n}") for n in count(1))
    return next(name for name in names if not os.path.lexists(name))


def system_error(code: int, path: Path) -> OSError:
    return OSError(code, os.strerror(code), str(path))


def cause_of(error: Exception) -> str:
    """The error's cause, where possible in words that the window can translate."""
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

    @property
    def database(self) -> Path:
        return self.data / "bakersdozen.sqlite"

    @property
    def unsaved(self) -> Path:
        """For changes that the database could not take, perhaps because of its folder."""
        return self.config / "unsaved.json"

    def old_files(self) -> dict[str, tuple[Path, Path]]:
        """The folders of versions 1 and 2, by their files' sizes, which any save changes."""
        found = {}
        for config, data in filter(None, [(self.config, self.data), self.former]):
            paths = config / "statistics.ini", *(data / name for name in _OLD_DATA)
            if sizes := {each.name: each.stat().st_size for each in paths if each.exists()}:
                found[f"{sizes} {data != self.data}"] = config, data
        return found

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
