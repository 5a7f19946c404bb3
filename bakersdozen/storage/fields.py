"""Strict readers for stored JSON. Anything unexpected raises Damaged."""

import json
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import UTC, date, datetime
from typing import Any, TypeVar

from bakersdozen.engine.deal import LAST_DEAL
from bakersdozen.play.daily import FIRST_DAY, LAST_DAY
from bakersdozen.storage.trouble import Damaged, Newer

T = TypeVar("T")
Json = dict[str, Any]
#: Of the database, the settings and an export.
VERSION = 4
#: The largest count or number of seconds. A few of them add up to less than Qt's largest int.
LARGEST = 10**8
#: A clock can be far out, but a date beyond these years overflows when days are added to it.
_YEARS = range(1601, 9000)
#: What reading unexpected data can raise.
ERRORS = ValueError, LookupError, TypeError, OverflowError, RecursionError
dump = json.JSONEncoder(separators=(",", ":")).encode


class BadValue(Damaged):
    """Damage to one field of a record. Its text is the field's key and value."""


def field(key: str, value: object, reader: Callable[[Any], T]) -> T:
    """Return ``reader(value)``. Raises BadValue, which names the key and the value."""
    try:
        return reader(value)
    except BadValue:
        raise
    except ERRORS as error:
        raise BadValue(dump({key: value})[1:-1]) from error


@contextmanager
def as_damage() -> Iterator[None]:
    """Report whatever goes wrong in reading as damage."""
    try:
        yield
    except Damaged:
        raise
    except ERRORS as error:
        raise Damaged(str(error)) from error


def expect(condition: object, what: str) -> None:
    if not condition:
        raise Damaged(f"expected {what}")


def load(data: bytes | str) -> Json:
    with as_damage():
        return typed(json.loads(data, object_pairs_hook=_without_repeats), dict)


def _without_repeats(pairs: list[tuple[str, Any]]) -> Json:
    """Refuse a repeated key. Two records that have run together are still valid JSON."""
    expect(len(found := dict(pairs)) == len(pairs), "each key once")
    return found


def version(value: object, latest: int = VERSION) -> int:
    """Return a format's version. Raises Newer, or Damaged if there never was such a version."""
    if (found := integer(value, 1)) > latest:
        raise Newer
    return found


def typed(value: object, kind: type[T]) -> T:
    if type(value) is not kind:
        raise Damaged(f"expected {kind.__name__}")
    return value


def integer(value: object, least: int = 0, most: int = LARGEST) -> int:
    expect(least <= (found := typed(value, int)) <= most, "a number in range")
    return found


def deal_number(value: object) -> int:
    return integer(value, 1, LAST_DEAL)


def duration(value: Any) -> float:
    expect(type(value) in (int, float) and 0 <= value <= LARGEST, "seconds")
    return float(value)


def day(value: str) -> date:
    expect(FIRST_DAY <= (found := date.fromisoformat(value)) <= LAST_DAY, "a day with a deal")
    return found


def timestamp(value: str) -> datetime:
    found = datetime.fromisoformat(value)
    expect(found.tzinfo and found.year in _YEARS, "a time with its zone")
    return found.astimezone(UTC)


def matching(pattern: str) -> Callable[[Any], str]:
    """Return a reader for texts of this form."""
    fullmatch = re.compile(pattern).fullmatch

    def read(value: str) -> str:
        expect(fullmatch(value), pattern)
        return value

    return read


game_id = matching("[0-9a-f]{16}")
profile_id = matching("([0-9a-f]{16})?")
#: Such as a rule set's id.
identifier = matching("[a-z][a-z0-9_-]{1,63}")
name = matching("[ -~]{0,200}")
