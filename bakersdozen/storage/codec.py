"""Records to JSON and back, by the names and types of their fields. Reading raises Damaged."""

from collections import Counter
from collections.abc import Callable
from datetime import date, datetime
from functools import partial
from inspect import signature
from types import NoneType
from typing import Any, Generic, TypeVar, get_args

from bakersdozen.coach.practice.drill import DrillAttempt
from bakersdozen.coach.practice.learning import Attempt, Mistake
from bakersdozen.engine.board import format_one_line, parse_board
from bakersdozen.engine.moves import Move
from bakersdozen.engine.notation import parse_move
from bakersdozen.engine.position import Position
from bakersdozen.engine.rules import RULE_SETS, RuleSet
from bakersdozen.play.deal_notes import DealNotes
from bakersdozen.play.kinds import Help
from bakersdozen.play.result import NO_HELP, Result
from bakersdozen.play.statistics import Statistics
from bakersdozen.storage import fields
from bakersdozen.storage.fields import Json, expect, identifier, integer, typed

T = TypeVar("T")
_HELP = frozenset(Help)
_MINUTES_IN_DAY = 24 * 60


def _help(data: object) -> Counter[Help]:
    counts = {identifier(kind): integer(count, 1) for kind, count in typed(data, dict).items()}
    return Counter({Help(kind): count for kind, count in counts.items() if kind in _HELP})


#: The fields that are stored under another name.
_KEYS = {"number": "deal", "line": "moves", "start": "board", "position": "board"}
_READERS: dict[object, Callable[[Any], object]] = {
    bool: partial(typed, kind=bool),
    int: integer,
    float: fields.duration,
    str: fields.name,
    date: fields.day,
    datetime: fields.timestamp,
    Move: parse_move,
    Counter[Help]: _help,
    # A rule set that only a later release knows gets a stand-in.
    RuleSet: lambda key: RULE_SETS.get(key) or RuleSet(identifier(key), key),
}
_WRITERS: dict[type, Callable[[Any], object]] = {
    date: date.isoformat,
    datetime: datetime.isoformat,
    Move: str,
    Counter: lambda used: dict(+used),
    RuleSet: lambda rules: rules.id,
    Position: format_one_line,
}


class Codec(Generic[T]):
    """For one class. A field named ``unknown`` holds the keys that only a later release knows.

    The fields from ``optional_from`` on are stored only if they differ from their defaults.
    ``readers`` check fields more strictly than their types do.
    """

    def __init__(self, kind: Callable[..., T], optional_from: str = "", **readers: Any) -> None:
        self._kind, parameters = kind, dict(signature(kind).parameters)
        self._keeps_unknown = bool(parameters.pop("unknown", None))
        self._defaults: Json = {}
        #: By key: the field's name, its reader, and whether it may be None.
        self.keys: dict[str, tuple[str, Callable[[Any], object], bool]] = {}
        for name, parameter in parameters.items():
            may_be_none = NoneType in get_args(hint := parameter.annotation)
            hint = get_args(hint)[0] if may_be_none else hint
            reader = readers.get(name) or _READERS.get(hint, hint)  # An enum reads itself.
            self.keys[_KEYS.get(name, name)] = name, reader, may_be_none
            if self._defaults or name == optional_from:
                self._defaults[name] = parameter.default

    def write(self, record: T) -> Json:
        data, unknown = {}, getattr(record, "unknown", {})
        for key, (name, _, _) in self.keys.items():
            value = getattr(record, name)
            if name not in self._defaults or value != self._defaults[name]:
                data[key] = writer(value) if (writer := _WRITERS.get(type(value))) else value
        if "help" in unknown:
            data["help"] = unknown["help"] | data.get("help", {})
        return data | fields.unknown(unknown, data)

    def read(self, data: Any, **values: Any) -> T:
        """Read the fields that are not given."""
        typed(data, dict)
        try:
            for key, (name, reader, may_be_none) in self.keys.items():
                if name not in values and (key in data or name not in self._defaults):
                    values[name] = None if may_be_none and data[key] is None else reader(data[key])
        except fields.ERRORS as error:
            raise fields.BadValue(fields.dump({key: data.get(key)})[1:-1]) from error
        if self._keeps_unknown:
            values["unknown"] = fields.unknown(data, self.keys)
            if kinds := fields.unknown(data.get("help", NO_HELP), _HELP):
                values["unknown"]["help"] = kinds
        return self._kind(**values)


RESULT = Codec(
    Result,
    optional_from="carried",
    id=fields.game_id,
    number=fields.deal_number,
    line=fields.matching("[0-9A-Z>_ ]*"),
    side_lines=fields.matching("([0-9]{1,9}:[0-9A-Z>_ ]*(,|$))*"),
    utc_offset=partial(integer, least=1 - _MINUTES_IN_DAY, most=_MINUTES_IN_DAY - 1),
    profile=fields.profile_id,
)
NOTES = Codec(DealNotes, optional_from="helped")
STATISTICS = Codec(Statistics, optional_from="seconds_played")
ATTEMPT = Codec(Attempt)
MISTAKE = Codec(Mistake, optional_from="pattern", number=fields.deal_number)
ANSWER = Codec(DrillAttempt, difficulty=partial(integer, most=100))


def deal_key(rules_id: str, number: int) -> str:
    return f"{rules_id} {number}"


def write_notes(key: str, notes: DealNotes) -> Json:
    rules_id, number = key.split()
    return {"rules": rules_id, "deal": int(number), **NOTES.write(notes)}


def read_notes(data: Json) -> tuple[str, DealNotes]:
    """Notes that name their deal, with its key."""
    return deal_key(identifier(data["rules"]), fields.deal_number(data["deal"])), NOTES.read(data)


def read_statistics(data: Json) -> Statistics:
    found = STATISTICS.read(data)
    most = max(found.unassisted, found.streak, found.best_streak)
    expect(most <= found.won <= found.played, "figures that agree")
    return found


def read_mistake(data: Json) -> Mistake:
    position = parse_board(typed(data["board"], str), RULE_SETS[data["rules"]])
    expect(position.is_legal((found := MISTAKE.read(data, position=position)).move), "a legal move")
    return found
