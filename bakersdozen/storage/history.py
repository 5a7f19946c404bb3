"""The history file: a header line, then a line of JSON for each finished game."""

import os
import zlib
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from bakersdozen.play.result import Result
from bakersdozen.storage import codec, fields
from bakersdozen.storage.fields import Json
from bakersdozen.storage.files import Damaged, StoredFile, is_special, retry_if_denied, sync
from bakersdozen.storage.loaded_history import LoadedHistory
from bakersdozen.storage.versions import Format
from bakersdozen.storage.work import Work

_PAGE = 1 << 16


def _upgrade_from_1(record: Json) -> Json:
    """Version 1 did not say why a game was settled. ``LoadedHistory.tidy`` sorts that out."""
    return record | {"carried": record["settled"]}


#: Of a result, here and in an export.
FORMAT = Format(_upgrade_from_1)


class Place(NamedTuple):
    """A point between two lines of the history."""

    #: Changes whenever the file is rewritten rather than added to.
    edition: str
    offset: int


class Bookmark(NamedTuple):
    """How far into the history a tally has counted."""

    edition: str
    offset: int = 0
    games: int = 0
    last_id: str = ""
    #: The CRC-32 of the file so far, which tells the sound copy of two. Version 1 had none.
    check: int | None = 0

    @classmethod
    def from_json(cls, data: Json) -> "Bookmark":
        edition, last_id = (fields.typed(data[name], str) for name in ("edition", "last_id"))
        check = fields.optional(fields.whole, data.get("check"))
        return cls(
            edition, fields.whole(data["offset"]), fields.whole(data["games"]), last_id, check
        )

    def past(self, results: list[Result], data: bytes) -> "Bookmark":
        last_id = results[-1].id if results else self.last_id
        check = None if self.check is None else zlib.crc32(data, self.check)
        games = self.games + len(results)
        return Bookmark(self.edition, self.offset + len(data), games, last_id, check)

    def vouches_for(self, data: bytes) -> bool:
        return len(data) >= self.offset and self.check == zlib.crc32(
            memoryview(data)[: self.offset]
        )


class History(StoredFile):
    def size(self) -> int:
        return self.path.stat().st_size if self.path.is_file() else 0

    def header(self) -> LoadedHistory:
        """A history with no games yet, and no edition if there is no sound header. Raises Newer."""
        if not self.size():
            return LoadedHistory()
        with self.path.open("rb") as file:
            return _parse_header(file.readline())

    def read_from(self, offset: int, size: int = -1) -> bytes:
        if is_special(self.path) or not self.path.exists():
            return b""
        with self.path.open("rb") as file:
            file.seek(offset)
            return file.read(size)

    def ending(self) -> bytes:
        return self.read_from(max(self.size() - _PAGE, 0))

    def lines_backward(self, down_to: int = 0, holding: bytes = b"") -> Iterator[bytes]:
        """Reads only as far back as it is asked to. The header is among them."""
        end, rest = self.size(), b""
        while end > down_to:
            start = max(down_to, end - _PAGE)
            with self.path.open("rb") as file:
                file.seek(start)
                page = file.read(end - start) + rest
            if start > down_to:
                rest, _, page = page.partition(b"\n")
            if holding in page:
                yield from (line for line in reversed(page.split(b"\n")) if holding in line)
            end = start

    def append(self, data: bytes, offset: int) -> None:
        with retry_if_denied(lambda: self.path.open("r+b", buffering=0)) as file:
            file.seek(offset)
            try:
                written = 0
                while written < len(data):
                    written += file.write(data[written:])
                sync(file.fileno())
            except OSError:
                file.truncate(offset)  # A full disk must not leave half a line.
                raise

    def cut(self, offset: int) -> None:
        with suppress(OSError):
            os.truncate(self.path, offset)

    def _keep(self, name: Path) -> None:
        try:
            os.link(self.path, name)  # Copying a long one would hold up the window.
        except OSError:
            super()._keep(name)


def parse(data: bytes) -> Work[LoadedHistory]:
    """Everything that can still be read, each game once. Raises Newer."""
    end = data.find(b"\n") + 1
    loaded = _parse_header(data[:end])
    loaded.damaged = loaded.edition is None or not data.endswith(b"\n")
    yield from parse_into(loaded, data, end if loaded.edition else 0)
    return loaded


def parse_into(loaded: LoadedHistory, data: bytes, start: int = 0) -> Work[None]:
    while start < len(data):
        yield start / len(data)
        end = data.find(b"\n", start + _PAGE) + 1 or len(data)
        for line in filter(bytes.strip, data[start:end].split(b"\n")):
            try:
                loaded.add(parse_record(fields.load(line), loaded.version))
            except Damaged:
                loaded.damaged = True
        start = end


def parse_record(record: Json, version: int | None) -> Result | Json:
    """A result, or as it is a record of a kind that only a later release knows."""
    if record and not record.keys() & {"ended", "moves", "edition"}:
        return record
    with fields.as_damage():
        return codec.result_from_json(FORMAT.upgrade(record, version or FORMAT.version))


def header_line(loaded: LoadedHistory, edition: str) -> bytes:
    carried = loaded.carried and codec.tally_to_json(loaded.carried)
    known = {"version": FORMAT.version, "edition": edition, "carried": carried}
    return b"".join(map(fields.dump, [known | loaded.unknown, *loaded.other_records]))


def result_lines(results: list[Result]) -> bytes:
    return b"".join(fields.dump(codec.result_to_json(result)) for result in results)


def _parse_header(line: bytes) -> LoadedHistory:
    try:
        with fields.as_damage():
            header = fields.load(line)
            return LoadedHistory(
                version=FORMAT.check(header["version"]),
                carried=fields.optional(codec.tally_from_json, header["carried"]),
                edition=fields.name(header["edition"]),
                unknown=fields.unknown(header, {"version", "edition", "carried"}),
            )
    except Damaged:
        return LoadedHistory()
