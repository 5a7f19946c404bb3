"""The one way to open a player's data: read the database, and merge in every copy that it lacks.

That also upgrades old data, repairs damage, and mends a database that was put back or replaced.
Nothing here changes the player's data on the disk.
"""

import os
from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from bakersdozen.play.statistics import Statistics
from bakersdozen.storage import codec, fields, tables
from bakersdozen.storage.contents import Contents
from bakersdozen.storage.database import Database, Stamp, stamp_of, unusable_stamp
from bakersdozen.storage.files import Folders, fingerprint, unused_name
from bakersdozen.storage.old_formats import (
    find_old_files,
    has_lost_log,
    read_old_files,
    read_unsaved,
    read_version_3,
)
from bakersdozen.storage.pending import decode_changes, list_pending, read_pending
from bakersdozen.storage.saving import list_backups
from bakersdozen.storage.totals import Totals
from bakersdozen.storage.trouble import Damaged, Missing, Newer, Restored

Holds = Callable[[Stamp], bool]
#: A database with more pages than this is checked after the start, when it is first backed up.
_PAGES_TO_CHECK = 250


class Loaded(NamedTuple):
    #: In memory.
    database: Database
    #: The profile's id and the games in progress, and perhaps more.
    contents: Contents
    figures: dict[str, Statistics]
    latest: dict[str, int]
    #: The stamp of the file that was read, or None if there was no file.
    stamp: Stamp | None = None
    #: Whether the database in memory has more than that file.
    is_merged: bool = False
    #: The name under which that file must be kept when it is replaced.
    keep_as: Path | None = None
    restored: Restored | None = None

    @classmethod
    def build(cls, path: Path, contents: Contents) -> "Loaded":
        """Return merged contents as a new database."""
        database = tables.build(path, contents)
        return cls(database, contents, *tables.summarise(database), is_merged=True)


class Witness(NamedTuple):
    """What the settings say of the games. If no copy holds their stamp, something is lost."""

    profile: str
    stamp: Stamp | None
    totals: list[Totals]

    @classmethod
    def read(cls, keys: dict[str, str]) -> "Witness":
        """Return as much as is sound of what ``to_keys`` wrote."""
        profile, stamp, totals = "", None, []
        with suppress(Damaged), fields.as_damage():
            profile = fields.game_id(keys["history/profile"])
            session, commit = keys["history/stamp"].split()
            stamp = Stamp(session, int(commit))
        for rules in {key.split("/")[1] for key in keys if key.startswith("statistics/")}:
            with suppress(Damaged), fields.as_damage():
                record = _numbers(keys, f"statistics/{rules}/")
                latest = _numbers(keys, "history/latest/")
                record |= {"rules": rules, "latest": latest, "profile": profile}
                totals.append(Totals.from_json(record))
        return cls(profile, stamp, totals)

    @staticmethod
    def to_keys(
        profile: str, stamp: Stamp, figures: dict[str, Statistics], latest: dict[str, int]
    ) -> dict[str, str]:
        """Return the figures as plain keys, with what says which games they include."""
        keys = {"history/profile": profile, "history/stamp": f"{stamp.session} {stamp.commit}"}
        keys |= {f"history/latest/{each}": str(seconds) for each, seconds in latest.items()}
        for rules, each in figures.items():
            if each.played:
                named = codec.STATISTICS.write(each) | {"win_rate": round(each.win_rate, 4)}
                for name, value in named.items():
                    keys[f"statistics/{rules}/{name}"] = "" if value is None else str(value)
        return keys


def load_as_it_is(folders: Folders, witness: Witness, check_all: bool) -> Loaded | None:
    """Return the database, without reading its history, if it holds every other copy."""
    with suppress(Damaged, Newer, FileNotFoundError):
        # Opening would remove what a kill of version 3 left.
        if fingerprint(folders.database) and fingerprint(Path(f"{folders.database}-shm")):
            return None
        with Database.opened(folders.database) as file:
            database = file.copy() if file.version() == fields.VERSION else None
        if database is None:
            return None
        if check_all or database.execute("PRAGMA page_count")[0][0] <= _PAGES_TO_CHECK:
            database.check()
        contents = tables.read_current(database)
        others = [*map(Stamp, find_old_files(folders)), witness.stamp, _unsaved_stamp(folders)]
        pending = {path.name: read_pending(path)[0] for path in list_pending(folders.data)}
        holds_all = all(map(database.holds, filter(None, [*others, *pending.values()])))
        if contents.pending_name and not pending.get(contents.pending_name):
            return None
        with suppress(OSError):  # The next backup meets the same trouble, and reports it.
            holds_all &= not any(_lacks(database.holds, each) for each in list_backups(folders))
        if holds_all and not contents.damage:
            return Loaded(database, contents, *tables.summarise(database), database.stamp())
    return None


def load_all(
    folders: Folders,
    witness: Witness,
    in_memory: Contents,
    may_replace: tuple[type[Exception], ...],
) -> Loaded:
    """Merge the database, whatever it lacks, and what is in memory.

    Raises OSError, or else Damaged, Missing or Newer unless ``may_replace`` names that class.
    """
    path = folders.database
    is_behind = has_lost_log(path)
    stamp = stamp_of(path)
    own = Contents()
    trouble: Exception | None = None
    if stamp:
        own = _read_copy(path, is_backup=False)
        trouble = own.damage
    elif list_backups(folders) or witness.profile:
        trouble = Missing()
    if trouble and not isinstance(trouble, may_replace):
        raise trouble

    merger = _Merger(folders)
    contents = merger.contents
    merger.add(in_memory)
    merger.add(own)
    was_replaced = merger.add_backups(is_required=bool(trouble)) and not in_memory.profile
    is_behind |= not merger.add_pending(own.pending_name)
    # If the database came from another machine, the backups still show that the settings are right.
    is_witness_known = witness.profile in merger.ids_by_profile or not own.profile
    profiles = in_memory.profile, witness.profile if is_witness_known else "", own.profile
    contents.profile = next(filter(None, profiles), os.urandom(8).hex())
    missing = merger.add_old_files()
    merger.match_unnamed()

    is_behind |= witness.stamp is not None and not merger.holds(witness.stamp)
    if trouble or is_behind or not witness.stamp:
        missing += merger.carry(witness.totals)
    are_games_earlier = not in_memory.games and not (own.damage and own.games)
    if missing and witness.profile == contents.profile and are_games_earlier:
        # A game from an earlier copy may be among the lost ones that the totals count.
        contents.games = {key: e for key, e in contents.games.items() if not e.game.counts}

    is_damaged = bool(trouble) or merger.met_damage
    keep_as = unused_name(path) if own.damage else None
    has_news = is_damaged or is_behind or was_replaced or missing
    restored = Restored(keep_as, missing, is_damaged) if has_news else None
    # The games that were played without saving stay on the table, in the place of the file's.
    are_games_displaced = bool(own.games and in_memory.games and not in_memory.profile)
    if stamp and not keep_as and (stamp.is_fingerprint or missing or are_games_displaced):
        keep_as = unused_name(path, "old")
    return Loaded.build(path, contents)._replace(stamp=stamp, keep_as=keep_as, restored=restored)


class _Merger:
    """Merges one copy after another, and passes over those that are held already."""

    def __init__(self, folders: Folders) -> None:
        self._folders = folders
        self.contents = Contents()
        #: The ids of the results that each profile's copies list.
        self.ids_by_profile: dict[str, set[str]] = defaultdict(set)
        #: Whether a file of which there is no other copy was damaged.
        self.met_damage = False

    def holds(self, stamp: Stamp) -> bool:
        return self.contents.held.get(stamp.session, -1) >= stamp.commit

    def add(self, copy: Contents, stamp: Stamp | None = None) -> None:
        if copy.damage:
            copy.held.clear()  # It no longer holds all that it did.
        if stamp:
            copy.add("held", *stamp)
        self.contents.merge(copy)
        self.ids_by_profile[copy.profile].update(copy.results)

    def add_backups(self, is_required: bool) -> bool:
        """Add the backups, and return whether a sound one of this version had to be read.

        One that cannot be seen raises OSError only if the backups are required.
        """
        was_needed = False
        passed_over = () if is_required else (OSError,)
        with suppress(*passed_over):
            for path in list_backups(self._folders):
                with suppress(*passed_over):
                    if _lacks(self.holds, path):
                        copy = _read_copy(path, is_backup=True)
                        stamp = stamp_of(path, is_backup=True)
                        self.add(copy, unusable_stamp(path) if copy.damage else stamp)
                        was_needed |= bool(stamp and not stamp.is_fingerprint and not copy.damage)
        return was_needed

    def add_pending(self, expected_name: str | None) -> bool:
        """Add the changes that windows had yet to commit. Returns False if that file is lost."""
        is_found = expected_name is None
        for path in list_pending(self._folders.data):
            stamp, changes = read_pending(path)
            if stamp and not self.holds(stamp):
                copy = decode_changes(changes)
                self.met_damage |= bool(copy.damage)
                self.add(copy, stamp)
            is_found |= bool(stamp) and path.name == expected_name
        return is_found

    def add_old_files(self) -> int:
        """Add what versions 1 to 3 kept beside a database. Returns how many games they lost."""
        missing = 0
        for name, place in find_old_files(self._folders).items():
            if not self.holds(Stamp(name)):
                copy, lost = read_old_files(*place)
                for totals in copy.totals.values():
                    totals.profile = self.contents.profile
                # Where the files are split between two places, each place seems to lack some.
                if not self._folders.former:
                    missing += lost
                    self.met_damage |= bool(copy.damage)
                self.add(copy, Stamp(name))
        if (stamp := _unsaved_stamp(self._folders)) and not self.holds(stamp):
            revision = max((each.revision for each in self.contents.games.values()), default=0)
            copy = read_unsaved(self._folders.config / "unsaved.json", revision)
            self.met_damage |= bool(copy.damage)
            self.add(copy, stamp)
        return missing

    def match_unnamed(self) -> None:
        """Match old results to totals. The files that name no profile belong to this one."""
        self.ids_by_profile[self.contents.profile] |= self.ids_by_profile[""]
        self.contents.match_unnamed(self.ids_by_profile)

    def carry(self, copied: list[Totals]) -> int:
        """Keep the settings' figures where they count more games. Returns how many more."""
        contents, missing = self.contents, 0
        for totals in copied:
            if totals.key not in contents.totals:
                before = contents.played()
                contents.totals[totals.key] = totals
                self.match_unnamed()
                if (after := contents.played()) <= before:
                    del contents.totals[totals.key]
                missing += max(after - before, 0)
        return missing


def _read_copy(path: Path, is_backup: bool) -> Contents:
    """Return all that is sound in a database. Raises OSError."""
    contents = Contents()
    try:
        with Database.opened(path, is_backup) as file:
            # The version itself may be damaged, so the tables say how to read the rows.
            is_version_3 = file.examine("SELECT 1 FROM sqlite_master WHERE name = 'summary'")
            contents = read_version_3(file) if is_version_3 else tables.read_contents(file)
            file.version()
            file.check_pages()
    except (Damaged, Newer) as error:
        contents.damage = error
    return contents


def _lacks(holds: Holds, backup: Path) -> bool:
    stamp = stamp_of(backup, is_backup=True)
    return stamp is not None and not holds(stamp) and not holds(unusable_stamp(backup))


def _unsaved_stamp(folders: Folders) -> Stamp | None:
    with suppress(OSError):  # The games do not depend on the folder of the settings.
        if found := fingerprint(folders.config / "unsaved.json"):
            return Stamp(f"unsaved {found}")
    return None


def _numbers(keys: dict[str, str], group: str) -> fields.Json:
    found = {key.removeprefix(group): text for key, text in keys.items() if key.startswith(group)}
    return {key: float(text) if "." in text else int(text) for key, text in found.items() if text}
