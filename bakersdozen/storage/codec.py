"""Records to JSON and back, by the names and types of their fields. Reading raises Damaged."""

from collections import Counter
from collections.abc import Callable
from dataclasses import asdict
from datetime import date, datetime
from functools import partial
from inspect import signature
from types import NoneType
from typing import Any, Generic, TypeVar, get_args

from bakersdozen.coach.practice.drill import Drill, DrillAttempt
from bakersdozen.coach.practice.learning import Attempt, Mistake
from bakersdozen.engine.board import format_one_line, parse_board
from bakersdozen.engine.moves import Move
from bakersdozen.engine.notation import format_moves, parse_move
from bakersdozen.engine.position import Position
from bakersdozen.engine.rules import RULE_SETS, RuleSet
from bakersdozen.play.deal_notes import DealNotes
from bakersdozen.play.game import Challenge
from bakersdozen.play.kinds import Help
from bakersdozen.play.result import Result
from bakersdozen.play.statistics import Statistics
from bakersdozen.storage import fields
from bakersdozen.storage.fields import Json, expect, field, identifier, integer, typed

T = TypeVar("T")
_HELP = frozenset(Help)
_MINUTES_IN_DAY = 24 * 60
_drill_difficulty = partial(integer, most=100)


def _help(data: object) -> Counter[Help]:
    counts = typed(data, dict).items()
    return Counter({Help(kind): integer(count, 1) for kind, count in counts if kind in _HELP})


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
    tuple[Move, ...]: lambda text: tuple(map(parse_move, typed(text, str).split())),
    Counter[Help]: _help,
    # A result is never dropped, so one of an unknown rule set gets a stand-in.
    RuleSet: lambda key: RULE_SETS.get(key) or RuleSet(identifier(key), key),
}
_WRITERS: dict[type, Callable[[Any], object]] = {
    date: date.isoformat,
    datetime: datetime.isoformat,
    Move: str,
    tuple: format_moves,
    Counter: lambda used: dict(+used),
    Challenge: asdict,
    RuleSet: lambda rules: rules.id,
    Position: format_one_line,
}


class Codec(Generic[T]):
    """Reads and writes the records of one class. Keys that name no field are ignored.

    The fields from ``optional_from`` on are stored only if they differ from their defaults.
    ``readers`` check fields more strictly than their types do.
    """

    def __init__(self, kind: Callable[..., T], optional_from: str = "", **readers: Any) -> None:
        self._kind = kind
        self._defaults: Json = {}
        #: By key: the field's name, its reader, and whether it may be None.
        self._keys: dict[str, tuple[str, Callable[[Any], object], bool]] = {}
        for name, parameter in signature(kind).parameters.items():
            may_be_none = NoneType in get_args(parameter.annotation)
            hint = get_args(parameter.annotation)[0] if may_be_none else parameter.annotation
            reader = readers.get(name) or _READERS.get(hint, hint)  # An enum reads itself.
            self._keys[_KEYS.get(name, name)] = name, reader, may_be_none
            if self._defaults or name == optional_from:
                self._defaults[name] = parameter.default

    def write(self, record: T) -> Json:
        data = {}
        for key, (name, _, _) in self._keys.items():
            value = getattr(record, name)
            if name not in self._defaults or value != self._defaults[name]:
                writer = _WRITERS.get(type(value))
                data[key] = writer(value) if writer else value
        return data

    def read(self, data: Any, **values: Any) -> T:
        """Return the record. Fields that are given in ``values`` are not read from the data."""
        typed(data, dict)
        for key, (name, reader, may_be_none) in self._keys.items():
            if name not in values and (key in data or name not in self._defaults):
                value = data.get(key)
                values[name] = None if may_be_none and value is None else field(key, value, reader)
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
ANSWER = Codec(DrillAttempt, difficulty=_drill_difficulty)


def deal_key(rules_id: str, number: int) -> str:
    return f"{rules_id} {number}"


def write_notes(key: str, notes: DealNotes) -> Json:
    rules_id, number = key.split()
    return {"rules": rules_id, "deal": int(number), **NOTES.write(notes)}


def read_notes(data: Json) -> tuple[str, DealNotes]:
    """Return the key of the deal that the record names, and the notes on that deal."""
    number = field("deal", data["deal"], fields.deal_number)
    return deal_key(identifier(data["rules"]), number), NOTES.read(data)


def read_statistics(data: Json) -> Statistics:
    found = STATISTICS.read(data)
    fewest_wins = max(found.unassisted, found.streak, found.best_streak)
    field("won", found.won, partial(integer, least=fewest_wins, most=found.played))
    return found


def read_mistake(data: Json) -> Mistake:
    position = parse_board(typed(data["board"], str), RULE_SETS[data["rules"]])
    found = MISTAKE.read(data, position=position)
    expect(position.is_legal(found.move), "a legal move")
    return found


def read_drill(row: object) -> Drill:
    drill = Drill.from_row([typed(each, str) for each in typed(row, list)])
    # An answer copies these, and must be readable in its turn.
    field("id", drill.id, fields.name)
    field("pattern", drill.pattern, fields.name)
    field("difficulty", drill.difficulty, _drill_difficulty)
    field("limit", drill.limit, integer)
    if drill.number is not None:
        field("deal", drill.number, fields.deal_number)
    return drill
