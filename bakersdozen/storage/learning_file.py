"""Puzzle attempts and the player's own mistakes, on disk and in an export."""

from functools import cached_property
from pathlib import Path

from bakersdozen.engine.board import format_one_line, parse_board
from bakersdozen.engine.notation import parse_move
from bakersdozen.engine.rules import RULE_SETS
from bakersdozen.play.learning import Attempt, Learning, Mistake
from bakersdozen.storage import fields
from bakersdozen.storage.fields import Json, optional, typed
from bakersdozen.storage.files import Damaged, StoredFile
from bakersdozen.storage.versions import Format

FORMAT = Format[Json](first=2)
_KEYS = {"version", "attempts", "mistakes", "examined"}
_MISTAKE_KEYS = {"rules", "deal", "board", "move", "tip", "when"}


class StoredLearning(Learning):
    """With whatever a later release stored in it."""

    def __init__(self) -> None:
        super().__init__()
        #: Whether some of it could not be read.
        self.damaged = False
        self._unknown: Json = {}
        #: The unknown keys of attempts and of mistakes, by id.
        self._in_attempts: dict[str, Json] = {}
        self._in_mistakes: dict[str, Json] = {}
        self._unplayable: list[Json] = []

    @classmethod
    def from_json(cls, data: Json) -> "StoredLearning":
        """Takes every record that is sound."""
        learning = cls()
        learning._unknown = fields.unknown(data, _KEYS)
        for key, kind, read in (
            ("attempts", dict, learning._read_attempt),
            ("mistakes", list, learning._read_mistake),
            ("examined", list, learning._read_examined),
        ):
            found = data.get(key)
            if not isinstance(found, kind):
                learning.damaged = True
                continue
            for record in data[key].items() if kind is dict else data[key]:
                try:
                    with fields.as_damage():
                        read(record)
                except Damaged:
                    learning.damaged = True
        return learning

    def to_json(self) -> Json:
        attempts = {
            name: self._in_attempts.get(name, {}) | each._asdict()
            for name, each in self.attempts.items()
        }
        mistakes = [self._mistake_to_json(each) for each in self.mistakes] + self._unplayable
        known = {"attempts": attempts, "mistakes": mistakes, "examined": self.examined}
        return {"version": FORMAT.version, **known, **self._unknown}

    def merge(self, other: Learning) -> None:
        super().merge(other)
        if isinstance(other, StoredLearning):
            self._unknown = other._unknown | self._unknown
            self._in_attempts = other._in_attempts | self._in_attempts
            self._in_mistakes = other._in_mistakes | self._in_mistakes
            self._unplayable += [each for each in other._unplayable if each not in self._unplayable]

    def _read_attempt(self, record: tuple[str, Json]) -> None:
        name, data = fields.name(record[0]), typed(record[1], dict)
        self.attempts[name] = Attempt(
            typed(data["solved"], bool), fields.whole(data["tries"]), typed(data["helped"], bool)
        )
        self._in_attempts[name] = fields.unknown(data, set(Attempt._fields))

    def _read_mistake(self, data: Json) -> None:
        if (rules := RULE_SETS.get(fields.word(data["rules"]))) is None:
            self._unplayable.append(data)
            return
        mistake = Mistake(
            rules,
            optional(fields.deal_number, data["deal"]),
            parse_board(typed(data["board"], str), rules),
            parse_move(typed(data["move"], str)),
            optional(fields.name, data["tip"]),
            fields.moment(data["when"]),
        )
        mistake.position.play(mistake.move)
        self.mistakes.append(mistake)
        if unknown := fields.unknown(data, _MISTAKE_KEYS):
            self._in_mistakes[mistake.id] = unknown

    def _read_examined(self, record: object) -> None:
        self.examined.append(fields.name(record))

    def _mistake_to_json(self, mistake: Mistake) -> Json:
        return {
            **(self._in_mistakes and self._in_mistakes.get(mistake.id, {})),
            "rules": mistake.rules.id,
            "deal": mistake.number,
            "board": format_one_line(mistake.position),
            "move": str(mistake.move),
            "tip": mistake.tip,
            "when": mistake.when.isoformat(),
        }


class LearningFile(StoredFile):
    def __init__(self, path: Path) -> None:
        super().__init__(path)
        self._data: Json | None = None
        self._saved_at = 0

    def load(self) -> None:
        if (data := self.read()) is not None:
            try:
                found = fields.load(data)
                self._data = FORMAT.upgrade(found, found.get("version"))
            except Damaged:
                self._note_damage()

    @cached_property
    def learning(self) -> StoredLearning:
        """Its boards are read when first wanted, which keeps them out of start-up."""
        learning = StoredLearning() if self._data is None else StoredLearning.from_json(self._data)
        if learning.damaged:
            self._note_damage()
        return learning

    def save(self) -> None:
        changes = self.learning.changes if self.kept_as or "learning" in vars(self) else 0
        if changes != self._saved_at:
            self.write(fields.dump(self.learning.to_json()))
            self._saved_at = changes

    def _note_damage(self) -> None:
        self.mark_damaged()
        self._saved_at = -1
