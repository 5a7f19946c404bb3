"""Reads the files of versions 1 and 2, and writes nothing.

Both kept a history of JSON lines, and totals with a bookmark of how much of it they had counted.
Version 2 added a spare copy of the history, notes on deals, and puzzle progress.
"""

import sqlite3
import zlib
from contextlib import closing, suppress
from pathlib import Path

from bakersdozen.play.deal_notes import DealNotes
from bakersdozen.play.result import Result
from bakersdozen.storage import codec, document, fields
from bakersdozen.storage.contents import Contents, is_reset, mark
from bakersdozen.storage.fields import Json, integer, typed
from bakersdozen.storage.files import Damaged, read_bytes
from bakersdozen.storage.ini import read_ini
from bakersdozen.storage.work import Work, complete, for_each, part

_LAST_VERSION = 2


def read_old_files(config: Path, data: Path) -> Work[tuple[Contents, int | None]]:
    """All that is sound in them, and how many finished games are lost, if that is known."""
    contents, tally = Contents(), _read_tally(config / "statistics.ini")
    paths = data / "history.jsonl", config / "history.spare.jsonl"
    missing = yield from part(_read_history(paths, tally, contents), 0, 0.8)
    _read_games(data, contents)
    if (text := read_bytes(data / "learning.json")) is not None:
        with contents.noting_damage():
            document.read_learning(fields.load(text), contents)
    yield from part(_read_notes(data / "deals.sqlite", contents), 0.8, 1)
    contents.resets = {key: True for key, each in contents.results.items() if is_reset(each)}
    return contents, missing


def _read_tally(path: Path) -> Json | None:
    values, _, _ = read_ini(path)
    text = values.get("statistics/tally", "")
    with suppress(Damaged), fields.as_damage():
        if values["statistics/check"] == f"{zlib.crc32(text.encode()):08x}":
            return fields.load(text)
    return None


def _read_history(paths: tuple[Path, Path], tally: Json | None, into: Contents) -> Work[int | None]:
    bookmark: Json = tally["bookmark"] if tally else {"edition": None, "offset": 0}
    offset, copies = bookmark["offset"], [read_bytes(path) or b"" for path in paths]
    # The bookmark's checksum tells which copy is sound up to there. Version 1 had none.
    sound = [each for each in copies if zlib.crc32(each[:offset]) == bookmark.get("check")]
    into.damaged = bool(sound) and copies[0] not in sound
    copies = list(dict.fromkeys(filter(None, sound + copies)))
    editions: list[object] = []
    for n, copy in enumerate(copies):
        lines, version, edition = copy.splitlines(), _LAST_VERSION, None
        with into.noting_damage():
            header = fields.load(lines[0])
            version, edition = fields.version(header["version"], _LAST_VERSION), header["edition"]
            if not any(editions):
                document.read_carried(header["carried"], into)
        editions.append(edition)
        is_second = n and sound and edition in (bookmark["edition"], None)
        lines = copy[offset:].splitlines() if is_second else lines[1:]

        def read(line: bytes, version: int = version) -> None:
            with into.noting_damage():
                document.read_record(fields.load(line), version, into)

        steps = for_each(list(filter(bytes.strip, lines)), read)
        yield from part(steps, n / len(copies), (n + 1) / len(copies))
    if tally is None:
        return None
    missing = max(integer(bookmark["games"]) - len(into.results), 0)
    if set(editions) <= {bookmark["edition"], None} and (missing or not any(editions)):
        _carry(tally, into)
        return missing
    return 0


def _carry(tally: Json, contents: Contents) -> None:
    """Keep the stored totals, since some of the games that they count cannot be listed."""
    ids, last = list(contents.results), tally["bookmark"]["last_id"]
    document.read_carried(tally, contents)
    for key in ids[: ids.index(last) + 1] if last in contents.results else ids:
        if (result := contents.results[key]).rules.id in contents.totals:
            contents.results[key] = mark(result, is_reset(result), carried=True)
    contents.damaged = True


def _read_games(folder: Path, contents: Contents) -> None:
    """Read the saved games, and the spare copy too if any of them cannot be read."""
    for name in ("game.json", "game.spare.json"):
        if (text := read_bytes(folder / name)) is None:
            continue
        found = Contents()
        with found.noting_damage():
            saved = fields.load(text)
            version = fields.version(saved["version"], _LAST_VERSION)
            for record in typed(saved["unrecorded"], list):
                if record["id"] not in contents.results:
                    contents.add(codec.RESULT.read(record))
            if version > 1:
                saved["games"] = list(filter(None, [*saved["waiting"], saved["game"]]))
            document.read_games(saved, version, found)
        complete(contents.absorb(found))
        contents.went_back |= found.damaged or name != "game.json"
        contents.damaged |= contents.went_back
        if not found.damaged:
            return


def _read_notes(path: Path, contents: Contents) -> Work[None]:
    """Read the notes on deals that say more than the results do."""
    if not (path.is_file() and path.stat().st_size):
        return
    implied: dict[str, DealNotes] = {}
    rows, uri = [], f"{path.absolute().as_uri()}?immutable=1"
    try:
        with closing(sqlite3.connect(uri, uri=True)) as database:
            rows = database.execute("SELECT notes FROM deals").fetchall()
    except sqlite3.Error:
        contents.damaged = True

    def imply(result: Result) -> None:
        deal, notes = codec.deal_key(result.rules.id, result.number), DealNotes.of_result(result)
        notes = notes._replace(best_assisted=False)  # As version 2 had them.
        implied[deal] = implied[deal].merged(notes) if deal in implied else notes

    def read(row: tuple[str]) -> None:
        with contents.noting_damage():
            key, notes = codec.read_notes(fields.load(row[0]))
            if notes != implied.get(key):
                contents.add_notes(key, notes)

    yield from part(for_each(list(contents.results.values()), imply), 0, 0.4)
    yield from part(for_each(rows, read), 0.4, 1)
