"""The database's tables as Python values: a row at a time for play, or all at once."""

from collections.abc import Callable, Iterator, MutableMapping
from typing import Any, TypeVar

from bakersdozen.play.daily import Day, DayBest, DayMark
from bakersdozen.play.drill import Drill
from bakersdozen.play.game import Game
from bakersdozen.play.result import Result
from bakersdozen.storage import codec, fields, game_codec, learning_codec
from bakersdozen.storage.contents import Contents, Summary
from bakersdozen.storage.database import Database, unpack
from bakersdozen.storage.work import BATCH, Work, for_each, part

T = TypeVar("T")
LEARNING = ("attempts", "mistakes", "examined", "drills", "log")
#: For each table of plain records: from a key and its value to JSON, and from JSON to the value.
_CODECS: dict[str, tuple[Callable[[str, Any], object], Callable[[Any], Any]]] = {
    "notes": (codec.notes_to_json, lambda data: codec.notes_from_json(data)[1]),
    "days": (lambda _, day: day[:2], lambda d: Day(DayMark(d[0]), d[1] and DayBest(*d[1]))),
    "attempts": (lambda _, attempt: attempt._asdict(), learning_codec.attempt_from_json),
    "mistakes": (lambda _, e: learning_codec.mistake_to_json(e), learning_codec.mistake_from_json),
    "drills": (lambda _, drill: drill.to_row(), Drill.from_row),
    "log": (lambda _, e: learning_codec.answer_to_json(e), learning_codec.answer_from_json),
    **dict.fromkeys(("totals", "resets", "unknown", "examined"), (lambda _, e: e, lambda e: e)),
}
#: Reads a table's rows, given its name, a decoder, a clause and the clause's values.
Select = Callable[..., dict[str, Any]]


class Table(MutableMapping[str, T]):
    """A table as a dictionary. Rows are read on first use, and changes wait for ``write``."""

    def __init__(self, name: str, select: Select) -> None:
        self.name, self._select = name, select
        self.changed: set[str] = set()
        self._values: dict[str, T] = {}
        self._has_all = False

    def __getitem__(self, key: str) -> T:
        if not (self._has_all or key in self._values):
            self._read("WHERE key = ?", key)
        return self._values[key]

    def __setitem__(self, key: str, value: T) -> None:
        self._values[key] = value
        self.changed.add(key)

    def __delitem__(self, key: str) -> None:
        self[key]
        del self._values[key]
        self.changed.add(key)

    def __iter__(self) -> Iterator[str]:
        if not self._has_all:
            self._read("")
            self._has_all = True
        return iter(list(self._values))

    def __len__(self) -> int:
        return len(list(iter(self)))

    def unsaved(self) -> dict[str, T]:
        return {key: self._values[key] for key in self.changed if key in self._values}

    def write(self, database: Database) -> None:
        for key in self.changed:
            _write_row(database, self.name, key, self._values)

    def forget(self) -> None:
        """Drop what was read, since the database has changed."""
        self._values, self._has_all = self.unsaved(), False

    def _read(self, clause: str, *values: object) -> None:
        found = self._select(self.name, _CODECS[self.name][1], clause, *values)
        self._values.update((key, found[key]) for key in found if key not in self.changed)


def tables_of(contents: Contents) -> dict[str, MutableMapping[str, Any]]:
    """The contents' plain records, by the name of their table."""
    return {n: getattr(contents.learning if n in LEARNING else contents, n) for n in _CODECS}


def read_summary(database: Database) -> Summary:
    with fields.as_damage():
        data = unpack(database.rows("summary")[0])
        figures, summary = data.pop("statistics"), Summary(**data)
        summary.statistics.update(
            (key, codec.statistics_from_json(figures[key])) for key in figures
        )
        return summary


def write_summary(database: Database, summary: Summary) -> None:
    figures = {key: codec.statistics_to_json(each) for key, each in summary.statistics.items()}
    database.put("summary", "summary", vars(summary) | {"statistics": figures})


def read_games(database: Database, contents: Contents) -> None:
    for row in database.rows("games", "ORDER BY key"):
        with contents.noting_damage():
            add_game(unpack(row), contents)


def add_game(data: Any, contents: Contents) -> None:
    if game_codec.is_playable(data):
        contents.games.append(game_codec.game_from_json(data))
    else:
        contents.unknown[f"games {fields.dump(data)}"] = data


def write_games(database: Database, records: list[fields.Json], before: list[fields.Json]) -> None:
    for place, record in enumerate(records):
        if before[place : place + 1] != [record]:
            database.put("games", str(place), record)


def game_to_json(game: Game) -> fields.Json:
    return game_codec.GameWriter().to_json(game)


def append_result(database: Database, result: Result) -> None:
    columns = result.rules.id, result.number, result.day and result.day.isoformat(), None
    database.put("results", result.id, codec.result_to_json(result), *columns)


def read_contents(database: Database) -> Work[Contents]:
    """Every row that is sound. The contents are marked damaged if there are others."""
    contents, last = Contents(), 0
    with contents.noting_damage():
        contents.summary = read_summary(database)
    with contents.noting_damage():
        read_games(database, contents)
    contents.went_back = contents.damaged
    for name, values in tables_of(contents).items():
        with contents.noting_damage():
            for count, row in enumerate(database.rows(name)):
                if count % BATCH == 0:
                    yield 0
                with contents.noting_damage():
                    values[row[0]] = _CODECS[name][1](unpack(row))
    with contents.noting_damage():
        ((last,),) = database.execute("SELECT count(*) FROM results")
    for start in range(0, last, BATCH):  # By places, so that a damaged page costs only its batch.
        yield start / last
        places = start + 1, min(start + BATCH, last)
        with contents.noting_damage():
            for row in database.rows("results", "WHERE place BETWEEN ? AND ?", *places):
                with contents.noting_damage():
                    contents.add(codec.result_from_json(unpack(row)))
    contents.damaged |= len(contents.results) != last
    return contents


def write_contents(database: Database, contents: Contents) -> Work[None]:
    """Replace all but the games in progress, in one transaction."""
    tables = tables_of(contents)
    rows = [(name, key, values) for name, values in tables.items() for key in values]
    contents.summary.revision += 1
    with database.transaction():
        for name in ("results", *tables):
            database.execute(f"DELETE FROM {name}")
        results = list(contents.results.values())
        yield from part(for_each(results, lambda each: append_result(database, each)), 0, 0.9)
        yield from part(for_each(rows, lambda row: _write_row(database, *row)), 0.9, 1)
        write_summary(database, contents.summary)


def _write_row(database: Database, table: str, key: str, values: MutableMapping[str, Any]) -> None:
    if key in values:
        database.put(table, key, _CODECS[table][0](key, values[key]))
    else:
        database.execute(f"DELETE FROM {table} WHERE key = ?", [key])
