"""The history file: a header line, then a line of JSON for each finished game."""

import os
from collections.abc import Iterable, Iterator
from copy import deepcopy
from dataclasses import dataclass, field
from typing import NamedTuple

from bakersdozen.play.result import Result
from bakersdozen.play.statistics import Tally
from bakersdozen.storage import codec, fields
from bakersdozen.storage.files import Damaged, StoredFile

VERSION = 1
_PAGE = 1 << 16


class Place(NamedTuple):
    """A point between two lines of one edition of the history."""

    edition: str
    offset: int


class Bookmark(NamedTuple):
    """How far into the history a tally has counted."""

    #: Changes whenever the file is rewritten rather than added to.
    edition: str
    offset: int
    games: int
    last_id: str

    def past(self, results: list[Result], size: int) -> "Bookmark":
        last_id = results[-1].id if results else self.last_id
        return Bookmark(self.edition, self.offset + size, self.games + len(results), last_id)


@dataclass
class LoadedHistory:
    """A whole history in memory."""

    results: list[Result] = field(default_factory=list)
    #: Totals that stand in for games whose lines were lost to damage.
    carried: Tally | None = None
    edition: str | None = None
    damaged: bool = False

    def tally(self) -> Tally:
        tally = deepcopy(self.carried) or Tally()
        for result in self.results:
            tally.count(result)
        return tally


class History(StoredFile):
    def read_all(self) -> LoadedHistory:
        """Everything that can still be read, each game once."""
        data = self.read()
        if data is None:
            return LoadedHistory()
        header, *lines = data.split(b"\n")
        loaded = LoadedHistory()
        try:
            loaded.edition, loaded.carried = _read_header(header)
        except Damaged:
            loaded.damaged = True
            lines.insert(0, header)
        results: dict[str, Result] = {}
        for line in filter(bytes.strip, lines):
            try:
                result = _read_result(line)
                results.setdefault(result.id, result)
            except Damaged:
                loaded.damaged = True
        loaded.results = list(results.values())
        return loaded

    def read_after(self, bookmark: Bookmark) -> tuple[list[Result], Bookmark] | None:
        """The games added since, without reading the rest. None if the bookmark does not fit."""
        try:
            with self.path.open("rb") as file:
                if _read_header(file.readline())[0] != bookmark.edition:
                    return None
                file.seek(max(bookmark.offset - 1, 0))
                tail = file.read()
            if not (tail.startswith(b"\n") and tail.endswith(b"\n")):
                return None
            results = [_read_result(line) for line in tail[1:].splitlines()]
        except (Damaged, FileNotFoundError, NotADirectoryError, IsADirectoryError):
            return None
        return results, bookmark.past(results, len(tail) - 1)

    def holds(self, game_id: str) -> bool:
        try:
            return any(game_id.encode() in page for page, _ in self._pages_backward())
        except OSError:
            return False

    def latest_first(self) -> Iterator[Result]:
        """Reads only as far back as it is asked to. Raises Damaged at a line it cannot read."""
        for page, is_first in self._pages_backward():
            lines = page.split(b"\n")[is_first:]
            yield from map(_read_result, filter(bytes.strip, reversed(lines)))

    def append(self, results: list[Result], bookmark: Bookmark) -> Bookmark:
        data = b"".join(_lines(results))
        with self.path.open("r+b", buffering=0) as file:
            file.seek(bookmark.offset)
            try:
                written = 0
                while written < len(data):
                    written += file.write(data[written:])
                os.fsync(file.fileno())
            except OSError:
                file.truncate(bookmark.offset)  # A full disk must not leave half a line.
                raise
        return bookmark.past(results, len(data))

    def rewrite(self, loaded: LoadedHistory) -> Bookmark:
        edition = os.urandom(8).hex()
        carried = loaded.carried and codec.tally_to_json(loaded.carried)
        header = fields.dump({"version": VERSION, "edition": edition, "carried": carried})
        data = header + b"".join(_lines(loaded.results))
        self.write(data)
        return Bookmark(edition, 0, 0, "").past(loaded.results, len(data))

    def _pages_backward(self) -> Iterator[tuple[bytes, bool]]:
        """Runs of whole lines, last first, each with whether it starts the file."""
        end, rest = self.path.stat().st_size, b""
        while end:
            start = max(0, end - _PAGE)
            with self.path.open("rb") as file:
                file.seek(start)
                page = file.read(end - start) + rest
            if start:
                rest, _, page = page.partition(b"\n")
            yield page, not start
            end = start


def _read_header(line: bytes) -> tuple[str, Tally | None]:
    with fields.as_damage():
        header = fields.load(line)
        fields.check_version(header["version"], VERSION)
        carried = None if header["carried"] is None else codec.tally_from_json(header["carried"])
        return fields.typed(header["edition"], str), carried


def _read_result(line: bytes) -> Result:
    return codec.result_from_json(fields.load(line))


def _lines(results: Iterable[Result]) -> Iterator[bytes]:
    return (fields.dump(codec.result_to_json(result)) for result in results)
