"""Where the files are, and how any of them is read, replaced and set aside."""

import codecs
import os
import sys
from itertools import count
from pathlib import Path
from typing import NamedTuple

from bakersdozen.engine.errors import BadInput

BOARD_LIMIT = 1_000_000


class Folders(NamedTuple):
    config: Path
    data: Path
    logs: Path

    @classmethod
    def of_user(cls) -> "Folders":
        from platformdirs import PlatformDirs

        folders = PlatformDirs("bakersdozen", appauthor=False)
        return cls(folders.user_config_path, folders.user_data_path, folders.user_log_path)


class Damaged(ValueError):
    """Stored data that is not what this program writes."""


class Newer(Exception):
    """Stored data in a format that a later release wrote."""


class StoredFile:
    """A file that, once found damaged, is moved aside before anything takes its place."""

    def __init__(self, path: Path) -> None:
        self.path = path
        #: Where the damaged file is, or will be, kept.
        self.kept_as: Path | None = None
        self._in_the_way = False

    def read(self) -> bytes | None:
        """The contents, or None if there is no such file."""
        try:
            return self.path.read_bytes()
        except (FileNotFoundError, NotADirectoryError):
            return None
        except IsADirectoryError:
            return b""

    def mark_damaged(self) -> None:
        if not self._in_the_way:
            names = (self.path.with_name(f"{self.path.name}.damaged-{n}") for n in count(1))
            self.kept_as = next(name for name in names if not os.path.lexists(name))
            self._in_the_way = True

    def make_way(self) -> None:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        if self._in_the_way and self.kept_as and self.path.is_dir():
            self.path.rename(self.kept_as)
        elif self._in_the_way and self.kept_as and self.path.exists():
            # A copy: were it moved, a crash before the next write would hide what is sound in it.
            write_atomically(self.kept_as, self.path.read_bytes())
        self._in_the_way = False

    def write(self, data: bytes, durably: bool = True) -> None:
        self.make_way()
        write_atomically(self.path, data, durably)


def write_atomically(path: Path, data: bytes, durably: bool = True) -> None:
    """Leave the old contents or the new whenever the program stops, or if durable the power."""
    draft = path.with_name(f".{path.name}.new")
    try:
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            if durably:
                os.fsync(file.fileno())
        draft.replace(path)
    except OSError:
        draft.unlink(missing_ok=True)
        raise


def read_text(name: str | Path, limit: int = BOARD_LIMIT) -> str:
    """A file that the player chose, or standard input for ``-``. Raises BadInput."""
    try:
        if name == "-":
            data = sys.stdin.buffer.read(limit + 1)
        else:
            with Path(name).open("rb") as file:
                data = file.read(limit + 1)
    except (OSError, ValueError) as error:
        raise BadInput("Cannot read {name}: {cause}.", name=name, cause=cause_of(error)) from None
    check_size(len(data), limit)
    return decode(data)


def check_size(size: int, limit: int = BOARD_LIMIT) -> None:
    if size > limit:
        raise BadInput("This is too large to open: over {size} MB.", size=limit // 1_000_000)


def decode(data: bytes) -> str:
    """UTF-8 or UTF-16, with or without a byte order mark."""
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16", "replace")
    if 0 in data[:2]:
        return data.decode("utf-16-be" if data[0] == 0 else "utf-16-le", "replace")
    return data.decode("utf-8-sig", "replace")


def cause_of(error: Exception) -> str:
    return getattr(error, "strerror", None) or str(error)
