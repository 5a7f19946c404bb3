"""How a record in any older format is brought up to date."""

from collections.abc import Callable
from typing import Generic, TypeVar

from bakersdozen.storage.fields import whole
from bakersdozen.storage.files import Newer

T = TypeVar("T")


class Format(Generic[T]):
    """A chain of upgrades, each from one version to the next. A new version adds one."""

    def __init__(self, *upgrades: Callable[[T], T], first: int = 1) -> None:
        self._upgrades, self._first = upgrades, first
        self.version = first + len(upgrades)

    def check(self, version: object) -> int:
        """Raises Newer, or Damaged if there never was such a version."""
        if (found := whole(version, self._first)) > self.version:
            raise Newer
        return found

    def upgrade(self, data: T, version: object) -> T:
        for step in self._upgrades[self.check(version) - self._first :]:
            data = step(data)
        return data


def unchanged(data: T) -> T:
    """The upgrade to a version that only added what may be left out."""
    return data
