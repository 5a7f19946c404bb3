"""What QSettings keeps: the preferences, the key bindings and a copy of the statistics."""

import errno
import re
from pathlib import Path
from typing import Any, NamedTuple

from PySide6.QtCore import QSettings, QThread

from bakersdozen.engine.rules import BAKERS_DOZEN, RULE_SETS, RuleSet
from bakersdozen.storage.fields import VERSION
from bakersdozen.storage.files import (
    check_can_write,
    read_bytes,
    replacing,
    set_aside_if_special,
    system_error,
    unused_name,
    write_atomically,
)
from bakersdozen.storage.text_input import decode
from bakersdozen.storage.trouble import IgnoredSettings, Newer


class Preferences(NamedTuple):
    rules: str = BAKERS_DOZEN.id
    winnable_only: bool = True
    difficulty: str = "any"
    auto_finish: bool = True
    live_verdict: bool = False
    layout: str = "largest"
    #: A drawn deck's style, or the path of an installed deck.
    deck: str = "classic"
    felt: str = "green"
    appearance: str = "system"
    animation: str = "system"
    light_landings: bool = False
    mark_next: bool = False
    #: When the Careful mark shows.
    careful: str = "first-games"
    #: The letters on the court cards: "english", or the "local" ones of the game's language.
    courts: str = "english"
    show_clock: bool = True
    sounds: bool = False
    welcomed: bool = False
    show_moves: bool = True
    one_click: bool = False
    foundations: str = "right"
    #: A language's code, or "system".
    language: str = "system"
    lesson_offered: bool = False
    watch_speed: str = "normal"
    maximised: bool = False
    full_screen: bool = False
    #: Qt's window geometry, in hexadecimal.
    geometry: str = ""

    @property
    def new_deals(self) -> tuple[RuleSet, str | None]:
        """The rule set of new deals, and their difficulty if they must be winnable."""
        return RULE_SETS[self.rules], self.difficulty if self.winnable_only else None


CHOICES = {
    "rules": tuple(RULE_SETS),
    "difficulty": ("any", "easy", "medium", "hard"),
    "layout": ("largest", "one-row", "two-rows"),
    "felt": ("green", "blue", "wine", "slate", "walnut"),
    "appearance": ("system", "light", "dark"),
    "animation": ("system", "none", "fast", "normal", "slow"),
    "careful": ("first-games", "always", "never"),
    "courts": ("english", "local"),
    "foundations": ("left", "right"),
    "watch_speed": ("slow", "normal", "fast"),
}
_TRUTH = {"true": True, "false": False}
#: The groups that hold the copy of the statistics.
_COPIED = ("statistics/", "history/")
# Groups are written in alphabetical order, so a file that is cut short loses this key first.
_VERSION_KEY = "version/format"
_GROUP = re.compile(r"\[([\w%-]+)\]\s*([;#].*)?")
#: A name, and a value that may be quoted and may be followed by a comment.
_ENTRY = re.compile(r'([\w\\%-]+)\s*=((?:"(?:\\.|[^"\\])*+"|\\.|[^;\\])*+)(;.*)?')
_ESCAPE = re.compile(r'\\x([0-9a-fA-F]{1,4})|\\(.)|"')
_ESCAPED = dict(zip("abfnrtv0", "\a\b\f\n\r\t\v\0", strict=True))
_UNSTORABLE = re.compile(r"[\0\ufffd\ud800-\udfff]")


class Settings:
    def __init__(self, path: Path) -> None:
        # Qt takes the first thread that it meets for the main one, which must not be a writer's.
        QThread.currentThread()
        self.path = path
        self.preferences = Preferences()
        #: The keys of each action that the player has rebound, in Qt's portable spelling.
        self.keys: dict[str, tuple[str, ...]] = {}
        #: The statistics as plain keys, which outlive a lost database.
        self.statistics: dict[str, str] = {}
        #: The values as they were last read or written.
        self.saved = self.to_strings()
        #: Whether the file is whole, of this version, and understood in every line.
        self.is_clean = False
        #: The preferences and bindings that the file gave.
        self.keys_read: set[str] = set()

    def load(self, path: Path | None = None) -> IgnoredSettings | None:
        """Read the file, or another in its place. Returns what could not be used, if anything.

        Raises Newer or OSError.
        """
        path = path or self.path
        data = read_bytes(path)
        if data is None:
            return None
        entries, ignored = read_ini(data)
        version_text = entries.pop(_VERSION_KEY, Entry("", "")).value
        version = int(version_text) if re.fullmatch("[0-9]{1,9}", version_text) else 0
        if version > VERSION:
            raise Newer
        for key, (value, line) in entries.items():
            if key.startswith(_COPIED):
                self.statistics[key] = value
            elif self._adopt(key, value):
                self.keys_read.add(key)
            elif version == VERSION or key in self.saved:  # Otherwise it is a retired preference.
                ignored.append(line)
        self.saved = self.to_strings() | self.statistics
        self.is_clean = version == VERSION and not ignored
        return IgnoredSettings(path, ignored) if ignored or not version else None

    def prefer(self, **changes: Any) -> bool:
        """Change preferences. Returns whether any now differs."""
        before = self.preferences
        self.preferences = before._replace(**changes)
        return self.preferences != before

    def to_strings(self) -> dict[str, str]:
        strings = {f"keys/{action}": "\t".join(keys) for action, keys in self.keys.items()}
        for name, value in self.preferences._asdict().items():
            strings[f"preferences/{name}"] = value if isinstance(value, str) else str(value).lower()
        return strings

    def adopt(self, strings: dict[str, str]) -> None:
        """Take every value that is allowed, and ignore the others."""
        for key, text in strings.items():
            self._adopt(key, text)

    def _adopt(self, key: str, text: str) -> bool:
        """Take one value. Returns False, and changes nothing, if it is not allowed."""
        group, _, name = key.partition("/")
        if _UNSTORABLE.search(text) or not (name.isascii() and name.isidentifier()):
            return False
        if group == "keys":
            self.keys[name] = tuple(filter(None, text.split("\t")))
            return True
        if group != "preferences" or name not in Preferences._fields:
            return False
        is_switch = isinstance(getattr(self.preferences, name), bool)
        if not is_switch and name not in CHOICES:
            self.prefer(**{name: text})
            return True
        word = text.partition("#")[0].strip().lower()
        allowed = _TRUTH if is_switch else {each: each for each in CHOICES[name]}
        if word in allowed:
            self.prefer(**{name: allowed[word]})
        return word in allowed


def write_settings(path: Path, before: dict[str, str], after: dict[str, str]) -> None:
    """Save the values that changed, and keep the others as the file now has them.

    A file that is not clean is first kept under another name. Raises Newer or OSError.
    """
    path.parent.mkdir(parents=True, exist_ok=True)
    set_aside_if_special(path)
    stored = Settings(path)
    ignored = stored.load()
    values = {_VERSION_KEY: str(VERSION)} | after
    if (data := read_bytes(path)) is not None:
        unchanged = (key for key in stored.keys_read if before.get(key) == after.get(key))
        values |= {key: stored.saved[key] for key in unchanged}
        if not any(key.startswith(_COPIED) for key in after):
            values |= stored.statistics
        if not stored.is_clean:
            write_atomically(unused_name(path, "damaged" if ignored else "old"), data)
    with replacing(path) as draft:
        # Only this thread writes here, so a lock was left by a crash. Qt would wait 30 s for it.
        Path(f"{draft}.lock").unlink(missing_ok=True)
        settings = QSettings(str(draft), QSettings.Format.IniFormat)
        settings.clear()
        for key, text in values.items():
            if not _UNSTORABLE.search(text):
                settings.setValue(key, text)
        # The destructor writes. Unlike sync(), it lets the window's thread run Python meanwhile.
        del settings
        written, _ = read_ini(read_bytes(draft) or b"")
        if _VERSION_KEY not in written:
            check_can_write(path)
            raise system_error(errno.EIO, path)


class Entry(NamedTuple):
    value: str
    #: The line that gave the value.
    line: str


def read_ini(data: bytes) -> tuple[dict[str, Entry], list[str]]:
    """Return the entries of a QSettings file of strings, and the lines that are not understood.

    QSettings itself drops such lines without a word, and may unpickle a value that starts with @.
    """

    def unescape(match: re.Match[str]) -> str:
        code, letter = match.groups("")
        return chr(int(code, 16)) if code else _ESCAPED.get(letter, letter)

    entries, ignored, group = {}, [], ""
    for line in (each.strip(" \t") for each in re.split("[\r\n]", decode(data))):
        if heading := _GROUP.fullmatch(line):
            group = heading[1].lower()
        elif entry := _ENTRY.fullmatch(line):
            key = f"{group}/{entry[1].lower()}".replace("\\", "/")
            value = _ESCAPE.sub(unescape, entry[2].strip(" \t"))
            entries[key] = Entry(value[1:] if value.startswith("@@") else value, line)
        elif line and not line.startswith((";", "#")):
            ignored.append(line)
    return entries, ignored
