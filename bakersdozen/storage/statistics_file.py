"""The statistics as stored: a tally, and a bookmark of how far into the history it has counted."""

import zlib
from pathlib import Path

from bakersdozen.play.statistics import Tally
from bakersdozen.storage import codec, fields
from bakersdozen.storage.files import Damaged
from bakersdozen.storage.history import Bookmark
from bakersdozen.storage.ini import IniFile
from bakersdozen.storage.versions import Format, unchanged

_TALLY, _CHECK = "statistics/tally", "statistics/check"
#: The figures that version 2 added come from the recount when the history is upgraded.
FORMAT = Format[dict[str, str]](unchanged)


class StatisticsFile:
    def __init__(self, path: Path) -> None:
        self.file = IniFile(path, FORMAT)
        self._values: dict[str, str] = {}

    def load(self) -> tuple[Tally, Bookmark | None]:
        """With no bookmark if there is no file, or if it is damaged."""
        self._values = values = self.file.load()
        if values or self.file.kept_as:
            try:
                with fields.as_damage():
                    if values[_CHECK] != _check(values[_TALLY]):
                        raise Damaged("edited")
                    stored = fields.load(values[_TALLY])
                    return codec.tally_from_json(stored), Bookmark.from_json(stored["bookmark"])
            except Damaged:
                self.file.mark_damaged()
                self._values = {}
        return Tally(), None

    def save(self, tally: Tally, bookmark: Bookmark) -> None:
        stored = codec.tally_to_json(tally) | {"bookmark": bookmark._asdict()}
        text = fields.dump(stored).decode().strip()
        self.file.save(self._values | {_TALLY: text, _CHECK: _check(text)})


def _check(text: str) -> str:
    return f"{zlib.crc32(text.encode(errors='replace')):08x}"
