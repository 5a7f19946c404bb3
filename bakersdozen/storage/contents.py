"""All of a player's games in memory, and how two such sets merge so that each game counts once."""

import math
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any

from bakersdozen.coach.practice.learning import Learner
from bakersdozen.engine.rules import RULE_SETS
from bakersdozen.play.daily import Day
from bakersdozen.play.deal_notes import DealNotes
from bakersdozen.play.game import Game
from bakersdozen.play.games import Games
from bakersdozen.play.kinds import GameKind, Help
from bakersdozen.play.result import Result
from bakersdozen.play.statistics import Statistics
from bakersdozen.storage.codec import STATISTICS, read_statistics
from bakersdozen.storage.fields import Json, as_damage, dump, identifier
from bakersdozen.storage.files import Damaged
from bakersdozen.storage.game_codec import game_from_json
from bakersdozen.storage.work import Work, for_each, part

#: Stands for the profile of a result from release 1 or 2, which names none.
UNNAMED = "old"


@dataclass
class Summary:
    """What a start needs to know of the history, so that it reads none of it."""

    #: Names this player's data on this machine.
    profile: str = ""
    #: Rises whenever the history changes, and so tells which of two copies is later.
    revision: int = 0
    #: By the rule set's id.
    statistics: dict[str, Statistics] = field(default_factory=lambda: defaultdict(Statistics))
    #: By profile: when its latest game ended, in seconds since 1970.
    latest: dict[str, int] = field(default_factory=dict)
    #: The keys of ``Folders.old_files`` that have been read.
    old_files: list[str] = field(default_factory=list)
    has_locks: bool = True

    def count(self, result: Result) -> None:
        self.revision += 1
        if not result.settled:
            self.statistics[result.rules.id].count(result)
        self.note_latest(result.profile or UNNAMED, math.ceil(result.ended.timestamp()))

    def to_plain_keys(self) -> dict[str, str]:
        """The figures for the settings file, with what says which games they include."""
        keys = {f"history/latest/{profile}": str(at) for profile, at in self.latest.items()}
        for rules, figures in self.statistics.items():
            named = STATISTICS.write(figures) | {"win_rate": round(figures.win_rate, 4)}
            for name, value in named.items() if figures.played else ():
                keys[f"statistics/{rules}/{name}"] = "" if value is None else str(value)
        return keys | {"history/profile": self.profile}

    def is_later_than(self, other: "Summary") -> bool:
        return self.profile == other.profile and self.revision > other.revision

    def note_latest(self, profile: str, seconds: int) -> None:
        self.latest[profile] = max(seconds, self.latest.get(profile, seconds))


@dataclass
class Contents:
    summary: Summary = field(default_factory=Summary)
    #: By id, oldest first.
    results: dict[str, Result] = field(default_factory=dict)
    #: Those in progress. The one on the table comes last.
    games: list[Game] = field(default_factory=list)
    #: What the results do not say of a deal, by ``deal_key``.
    notes: dict[str, DealNotes] = field(default_factory=dict)
    #: By rule set: figures that outlived some of their games, with ``latest`` as in a summary.
    #: The results that they include are marked ``carried``.
    totals: dict[str, Json] = field(default_factory=dict)
    #: The days of the calendar that outlived their games, by their ISO date.
    days: dict[str, Day] = field(default_factory=dict)
    #: The results and totals that the player reset here. No import brings them back.
    resets: dict[str, bool] = field(default_factory=dict)
    #: What a later release stored. Each key starts with the place where it was found.
    unknown: dict[str, Any] = field(default_factory=dict)
    learning: Learner = field(default_factory=Learner)
    #: Whether some of it could not be read.
    damaged: bool = False
    #: Whether a game in progress was among that.
    went_back: bool = False

    @contextmanager
    def noting_damage(self) -> Iterator[None]:
        """Skip whatever cannot be read inside it, and note that there was damage."""
        try:
            with as_damage():
                yield
        except Damaged:
            self.damaged = True

    def table(self, name: str) -> dict[str, Any]:
        """The dictionary that the database keeps in the table of this name."""
        return (vars(self) | vars(self.learning))[name]  # type: ignore[no-any-return]

    def keep_unknown(self, place: str, record: Json) -> None:
        self.unknown[f"{place} {dump(record)}"] = record

    def unknown_in(self, place: str) -> list[Json]:
        return [each for key, each in self.unknown.items() if key.startswith(f"{place} ")]

    def read_game(self, record: Json) -> None:
        if identifier(record["rules"]) in RULE_SETS and identifier(record["kind"]) in list(
            GameKind
        ):
            self.games.append(game_from_json(record))
        else:
            self.keep_unknown("games", record)

    def add(self, result: Result) -> None:
        self.results[result.id] = _joined(self.results.get(result.id), result)

    def add_games(self, earlier: list[Game]) -> None:
        """Take games from an earlier copy, for the places that are empty or not yet begun."""
        games = Games()
        for game in earlier:
            games.put(game)
        for game in self.games:
            rival = games.replaced_by(game)
            if game.touched or not (rival and rival.under_way and rival.id not in self.results):
                games.put(game)
        self.games = list(games)

    def add_notes(self, key: str, notes: DealNotes) -> None:
        self.notes[key] = self.notes.get(key, notes).merged(notes)

    def absorb(self, other: "Contents") -> Work[None]:
        """Merge in an earlier copy of this same player's data."""
        self.resets |= other.resets
        yield from self.merge(other)
        self.add_games(other.games)

    def recount(self) -> Work[None]:
        """Work out the summary afresh."""
        summary = self.summary
        summary.statistics.clear()
        found_again = {rules for rules in self.totals if self._room(rules) == (0, 0)}
        for rules, totals in self.totals.items():
            if rules not in found_again:
                summary.statistics[rules] = read_statistics(totals)
            for profile, seconds in totals["latest"].items():
                summary.note_latest(profile, seconds)

        def count(result: Result) -> None:
            counts_again = result.carried and result.rules.id in found_again
            summary.count(mark(result) if counts_again else result)

        yield from for_each(list(self.results.values()), count)

    def reset(self, rules: str) -> Work[None]:
        """Start a rule set's statistics afresh. Its games stay in the list and the calendar."""

        def reset(result: Result) -> None:
            self.results[result.id], self.resets[result.id] = mark(result, reset=True), True

        yield from for_each(self._of(rules), reset)
        if rules in self.totals:
            self.resets[_totals_id(rules, self.totals.pop(rules))] = True

    def carry(self, rules: str, totals: Json) -> None:
        """Keep these figures, which include every game that is listed so far and some more."""
        self.totals[rules] = totals
        for result in self._of(rules):
            self.results[result.id] = mark(result, is_reset(result), carried=True)

    def merge(self, other: "Contents") -> Work[None]:
        """Add all that the other has, apart from its games in progress."""
        own_ids = set(self.results)
        # Two sets of totals may share any number of games, so only the larger is kept.
        taken = {
            rules: totals
            for rules, totals in other.totals.items()
            if totals["played"] > self.totals.get(rules, {}).get("played", 0)
            and _totals_id(rules, totals) not in self.resets
        }
        self.totals |= taken

        def take(result: Result) -> None:
            own = self.results.get(result.id)
            reset = result.id in self.resets or (is_reset(result) and is_reset(own or result))
            source, joined = result if result.rules.id in taken else own, _joined(own, result)
            if source and source.carried and joined.won and not source.won:
                totals = self.totals[result.rules.id]  # They count it as a loss.
                totals["won"] = min(totals["won"] + 1, totals["played"])
            self.results[result.id] = mark(joined, reset, carried=bool(source and source.carried))

        yield from part(for_each(list(other.results.values()), take), 0, 0.9)
        for rules, totals in self.totals.items():
            listed = other.results if rules in taken else own_ids
            owners = {totals.get("profile"), other.summary.profile} - {None, ""}
            strangers = [each for each in self._of(rules) if each.id not in listed]
            self._match(rules, strangers, may_guess=rules in taken or len(owners) < 2)
        if own_ids and len(self.results) > len(own_ids):
            in_order = sorted(self.results.values(), key=lambda each: (each.ended, each.id))
            self.results = {each.id: each for each in in_order}
        for key, notes in other.notes.items():
            self.add_notes(key, notes)
        for key, day in other.days.items():
            self.days[key] = self.days.get(key, day).merged(day)
        self.unknown = other.unknown | self.unknown
        self.learning.merge(other.learning)

    def _match(self, rules: str, strangers: list[Result], may_guess: bool) -> None:
        """Mark which of these games, which the totals' own history does not list, they include."""
        totals, unnamed = self.totals[rules], []
        for result in strangers:
            latest = totals["latest"].get(result.profile or UNNAMED, -math.inf)
            in_time = result.ended.timestamp() <= latest and not is_reset(result)
            carried = in_time and bool(result.profile)
            self.results[result.id] = mark(result, is_reset(result), carried)
            if in_time and not carried:
                unnamed.append(result)
        # Old results name no profile. They are taken for the lost games only if they all fit.
        wins, losses = self._room(rules)
        won = [each for each in unnamed if each.won]
        too_fast = any(e.can_set_best_time and e.seconds < (totals["best_time"] or 0) for e in won)
        if may_guess and len(won) <= wins and len(unnamed) - len(won) <= losses and not too_fast:
            self.results.update((each.id, mark(each, carried=True)) for each in unnamed)

    def _room(self, rules: str) -> tuple[int, int]:
        """How many wins and losses the totals include that are not listed."""
        totals, listed = self.totals[rules], [each.won for each in self._of(rules) if each.carried]
        return totals["won"] - sum(listed), totals["played"] - totals["won"] - listed.count(False)

    def _of(self, rules: str) -> list[Result]:
        return [each for each in self.results.values() if each.rules.id == rules]


def is_reset(result: Result) -> bool:
    return result.settled and not result.carried


def mark(result: Result, reset: bool = False, carried: bool = False) -> Result:
    """The result, with the reason if any why a recount leaves it out."""
    settled, carried = reset or carried, carried and not reset
    same = (result.settled, result.carried) == (settled, carried)
    return result if same else result._replace(settled=settled, carried=carried)


def with_help(result: Result, other: Result | Game) -> Result:
    """The result, with the help that the same game had on another machine."""
    return result._replace(
        assisted=result.assisted or other.assisted,
        help=result.help | other.help,
        seen_won=result.seen_won or Help.WATCH in other.help,
        on_the_day=result.on_the_day and Help.WATCH not in other.help,
    )


def _joined(own: Result | None, other: Result) -> Result:
    """One result for a game that ended twice. A win stands, and otherwise the earlier ending."""
    if own is None or own == other:
        return other
    first, second = sorted((own, other), key=lambda each: (not each.won, each.ended))
    return with_help(first, second)


def _totals_id(rules: str, totals: Json) -> str:
    return f"{rules} {totals['played']} {totals['won']}"
