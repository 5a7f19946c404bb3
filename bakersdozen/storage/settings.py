"""What QSettings keeps: the preferences, the key bindings and a copy of the statistics."""

import re
from pathlib import Path
from typing import Any, NamedTuple

from bakersdozen.engine.rules import BAKERS_DOZEN, RULE_SETS, RuleSet
from bakersdozen.storage.fields import VERSION
from bakersdozen.storage.files import damaged_name, set_aside_if_special, write_atomically
from bakersdozen.storage.ini import is_storable, read_ini, write_ini


class Preferences(NamedTuple):
    rules: str = BAKERS_DOZEN.id
    winnable_only: bool = True
    difficulty: str = "any"
    auto_finish: bool = False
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
        """Their rule set, and their difficulty if they must be winnable."""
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
_KEY = re.compile(r"(?!version/format$)[\w-]+(/[\w-]+)*", re.ASCII)
_CHOICE = re.compile("[a-z][a-z0-9_-]*")
#: The groups that hold the copy of the statistics.
_COPIED = ("statistics/", "history/")


class SettingsError(OSError):
    """The settings could not be saved, which need not stop the games from being saved."""


class Settings:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.preferences = Preferences()
        #: The keys of each action that the player has rebound, in Qt's portable spelling.
        self.keys: dict[str, tuple[str, ...]] = {}
        #: The statistics as plain keys, which outlive a lost database.
        self.statistics: dict[str, str] = {}
        #: Where the file is, or will be, kept if it was found damaged.
        self.kept_as: Path | None = None
        #: What a later release stored. A choice stays until the player makes another.
        self._unknown: dict[str, str] = {}
        self._saved: dict[str, str] = {}
        self._unreadable: OSError | None = None

    def load(self, path: Path | None = None) -> None:
        """Read the file, or another in its place. Raises Newer."""
        try:
            values, version, damaged = read_ini(path or self.path)
        except OSError as error:
            self._unreadable = error
            return
        self.statistics = {key: values.pop(key) for key in list(values) if key.startswith(_COPIED)}
        if not self.adopt(values) or damaged:
            self.kept_as = damaged_name(self.path)
        elif version == VERSION:  # An older file is rewritten, which stops older releases saving.
            self._saved = self.to_strings() | self.statistics

    def save(self) -> None:
        if (strings := self.to_strings() | self.statistics) == self._saved:
            return
        try:
            if self._unreadable:
                raise self._unreadable.with_traceback(None)
            set_aside_if_special(self.path)
            if self.kept_as and self.path.exists() and not self.kept_as.exists():
                write_atomically(self.kept_as, self.path.read_bytes())
            write_ini(self.path, strings)
        except OSError as error:
            raise SettingsError(error.errno, error.strerror, str(self.path)) from error
        self._saved = strings

    def prefer(self, **changes: Any) -> bool:
        """Change preferences, and say whether they now differ."""
        before, self.preferences = self.preferences, self.preferences._replace(**changes)
        for name in changes:
            self._unknown.pop(f"preferences/{name}", None)
        return self.preferences != before

    def to_strings(self) -> dict[str, str]:
        strings = {f"keys/{action}": "\t".join(keys) for action, keys in self.keys.items()}
        for name, value in self.preferences._asdict().items():
            strings[f"preferences/{name}"] = value if isinstance(value, str) else str(value).lower()
        return strings | self._unknown

    def adopt(self, strings: dict[str, str]) -> bool:
        """Take every value that is allowed, or that a later release may allow. Says if all were."""
        return sum(self._adopt(key, text) for key, text in strings.items()) == len(strings)

    def _adopt(self, key: str, text: str) -> bool:
        if not (is_storable(text) and _KEY.fullmatch(key)) or key.startswith(_COPIED):
            return False
        group, _, name = key.partition("/")
        here = self.preferences._asdict().get(name) if group == "preferences" else None
        value: Any = _TRUTH.get(text.lower()) if isinstance(here, bool) else text
        if group == "keys" and name.isidentifier():
            self.keys[name] = tuple(filter(None, text.split("\t")))
        elif here is None or (text not in CHOICES.get(name, (text,)) and _CHOICE.fullmatch(text)):
            self._unknown[key] = text
        elif value is not None and text in CHOICES.get(name, (text,)):
            self.prefer(**{name: value})
        else:
            return False
        return True
