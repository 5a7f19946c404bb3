"""Gathers all that can be found of a player's games. This upgrades old data, and repairs damage."""

import os
from contextlib import closing, suppress
from pathlib import Path

from bakersdozen.storage import codec, fields, tables
from bakersdozen.storage.backups import Backups, summary_of
from bakersdozen.storage.contents import Contents
from bakersdozen.storage.database import IMMUTABLE, Database
from bakersdozen.storage.files import Damaged, Folders, Newer, damaged_name
from bakersdozen.storage.old_formats import read_old_files
from bakersdozen.storage.trouble import Finding, Trouble
from bakersdozen.storage.work import Work, complete, part


def gather(
    folders: Folders, unsaved: Contents, copied: dict[str, str]
) -> Work[tuple[Contents, Finding | None]]:
    """Merge the database, its backups, the old files and the settings' copy of the statistics."""
    contents, finding = yield from part(_restore(folders), 0, 0.4)
    summary = contents.summary
    with suppress(Damaged), fields.as_damage():
        summary.profile = summary.profile or fields.game_id(copied["history/profile"])
    summary.profile = summary.profile or os.urandom(8).hex()
    for key, place in folders.old_files().items():
        if key not in summary.old_files:
            summary.old_files.append(key)
            old, missing = yield from part(read_old_files(*place), 0.4 * bool(finding), 0.9)
            yield from part(contents.absorb(old), 0.9, 0.95)
            if old.damaged and not (finding or folders.former):
                finding = Finding(Trouble.RESTORED, None, missing, old.went_back)
    complete(contents.merge(unsaved))
    yield from part(contents.recount(), 0.95, 1)
    if contents.damaged and copied and ((missing := _carry_copied(contents, copied)) or finding):
        finding = (finding or Finding(Trouble.RESTORED, None, 0, True))._replace(missing=missing)
        if missing and finding.went_back:  # They may be among the games that ended and are lost.
            contents.games = [each for each in contents.games if not each.counts]
        yield from part(contents.recount(), 1, 1)
    if unsaved.games:
        contents.games, finding = unsaved.games, finding and finding._replace(went_back=False)
    for totals in contents.totals.values():
        totals.setdefault("profile", summary.profile)
    return contents, finding


def _restore(folders: Folders) -> Work[tuple[Contents, Finding | None]]:
    """Read the database, and if it is damaged, missing or behind, the newest sound backup too."""
    path = folders.database
    contents = yield from part(_read(path, is_backup=False), 0, 0.5)
    backups = {each: summary_of(each) for each in Backups(folders.data).paths()}
    is_behind = any(each.is_later_than(contents.summary) for each in backups.values())
    if not (contents.damaged or is_behind):
        return contents, None
    missing, went_back = None, is_behind or contents.went_back or not contents.games
    for backup in sorted(backups, key=lambda each: -backups[each].revision):
        other = yield from part(_read(backup, is_backup=True), 0.5, 1)
        missing = None if other.damaged else 0
        if other.summary.revision > contents.summary.revision:
            contents, other = other, contents
        yield from part(contents.absorb(other), 1, 1)
        if missing == 0:
            break
    contents.damaged, kept_as = True, damaged_name(path) if os.path.lexists(path) else None
    finding = Finding(Trouble.RESTORED, kept_as, missing, went_back)
    return contents, finding if kept_as or backups else None


def _read(path: Path, is_backup: bool) -> Work[Contents]:
    """A backup that cannot be read is passed over, but the database must not be replaced."""
    with (
        suppress(*((Damaged, Newer, OSError) if is_backup else (Damaged,))),
        closing(Database(path, IMMUTABLE) if is_backup else Database.to_read(path)) as database,
    ):
        contents = yield from tables.read_contents(database)
        with contents.noting_damage():
            database.check()
        return contents
    return Contents(damaged=True)


def _carry_copied(contents: Contents, copied: dict[str, str]) -> int:
    """Keep the settings' figures where they count more games. Says how many more."""
    missing = 0
    for rules in {key.split("/")[1] for key in copied if key.startswith("statistics/")}:
        with suppress(Damaged), fields.as_damage():
            totals = {"best_time": None} | _numbers(copied, f"statistics/{rules}/")
            figures, latest = codec.read_statistics(totals), _numbers(copied, "history/latest/")
            if (more := figures.played - contents.summary.statistics[rules].played) > 0:
                latest = {key: fields.integer(latest[key], -fields.LARGEST) for key in latest}
                contents.carry(rules, codec.STATISTICS.write(figures) | {"latest": latest})
                missing += more
    return missing


def _numbers(copied: dict[str, str], group: str) -> fields.Json:
    found = {key.removeprefix(group): copied[key] for key in copied if key.startswith(group)}
    return {key: float(text) if "." in text else int(text) for key, text in found.items() if text}
