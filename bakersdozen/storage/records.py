"""A player's results, games in progress and notes on deals, as the game asks for them."""

import math
from collections.abc import Iterator
from datetime import date, datetime
from functools import reduce
from itertools import count
from typing import NamedTuple

from bakersdozen.engine.rules import RULE_SETS, RuleSet
from bakersdozen.play.clock import move_before
from bakersdozen.play.daily import Calendar
from bakersdozen.play.deal_notes import DealNotes
from bakersdozen.play.game import Game
from bakersdozen.play.kinds import Help, Outcome
from bakersdozen.play.result import Result
from bakersdozen.play.statistics import Statistics
from bakersdozen.storage import codec, tables
from bakersdozen.storage.contents import MERGES, marked
from bakersdozen.storage.files import Folders
from bakersdozen.storage.tables import DELETED
from bakersdozen.storage.working_copy import WorkingCopy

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


class Records(WorkingCopy):
    def __init__(self, folders: Folders) -> None:
        super().__init__(folders)
        #: Games in progress from another copy, which the player is yet to be offered.
        self.offers: list[Game] = []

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
