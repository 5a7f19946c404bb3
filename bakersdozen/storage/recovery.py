"""Builds a database from all that can be found. This upgrades old data, and repairs damage."""

import os
from contextlib import closing, suppress
from pathlib import Path
from typing import NamedTuple

from bakersdozen.storage import codec, fields, tables
from bakersdozen.storage.backups import Backups, open_backup, summary_of
from bakersdozen.storage.contents import Contents
from bakersdozen.storage.database import Database
from bakersdozen.storage.document import read_document
from bakersdozen.storage.files import Damaged, Folders, Newer, damaged_name, read_bytes
from bakersdozen.storage.old_formats import read_old_files
from bakersdozen.storage.trouble import Finding, Trouble
from bakersdozen.storage.work import Work, complete, part


class Rebuilt(NamedTuple):
    #: In memory.
    database: Database
    #: Where the database on the disk is to be kept, if it is damaged.
    kept_as: Path | None
    finding: Finding | None


def rebuild(folders: Folders, unsaved: Contents, copied: dict[str, str]) -> Work[Rebuilt]:
    """Merge the database, its backups, the old files and the settings' copy of the statistics."""
    path = folders.database
    contents, kept_as, finding = yield from part(_restore(folders), 0, 0.3)
    summary = contents.summary
    summary.profile = summary.profile or _profile(copied)
    for place, sizes in folders.old_sizes().items():
        if summary.old_sizes.get(place) != sizes:
            config, data = folders.former if folders.former and place == "former" else folders[:2]
            old, missing = yield from part(read_old_files(config, data), 0.3 * bool(finding), 0.6)
            yield from part(_absorb(contents, old), 0.6, 0.65)
            if old.damaged and not (finding or folders.former):
                finding = Finding(Trouble.RESTORED, None, missing, old.went_back)
    summary.old_sizes = folders.old_sizes()
    complete(contents.merge(unsaved))
    yield from part(contents.recount(), 0.65, 0.7)
    if kept_as and copied and ((missing := _carry_copied(contents, copied)) or finding):
        finding = (finding or Finding(Trouble.RESTORED, None, 0, True))._replace(missing=missing)
        if missing and finding.went_back:  # They may be among the games that ended and are lost.
            contents.games = [each for each in contents.games if not each.counts]
        yield from part(contents.recount(), 0.7, 0.7)
    if finding and unsaved.games:
        finding = finding._replace(went_back=False)
    unsaved.add_games(contents.games)
    for totals in contents.totals.values():
        totals.setdefault("profile", summary.profile)
    database = Database.in_memory(path)
    yield from part(tables.write_contents(database, contents), 0.7, 1)
    tables.write_games(database, list(map(tables.game_to_json, unsaved.games)), [])
    return Rebuilt(database, kept_as, finding)


def _restore(folders: Folders) -> Work[tuple[Contents, Path | None, Finding | None]]:
    """Read the database, and if it is damaged, missing or behind, the newest sound backup too."""
    path = folders.database
    contents = yield from part(_read(path, is_backup=False), 0, 0.5)
    backups = {each: summary_of(each) for each in Backups(folders.data).paths()}
    is_behind = any(each.is_later_than(contents.summary) for each in backups.values())
    if not (contents.damaged or is_behind):
        return contents, None, None
    kept_as, exists, missing = damaged_name(path), os.path.lexists(path), None
    went_back = is_behind or contents.went_back or not contents.games
    for backup in sorted(backups, key=lambda each: -backups[each].revision):
        other = yield from part(_read(backup, is_backup=True), 0.5, 1)
        missing = None if other.damaged else 0
        if other.summary.revision > contents.summary.revision:
            contents, other = other, contents
        yield from part(_absorb(contents, other), 1, 1)
        if missing == 0:
            break
    finding = Finding(Trouble.RESTORED, kept_as if exists else None, missing, went_back)
    return contents, kept_as, finding if exists or backups else None


def read_unsaved(folders: Folders) -> Contents:
    with suppress(Damaged):
        return complete(read_document(fields.load(read_bytes(folders.unsaved) or b"")))
    return Contents()


def _read(path: Path, is_backup: bool) -> Work[Contents]:
    try:
        with closing(open_backup(path) if is_backup else Database.to_read(path)) as database:
            contents = yield from tables.read_contents(database)
            with contents.noting_damage():
                database.check()
            return contents
    except Damaged:
        pass
    except (Newer, OSError):
        if not is_backup:
            raise
    return Contents(damaged=True)


def _absorb(contents: Contents, other: Contents) -> Work[None]:
    """Merge in another copy of this same player's data."""
    contents.resets |= other.resets
    yield from contents.merge(other)
    contents.add_games(other.games)


def _profile(copied: dict[str, str]) -> str:
    with suppress(Damaged):
        return fields.game_id(copied.get("history/profile"))
    return os.urandom(8).hex()


def _carry_copied(contents: Contents, copied: dict[str, str]) -> int:
    """Keep the settings' figures where they count more games. Says how many more."""
    missing = 0
    for rules in {key.split("/")[1] for key in copied if key.startswith("statistics/")}:
        with suppress(Damaged), fields.as_damage():
            totals = _numbers(copied, f"statistics/{rules}/")
            figures = codec.statistics_from_json({"best_time": None} | totals)
            latest = _numbers(copied, "history/latest/")
            if (more := figures.played - contents.summary.statistics[rules].played) > 0:
                latest = {key: fields.integer(latest[key], -fields.LARGEST) for key in latest}
                contents.carry(rules, codec.statistics_to_json(figures) | {"latest": latest})
                missing += more
    return missing


def _numbers(copied: dict[str, str], group: str) -> fields.Json:
    found = {key.removeprefix(group): copied[key] for key in copied if key.startswith(group)}
    return {key: float(text) if "." in text else int(text) for key, text in found.items() if text}
