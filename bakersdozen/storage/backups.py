"""Dated copies of the database, made in the background and checked before they are kept."""

import threading
from contextlib import closing, suppress
from datetime import date
from pathlib import Path

from bakersdozen.storage.contents import Summary
from bakersdozen.storage.database import Database
from bakersdozen.storage.files import Damaged, Newer, replacing, set_aside_if_special
from bakersdozen.storage.tables import read_summary

#: Those of the latest days are kept, and the first of each of the latest months.
_DAYS, _MONTHS = 3, 3


class Backups:
    def __init__(self, data: Path) -> None:
        self._folder = data / "backups"
        #: Whether the last copy showed the database to be damaged.
        self.found_damage = False
        self._thread: threading.Thread | None = None

    def paths(self) -> list[Path]:
        """The newest first."""
        with suppress(OSError):
            return sorted(self._folder.glob("????-??-??.sqlite"), reverse=True)
        return []

    def latest_summary(self) -> Summary:
        return next(map(summary_of, self.paths()), Summary())

    def refresh(self, database: Database) -> None:
        """Make today's copy again. Of several that wait their turn, only the last is made."""

        def run(earlier: threading.Thread | None) -> None:
            if earlier:
                earlier.join()
            if self._thread is threading.current_thread():
                self._copy(database)

        self._thread = threading.Thread(target=run, args=[self._thread])
        self._thread.start()

    def wait(self) -> None:
        if self._thread:
            self._thread.join()

    def _copy(self, database: Database) -> None:
        path = self._folder / f"{date.today()}.sqlite"
        try:
            self._folder.mkdir(exist_ok=True)
            set_aside_if_special(path)
            with replacing(path) as draft:
                database.copy_to(draft)
                with closing(open_backup(draft)) as copy:
                    copy.check()
            paths = self.paths()
            monthly = list({each.name[:7]: each for each in paths}.values())
            for old in set(paths) - {path, *paths[:_DAYS], *monthly[:_MONTHS]}:
                old.unlink()
        except (Damaged, Newer):
            self.found_damage = True
        except OSError:
            pass  # Saving meets the same trouble, and reports it.


def open_backup(path: Path) -> Database:
    return Database(path, "immutable=1")


def summary_of(path: Path) -> Summary:
    """A backup's summary, or an empty one if it cannot be read."""
    with suppress(Damaged, Newer, OSError), closing(open_backup(path)) as backup:
        return read_summary(backup)
    return Summary()
