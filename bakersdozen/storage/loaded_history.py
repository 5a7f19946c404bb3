"""A whole history in memory, and how two are merged so that each game counts once."""

from collections import Counter
from copy import deepcopy
from dataclasses import dataclass, field, replace

from bakersdozen.play.result import Result
from bakersdozen.play.statistics import Statistics, Tally, minute_of
from bakersdozen.storage.fields import Json
from bakersdozen.storage.work import Work, for_each, part


@dataclass
class LoadedHistory:
    #: By id, oldest first.
    games: dict[str, Result] = field(default_factory=dict)
    #: Totals that stand in for games whose lines were lost, and for those marked ``carried``.
    carried: Tally | None = None
    edition: str | None = None
    version: int | None = None
    damaged: bool = False
    #: What a later release stored: keys of the header, and records that are not results.
    unknown: Json = field(default_factory=dict)
    other_records: list[Json] = field(default_factory=list)

    @property
    def results(self) -> list[Result]:
        return list(self.games.values())

    def copy(self) -> "LoadedHistory":
        games, records = dict(self.games), list(self.other_records)
        return replace(self, games=games, carried=deepcopy(self.carried), other_records=records)

    def add(self, record: Result | Json) -> None:
        if not isinstance(record, Result):
            if record not in self.other_records:
                self.other_records.append(record)
        elif (known := self.games.get(record.id)) is None:
            self.games[record.id] = record
        elif _outranks(record, known):
            self._supersede(known, record)

    def tally(self) -> Work[Tally]:
        tally = deepcopy(self.carried) or Tally()
        yield from for_each(self.results, tally.count)
        return tally

    def reset(self, rules_id: str) -> Work[None]:
        """Start a rule set's statistics afresh. Its games stay in the list and the calendar."""

        def settle(result: Result) -> None:
            if result.rules.id == rules_id:
                self.games[result.id] = result._replace(settled=True, carried=False)

        yield from for_each(self.results, settle)
        if self.carried:
            self.carried.statistics.pop(rules_id, None)

    def carry(self, tally: Tally, counted: list[Result]) -> Work[None]:
        """Keep the statistics whole although only these of their games can still be listed."""

        def cover(result: Result) -> None:
            if not result.settled:
                self.games[result.id] = _covered(result)

        self.carried = tally
        yield from for_each(counted, cover)

    def fill_from(self, copy: "LoadedHistory") -> None:
        """Take what only another copy of this same edition still has."""
        if copy.games.keys() - self.games.keys():
            self.games = copy.games | self.games
            self._sort()
        for record in copy.other_records:
            self.add(record)

    def merge(self, other: "LoadedHistory") -> Work[int]:
        """Add the games that are new here, in the order they ended. Says how many were."""
        before = dict(self.games)
        yield from part(other.tidy(), 0, 0.1)
        taken = self._take_carried(other)

        def take(result: Result) -> None:
            own = self.games.get(result.id)
            if result.rules.id in taken and (result.carried or own is None):
                self.games[result.id] = result
                if own:
                    self.add(_uncovered(own))
            else:
                self.add(_uncovered(result))

        def release(result: Result) -> None:
            if result.rules.id in taken:
                self.games[result.id] = _uncovered(result)

        yield from part(for_each(self.results, release), 0.1, 0.2)
        yield from part(for_each(other.results, take), 0.2, 0.7)
        # Totals name no games, so any that their own history did not list may be among them.
        strangers = [
            each
            for each in self.games.values()
            if self.carried and each.id not in (other.games if each.rules.id in taken else before)
        ]
        yield from part(self.tidy(strangers), 0.7, 1)
        for record in other.other_records:
            self.add(record)
        if self.games != before:
            self._sort()
        return len(self.games) - len(before)

    def tidy(self, strangers: list[Result] | None = None) -> Work[None]:
        """Match games to the carried totals, and drop totals whose games are all listed again."""
        totals = self.carried.statistics if self.carried else {}
        missing = {name: _Missing(figures) for name, figures in totals.items()}

        def confirm(result: Result) -> None:
            gap = missing.get(result.rules.id)
            if gap is None and self.version != 1:  # The totals are lost, so it counts for itself.
                self.games[result.id] = _uncovered(result)
            elif not (gap and gap.find(result)):  # It was settled by a reset.
                self.games[result.id] = result._replace(carried=False)

        def match(result: Result) -> None:
            gap = missing.get(result.rules.id)
            if gap and not result.settled and gap.could_be(result) and gap.find(result):
                self.games[result.id] = _covered(result)

        def release(result: Result) -> None:
            if result.rules.id in found:
                self.games[result.id] = _uncovered(result)

        covered = [each for each in reversed(self.games.values()) if each.carried]
        yield from part(for_each(covered, confirm), 0, 0.4)
        yield from part(for_each(strangers or [], match), 0.4, 0.8)
        if found := [name for name, gap in missing.items() if not gap.games]:
            yield from part(for_each(self.results, release), 0.8, 1)
            for name in found:
                del totals[name]

    def _sort(self) -> None:
        self.games = {each.id: each for each in sorted(self.results, key=lambda each: each.ended)}

    def _take_carried(self, other: "LoadedHistory") -> set[str]:
        """Two totals may share any number of games, so of each rule set the larger is kept."""
        if other.carried is None:
            return set()
        self.carried = self.carried or Tally()
        self.carried.calendar.merge(other.carried.calendar)
        own = (self.games.get(each.id) for each in other.games.values() if each.carried)
        reset = {each.rules.id for each in own if each and each.settled and not each.carried}
        taken = {
            name: deepcopy(figures)
            for name, figures in other.carried.statistics.items()
            if name not in reset
            and figures.played > self.carried.statistics.get(name, Statistics()).played
        }
        self.carried.statistics.update(taken)
        return set(taken)

    def _supersede(self, known: Result, better: Result) -> None:
        if not known.carried:
            self.games[known.id] = better._replace(settled=known.settled, carried=False)
        elif self.carried and better.won and not known.won:
            self.carried.statistics[known.rules.id].withdraw_loss(known)
            self.games[known.id] = better._replace(settled=False, carried=False)


class _Missing:
    """What a rule set's carried totals say of the games in them that are not listed."""

    def __init__(self, figures: Statistics) -> None:
        self.games, self._figures = figures.played, figures
        self._last_day = max((day for day, _, _ in figures.trend), default="")
        self._room: Counter[object] = Counter(dict(enumerate(figures.wins_by_minute)))
        self._room["lost"] = figures.played - figures.won
        self._room["unassisted"] = figures.unassisted
        self._room["assisted"] = figures.won - figures.unassisted
        #: A short trend has a point for every game, and so gives each one's day and outcome.
        self._dated = [games for _, games, _ in figures.trend] == list(range(1, self.games + 1))
        wins = [0, *(won for _, _, won in figures.trend)]
        self._room.update((day, won > wins[n]) for n, (day, _, won) in enumerate(figures.trend))

    def could_be(self, result: Result) -> bool:
        too_fast = result.seconds < (self._figures.best_time or 0) and not result.seen_won
        return result.ended.date().isoformat() <= self._last_day and not (result.won and too_fast)

    def find(self, result: Result) -> bool:
        """Take it for one of them, if there is room for one like it."""
        helped = "assisted" if result.assisted else "unassisted"
        traits: list[object] = [minute_of(result), helped] if result.won else ["lost"]
        if self._dated:
            traits.append((result.ended.date().isoformat(), result.won))
        if not all(self._room[trait] > 0 for trait in traits):
            return False
        self._room.subtract(traits)
        self.games -= 1
        return True


def _outranks(result: Result, other: Result) -> bool:
    """Of two endings of one game a win stands, and otherwise the earlier."""
    return (not result.won, result.ended) < (not other.won, other.ended)


def _covered(result: Result) -> Result:
    return result._replace(settled=True, carried=True)


def _uncovered(result: Result) -> Result:
    return result._replace(settled=False, carried=False) if result.carried else result
