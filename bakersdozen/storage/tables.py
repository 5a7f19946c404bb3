"""The database's tables as Python values: a row at a time for play, or all at once."""

from collections.abc import Callable, Iterator, MutableMapping
from contextlib import suppress
from typing import Any

from bakersdozen.coach.practice.drill import Drill
from bakersdozen.play.daily import Day, DayBest, DayMark
from bakersdozen.storage import codec, fields
from bakersdozen.storage.contents import Contents, Summary
from bakersdozen.storage.database import Database, unpack
from bakersdozen.storage.files import Damaged
from bakersdozen.storage.game_codec import game_to_json
from bakersdozen.storage.work import BATCH, Work, for_each

#: For each table that ``Contents`` holds as a dictionary: from a value to JSON, and back.
CODECS: dict[str, tuple[Callable[[Any], object], Callable[[Any], Any]]] = {
    "results": (codec.RESULT.write, codec.RESULT.read),
    "notes": (codec.NOTES.write, codec.NOTES.read),
    "days": (lambda day: day[:2], lambda d: Day(DayMark(d[0]), d[1] and DayBest(*d[1]))),
    "attempts": (codec.ATTEMPT.write, codec.ATTEMPT.read),
    "mistakes": (codec.MISTAKE.write, codec.read_mistake),
    "drills": (Drill.to_row, Drill.from_row),
    "log": (codec.ANSWER.write, codec.ANSWER.read),
    **dict.fromkeys(("totals", "resets", "unknown", "examined"), (lambda e: e, lambda e: e)),
}


class Table(MutableMapping[str, Any]):
    """A table as a dictionary. Rows are read on first use, and changes wait for ``write``."""

    def __init__(self, name: str, database: Database) -> None:
        self.name = name
        #: What the database does not hold yet, and the keys that it still holds.
        self.unsaved: dict[str, Any] = {}
        self.deleted: set[str] = set()
        self.use(database)

    def use(self, database: Database) -> None:
        """Forget what was read, and read from this database from now on."""
        self._database = database
        self._all: dict[str, Any] | None = None

    def select(self, clause: str = "", *values: object) -> dict[str, Any]:
        """Saved rows. Damage is left for a repair, and other trouble for the next save."""
        found = {}
        try:
            with suppress(OSError), fields.as_damage():
                for row in self._database.rows(self.name, clause, *values):
                    found[row[0]] = CODECS[self.name][1](unpack(row))
        except Damaged:
            self._database.is_damaged = True
        return found

    def __getitem__(self, key: str) -> Any:
        if key in self.unsaved or key in self.deleted:
            return self.unsaved[key]
        return (self.select("WHERE key = ?", key) if self._all is None else self._all)[key]

    def __setitem__(self, key: str, value: Any) -> None:
        self.unsaved[key] = value
        self.deleted.discard(key)

    def __delitem__(self, key: str) -> None:
        self.unsaved.pop(key, None)
        self.deleted.add(key)

    def __iter__(self) -> Iterator[str]:
        if self._all is None:
            self._all = self.select()
        return iter([key for key in self._all | self.unsaved if key not in self.deleted])

    def __len__(self) -> int:
        return sum(1 for _ in self)

    def write(self) -> None:
        for key in self.deleted:
            self._database.execute(f"DELETE FROM {self.name} WHERE key = ?", key)
        for key, value in self.unsaved.items():
            _put(self._database, self.name, key, value)

    def mark_saved(self) -> None:
        if self._all is not None:
            self._all = dict(self)
        self.unsaved, self.deleted = {}, set()


def current_rows(contents: Contents) -> dict[tuple[str, str], fields.Json]:
    """The summary and the games in progress, by their table and key."""
    rows = {("games", str(n)): game_to_json(game) for n, game in enumerate(contents.games)}
    figures = {key: codec.STATISTICS.write(e) for key, e in contents.summary.statistics.items()}
    return rows | {("summary", "summary"): vars(contents.summary) | {"statistics": figures}}


def read_current(database: Database) -> Contents:
    """Only the summary and the games in progress, which is all that a start needs."""
    contents = Contents()
    with contents.noting_damage():
        contents.summary = read_summary(database)
    with contents.noting_damage():
        for row in database.rows("games", "ORDER BY key"):
            with contents.noting_damage():
                contents.read_game(unpack(row))
    contents.went_back = contents.damaged
    return contents


def read_summary(database: Database) -> Summary:
    with fields.as_damage():
        data = unpack(database.rows("summary")[0])
        figures, summary = data.pop("statistics"), Summary(**data)
        summary.statistics.update((key, codec.read_statistics(figures[key])) for key in figures)
        return summary


def read_contents(database: Database) -> Work[Contents]:
    """Every row that is sound. The contents are marked damaged if there are others."""
    contents = read_current(database)
    for name, (_, read) in CODECS.items():
        values, ids = contents.table(name), []
        with contents.noting_damage():
            ids = sorted(rowid for (rowid,) in database.execute(f"SELECT rowid FROM {name}"))
        for at in range(0, len(ids), BATCH):  # So that a damaged page costs only its batch.
            yield at / len(ids) if name == "results" else 1
            batch = ids[at : at + BATCH]
            with contents.noting_damage():
                for row in database.rows(name, "WHERE rowid BETWEEN ? AND ?", batch[0], batch[-1]):
                    with contents.noting_damage():
                        values[row[0]] = read(unpack(row))
        contents.damaged |= len(values) != len(ids)
    return contents


def write_contents(database: Database, contents: Contents) -> Work[None]:
    """Replace everything, in one transaction."""
    rows = [(name, *each) for name in CODECS for each in contents.table(name).items()]
    contents.summary.revision += 1
    with database.transaction():
        for name in CODECS:
            database.execute(f"DELETE FROM {name}")
        yield from for_each(rows, lambda row: _put(database, *row))
        for place, record in current_rows(contents).items():
            database.put(*place, record)


def _put(database: Database, table: str, key: str, value: Any) -> None:
    columns: tuple[object, ...] = ()
    if table == "results":
        columns = value.rules.id, value.number, value.day and str(value.day), None
    database.put(table, key, CODECS[table][0](value), *columns)
