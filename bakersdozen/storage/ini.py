"""A QSettings file that holds only strings, and that shows the damage QSettings would hide."""

import errno
import os
import re
from pathlib import Path

from PySide6.QtCore import QSettings

from bakersdozen.storage.files import StoredFile, retry_if_denied, set_aside_if_special
from bakersdozen.storage.text_input import decode
from bakersdozen.storage.versions import Format

# Sections are written in alphabetical order, so a file cut short loses this one first.
_VERSION_KEY = "version/format"
_VERSION = re.compile(r"^\[version\]\s*^format\s*=\s*([1-9][0-9]{0,8})\s*$", re.MULTILINE)
# QSettings drops a line it cannot parse and reports nothing, so each is checked here first.
_SOUND_LINE = re.compile(r"\s*|\[[\w%-]+\]\s*|[;#].*|[\w\\%-]+\s*=[^\0\ufffd]*")


def is_storable(value: object) -> bool:
    """Whether this is a string that QSettings stores as itself, not as an ``@Type(…)``."""
    return isinstance(value, str) and not re.search(r"^@|[\0\ufffd\ud800-\udfff]", value)


class IniFile(StoredFile):
    def __init__(self, path: Path, versions: Format[dict[str, str]]) -> None:
        super().__init__(path)
        self._format = versions

    def load(self) -> dict[str, str]:
        """The values that can be read. Marks the file damaged if there are others."""
        data = self.read()
        if data is None:
            return {}
        text = decode(data)
        if version := _VERSION.search(text):
            self._format.check(int(version[1]))
        # QSettings would wait on a pipe, which reads as empty here. It might also unpickle a
        # value that starts with @, and this program writes none.
        if not data or re.search(r'^[^=\n]*=[\s"]*@', text, re.MULTILINE):
            self.mark_damaged()
            return {}
        settings = self._open()
        found = {key: settings.value(key) for key in settings.allKeys() if key != _VERSION_KEY}
        values = {key: value for key, value in found.items() if is_storable(value)}
        if not (version and values == found and all(map(_SOUND_LINE.fullmatch, text.splitlines()))):
            self.mark_damaged()
        return self._format.upgrade(values, int(version[1])) if version else values

    def save(self, values: dict[str, str]) -> None:
        self.make_way()
        # Only one process writes, so a lock here was left by a crash. Qt would wait 30 s for it.
        lock = Path(f"{self.path}.lock")
        set_aside_if_special(lock)
        lock.unlink(missing_ok=True)
        retry_if_denied(lambda: self._write(values))

    def _write(self, values: dict[str, str]) -> None:
        settings = self._open()
        settings.clear()
        for key, value in {**values, _VERSION_KEY: str(self._format.version)}.items():
            settings.setValue(key, value)
        settings.sync()
        if settings.status() == QSettings.Status.AccessError:
            # Qt does not say why. It may be a scanner's hold, which is worth another try.
            raise PermissionError(errno.EIO, os.strerror(errno.EIO), str(self.path))

    def _open(self) -> QSettings:
        return QSettings(str(self.path), QSettings.Format.IniFormat)
