"""The one way to save, and the dated backups.

The database is written only if it has the expected stamp. Any other copy is replaced or deleted
only by a backup that holds all of it.
"""

import errno
import shutil
from contextlib import closing, suppress
from datetime import date
from itertools import count
from pathlib import Path

from bakersdozen.storage import files, tables
from bakersdozen.storage.database import (
    SIDE_FILES,
    Database,
    Stamp,
    file_in_use,
    stamp_of,
    unusable_stamp,
)
from bakersdozen.storage.pending import list_pending, read_pending
from bakersdozen.storage.trouble import Changed, Damaged, Newer

#: The backups of the latest days are kept, and the first of each of the latest months.
_DAYS, _MONTHS = 3, 3
_DATED = "????-??-??*.sqlite"


def commit(path: Path, expected: Stamp | None, changes: tables.Changes) -> None:
    """Write the changes in one transaction. Raises Changed unless the file has that stamp."""
    if files.fingerprint(path) is None:
        path.parent.stat()  # A folder that has vanished may be on a drive that will come back.
        raise Changed
    with Database.opened(path) as database, database.transaction():
        if database.stamp() != expected:
            raise Changed
        tables.apply(database, changes)


def replace_file(path: Path, expected: Stamp | None, whole: Database, keep_as: Path | None) -> None:
    """Put a whole database in the file's place. Raises Changed unless the file has that stamp."""
    if expected is None:
        path.parent.mkdir(parents=True, exist_ok=True)
    with file_in_use:
        if stamp_of(path) != expected:
            raise Changed
        if keep_as and files.is_special(path):
            path.replace(keep_as)
        files.check_can_write(path)
        with files.replacing(path) as draft:
            whole.copy_to(draft)
            if expected is None:
                keep_as = files.unused_name(path)  # For side files that have lost their database.
            else:
                _check_not_in_use(path)
                if keep_as and path.exists():
                    with files.replacing(keep_as) as kept:
                        shutil.copyfile(path, kept)
            for ending in SIDE_FILES:  # SQLite would apply them to the new file.
                with suppress(FileNotFoundError):
                    side_file = Path(f"{path}{ending}")
                    side_file.replace(f"{keep_as}{ending}") if keep_as else side_file.unlink()


def _check_not_in_use(path: Path) -> None:
    """Raise OSError if another program is writing to the database, whatever state that is in."""
    try:
        with suppress(Damaged, Newer), Database.opened(path) as file, file.transaction():
            pass
    except OSError as error:
        if error.errno == errno.EBUSY:
            raise


def list_backups(folders: files.Folders) -> list[Path]:
    """Return the backups, by name from last to first. Raises OSError if they cannot be seen."""
    if files.fingerprint(folders.backups) is None:
        return []
    # glob() would hide a folder that cannot be read.
    return sorted((each for each in folders.backups.iterdir() if each.match(_DATED)), reverse=True)


def back_up(folders: files.Folders, today: date) -> None:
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
        with files.replacing(newest) as draft:
            copy.copy_to(draft)

        backups = list_backups(folders)
        # A backup that is dated after today was made by a wrong clock, and earns no place.
        past = [each for each in backups if each.name <= newest.name]
        monthly = list({each.name[:7]: each for each in past}.values())
        for path in backups:
            if may_go(path) and path not in (*past[:_DAYS], *monthly[:_MONTHS]):
                path.unlink(missing_ok=True)
        _remove_pending(folders.data, copy)


def _remove_pending(folder: Path, backup: Database) -> None:
    """Remove the pending files that the backup holds. A damaged one is kept under another name."""
    in_use = backup.record("owner", "owner").get("pending")
    for path in list_pending(folder):
        stamp, changes = read_pending(path)
        if path.name != in_use and stamp and backup.holds(stamp):
            path.unlink(missing_ok=True) if changes else path.replace(files.unused_name(path))
