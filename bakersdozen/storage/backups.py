"""Dated copies of the database. One is replaced or deleted only by a copy that holds all of it."""

from contextlib import closing
from datetime import date
from itertools import count
from pathlib import Path

from bakersdozen.storage.database import Database, stamp_of, unusable_stamp
from bakersdozen.storage.files import Folders, fingerprint, replacing
from bakersdozen.storage.pending import list_pending, read_pending

#: The backups of the latest days are kept, and the first of each of the latest months.
_DAYS, _MONTHS = 3, 3
_DATED = "????-??-??*.sqlite"


def list_backups(folders: Folders) -> list[Path]:
    """Return the backups, by name from last to first. Raises OSError if they cannot be seen."""
    if fingerprint(folders.backups) is None:
        return []
    # glob() would hide a folder that cannot be read.
    return sorted((each for each in folders.backups.iterdir() if each.match(_DATED)), reverse=True)


def back_up(folders: Folders, today: date) -> None:
    """Copy the database to today's backup, and thin the others. Raises Damaged or OSError."""
    with Database.opened(folders.database) as database:
        copy = database.copy()

    def may_go(path: Path) -> bool:
        stamp = stamp_of(path, is_backup=True)
        return stamp is None or (copy.holds(stamp) and not copy.holds(unusable_stamp(path)))

    with closing(copy):
        copy.stamp()
        copy.check()
        folders.backups.mkdir(exist_ok=True)
        names = (f"{today}.sqlite" if n == 1 else f"{today}_{n}.sqlite" for n in count(1))
        newest = next(filter(may_go, map(folders.backups.joinpath, names)))
        with replacing(newest) as draft:
            copy.copy_to(draft)

        backups = list_backups(folders)
        # A backup that is dated after today was made by a wrong clock, and earns no place.
        past = [each for each in backups if each.name <= newest.name]
        monthly = list({each.name[:7]: each for each in past}.values())
        for path in backups:
            if may_go(path) and path not in (*past[:_DAYS], *monthly[:_MONTHS]):
                path.unlink(missing_ok=True)

        in_use = copy.record("owner", "owner").get("pending")
        for path in list_pending(folders.data):
            if path.name != in_use:
                stamp, _ = read_pending(path)
                if stamp and copy.holds(stamp):
                    path.unlink(missing_ok=True)
