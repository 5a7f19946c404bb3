"""Dated copies of the database, made in the background and checked before they are kept."""

import threading
from contextlib import closing, suppress
from datetime import date
from pathlib import Path

from bakersdozen.storage.contents import Summary
from bakersdozen.storage.database import IMMUTABLE, Database
from bakersdozen.storage.files import Damaged, Newer, replacing, set_aside_if_special
from bakersdozen.storage.tables import read_summary

#: Those of the latest days are kept, and the first of each of the latest months.
_DAYS, _MONTHS = 3, 3


class Backups:
    def __init__(self, data: Path) -> None:
        self._folder = data / "backups"
        self._thread: threading.Thread | None = None

    def paths(self) -> list[Path]:
        """The newest first."""
        with suppress(OSError):
            return sorted(self._folder.glob("????-??-??.sqlite"), reverse=True)
        return []

    def refresh(self, database: Database) -> None:
        """Make today's copy again. Of several that wait their turn, only the last is made."""
        self._thread = threading.Thread(target=self._copy, args=[database, self._thread])
        self._thread.start()

    def wait(self) -> None:
        if self._thread:
            self._thread.join()

    def _copy(self, database: Database, earlier: threading.Thread | None) -> None:
        if earlier:
            earlier.join()
        if self._thread is not threading.current_thread():
            return
        path = self._folder / f"{date.today()}.sqlite"
        try:
            self._folder.mkdir(exist_ok=True)
            set_aside_if_special(path)
            with replacing(path) as draft:
                database.copy_to(draft)
                with closing(Database(draft, IMMUTABLE)) as copy:
                    copy.check()
            paths = self.paths()
            monthly = list({each.name[:7]: each for each in paths}.values())
            for old in set(paths) - {path, *paths[:_DAYS], *monthly[:_MONTHS]}:
                old.unlink()
        except (Damaged, Newer):
            database.is_damaged = True
        except OSError:
            pass  # Saving meets the same trouble, and reports it.


def summary_of(path: Path) -> Summary:
    """A backup's summary, or an empty one if it cannot be read."""
    with suppress(Damaged, Newer, OSError), closing(Database(path, IMMUTABLE)) as backup:
        return read_summary(backup)
    return Summary()
