"""Preferences and key bindings: each with its type, default and allowed values."""

from typing import Any, NamedTuple

from bakersdozen.engine.rules import BAKERS_DOZEN, RULE_SETS, RuleSet
from bakersdozen.storage.ini import IniFile, is_storable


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
    animation: str = "normal"
    light_landings: bool = False
    mark_next: bool = False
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
    "animation": ("none", "fast", "normal", "slow"),
    "foundations": ("left", "right"),
    "watch_speed": ("slow", "normal", "fast"),
}
_TRUTH = {"true": True, "false": False}


class Settings:
    def __init__(self, file: IniFile) -> None:
        self.file = file
        self.preferences = Preferences()
        #: The keys of each action that the player has rebound, in Qt's portable spelling.
        self.keys: dict[str, tuple[str, ...]] = {}
        self._saved = self.to_strings()

    def load(self) -> None:
        if not self.adopt(self.file.load()):
            self.file.mark_damaged()
        self._saved = {} if self.file.kept_as else self.to_strings()

    def save(self) -> None:
        if (strings := self.to_strings()) != self._saved:
            self.file.save(strings)
            self._saved = strings

    def to_strings(self) -> dict[str, str]:
        strings = {f"keys/{action}": "\t".join(keys) for action, keys in self.keys.items()}
        for name, value in self.preferences._asdict().items():
            strings[f"preferences/{name}"] = value if isinstance(value, str) else str(value).lower()
        return strings

    def adopt(self, strings: dict[str, str]) -> bool:
        """Take every value that is allowed. Says whether all were."""
        changes: dict[str, Any] = {}
        understood = 0
        for key, text in strings.items():
            group, _, name = key.partition("/")
            default = Preferences._field_defaults.get(name) if group == "preferences" else None
            if not is_storable(text):
                continue
            if group == "keys" and name.isascii() and name.isidentifier():
                self.keys[name] = tuple(filter(None, text.split("\t")))
            elif isinstance(default, bool) and text.lower() in _TRUTH:
                changes[name] = _TRUTH[text.lower()]
            elif isinstance(default, str) and text in CHOICES.get(name, (text,)):
                changes[name] = text
            else:
                continue
            understood += 1
        self.preferences = self.preferences._replace(**changes)
        return understood == len(strings)
