"""Reads a JSON object whose lists are long, a few items at a step."""

import re

from bakersdozen.storage.fields import DECODER, Json, typed
from bakersdozen.storage.files import Damaged
from bakersdozen.storage.work import BATCH, Work

_SPACE = re.compile(r"[ \t\r\n]*")


def load_in_steps(text: str) -> Work[Json]:
    """Raises ValueError, as ``json`` does."""
    reader, found = _Reader(text), dict[str, object]()
    reader.expect("{")
    while not reader.skip("}"):
        if found:
            reader.expect(",")
        if (key := typed(reader.value(), str)) in found:
            raise Damaged("a key appears twice")
        reader.expect(":")
        found[key] = (yield from reader.items()) if reader.skip("[") else reader.value()
    if not reader.is_at_end():
        raise Damaged("something follows the end")
    return found


class _Reader:
    def __init__(self, text: str) -> None:
        self._text, self._at = text, 0

    def skip(self, mark: str) -> bool:
        if found := self._text.startswith(mark, self._next()):
            self._at += 1
        return found

    def expect(self, mark: str) -> None:
        if not self.skip(mark):
            raise Damaged(f"expected {mark}")

    def value(self) -> object:
        value, self._at = DECODER.raw_decode(self._text, self._next())
        return value

    def items(self) -> Work[list[object]]:
        items: list[object] = []
        while not self.skip("]"):
            if items:
                self.expect(",")
            items.append(self.value())
            if len(items) % BATCH == 0:
                yield self._at / len(self._text)
        return items

    def is_at_end(self) -> bool:
        return self._next() == len(self._text)

    def _next(self) -> int:
        if space := _SPACE.match(self._text, self._at):
            self._at = space.end()
        return self._at
