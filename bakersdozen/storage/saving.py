"""The one way to save: the database on the disk is written only if it has the expected stamp."""

import errno
import shutil
from contextlib import suppress
from pathlib import Path
from typing import Any

from bakersdozen.storage import files, tables
from bakersdozen.storage.database import SIDE_FILES, Database, Stamp, file_in_use, stamp_of
from bakersdozen.storage.trouble import Changed, Damaged, Newer

#: Values by their table and key.
Changes = dict[tuple[str, str], Any]
#: The value that deletes a row.
DELETED = object()


def apply(database: Database, changes: Changes) -> None:
    for (table, key), value in changes.items():
        if value is DELETED:
            database.execute(f"DELETE FROM {table} WHERE key = ?", key)
        else:
            database.put(table, [tables.to_row(table, key, value)])


def commit(path: Path, expected: Stamp | None, changes: Changes) -> None:
    """Write the changes in one transaction. Raises Changed unless the file has that stamp."""
    if files.fingerprint(path) is None:
        path.parent.stat()  # A folder that has vanished may be on a drive that will come back.
        raise Changed
    with Database.opened(path) as database, database.transaction():
        if database.stamp() != expected:
            raise Changed
        apply(database, changes)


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
            if files.fingerprint(path):
                _check_not_in_use(path)
                if keep_as:
                    with files.replacing(keep_as) as kept:
                        shutil.copyfile(path, kept)
            for ending in SIDE_FILES:  # SQLite would apply them to the new file.
                with suppress(FileNotFoundError):
                    Path(f"{path}{ending}").replace(f"{keep_as or files.unused_name(path)}{ending}")


def _check_not_in_use(path: Path) -> None:
    """Raise OSError if another program is writing to the database, whatever state that is in."""
    try:
        with suppress(Damaged, Newer), Database.opened(path) as file, file.transaction():
            pass
    except OSError as error:
        if error.errno == errno.EBUSY:
            raise
