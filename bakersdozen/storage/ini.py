"""Reads and writes a QSettings file of strings, and shows the damage that QSettings would hide."""

import errno
import os
import re
from pathlib import Path

from PySide6.QtCore import QSettings

from bakersdozen.storage import fields
from bakersdozen.storage.files import read_bytes, set_aside_if_special, system_error
from bakersdozen.storage.text_input import decode

# Sections are written in alphabetical order, so a file cut short loses this one first.
_VERSION_KEY = "version/format"
_VERSION = re.compile(r"^\[version\]\s*^format\s*=\s*([1-9][0-9]{0,8})\s*$", re.MULTILINE)
# QSettings drops a line it cannot parse and reports nothing, so each is checked here first.
_SOUND_LINE = re.compile(r"\s*|\[[\w%-]+\]\s*|[;#].*|[\w\\%-]+\s*=[^\0\ufffd]*")
# QSettings might unpickle a value such as @Variant(…). It writes a plain leading @ as @@.
_TYPED_VALUE = re.compile(r'^[^=\n]*=[\s"]*@(?!@)', re.MULTILINE)


def is_storable(value: object) -> bool:
    """Whether this is a string that QSettings gives back unchanged."""
    return isinstance(value, str) and not re.search(r"[\0\ufffd\ud800-\udfff]", value)


def read_ini(path: Path) -> tuple[dict[str, str], int | None, bool]:
    """The values that can be read, the version, and whether there is damage. Raises Newer."""
    if (data := read_bytes(path)) is None:
        return {}, None, False
    text = decode(data)
    version = fields.version(int(match[1])) if (match := _VERSION.search(text)) else None
    if not data or _TYPED_VALUE.search(text):  # QSettings would wait on a pipe, which has no data.
        return {}, version, True
    settings = QSettings(str(path), QSettings.Format.IniFormat)
    found = {key: settings.value(key) for key in settings.allKeys() if key != _VERSION_KEY}
    values = {key: value for key, value in found.items() if is_storable(value)}
    is_sound = version and values == found and all(map(_SOUND_LINE.fullmatch, text.split("\n")))
    return values, version, not is_sound


def write_ini(path: Path, values: dict[str, str]) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    # Only one process writes, so a lock here was left by a crash. Qt would wait 30 s for it.
    set_aside_if_special(lock := Path(f"{path}.lock"))
    lock.unlink(missing_ok=True)
    settings = QSettings(str(path), QSettings.Format.IniFormat)
    settings.clear()
    for key, value in {**values, _VERSION_KEY: str(fields.VERSION)}.items():
        if is_storable(value):
            settings.setValue(key, value)
    settings.sync()
    if settings.status() == QSettings.Status.AccessError:  # Qt does not say why.
        raise system_error(errno.EIO if os.access(path.parent, os.W_OK) else errno.EACCES, path)
