"""The one way to save: the database on the disk is written only if it has the expected stamp."""

import errno
import shutil
from contextlib import suppress
from pathlib import Path

from bakersdozen.storage import files, tables
from bakersdozen.storage.database import SIDE_FILES, Database, Stamp, file_in_use, stamp_of
from bakersdozen.storage.trouble import Changed, Damaged, Newer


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
