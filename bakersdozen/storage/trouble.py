"""What can be wrong with the stored data, as the player is told of it."""

from enum import Enum, auto
from pathlib import Path
from typing import NamedTuple


class Trouble(Enum):
    NEWER = auto()
    UNREADABLE = auto()
    NO_LOCKS = auto()
    SETTINGS_DAMAGED = auto()
    #: The games were damaged or missing, and all that could be found has been restored.
    RESTORED = auto()


class Finding(NamedTuple):
    trouble: Trouble
    #: The file, or the name under which a damaged one is kept.
    path: Path | None
    #: How many finished games could not be restored, or None if that is not known.
    missing: int | None = None
    #: The games in progress may be as an earlier save had them.
    went_back: bool = False
