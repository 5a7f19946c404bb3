"""Reads what versions 1 to 3 stored.

Versions 1 and 2 kept a history of JSON lines, and totals with a bookmark of how much of it they had
counted. Version 2 added a spare copy of the history, notes on deals, and puzzle progress. Version 3
kept a database with a summary, and beside it a file of the changes that it could not save.
"""

import zlib
from contextlib import suppress
from pathlib import Path

from bakersdozen.play.deal_notes import DealNotes
from bakersdozen.play.result import Result
from bakersdozen.storage import codec, document, fields, tables
from bakersdozen.storage.contents import Contents, marked
from bakersdozen.storage.database import Database, unpack
from bakersdozen.storage.fields import Json, integer, typed
from bakersdozen.storage.files import Folders, fingerprint, read_bytes
from bakersdozen.storage.game_codec import game_from_json
from bakersdozen.storage.settings import read_ini
from bakersdozen.storage.totals import Totals
from bakersdozen.storage.trouble import Damaged, Newer

#: The stamps that say that the files of versions 1 and 2 have been read.
OLD_FILES, FORMER_FILES = "old files", "old files in the former folders"
_OLD_DATA = ("history.jsonl", "game.json", "game.spare.json", "learning.json")
_VERSION_3_TABLES = ("notes", "days", "resets", "attempts", "mistakes", "examined", "drills", "log")


def read_version_3(database: Database) -> Contents:
    """Return every record that is sound. The contents are marked damaged if there are others."""
    contents = Contents()

    def records(table: str) -> Json:
        found = {}
        for row in tables.sound_rows(database, table, contents):
            with contents.noting_damage():
                found[row[0]] = unpack(row[:3])
        return found

    revision = 0
    with contents.noting_damage():
        summary = records("summary")["summary"]
        contents.profile, revision = summary["profile"], summary["revision"]
        for key in summary["old_files"]:
            contents.held[FORMER_FILES if key.endswith("True") else OLD_FILES] = 0
    for table in _VERSION_3_TABLES:
        for key, record in records(table).items():
            with contents.noting_damage():
                contents.table(table)[key] = tables.CODECS[table][1](record)
    for rules, record in records("totals").items():
        with contents.noting_damage():
            totals = Totals.from_json(record | {"rules": rules})
            contents.add("totals", totals.key, totals)
    games, results = [], []
    for _, record in sorted(records("games").items()):
        with contents.noting_damage():
            games.append(game_from_json(record))
    for record in records("results").values():
        with contents.noting_damage():
            results.append(codec.RESULT.read(record))
    contents.add_games(games, revision)
    contents.adopt_old_history(results)
    return contents


def has_lost_log(path: Path) -> bool:
    """Whether a kill left version 3's write-ahead log behind, and part of that is now gone."""

    def frames() -> bytes:
        """How many frames the log has, by its index. Opening the database makes a new index."""
        return (read_bytes(Path(f"{path}-shm")) or b"")[16:20]

    if before := frames():
        with suppress(Damaged, Newer, FileNotFoundError), Database.opened(path) as database:
            database.version()
            return frames() != before
    return False


def read_unsaved(path: Path, revision: int) -> Contents:
    """Return the changes that version 3 could not save. ``revision`` is that of its games."""
    contents = Contents()
    with contents.noting_damage():
        contents = document.read_document(fields.load(read_bytes(path) or b""))
    contents.games = {key: each._replace(revision=revision) for key, each in contents.games.items()}
    return contents


def find_old_files(folders: Folders) -> dict[str, tuple[Path, Path]]:
    """Return the config and data folders that hold files of version 1 or 2, by their stamps."""
    places = {OLD_FILES: (folders.config, folders.data)}
    if folders.former:
        places[FORMER_FILES] = folders.former
    return {
        stamp: (config, data)
        for stamp, (config, data) in places.items()
        if any(fingerprint(data / name) for name in _OLD_DATA) or _has_tally(config)
    }


def read_old_files(config: Path, data: Path) -> tuple[Contents, int]:
    """Return all that is sound in the files, and how many finished games they no longer list."""
    contents = Contents()
    tally = _read_tally(config)
    paths = data / "history.jsonl", config / "history.spare.jsonl"
    results, editions = _read_history(paths, tally, contents)
    missing = 0
    if tally and editions <= {tally["bookmark"]["edition"]}:
        missing = max(integer(tally["bookmark"]["games"]) - len(results), 0)
        if missing or not editions:
            _carry(tally, results, contents)
    for result in _read_games(data, contents):
        results.setdefault(result.id, result)
    contents.adopt_old_history(results.values())
    if (text := read_bytes(data / "learning.json")) is not None:
        with contents.noting_damage():
            document.read_learning(fields.load(text), contents)
    _read_notes(data / "deals.sqlite", contents)
    contents.resets = {key: True for key, each in results.items() if each.is_reset}
    return contents, missing


def _has_tally(config: Path) -> bool:
    with suppress(OSError):  # The games do not depend on the folder of the settings.
        return fingerprint(config / "statistics.ini") is not None
    return False


def _read_tally(config: Path) -> Json | None:
    entries, _ = read_ini(read_bytes(config / "statistics.ini") or b"")
    with suppress(Damaged), fields.as_damage():
        text = entries["statistics/tally"].value
        if entries["statistics/check"].value == f"{zlib.crc32(text.encode()):08x}":
            return fields.load(text)
    return None


def _read_history(
    paths: tuple[Path, Path], tally: Json | None, contents: Contents
) -> tuple[dict[str, Result], set[str]]:
    """Return the results of both copies of the history, in order, and the copies' editions."""
    bookmark: Json = tally["bookmark"] if tally else {"edition": None, "offset": 0}
    offset = bookmark["offset"]
    copies = [read_bytes(path) or b"" for path in paths]
    # The bookmark's checksum tells which copy is sound up to there. Version 1 had none.
    sound = [each for each in copies if zlib.crc32(each[:offset]) == bookmark.get("check")]
    with contents.noting_damage():
        fields.expect(not sound or copies[0] in sound, "a sound history")
    results: dict[str, Result] = {}
    editions: set[str] = set()
    for index, copy in enumerate(dict.fromkeys(filter(None, sound + copies))):
        header, *lines = copy.splitlines()
        version, edition = 2, None
        with contents.noting_damage():
            found = fields.load(header)
            version, edition = integer(found["version"], 1, 2), typed(found["edition"], str)
            if not editions:
                document.read_carried(found["carried"], contents)
            editions.add(edition)
        if index and sound and edition in (bookmark["edition"], None):
            lines = copy[offset:].splitlines()  # The sound copy has given all before that.
        for line in filter(bytes.strip, lines):
            with contents.noting_damage():
                if document.is_result(record := fields.load(line)):
                    result = document.read_result(record, version, contents)
                    results.setdefault(result.id, result)
    return results, editions


def _carry(tally: Json, results: dict[str, Result], contents: Contents) -> None:
    """Keep the stored totals, since some of the games that they count cannot be listed."""
    contents.totals.clear()  # The tally includes any earlier totals.
    document.read_carried(tally, contents)
    contents.damage = Damaged("expected every game that was counted")
    for key, result in results.items():
        results[key] = marked(result, result.is_reset, carried=not result.is_reset)
        if key == tally["bookmark"]["last_id"]:
            break


def _read_games(folder: Path, contents: Contents) -> list[Result]:
    """Add the saved games, from the spare copy if need be. Returns the results saved with them."""
    results: list[Result] = []
    for name in ("game.json", "game.spare.json"):
        if (text := read_bytes(folder / name)) is None:
            continue
        found = Contents()
        with found.noting_damage():
            saved = fields.load(text)
            version = integer(saved["version"], 1, 2)
            results += map(codec.RESULT.read, typed(saved["unrecorded"], list))
            if version > 1:
                saved["games"] = list(filter(None, [*saved["waiting"], saved["game"]]))
            document.read_games(saved, version, found)
        contents.merge(found)
        if name == "game.json" and not found.damage:
            break
        contents.damage = Damaged("expected sound saved games")
    return results


def _read_notes(path: Path, contents: Contents) -> None:
    """Add the notes on deals that say more than the results do."""
    if not read_bytes(path):
        return
    implied = Contents()
    for result in contents.results.values():
        notes = DealNotes.of_result(result)._replace(best_assisted=False)  # As version 2 had them.
        implied.add("notes", codec.deal_key(result.rules.id, result.number), notes)
    with contents.noting_damage(), Database.opened(path, is_backup=True) as database:
        for (text,) in database.examine("SELECT notes FROM deals"):
            with contents.noting_damage():
                key, notes = codec.read_notes(fields.load(text))
                if notes != implied.notes.get(key):
                    contents.add("notes", key, notes)
