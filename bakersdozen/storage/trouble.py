"""What can be wrong with the stored data, as the player is told of it."""

from enum import Enum, auto
from pathlib import Path
from typing import NamedTuple

from bakersdozen.storage.files import StoredFile


class Trouble(Enum):
    NEWER = auto()
    UNREADABLE = auto()
    GAME_DAMAGED = auto()
    GAME_RESTORED = auto()
    SETTINGS_DAMAGED = auto()
    STATISTICS_DAMAGED = auto()
    HISTORY_DAMAGED = auto()
    HISTORY_MISSING = auto()
    HISTORY_RESTORED = auto()
    DEALS_DAMAGED = auto()
    LEARNING_DAMAGED = auto()


class Finding(NamedTuple):
    trouble: Trouble
    #: The file, or for a damaged one the name it is kept under.
    path: Path


def if_damaged(file: StoredFile, trouble: Trouble) -> list[Finding]:
    return [Finding(trouble, file.kept_as)] if file.kept_as else []
