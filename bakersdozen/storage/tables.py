"""The database's tables as Python values, and the figures that follow from the results."""

import math
from collections.abc import Callable
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Any

from bakersdozen.engine.rules import RULE_SETS
from bakersdozen.play.daily import Day, DayMark
from bakersdozen.play.result import Result, Score
from bakersdozen.play.statistics import Statistics
from bakersdozen.storage import codec
from bakersdozen.storage.contents import Contents, SavedGame
from bakersdozen.storage.database import Database, Row, pack, unpack
from bakersdozen.storage.fields import as_damage, expect
from bakersdozen.storage.game_codec import game_from_json, game_to_json
from bakersdozen.storage.totals import UNNAMED, Totals
from bakersdozen.storage.trouble import Damaged

#: Values by their table and key.
Changes = dict[tuple[str, str], Any]
#: The value that deletes a row.
DELETED = object()
_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_AS_IT_IS = (lambda value: value, lambda record: record)
#: By table: from a value to its record, and back.
CODECS: dict[str, tuple[Callable[[Any], object], Callable[[Any], Any]]] = {
    "results": (codec.RESULT.write, codec.RESULT.read),
    "notes": (codec.NOTES.write, codec.NOTES.read),
    "totals": (Totals.to_json, Totals.from_json),
    "carried": (codec.STATISTICS.write, codec.STATISTICS.read),
    "days": (lambda day: day[:2], lambda d: Day(DayMark(d[0]), d[1] and Score(*d[1]))),
    "attempts": (codec.ATTEMPT.write, codec.ATTEMPT.read),
    "mistakes": (codec.MISTAKE.write, codec.read_mistake),
    "drills": (lambda drill: drill.to_row(), codec.read_drill),
    "log": (codec.ANSWER.write, codec.ANSWER.read),
    "resets": _AS_IT_IS,
    "held": _AS_IT_IS,
    "examined": _AS_IT_IS,
}
# The index gives the results in the order of play.
_COUNT = """
    SELECT group_concat(won, ''), total(won AND NOT assisted), min(best_time), total(seconds)
    FROM results INDEXED BY results_by_rules WHERE rules = ? AND NOT settled"""
_NEXT_PROFILE = """
    SELECT profile, ended FROM results WHERE profile < ?
    ORDER BY profile DESC, ended DESC LIMIT 1"""


def to_record(table: str, value: Any) -> object:
    return CODECS[table][0](value) if table in CODECS else value


def to_row(table: str, key: str, value: Any) -> Row:
    return pack(key, to_record(table, value), _columns(value) if table == "results" else ())


def apply(database: Database, changes: Changes) -> None:
    for (table, key), value in changes.items():
        if value is DELETED:
            database.execute(f"DELETE FROM {table} WHERE key = ?", key)
        else:
            database.put(table, [to_row(table, key, value)])


def microseconds(moment: datetime) -> int:
    """Return a time as the ``place`` column has it."""
    return (moment - _EPOCH) // timedelta(microseconds=1)


def _columns(result: Result) -> tuple[object, ...]:
    """Return a result's typed columns, just as SQLite will give them back."""
    seconds = float(result.seconds) + 0.0  # SQLite does not keep the sign of a zero.
    return (
        microseconds(result.place),
        math.ceil(result.ended.timestamp()),
        result.profile or UNNAMED,
        result.rules.id,
        result.number,
        result.day and result.day.isoformat(),
        int(result.won),
        int(result.assisted),
        result.stars,
        result.move_count,
        result.par,
        result.difficulty,
        seconds,
        seconds if result.can_set_best_time else None,
        int(result.settled),
        int(result.carried),
    )


def select(database: Database, table: str, clause: str = "", *values: object) -> dict[str, Any]:
    """Return the values that the clause selects, by key. Raises Damaged."""
    rows = database.execute(f"SELECT * FROM {table} {clause}", *values)
    with as_damage():
        return {row[0]: CODECS[table][1](unpack(row)) for row in rows}


def summarise(database: Database) -> tuple[dict[str, Statistics], dict[str, int]]:
    """Return each rule set's figures, and when each profile's last game ended."""
    return _count_figures(database), _latest_endings(database)


def _count_figures(database: Database) -> dict[str, Statistics]:
    """Return each rule set's figures: the carried totals, followed by the results that count."""
    figures = dict.fromkeys(RULE_SETS, Statistics()) | select(database, "carried")
    for rules in RULE_SETS:
        ((outcomes, unassisted, best_time, seconds),) = database.execute(_COUNT, rules)
        runs = [len(wins) for wins in (outcomes or "").split("0")]
        played, won = len(outcomes or ""), sum(runs)
        runs[0] += figures[rules].streak
        listed = Statistics(played, won, int(unassisted), runs[-1], max(runs), best_time, seconds)
        figures[rules] = figures[rules].followed_by(listed)
    return figures


def _latest_endings(database: Database) -> dict[str, int]:
    """Return when each profile's last game ended, as ``Totals.latest`` has it."""
    latest: dict[str, int] = {}
    # A step for each profile, since GROUP BY would read every result. "~" sorts after every id.
    before = "~"
    while found := database.execute(_NEXT_PROFILE, before):
        ((profile, ended),) = found
        expect(isinstance(profile, str) and profile < before, "a sound index")
        latest[profile], before = ended, profile
    for totals in select(database, "totals").values():
        for profile, seconds in totals.latest.items():
            latest[profile] = max(seconds, latest.get(profile, seconds))
    return latest


def read_contents(database: Database) -> Contents:
    """Return every record that is sound. The contents are marked damaged if there are others."""
    contents = read_current(database)
    for name, (_, read) in CODECS.items():
        table = contents.table(name)
        for row in sound_rows(database, name, contents):
            with contents.noting_damage():
                table[row[0]] = read(unpack(row))
    return contents


def read_current(database: Database) -> Contents:
    """Return only the profile's id and the games in progress."""
    contents = Contents()
    with contents.noting_damage():
        owner = unpack(sound_rows(database, "owner", contents)[0])
        contents.profile, contents.pending_name = owner["profile"], owner.get("pending")
    rows = sound_rows(database, "games", contents)
    for row in rows:
        with contents.noting_damage():
            add_game(contents, row[0], unpack(row), len(rows))
    return contents


def add_game(contents: Contents, key: str, record: Any, game_count: int) -> None:
    """Add a game in progress. Its key is its place in the order in which they were shown."""
    saved = SavedGame(game_from_json(record), record["revision"], game_count - 1 - int(key))
    contents.add("games", saved.game.id, saved)


def sound_rows(database: Database, table: str, contents: Contents) -> list[Row]:
    """Return the rows that can be reached. If some cannot, the contents are marked damaged."""
    try:
        return database.examine(f"SELECT * FROM {table}")
    except Damaged as error:
        contents.damage = error
    rows = []
    with contents.noting_damage():  # A row at a time, so that a bad page costs only its own rows.
        for (rowid,) in sorted(database.examine(f"SELECT rowid FROM {table}")):
            with contents.noting_damage():
                rows += database.examine(f"SELECT * FROM {table} WHERE rowid = ?", rowid)
    return rows


def build(path: Path, contents: Contents) -> Database:
    """Settle the contents, and return them as a new database in memory."""
    contents.settle()
    database = Database.empty(path)
    with database.transaction():
        database.put("owner", [pack("owner", {"profile": contents.profile})])
        for name in CODECS:
            database.put(name, [to_row(name, *each) for each in contents.table(name).items()])
        for index, saved in enumerate(contents.games_in_place()):
            record = game_to_json(saved.game) | {"revision": saved.revision}
            database.put("games", [pack(str(index), record)])
    return database
