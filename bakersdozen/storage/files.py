"""Where the stored files are, and how any of them is replaced."""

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


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Yield a draft to write, then put the draft in the file's place.

    A crash or a power cut leaves either the old file or the new one. A link stays a link.
    """
    if is_special(path):
        raise OSError(errno.EINVAL, tr_noop("Not an ordinary file"), str(path))
    path = Path(os.path.realpath(path))
    draft = path.with_name(f".{path.name}.new")
    try:
        draft.unlink(missing_ok=True)
        yield draft
        with draft.open("r+b") as file:
            os.fsync(file.fileno())
        _rename(draft, path)
        _sync_folder(path.parent)
    except OSError as error:
        if error.filename in (None, str(draft)):  # The player knows nothing of the draft.
            error.filename = str(path)
        raise
    finally:
        with suppress(OSError):
            draft.unlink()


def _rename(draft: Path, path: Path) -> None:
    for delay in _RETRY_AFTER:
        with suppress(PermissionError):
            draft.replace(path)
            return
        time.sleep(delay)
    draft.replace(path)


def _sync_folder(folder: Path) -> None:
    """Make a rename last. Windows and some network disks cannot sync a folder."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


def write_atomically(path: Path, data: bytes) -> None:
    with replacing(path) as draft:
        draft.write_bytes(data)


def read_bytes(path: Path) -> bytes | None:
    """Return the contents, or None if there is no such file. A folder or a pipe reads as empty."""
    if fingerprint(path) is None:
        return None
    return b"" if is_special(path) else path.read_bytes()


def fingerprint(path: Path) -> str | None:
    """Return a text that changes whenever the file does, or None if there is no such file.

    Raises OSError if it cannot be told whether there is one, as behind a link that leads nowhere.
    """
    try:
        status = path.stat()
    except FileNotFoundError:
        for each in (path, *path.parents):
            if each.is_symlink():
                each.stat()
        return None
    return f"{status.st_size} {status.st_mtime_ns}"


def check_can_write(path: Path) -> None:
    """Raise the system's reason why this file cannot be written, if there is one.

    Neither SQLite nor QSettings says why a write failed.
    """
    probe = path.with_name(f".{path.name}.probe")
    try:
        probe.write_bytes(bytes(4096))
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path.parent)) from error
    finally:
        with suppress(OSError):
            probe.unlink()
    if fingerprint(path) and not os.access(path, os.R_OK | os.W_OK):
        raise system_error(errno.EACCES, path)


def is_special(path: Path) -> bool:
    """Whether the path is a folder, a pipe or a device. Opening some of those never ends."""
    with suppress(OSError):
        return path.exists() and not path.is_file()
    return False


def set_aside_if_special(path: Path) -> None:
    if is_special(path):
        path.replace(unused_name(path))


def unused_name(path: Path, label: str = "damaged") -> Path:
    """Return a new name under which to keep a file, such as ``NAME.damaged-1``."""
    names = (path.with_name(f"{path.name}.{label}-{n}") for n in count(1))
    return next(name for name in names if not os.path.lexists(name))


def system_error(code: int, path: Path) -> OSError:
    return OSError(code, os.strerror(code), str(path))


def cause_of(error: Exception) -> str:
    """Return the error's cause, where possible in words that the window can translate."""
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
    def backups(self) -> Path:
        return self.data / "backups"

    @property
    def settings(self) -> Path:
        return self.config / "settings.ini"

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
