"""Carried totals: figures that outlived some of the games that they count."""

import math
import zlib
from collections.abc import Container, Iterable
from dataclasses import dataclass, field, replace
from functools import partial

from bakersdozen.play.result import Result
from bakersdozen.play.statistics import Statistics
from bakersdozen.storage import codec, fields
from bakersdozen.storage.fields import Json, typed

#: Stands for the profile of a result from release 1 or 2, which names none.
UNNAMED = "old"
_DAY = 24 * 60 * 60
_seconds_since_1970 = partial(fields.integer, least=-(10**12), most=10**12)


@dataclass
class Totals:
    rules: str
    figures: Statistics
    #: By profile: when the last of its games that these totals count ended, in seconds since 1970.
    latest: dict[str, int]
    #: The profile that carried them. Releases 1 and 2 had none.
    profile: str = ""
    #: The results that are known to be counted here, each with whether it was counted as a win.
    included: dict[str, bool] = field(default_factory=dict)
    #: The results that are known not to be, although their times fit.
    excluded: set[str] = field(default_factory=set)

    @property
    def key(self) -> str:
        return f"{self.short_key} {zlib.crc32(str(sorted(self.latest.items())).encode())}"

    @property
    def short_key(self) -> str:
        """The key under which version 3 noted that these totals were reset."""
        return f"{self.rules} {self.figures.played} {self.figures.won}"

    def is_reset(self, resets: Container[str]) -> bool:
        return self.key in resets or self.short_key in resets

    def may_include(self, result: Result) -> bool:
        """Whether the result's time fits, and it is not yet known to be included or excluded."""
        latest = self.latest.get(result.profile or UNNAMED, -math.inf)
        is_known = result.id in self.included or result.id in self.excluded
        return result.rules.id == self.rules and result.ended.timestamp() <= latest and not is_known

    def includes(self, result: Result) -> bool:
        return result.id in self.included or (bool(result.profile) and self.may_include(result))

    def decide(self, result: Result, is_included: bool) -> None:
        if is_included:
            self.included[result.id] = result.won
        else:
            self.excluded.add(result.id)

    def overlaps(self, other: "Totals") -> bool:
        """Whether the two may count some of the same games."""
        return self.rules == other.rules and not self.latest.keys().isdisjoint(other.latest)

    def merged(self, other: "Totals") -> "Totals":
        """Return two copies of the same totals as one."""
        counted_as_losses = {key: False for key, won in self.included.items() if not won}
        return replace(
            max(self, other, key=lambda each: (each.profile, repr(each.figures))),
            included=self.included | other.included | counted_as_losses,
            excluded=self.excluded | other.excluded,
        )

    def to_json(self) -> Json:
        return codec.STATISTICS.write(self.figures) | {
            "rules": self.rules,
            "latest": self.latest,
            "profile": self.profile,
            "included": dict(sorted(self.included.items())),
            "excluded": sorted(self.excluded),
        }

    @classmethod
    def from_json(cls, data: Json) -> "Totals":
        if "latest" not in data:  # Versions 1 and 2 give only the day of the last game.
            last = max((day for day, _, _ in data["trend"]), default="1970-01-01")
            midnight = fields.timestamp(f"{last}T00:00+00:00").timestamp()
            data = data | {"latest": {UNNAMED: int(midnight) + _DAY}}
        latest = {
            fields.matching("[0-9a-z]+")(profile): fields.field("latest", at, _seconds_since_1970)
            for profile, at in typed(data["latest"], dict).items()
        }
        included = typed(data.get("included", {}), dict)
        return cls(
            fields.identifier(data["rules"]),
            codec.read_statistics(data),
            latest,
            fields.profile_id(data.get("profile", "")),
            {fields.game_id(key): typed(won, bool) for key, won in included.items()},
            set(map(fields.game_id, typed(data.get("excluded", []), list))),
        )


def carry_over(
    all_totals: Iterable[Totals], results: Iterable[Result], resets: Container[str], profile: str
) -> tuple[dict[str, Statistics], set[str]]:
    """Return the figures that each rule set's count starts from, and the ids that those include."""
    largest_first = sorted(all_totals, key=lambda each: (-each.figures.played, each.key))
    reset_totals = [each for each in largest_first if each.is_reset(resets)]
    used: list[Totals] = []
    for totals in largest_first:
        # Totals that overlap may share any number of games, so only the largest is used.
        if not totals.is_reset(resets) and not any(map(totals.overlaps, used)):
            used.append(totals)

    start: dict[str, Statistics] = {}
    carried: set[str] = set()
    for totals in used:
        included = [each for each in results if totals.includes(each)]
        figures = replace(totals.figures)
        if totals.profile != profile:  # Another machine knew nothing of the resets made here.
            earlier = next(filter(totals.overlaps, reset_totals), None)
            reset = replace(earlier.figures) if earlier else Statistics()
            for result in included:
                if result.id in resets and not (earlier and earlier.includes(result)):
                    reset.count(result)
            figures = _without(figures, reset)
        listed = [each for each in included if not each.is_reset]
        if len(listed) != figures.played:  # Otherwise every lost game has been found again.
            won_since = sum(each.won and totals.included.get(each.id) is False for each in listed)
            figures.won = min(figures.won + won_since, figures.played)
            start[totals.rules] = start.get(totals.rules, Statistics()).followed_by(figures)
            carried.update(each.id for each in listed)
    return start, carried


def _without(whole: Statistics, part: Statistics) -> Statistics:
    played = max(whole.played - part.played, 0)
    won = min(max(whole.won - part.won, 0), played)
    return Statistics(
        played,
        won,
        min(max(whole.unassisted - part.unassisted, 0), won),
        min(whole.streak, won),
        min(whole.best_streak, won),
        whole.best_time if won and whole.best_time != part.best_time else None,
        max(whole.seconds_played - part.seconds_played, 0),
    )
