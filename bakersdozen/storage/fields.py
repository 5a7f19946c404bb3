"""Strict readers for stored JSON. Anything unexpected raises Damaged."""

import json
import re
from collections.abc import Callable, Iterator, Set
from contextlib import contextmanager
from datetime import UTC, date, datetime
from typing import Any, TypeVar

from bakersdozen.engine.deal import LAST_DEAL
from bakersdozen.play.daily import FIRST_DAY, LAST_DAY
from bakersdozen.storage.files import Damaged, Newer
from bakersdozen.storage.text_input import decode

T = TypeVar("T")
Json = dict[str, Any]
#: Of the database, the settings and an export.
VERSION = 3
LARGEST = 10**12
_ID = re.compile("[0-9a-f]{16}")
_IDENTIFIER = re.compile("[a-z][a-z0-9_-]{1,63}")


@contextmanager
def as_damage() -> Iterator[None]:
    """Report whatever goes wrong in reading as damage."""
    try:
        yield
    except (ValueError, LookupError, TypeError, OverflowError, RecursionError) as error:
        raise Damaged(str(error)) from error


def load(data: bytes | str) -> Json:
    with as_damage():
        return typed(_DECODER.decode(data if isinstance(data, str) else decode(data)), dict)


def _without_repeats(pairs: list[tuple[str, Any]]) -> Json:
    """Refuse a repeated key. Two records that have run together are still valid JSON."""
    found = dict(pairs)
    if len(found) != len(pairs):
        raise Damaged("a key appears twice")
    return found


_DECODER = json.JSONDecoder(object_pairs_hook=_without_repeats)
_ENCODER = json.JSONEncoder(separators=(",", ":"))


def dump(value: object) -> str:
    return _ENCODER.encode(value)


def version(value: object, latest: int = VERSION) -> int:
    """Raises Newer, or Damaged if there never was such a version."""
    if (found := integer(value, 1)) > latest:
        raise Newer
    return found


def typed(value: object, kind: type[T]) -> T:
    if type(value) is not kind:
        raise Damaged(f"expected {kind.__name__}")
    return value


def integer(value: object, least: int = 0, most: int = LARGEST) -> int:
    if type(value) is not int or not least <= value <= most:
        raise Damaged("expected a whole number in range")
    return value


def deal_number(value: object) -> int:
    return integer(value, 1, LAST_DEAL)


def duration(value: object) -> float:
    if isinstance(value, bool) or not isinstance(value, int | float) or not 0 <= value <= LARGEST:
        raise Damaged("expected seconds")
    return float(value)


def optional(read: Callable[[Any], T], value: object) -> T | None:
    return None if value is None else read(value)


def unknown(data: Json, known: Set[str]) -> Json:
    """The keys that only a later release knows, to be written back as they are."""
    return {} if data.keys() <= known else {key: data[key] for key in data if key not in known}


def game_id(value: object) -> str:
    return _matching(_ID, value)


def identifier(value: object) -> str:
    """One of a set that a later release may add to, such as a rule set's id."""
    return _matching(_IDENTIFIER, value)


def name(value: object) -> str:
    if not 0 < len(text := typed(value, str)) <= 200 or not text.isprintable():
        raise Damaged("expected a name")
    return text


def day(value: object) -> date:
    if not FIRST_DAY <= (found := date.fromisoformat(typed(value, str))) <= LAST_DAY:
        raise Damaged("expected a day with a deal")
    return found


def timestamp(value: object) -> datetime:
    """Any time at all, since a system's clock can be wrong by any amount."""
    if (found := datetime.fromisoformat(typed(value, str))).tzinfo is None:
        raise Damaged("expected a time with its zone")
    return found.astimezone(UTC)


def _matching(pattern: re.Pattern[str], value: object) -> str:
    if not pattern.fullmatch(text := typed(value, str)):
        raise Damaged(f"expected {pattern.pattern}")
    return text
