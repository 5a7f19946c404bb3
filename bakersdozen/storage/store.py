"""A player's data as the game uses it: preferences, results, and what is known of each deal."""

from collections.abc import Iterator
from datetime import date, datetime
from functools import reduce
from itertools import islice

from bakersdozen.engine.rules import RULE_SETS, RuleSet
from bakersdozen.play.daily import Calendar
from bakersdozen.play.deal_notes import DealNotes
from bakersdozen.play.game import Game
from bakersdozen.play.kinds import Help, Outcome
from bakersdozen.play.result import Result
from bakersdozen.play.statistics import Statistics
from bakersdozen.storage import codec
from bakersdozen.storage.contents import is_reset
from bakersdozen.storage.persistence import Persistence
from bakersdozen.storage.settings import Preferences
from bakersdozen.storage.work import Work

_PAGE = 50


class Store(Persistence):
    @property
    def preferences(self) -> Preferences:
        return self.settings.preferences

    # Finished games

    def statistics(self, rules: RuleSet) -> Statistics:
        return self._summary.statistics[rules.id]

    @property
    def calendar(self) -> Calendar:
        if self._calendar is None:
            self._calendar = Calendar()
            for key, day in self._tables["days"].items():
                self._calendar.add(date.fromisoformat(key), day)
            for result in (*self._select("WHERE day IS NOT NULL"), *self._results.unsaved.values()):
                self._calendar.count(result)
        return self._calendar

    def past_games(self, rules: RuleSet | None = None) -> Iterator[Result]:
        """Latest first, read only as far back as they are wanted."""
        wanted = [rules.id] if rules else RULE_SETS
        unsaved = reversed(self._results.unsaved.values())
        yield from [each for each in unsaved if each.rules.id in wanted]
        where = f"WHERE rules = '{rules.id}'" if rules else "WHERE 1"
        latest = f"ORDER BY place DESC LIMIT {_PAGE}"
        page = self._select(f"{where} {latest}")
        while page:
            yield from (each for each in page if each.rules.id in wanted)
            earlier = "place < (SELECT place FROM results WHERE key = ?)"
            page = self._select(f"{where} AND {earlier} {latest}", page[-1].id)

    def latest_results(self, rules: RuleSet, count: int) -> list[Result]:
        """Latest first, without those that a reset took out of the statistics."""
        return [each for each in islice(self.past_games(rules), count) if not is_reset(each)]

    def has_ended(self, game_id: str) -> bool:
        return game_id in self._results

    def record(self, result: Result) -> None:
        """Count a finished game, as played in this profile unless it names another."""
        result = result._replace(profile=result.profile or self._summary.profile)
        self._results[result.id], self.needs_backup = result, True
        self._summary.count(result)
        if self._calendar:
            self._calendar.count(result)

    def reset_statistics(self, rules: RuleSet) -> Work[None]:
        return self.revise(lambda contents: contents.reset(rules.id))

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
        self.needs_backup = True
        return result

    def note_help(self, game: Game, kind: Help) -> None:
        """Note help, which belongs to the deal. A game that is over keeps what it ended with."""
        if not game.over or (kind is Help.WATCH and game.outcome is Outcome.GIVEN_UP):
            game.help[kind] += 1
        self._note_game(game, DealNotes(helped=True, watched=kind is Help.WATCH))

    # Deals

    def deal_notes(self, rules: RuleSet, number: int) -> DealNotes:
        stored = self._tables["notes"].get(codec.deal_key(rules.id, number), DealNotes())
        return self._notes_of_results(rules, number).merged(stored)

    def note_deal(self, rules: RuleSet, number: int, notes: DealNotes) -> None:
        """Add to a deal's notes. They take a row only if they say more than its results do."""
        table, key = self._tables["notes"], codec.deal_key(rules.id, number)
        known, notes = self._notes_of_results(rules, number), table.get(key, notes).merged(notes)
        if known.merged(notes) == known:
            table.pop(key, None)
        elif table.get(key) != notes:
            table[key] = notes

    def _notes_of_results(self, rules: RuleSet, number: int) -> DealNotes:
        new = [e for e in self._results.unsaved.values() if (e.rules, e.number) == (rules, number)]
        results = new + self._select("WHERE deal = ? AND rules = ?", number, rules.id)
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

    def _check_games(self) -> None:
        """End the games in progress that have counted already, and give the others their notes."""
        for game in self.games:
            if game.counts and not game.over and self.has_ended(game.id):
                game.end_elsewhere()
            self._apply_notes(game)

    def _select(self, clause: str, *values: object) -> list[Result]:
        return list(self._results.select(clause, *values).values())
