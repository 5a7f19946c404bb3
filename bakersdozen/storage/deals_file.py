"""Each deal's notes, found in the same short time however many deals have been played.

SQLite holds the notes up to a place in the history. A look-up adds the results past that place,
and the notes that still wait in the saved game, so it is right even while the file is behind.
"""

import errno
import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from operator import itemgetter
from pathlib import Path
from typing import Any

from bakersdozen.engine.rules import RuleSet
from bakersdozen.play.deal_notes import DealNotes
from bakersdozen.play.game import Game
from bakersdozen.play.games import Games
from bakersdozen.play.result import Result
from bakersdozen.storage import codec, fields, history
from bakersdozen.storage.codec import Deal
from bakersdozen.storage.files import Damaged, StoredFile, replace, set_aside_if_special
from bakersdozen.storage.history import Place
from bakersdozen.storage.ledger import QUICK_BYTES, Ledger
from bakersdozen.storage.versions import Format
from bakersdozen.storage.work import Work, complete, for_each, part

Notes = dict[Deal, DealNotes]
#: An upgrade would alter the tables through a connection.
FORMAT = Format[sqlite3.Connection](first=2)
_TABLES = (
    "CREATE TABLE deals (rules TEXT, deal INT, notes TEXT, PRIMARY KEY(rules, deal)) WITHOUT ROWID",
    "CREATE TABLE place (edition TEXT, offset INT)",
)
_MAGIC = b"SQLite format 3\0"
#: Every write waits for the disk, so it is put off until this many notes or bytes are waiting.
_MOST_PENDING, _MOST_UNINDEXED = 16, 16_000
_ROWS = 500
_SYSTEM_ERRORS = {
    sqlite3.SQLITE_BUSY: errno.EBUSY,
    sqlite3.SQLITE_CANTOPEN: errno.EACCES,
    sqlite3.SQLITE_FULL: errno.ENOSPC,
    sqlite3.SQLITE_IOERR: errno.EIO,
    sqlite3.SQLITE_PERM: errno.EACCES,
    sqlite3.SQLITE_READONLY: errno.EACCES,
}


class DealsFile(StoredFile):
    def __init__(self, path: Path, ledger: Ledger) -> None:
        super().__init__(path)
        #: Not yet in the file.
        self.pending: Notes = {}
        self._ledger = ledger
        self._place: Place | None = None
        self._readable = False
        #: The latest look-up, and how far it read. While the file is behind, that was far.
        self._latest: tuple[Deal, DealNotes, Place] | None = None

    def load(self) -> None:
        if (start := self.read(len(_MAGIC))) is None or (self.path.is_file() and not start):
            return
        if not start.startswith(_MAGIC):
            self.mark_damaged()
            return
        with suppress(Damaged), self._connect() as database:
            # After a kill, the first read takes back a write that was left half made.
            if version := database.execute("PRAGMA user_version").fetchone()[0]:
                FORMAT.check(version)
                for edition, offset in database.execute("SELECT edition, offset FROM place"):
                    self._place = Place(fields.name(edition), fields.whole(offset))
                self._readable = True

    def get(self, rules: RuleSet, number: int) -> DealNotes:
        deal, place = (rules.id, number), None
        notes = self.pending.get(deal, DealNotes())
        if self._readable and self.path.is_file():
            with suppress(Damaged, OSError), self._connect() as database:
                notes = notes.merged(codec.notes_from_json(_row(database, deal))[1])
                place = self._place
        end = self._ledger.end
        if (
            end
            and self._latest
            and self._latest[0] == deal
            and self._latest[2].edition == end.edition
        ):
            notes, place = notes.merged(self._latest[1]), self._latest[2]
        for result in self._ledger.find(b'"deal":%d,' % number, place):
            if (result.rules.id, result.number) == deal:
                notes = notes.merged(DealNotes.of_result(result))
        self._latest = end and (deal, notes, end)
        return notes

    def note(self, rules: RuleSet, number: int, **changes: Any) -> None:
        """Add to a deal's notes. A flag never turns off, and a best never gets worse."""
        self.merge({(rules.id, number): DealNotes(**changes)})

    def note_game(self, game: Game, notes: DealNotes, games: Games) -> None:
        """Add to the notes of the game's deal, and tell the other games of that deal."""
        for number in games.deals_behind(game):
            self.merge({(game.rules.id, number): notes})
            for other in games:
                if other is not game and (other.rules, other.number) == (game.rules, number):
                    notes.apply_to(other)

    def apply_to(self, game: Game) -> None:
        if game.number and not game.over:
            self.get(game.rules, game.number).apply_to(game)

    def merge(self, notes: Notes) -> None:
        for deal, more in notes.items():
            if more != DealNotes():
                _add(self.pending, deal, more)

    @property
    def is_far_behind(self) -> bool:
        return self._unindexed() > QUICK_BYTES

    def save(self, defer: bool) -> None:
        if self._unindexed() > _MOST_UNINDEXED and not (defer and self.is_far_behind):
            complete(self.catch_up())
        if len(self.pending) > _MOST_PENDING or self.in_the_way:
            self._write(self.pending)
            self.pending = {}

    def catch_up(self) -> Work[None]:
        """Take in the results that the history has gained."""
        if (end := self._ledger.place) is None:
            return
        start, kept_as = end.offset - self._unindexed(), self.kept_as
        data = self._ledger.history.read_from(start, end.offset - start)
        added = yield from part(history.parse(data), 0, 0.5)
        notes = yield from part(of_results(added.results), 0.5, 0.6)
        deals = sorted(notes, key=itemgetter(1))  # So that each write touches few pages.
        for at in range(0, len(deals), _ROWS):
            yield 0.6 + 0.4 * at / len(deals)
            self._write({deal: notes[deal] for deal in deals[at : at + _ROWS]})
        if self.kept_as == kept_as:  # Or else the file has been begun afresh meanwhile.
            self._write({}, end)

    def beyond(self, results: list[Result]) -> Work[Notes]:
        """The notes that say more than these results do."""
        known = yield from part(of_results(results), 0, 0.4)
        found, last = dict(self.pending), ("", 0)
        query = "SELECT notes FROM deals WHERE (rules, deal) > (?, ?) ORDER BY rules, deal LIMIT ?"
        seen, more = 0, self._readable
        while more and self._readable and self.path.is_file():
            yield 0.4 + 0.6 * min(seen / (len(known) + 1), 1)
            more = False
            with suppress(Damaged), self._connect() as database:
                for (text,) in database.execute(query, (*last, _ROWS)):
                    deal, notes = codec.notes_from_json(fields.load(text))
                    if deal <= last:
                        raise Damaged("the rows are out of order")
                    if deal not in known or known[deal].merged(notes) != known[deal]:
                        _add(found, deal, notes)
                    last, seen, more = deal, seen + 1, True
        return found

    def _unindexed(self) -> int:
        if (end := self._ledger.place) is None:
            return 0
        place = self._place
        fits = place and place.edition == end.edition and place.offset <= end.offset
        return end.offset - (place.offset if place and fits else 0)

    def _write(self, notes: Notes, place: Place | None = None) -> None:
        self.make_way()
        if is_new := not self.path.exists():
            self._place = None
        try:
            with self._connect() as database, database:
                database.execute("BEGIN IMMEDIATE")
                if not database.execute("PRAGMA user_version").fetchone()[0]:
                    for statement in (*_TABLES, f"PRAGMA user_version = {FORMAT.version}"):
                        database.execute(statement)
                for deal, more in notes.items():
                    row = _row(database, deal)
                    row |= codec.notes_to_json(deal, codec.notes_from_json(row)[1].merged(more))
                    text = fields.dump(row).decode().strip()
                    database.execute("REPLACE INTO deals VALUES (?, ?, ?)", (*deal, text))
                if place:
                    database.execute("DELETE FROM place")
                    database.execute("INSERT INTO place VALUES (?, ?)", place)
        except Damaged as error:
            if is_new:
                raise self._failure(errno.EIO) from error
            self._write(notes)
            return
        self._readable, self._place = True, place or self._place

    def _failure(self, cause: int) -> OSError:
        return OSError(cause, os.strerror(cause), str(self.path))

    def _keep(self, name: Path) -> None:
        replace(self.path, name)
        self._journal.unlink(missing_ok=True)

    @property
    def _journal(self) -> Path:
        return self.path.with_name(f"{self.path.name}-journal")

    @contextmanager
    def _connect(self) -> Iterator[sqlite3.Connection]:
        """Raises Damaged, having marked it so, or OSError."""
        set_aside_if_special(self._journal)
        try:
            with (
                fields.as_damage(),
                closing(sqlite3.connect(self.path, isolation_level=None)) as database,
            ):
                database.execute("PRAGMA fullfsync = ON")
                yield database
        except (sqlite3.Error, Damaged) as error:
            if cause := _SYSTEM_ERRORS.get(getattr(error, "sqlite_errorcode", 0) & 0xFF):
                raise self._failure(cause) from error
            self.mark_damaged()
            self._readable, self._place = False, None
            raise Damaged(str(error)) from error


def of_results(results: list[Result]) -> Work[Notes]:
    notes: Notes = {}
    yield from for_each(
        results, lambda each: _add(notes, (each.rules.id, each.number), DealNotes.of_result(each))
    )
    return notes


def _add(notes: Notes, deal: Deal, more: DealNotes) -> None:
    notes[deal] = notes[deal].merged(more) if deal in notes else more


def _row(database: sqlite3.Connection, deal: Deal) -> fields.Json:
    row = database.execute("SELECT notes FROM deals WHERE rules = ? AND deal = ?", deal).fetchone()
    return fields.load(row[0]) if row else codec.notes_to_json(deal, DealNotes())
