"""The copy of the database in memory, which the game reads and changes without waiting."""

import os
from collections.abc import Callable, Iterator, MutableMapping
from contextlib import contextmanager
from typing import Any

from bakersdozen.coach.practice.learning import Learner
from bakersdozen.play.daily import Calendar
from bakersdozen.play.games import Games
from bakersdozen.storage import fields, tables
from bakersdozen.storage.contents import MERGES, Contents
from bakersdozen.storage.database import Database, Stamp
from bakersdozen.storage.files import Folders
from bakersdozen.storage.game_codec import game_to_json
from bakersdozen.storage.loading import Loaded
from bakersdozen.storage.pending import PendingFile
from bakersdozen.storage.tables import DELETED, Changes, apply
from bakersdozen.storage.trouble import Damaged


class WorkingCopy:
    def __init__(self, folders: Folders) -> None:
        self.folders = folders
        self.games = Games()
        self._practice = [Table(self, name) for name in vars(Learner())]
        self.learning = Learner(*self._practice)
        #: Rises whenever the contents change as a whole.
        self.generation = 0
        self._memory = Database.empty(folders.database)
        self._profile = os.urandom(8).hex()
        self._unsaved: Changes = {}
        self._own_stamp = Stamp(os.urandom(8).hex())
        self._pending = PendingFile(folders.data, self._own_stamp.session)
        #: The disk has not been read yet, or has changed, or this copy is damaged.
        self._must_load = True
        # These three follow from the results, and are never stored.
        self._figures = tables.count_figures(self._memory)
        self._latest: dict[str, int] = {}
        self._calendar: Calendar | None = None
        #: The games in progress as they were last written, by their place in the order.
        self._game_records: dict[int, fields.Json] = {}
        self._game_revision = 0

    def select(self, table: str, clause: str = "", *values: object) -> dict[str, Any]:
        """Return the values that the clause selects, by key. Damage is left for the next save."""
        with self._noting_damage():
            return tables.select(self._memory, table, clause, *values)
        return {}

    def put(self, table: str, key: str, value: Any) -> None:
        self._pending.add(table, key, value)
        self._put_in_memory(table, key, value)

    def _put_in_memory(self, table: str, key: str, value: Any) -> None:
        self._unsaved[table, key] = value
        with self._noting_damage():
            apply(self._memory, {(table, key): value})

    @contextmanager
    def _noting_damage(self) -> Iterator[None]:
        try:
            yield
        except Damaged:
            self._must_load = True

    def _note_games(self) -> None:
        for index, game in enumerate(self.games):
            record = game_to_json(game)
            if record != self._game_records.get(index):
                self._game_records[index] = record
                self._game_revision += 1
                self.put("games", str(index), record | {"revision": self._game_revision})

    def _snapshot(self) -> tuple[Callable[[], Contents], Changes]:
        """Return a reader of the present contents for another thread, and the unsaved changes."""
        self._note_games()
        copy, changes, profile = self._memory.copy(), dict(self._unsaved), self._profile

        def read() -> Contents:
            contents = tables.read_contents(copy)
            contents.profile = profile
            for (table, key), value in changes.items():  # Damage may have kept them out.
                if table in tables.CODECS and value is not DELETED:
                    contents.table(table).setdefault(key, value)
            return contents

        return read, changes

    def _adopt(self, loaded: Loaded, earlier: Changes) -> None:
        """Turn to new contents, and add the changes that were made after ``earlier`` was taken."""
        later = changed_since(earlier, self._unsaved)
        self._memory, self._profile = loaded.database, loaded.contents.profile
        self._figures, self._latest, self._calendar = loaded.figures, loaded.latest, None
        self._unsaved = {}
        self.generation += 1
        for practice in self._practice:
            practice.forget()
        for (table, key), value in later.items():
            if table in MERGES and table != "games" and value is not DELETED:
                stored = self.select(table, "WHERE key = ?", key)
                value = MERGES[table](stored[key], value) if stored else value
            self._put_in_memory(table, key, value)
        if later:
            self._recount()
        revisions = (saved.revision for saved in loaded.contents.games.values())
        self._game_revision = max([self._game_revision, *revisions])
        self._game_records = dict(enumerate(map(game_to_json, self.games)))
        if loaded.is_merged:  # The games on the table stay there.
            self._memory.execute("DELETE FROM games")
            self._game_records = {}

    def _recount(self) -> None:
        with self._noting_damage():
            self._figures = tables.count_figures(self._memory)
            self._latest, self._calendar = tables.latest_endings(self._memory), None


class Table(MutableMapping[str, Any]):
    """One table of the copy in memory, as a dictionary. Its rows are decoded on first use."""

    def __init__(self, owner: WorkingCopy, name: str) -> None:
        self._owner, self._name = owner, name
        self._all: dict[str, Any] | None = None

    def forget(self) -> None:
        self._all = None

    def __getitem__(self, key: str) -> Any:
        if self._all is None:
            return self._owner.select(self._name, "WHERE key = ?", key)[key]
        return self._all[key]

    def __setitem__(self, key: str, value: Any) -> None:
        self._owner.put(self._name, key, value)
        if self._all is not None:
            self._all[key] = value

    def __delitem__(self, key: str) -> None:
        self._owner.put(self._name, key, DELETED)
        if self._all is not None:
            del self._all[key]

    def __iter__(self) -> Iterator[str]:
        if self._all is None:
            self._all = self._owner.select(self._name)
        return iter(list(self._all))

    def __len__(self) -> int:
        return sum(1 for _ in self)


def changed_since(earlier: Changes, now: Changes) -> Changes:
    return {at: value for at, value in now.items() if at not in earlier or earlier[at] is not value}
