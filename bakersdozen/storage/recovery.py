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
    path, backups = folders.database, Backups(folders.data).paths()
    contents = yield from part(_read(path, is_backup=False), 0, 0.3)
    summaries = {each: summary_of(each) for each in backups}
    backups.sort(key=lambda each: -summaries[each].revision)
    is_behind = any(each.is_later_than(contents.summary) for each in summaries.values())
    kept_as = damaged_name(path) if contents.damaged or is_behind else None
    damaged, is_whole = bool(kept_as and (backups or os.path.lexists(path))), not kept_as
    went_back = damaged and (is_behind or contents.went_back or not contents.games)
    for backup in backups if kept_as else []:
        other = yield from part(_read(backup, is_backup=True), 0.3, 0.5)
        if other.summary.revision > contents.summary.revision or not contents.summary.profile:
            contents, other, is_whole = other, contents, not other.damaged
        else:
            is_whole = not other.damaged
        yield from part(_absorb(contents, other), 0.5, 0.5)
        if is_whole:
            break
    summary, missing = contents.summary, 0 if is_whole or copied else None
    summary.profile = summary.profile or _profile(copied)
    for place, sizes in folders.old_sizes().items():
        if summary.old_sizes.get(place) != sizes:
            config, data = folders.former if folders.former and place == "former" else folders[:2]
            old, lost = yield from part(read_old_files(config, data), 0.5 * damaged, 0.6)
            yield from part(_absorb(contents, old), 0.6, 0.65)
            if old.damaged and not (damaged or folders.former):
                damaged, went_back, missing = True, old.went_back, lost
    summary.old_sizes = folders.old_sizes()
    contents.games, earlier = list(unsaved.games), contents.games
    yield from part(contents.merge(unsaved), 0.65, 0.65)
    contents.add_games(earlier)
    yield from part(contents.recount(), 0.65, 0.7)
    if kept_as and (lost := _carry_copied(contents, copied)):
        damaged, missing = True, lost
        if went_back:  # They may be among the games that ended and are lost.
            contents.games = [each for each in contents.games if not each.counts]
        yield from part(contents.recount(), 0.7, 0.7)
    for totals in contents.totals.values():
        totals.setdefault("profile", summary.profile)
    database = Database.in_memory(path)
    yield from part(tables.write_contents(database, contents, Contents()), 0.7, 1)
    tables.write_games(database, list(map(tables.game_to_json, contents.games)), [])
    kept = kept_as if os.path.lexists(path) else None
    finding = Finding(Trouble.RESTORED, kept, missing, went_back and not unsaved.games)
    return Rebuilt(database, kept_as, finding if damaged else None)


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
