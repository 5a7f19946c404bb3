"""The copy of the database in memory, which the game reads and changes without waiting."""

import math
import os
from collections.abc import Callable, Iterator, MutableMapping
from contextlib import contextmanager
from datetime import date, datetime
from functools import reduce
from itertools import count
from typing import Any, NamedTuple

from bakersdozen.coach.practice.learning import Learner
from bakersdozen.engine.rules import RULE_SETS, RuleSet
from bakersdozen.play.clock import move_before
from bakersdozen.play.daily import Calendar
from bakersdozen.play.deal_notes import DealNotes
from bakersdozen.play.game import Game
from bakersdozen.play.games import Games
from bakersdozen.play.kinds import Help, Outcome
from bakersdozen.play.result import Result
from bakersdozen.play.statistics import Statistics
from bakersdozen.storage import codec, fields, tables
from bakersdozen.storage.contents import MERGES, Contents, marked
from bakersdozen.storage.database import Database, Stamp
from bakersdozen.storage.files import Folders
from bakersdozen.storage.game_codec import game_to_json
from bakersdozen.storage.loading import Loaded
from bakersdozen.storage.pending import PendingFile
from bakersdozen.storage.tables import DELETED, Changes, apply
from bakersdozen.storage.trouble import Damaged

_PAGE = 60
_MICROSECONDS_IN_SECOND = 1_000_000
#: The orders in which past games can be listed, as SQL. A game with no such value comes last.
ORDERS = {
    "date": "place",
    "deal": "deal",
    "difficulty": "CASE difficulty WHEN 'easy' THEN 1 WHEN 'medium' THEN 2 WHEN 'hard' THEN 3 END",
    "result": "won + (won AND NOT assisted)",
    "stars": "stars",
    "moves": "moves",
    "par": "par",
    "time": "seconds",
}


class Tally(NamedTuple):
    played: int
    won: int
    stars: int


class Records:
    def __init__(self, folders: Folders) -> None:
        self.folders = folders
        self.games = Games()
        self._practice = [Table(self, name) for name in vars(Learner())]
        self.learning = Learner(*self._practice)
        #: Rises whenever the contents change as a whole.
        self.generation = 0
        self._memory = Database.empty(folders.database)
        self._profile = os.urandom(8).hex()
        self._unsaved: Changes = {}
        self._own_stamp = Stamp(os.urandom(8).hex())
        self._pending = PendingFile(folders.data, self._own_stamp.session)
        #: The disk has not been read yet, or has changed, or this copy is damaged.
        self._must_load = True
        # These three follow from the results, and are never stored.
        self._figures, self._latest = tables.summarise(self._memory)
        self._calendar: Calendar | None = None
        #: The games in progress as they were last written, by their place in the order.
        self._game_records: dict[int, fields.Json] = {}
        self._game_revision = 0
        #: Games in progress from another copy, which the player is yet to be offered.
        self.offers: list[Game] = []

    # Rows

    def select(self, table: str, clause: str = "", *values: object) -> dict[str, Any]:
        """Return the values that the clause selects, by key. Damage is left for the next save."""
        with self._noting_damage():
            return tables.select(self._memory, table, clause, *values)
        return {}

    def put(self, table: str, key: str, value: Any) -> None:
        self._pending.add(table, key, value)
        self._put_in_memory(table, key, value)

    def _put_in_memory(self, table: str, key: str, value: Any) -> None:
        self._unsaved[table, key] = value
        with self._noting_damage():
            apply(self._memory, {(table, key): value})

    @contextmanager
    def _noting_damage(self) -> Iterator[None]:
        try:
            yield
        except Damaged:
            self._must_load = True

    def _note_games(self) -> None:
        for index, game in enumerate(self.games):
            record = game_to_json(game)
            if record != self._game_records.get(index):
                self._game_records[index] = record
                self._game_revision += 1
                self.put("games", str(index), record | {"revision": self._game_revision})

    def _snapshot(self) -> tuple[Callable[[], Contents], Changes]:
        """Return a reader of the present contents for another thread, and the unsaved changes."""
        self._note_games()
        copy, changes, profile = self._memory.copy(), dict(self._unsaved), self._profile

        def read() -> Contents:
            contents = tables.read_contents(copy)
            contents.profile = profile
            for (table, key), value in changes.items():  # Damage may have kept them out.
                if table in tables.CODECS and value is not DELETED:
                    contents.table(table).setdefault(key, value)
            return contents

        return read, changes

    def _adopt(self, loaded: Loaded, earlier: Changes) -> None:
        """Turn to new contents, and add the changes that were made after ``earlier`` was taken."""
        later = changed_since(earlier, self._unsaved)
        self._memory, self._profile = loaded.database, loaded.contents.profile
        self._figures, self._latest, self._calendar = loaded.figures, loaded.latest, None
        self._unsaved = {}
        self.generation += 1
        for practice in self._practice:
            practice.forget()
        for (table, key), value in later.items():
            if table in MERGES and table != "games" and value is not DELETED:
                stored = self.select(table, "WHERE key = ?", key)
                value = MERGES[table](stored[key], value) if stored else value
            self._put_in_memory(table, key, value)
        if later:
            self._recount()
        revisions = (saved.revision for saved in loaded.contents.games.values())
        self._game_revision = max([self._game_revision, *revisions])
        self._game_records = dict(enumerate(map(game_to_json, self.games)))
        if loaded.is_merged:  # The games on the table stay there.
            self._memory.execute("DELETE FROM games")
            self._game_records = {}

    def _recount(self) -> None:
        self._calendar = None
        with self._noting_damage():
            self._figures, self._latest = tables.summarise(self._memory)

    # Finished games

    def statistics(self, rules: RuleSet) -> Statistics:
        return self._figures[rules.id]

    def by_difficulty(self, rules: RuleSet) -> dict[str | None, Tally]:
        """Return the listed games since the last reset, by difficulty. Unrated ones are at None."""
        query = """SELECT difficulty, count(*), sum(won), sum(stars) FROM results
            WHERE rules = ? AND (carried OR NOT settled) GROUP BY difficulty"""
        with self._noting_damage():
            return {name: Tally(*sums) for name, *sums in self._memory.execute(query, rules.id)}
        return {}

    @property
    def calendar(self) -> Calendar:
        if self._calendar is None:
            self._calendar = Calendar()
            for key, day in self.select("days").items():
                self._calendar.add(date.fromisoformat(key), day)
            for result in self._results("WHERE day IS NOT NULL"):
                self._calendar.count(result)
        return self._calendar

    def past_games(self, order: str = "date", descending: bool = True) -> Iterator[Result]:
        """Yield the games in one of the ``ORDERS``, and read only as many as are wanted."""
        direction = "DESC" if descending else "ASC"
        terms = f"place {direction}, key {direction}"
        if order != "date":
            terms = f"{ORDERS[order]} {direction} NULLS LAST, place DESC, key"
        for offset in count(step=_PAGE):
            # Sorting only the ids is several times faster than sorting whole rows.
            ids = f"SELECT rowid FROM results ORDER BY {terms} LIMIT {_PAGE} OFFSET {offset}"
            page = self._results(f"WHERE rowid IN ({ids}) ORDER BY {terms}")
            yield from (each for each in page if each.rules.id in RULE_SETS)
            if len(page) < _PAGE:
                return

    def latest_results(self, rules: RuleSet, count: int) -> list[Result]:
        """Return the latest results, latest first, without those that were reset."""
        clause = "WHERE rules = ? ORDER BY place DESC, key DESC LIMIT ?"
        return [each for each in self._results(clause, rules.id, count) if not each.is_reset]

    def result_of(self, game_id: str) -> Result | None:
        return next(iter(self._results("WHERE key = ?", game_id)), None)

    def record(self, result: Result) -> None:
        """Count a finished game, as played in this profile unless it names another."""
        result = result._replace(profile=result.profile or self._profile_at(result.ended))
        if earlier := self.result_of(result.id):  # The game has also ended on another machine.
            merged = MERGES["results"](earlier, result)
            self.put("results", result.id, marked(merged, earlier.is_reset, earlier.carried))
            self._recount()
            return
        self._list_before(result.ended)
        self.put("results", result.id, result)
        self._figures[result.rules.id].count(result)
        ended = math.ceil(result.ended.timestamp())
        self._latest[result.profile] = max(ended, self._latest.get(result.profile, ended))
        if self._calendar:
            self._calendar.count(result)

    def rate_result(self, game_id: str, par: int, difficulty: str) -> None:
        """Give a game its par if it ended before that was found, since a star depends on it."""
        if (result := self.result_of(game_id)) and result.par is None:
            self.put("results", game_id, result._replace(par=par, difficulty=difficulty))
            self._recount()

    def _profile_at(self, now: datetime) -> str:
        """Return the id for a new result: the profile's, or a later one if the clock went back.

        Under each id the times then only rise, so one time says which games some totals include.
        """
        ids = (f"{(int(self._profile, 16) + step) % 2**64:016x}" for step in count())
        return next(each for each in ids if self._latest.get(each, -math.inf) < now.timestamp())

    def _list_before(self, now: datetime) -> None:
        """Keep the games so far ahead of the next in the history, whatever the clock has done."""
        # The second before now holds the games that were moved here the last time.
        since = tables.microseconds(now) - _MICROSECONDS_IN_SECOND
        latest = self._results("WHERE place > ? ORDER BY place DESC, key DESC", since)
        places = move_before((each.place for each in latest), now)
        for result, place in zip(latest, places, strict=False):
            self.put("results", result.id, result._replace(listed_at=place))

    # Games in progress

    def begin(self, game: Game) -> None:
        """Show a new game in its place. Finish the one that was there first, if it is under way."""
        self._apply_notes(game)
        self.games.put(game)

    def finish(self, game: Game, now: datetime) -> Result | None:
        """End a game as it stands, and count it if it counts."""
        if game.over:
            return None
        self._apply_notes(game)
        if result := game.end(now):
            self.record(result)
        self._note_game(
            game, DealNotes.of_result(result) if result else DealNotes.of_practice(game)
        )
        return result

    def note_help(self, game: Game, kind: Help) -> None:
        """Note help, which belongs to the deal. A game that is over keeps what it ended with."""
        if not game.over or (kind is Help.WATCH and game.outcome is Outcome.GIVEN_UP):
            game.help[kind] += 1
        self._note_game(game, DealNotes(helped=True, watched=kind is Help.WATCH))

    # Deals

    def deal_notes(self, rules: RuleSet, number: int) -> DealNotes:
        stored = self._stored_notes(codec.deal_key(rules.id, number))
        return self._notes_of_results(rules, number).merged(stored)

    def note_deal(self, rules: RuleSet, number: int, notes: DealNotes) -> None:
        """Add to a deal's notes. They take a row only if they say more than its results do."""
        key = codec.deal_key(rules.id, number)
        known, stored = self._notes_of_results(rules, number), self._stored_notes(key)
        notes = stored.merged(notes)
        if known.merged(notes) != known:
            self.put("notes", key, notes)
        elif stored != DealNotes():
            self.put("notes", key, DELETED)

    def _stored_notes(self, key: str) -> DealNotes:
        notes: DealNotes = self.select("notes", "WHERE key = ?", key).get(key, DealNotes())
        return notes

    def _notes_of_results(self, rules: RuleSet, number: int) -> DealNotes:
        results = self._results("WHERE deal = ? AND +rules = ?", number, rules.id)
        return reduce(DealNotes.merged, map(DealNotes.of_result, results), DealNotes())

    def _note_game(self, game: Game, notes: DealNotes) -> None:
        """Add to the notes of the game's deal, and tell the other games of that deal."""
        for number in self.games.deals_behind(game):
            self.note_deal(game.rules, number, notes)
            for other in self.games:
                if other is not game and (other.rules, other.number) == (game.rules, number):
                    notes.apply_to(other)

    def _apply_notes(self, game: Game) -> None:
        if game.number and not game.over:
            self.deal_notes(game.rules, game.number).apply_to(game)

    def offer(self, games: list[Game]) -> None:
        """Add to ``offers`` the unfinished games that are new here, or further on."""
        for game in games:
            own = next((each for each in self.games if each.id == game.id), None)
            played = game.steps[: game.cursor]
            is_news = not own or (game.cursor > own.cursor and played != own.steps[: game.cursor])
            if game.under_way and is_news and not self.result_of(game.id):
                self.offers.append(game)

    def _check_games(self) -> None:
        """End the games that were won on another machine, and give the others their notes.

        A game that was abandoned there goes on here, since a win would stand.
        """
        for game in self.games:
            result = self.result_of(game.id)
            if result and result.won:
                game.end_elsewhere()
            self._apply_notes(game)

    def _results(self, clause: str, *values: object) -> list[Result]:
        return list(self.select("results", clause, *values).values())


class Table(MutableMapping[str, Any]):
    """One table of the copy in memory, as a dictionary. Its rows are decoded on first use."""

    def __init__(self, owner: Records, name: str) -> None:
        self._owner, self._name = owner, name
        self._all: dict[str, Any] | None = None

    def forget(self) -> None:
        self._all = None

    def __getitem__(self, key: str) -> Any:
        if self._all is None:
            return self._owner.select(self._name, "WHERE key = ?", key)[key]
        return self._all[key]

    def __setitem__(self, key: str, value: Any) -> None:
        self._owner.put(self._name, key, value)
        if self._all is not None:
            self._all[key] = value

    def __delitem__(self, key: str) -> None:
        self._owner.put(self._name, key, DELETED)
        if self._all is not None:
            del self._all[key]

    def __iter__(self) -> Iterator[str]:
        if self._all is None:
            self._all = self._owner.select(self._name)
        return iter(list(self._all))

    def __len__(self) -> int:
        return sum(1 for _ in self)


def changed_since(earlier: Changes, now: Changes) -> Changes:
    return {at: value for at, value in now.items() if at not in earlier or earlier[at] is not value}
