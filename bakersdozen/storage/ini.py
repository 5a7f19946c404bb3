"""A QSettings file that holds only strings, and that shows the damage QSettings would hide."""

import errno
import os
import re
from pathlib import Path

from PySide6.QtCore import QSettings

from bakersdozen.storage.fields import check_version
from bakersdozen.storage.files import StoredFile, decode

VERSION = 1
# Sections are written in alphabetical order, so a file cut short loses this one first.
_VERSION_KEY = "version/format"
_VERSION = re.compile(r"^\[version\]\s*^format\s*=\s*([1-9][0-9]{0,8})\s*$", re.MULTILINE)
# QSettings drops a line it cannot parse and reports nothing, so each is checked here first.
_SOUND_LINE = re.compile(r"\s*|\[[\w%-]+\]\s*|[;#].*|[\w\\%-]+\s*=[^\0\ufffd]*")


def is_storable(value: object) -> bool:
    """Whether this is a string that QSettings stores as itself, not as an ``@Type(…)``."""
    return isinstance(value, str) and not re.search(r"^@|[\0\ufffd\ud800-\udfff]", value)


class IniFile(StoredFile):
    def load(self) -> dict[str, str]:
        """The values that can be read. Marks the file damaged if there are others."""
        data = self.read()
        if data is None:
            return {}
        text = decode(data)
        if version := _VERSION.search(text):
            check_version(int(version[1]), VERSION)
        if re.search(r'^[^=\n]*=[\s"]*@', text, re.MULTILINE):
            # QSettings might unpickle such a value, and this program writes none.
            self.mark_damaged()
            return {}
        settings = self._open()
        found = {key: settings.value(key) for key in settings.allKeys() if key != _VERSION_KEY}
        values = {key: value for key, value in found.items() if is_storable(value)}
        if not (version and values == found and all(map(_SOUND_LINE.fullmatch, text.splitlines()))):
            self.mark_damaged()
        return values

    def save(self, values: dict[str, str]) -> None:
        self.make_way()
        # Only one process writes, so a lock here was left by a crash. Qt would wait 30 s for it.
        Path(f"{self.path}.lock").unlink(missing_ok=True)
        settings = self._open()
        settings.clear()
        for key, value in {**values, _VERSION_KEY: str(VERSION)}.items():
            settings.setValue(key, value)
        settings.sync()
        if settings.status() == QSettings.Status.AccessError:
            raise OSError(errno.EIO, os.strerror(errno.EIO), str(self.path))

    def _open(self) -> QSettings:
        return QSettings(str(self.path), QSettings.Format.IniFormat)
