"""The changes that a window has yet to commit, in a file that outlives a kill.

Handing bytes to the system needs no sync, so the window's own thread writes this file before it
shows a move. The next start merges the file in like any other copy, and a backup removes it.
"""

import json
import os
import re
import struct
import zlib
from contextlib import suppress
from pathlib import Path
from typing import Any

from bakersdozen.storage import fields, files, tables
from bakersdozen.storage.contents import Contents
from bakersdozen.storage.database import Stamp, unusable_stamp

#: Where the changes start in the file, their length, and their checksum.
_HEADER = struct.Struct("<3Q")
_NAME = re.compile("pending-[0-9a-f]{16}")


class PendingFile:
    def __init__(self, folder: Path, session: str) -> None:
        self._path = folder / f"pending-{session}"
        #: Names the last write. A commit that starts afterwards holds this stamp.
        self.stamp = Stamp(self._path.name)
        #: Whether the last write reached the file.
        self.is_written = False
        #: By table and key: the number of the first write that has the change, and its JSON.
        self._changes: dict[tuple[str, str], tuple[int, str]] = {}
        self._start = self._end = _HEADER.size

    @property
    def is_behind(self) -> bool:
        """Whether there is anything to write. The file itself is made before the first commit."""
        is_new = (write > self.stamp.commit for write, _ in self._changes.values())
        return any(is_new) or not (self.is_written and os.path.lexists(self._path))

    def add(self, table: str, key: str, value: Any) -> None:
        if value is tables.DELETED:  # A merge deletes nothing, and no play is lost by that.
            self._changes.pop((table, key), None)
        else:
            text = fields.dump([table, key, tables.to_record(table, value)])
            self._changes[table, key] = self.stamp.commit + 1, text

    def forget(self, committed: Stamp) -> None:
        """Leave out of later writes the changes that a commit with this stamp has saved."""
        self._changes = {
            at: (write, text)
            for at, (write, text) in self._changes.items()
            if write > committed.commit
        }

    def write(self, game_count: int) -> None:
        """Write the changes. A failure is left for the commit to meet and report."""
        self.stamp = self.stamp.next()
        changes = ",".join(text for _, text in self._changes.values())
        data = f"{self.stamp.commit} [{game_count},[{changes}]]".encode()
        # A kill can cut a write short, so the last one stays whole until the header is changed.
        fits_in_front = _HEADER.size + len(data) <= self._start
        start = _HEADER.size if fits_in_front else self._end
        self.is_written = False
        with suppress(OSError):
            with open(self._path, "r+b", opener=_creating) as file:
                file.seek(start)
                file.write(data)
                file.seek(0)
                file.write(_HEADER.pack(start, len(data), zlib.crc32(data)))
            self._start, self._end, self.is_written = start, start + len(data), True


def _creating(path: str, flags: int) -> int:
    return os.open(path, flags | os.O_CREAT, 0o644)


def list_pending(folder: Path) -> list[Path]:
    """Return every window's pending file. Raises OSError if the folder cannot be read."""
    if files.fingerprint(folder) is None:
        return []
    return sorted(path for path in folder.iterdir() if _NAME.fullmatch(path.name))


def read_pending(path: Path) -> tuple[Stamp | None, bytes | None]:
    """Return a pending file's stamp and its changes. Raises OSError.

    An empty file has no stamp, and a damaged one has no changes.
    """
    data = files.read_bytes(path) or b""
    header = data[: _HEADER.size].ljust(_HEADER.size, b"\0")
    if not any(header):
        return None, None
    start, length, checksum = _HEADER.unpack(header)
    written = data[start : start + length]
    write, _, changes = written.partition(b" ")
    if zlib.crc32(written) == checksum and write.isdigit():
        return Stamp(path.name, int(write)), changes
    return unusable_stamp(path), None


def decode_changes(changes: bytes | None) -> Contents:
    """Return what ``read_pending`` found as contents, which may be marked damaged."""
    contents = Contents()
    with contents.noting_damage():
        game_count, rows = json.loads(changes or b"")
        for table, key, record in rows:
            if table == "games":
                tables.add_game(contents, key, record, game_count)
            else:
                contents.table(table)[key] = tables.CODECS[table][1](record)
    return contents
