"""Strict readers for stored JSON. Anything unexpected raises Damaged."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

from bakersdozen.engine.deal import LAST_DEAL
from bakersdozen.storage.files import Damaged, Newer

T = TypeVar("T")
Json = dict[str, Any]
_LARGEST = 10**12


@contextmanager
def as_damage() -> Iterator[None]:
    """Report whatever goes wrong in reading as damage."""
    try:
        yield
    except (ValueError, LookupError, TypeError, OverflowError, RecursionError) as error:
        raise Damaged(str(error)) from error


def load(data: bytes | str) -> Json:
    with as_damage():
        return typed(json.loads(data, object_pairs_hook=_without_repeats), dict)


def _without_repeats(pairs: list[tuple[str, Any]]) -> Json:
    """Two records run together are still JSON, and the second would silently replace the first."""
    found = dict(pairs)
    if len(found) != len(pairs):
        raise Damaged("a key appears twice")
    return found


def dump(value: object) -> bytes:
    return json.dumps(value, separators=(",", ":")).encode() + b"\n"


def check_version(found: object, known: int) -> None:
    if whole(found) > known:
        raise Newer
    if found != known:
        raise Damaged(f"no version {found}")


def typed(value: object, kind: type[T]) -> T:
    if type(value) is not kind:
        raise Damaged(f"expected {kind.__name__}")
    return value


def whole(value: object, least: int = 0, most: int = _LARGEST) -> int:
    if type(value) is not int or not least <= value <= most:
        raise Damaged("expected a whole number in range")
    return value


def deal_number(value: object) -> int:
    return whole(value, 1, LAST_DEAL)


def duration(value: object) -> float:
    if isinstance(value, bool) or not isinstance(value, int | float) or not 0 <= value <= _LARGEST:
        raise Damaged("expected seconds")
    return float(value)
