"""What can be wrong with the stored data."""

from enum import Enum, auto
from pathlib import Path
from typing import NamedTuple

from bakersdozen.engine.message import Message, tr_noop
from bakersdozen.storage.files import cause_of


class Damaged(ValueError):
    """Stored data that is not what this program writes."""


class Newer(Exception):
    """Stored data in a format that a later release wrote."""


class Missing(Exception):
    """There is no database, although the backups or the settings show that there was one."""


class Changed(Exception):
    """The database on the disk is not the one that this window last read or wrote."""


class InDoubt(Exception):
    """Only the player can say whether carried totals already count some imported games."""

    def __init__(self, count: int) -> None:
        self.count = count


class Part(Enum):
    """What is saved, the most important first. Each part can fail without the others."""

    GAMES = auto()
    BACKUP = auto()
    SETTINGS = auto()


class Problem(NamedTuple):
    """Why a part cannot be saved. The window shows it for as long as it lasts."""

    part: Part
    error: Exception
    path: Path

    @property
    def cause(self) -> Message:
        error, path = self.error, self.path
        if isinstance(error, Damaged):
            return Message("{path} is damaged.", path=path)
        if isinstance(error, Missing):
            return Message("{path} is missing.", path=path)
        if isinstance(error, Newer) and path.suffix == ".ini":
            return Message("{path} is from a newer version of the game.", path=path)
        if isinstance(error, Newer):  # A newer version would have marked the settings too.
            return Message("{path} is damaged, or from a newer version of the game.", path=path)
        is_contested = isinstance(error, Changed)
        cause = tr_noop("Another program is using the file") if is_contested else cause_of(error)
        #: {cause} is such as "Permission denied".
        return Message("{cause}: {path}", cause=cause, path=path)


class Restored(NamedTuple):
    """The database was damaged, missing or out of date, and all that survived has been merged."""

    #: The name under which the damaged file is kept.
    kept_as: Path | None
    #: How many finished games survive only in the carried totals.
    missing: int
    #: False if the database was sound, but was an earlier copy or another machine's.
    was_damaged: bool = True


class IgnoredSettings(NamedTuple):
    """Part of the settings file could not be used."""

    path: Path
    #: The lines that were not understood. There are none if the file was cut short.
    lines: list[str]


#: Something that the player is told once.
Finding = Restored | IgnoredSettings
