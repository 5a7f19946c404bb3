"""Reads text that the player names: a file, a pipe or standard input, up to a limit."""

import errno
import json
import os
import select
import sys
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO

from bakersdozen.engine.errors import BadInput
from bakersdozen.storage.files import cause_of, is_special

BOARD_LIMIT = 1_000_000
_CHUNK = 1 << 16
_WAIT_FOR_WRITER = 2.0


def read_text(name: str | Path, limit: int = BOARD_LIMIT, *, streams: bool = False) -> str:
    """A file that the player chose, or standard input for ``-``. Raises BadInput.

    ``streams`` allows a pipe or a device too, which a command may wait for but a window may not.
    """
    try:
        if name == "-":
            if sys.stdin is None:
                raise OSError(errno.EBADF, os.strerror(errno.EBADF))
            return decode(_read_up_to(sys.stdin.buffer, limit))
        path = Path(name)
        if path.is_dir():
            raise OSError(errno.EISDIR, os.strerror(errno.EISDIR))
        if is_special(path) and not streams:
            raise BadInput("Cannot read {name}: it is not an ordinary file.", name=name)
        if sys.platform != "win32" and path.is_fifo():
            return decode(_read_pipe(path, limit))
        check_size(path.stat().st_size, limit)
        with path.open("rb") as file:
            return decode(_read_up_to(file, limit))
    except BadInput:
        raise
    except (OSError, ValueError) as error:
        #: {name} is a file, and {cause} is such as "Permission denied".
        raise BadInput("Cannot read {name}: {cause}.", name=name, cause=cause_of(error)) from None


def _read_up_to(file: BinaryIO, limit: int, start: bytes = b"") -> bytes:
    """Read in chunks, since one read sets aside as much memory as it asks for."""
    chunks, size = [start], len(start)
    while chunk := file.read(_CHUNK):
        check_size(size := size + len(chunk), limit)
        chunks.append(chunk)
    return b"".join(chunks)


if sys.platform != "win32":

    def _read_pipe(path: Path, limit: int) -> bytes:
        with os.fdopen(os.open(path, os.O_RDONLY | os.O_NONBLOCK), "rb") as file:
            ready = select.select([file], [], [], _WAIT_FOR_WRITER)[0]
            start = b""
            with suppress(BlockingIOError):  # It has a writer, which is slow.
                if not (start := os.read(file.fileno(), 1)) and not ready:
                    raise BadInput("Cannot read {name}: nothing is writing to it.", name=path)
            os.set_blocking(file.fileno(), True)
            return _read_up_to(file, limit, start)


def check_size(size: int, limit: int = BOARD_LIMIT) -> None:
    if size > limit:
        raise BadInput("This is too large to open: over {size} MB.", size=limit // 1_000_000)


def decode(data: bytes) -> str:
    """Decode UTF-8 or UTF-16, with or without a byte order mark."""
    return data.decode(json.detect_encoding(data), "replace")
