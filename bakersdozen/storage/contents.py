"""All of a player's data as Python values, and the one way in which two copies merge."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from bakersdozen.coach.practice.learning import Attempt, Learner
from bakersdozen.play.clock import move_before
from bakersdozen.play.daily import Day
from bakersdozen.play.deal_notes import DealNotes
from bakersdozen.play.game import Game
from bakersdozen.play.games import Games
from bakersdozen.play.kinds import Help
from bakersdozen.play.result import Result
from bakersdozen.play.statistics import Statistics
from bakersdozen.storage.fields import as_damage
from bakersdozen.storage.totals import Totals, carry_over
from bakersdozen.storage.trouble import Damaged, Newer


class SavedGame(NamedTuple):
    game: Game
    #: Rises with each save, so that no clock is needed to tell which of two saves is later.
    revision: int = 0
    #: 0 for the game that was on the table, 1 for the one that was shown before it, and so on.
    depth: int = 0

    def merged(self, other: "SavedGame") -> "SavedGame":
        """Return whichever copy of one game is further on."""

        def progress(saved: SavedGame) -> tuple[float, ...]:
            game = saved.game
            return game.over, game.seconds, saved.revision, len(game.steps), game.cursor

        return max(self, other, key=progress)


@dataclass
class Contents:
    """Each dictionary is one table of the database."""

    #: Names this player's data on this machine.
    profile: str = ""
    results: dict[str, Result] = field(default_factory=dict)
    #: The games in progress, by id.
    games: dict[str, SavedGame] = field(default_factory=dict)
    #: What the results do not say of a deal, by ``deal_key``.
    notes: dict[str, DealNotes] = field(default_factory=dict)
    totals: dict[str, Totals] = field(default_factory=dict)
    #: By rule set: what the totals contribute to the figures. ``settle`` works it out.
    carried: dict[str, Statistics] = field(default_factory=dict)
    #: The days of the calendar that outlived their games, by their ISO date.
    days: dict[str, Day] = field(default_factory=dict)
    #: The results and totals that the player reset here. An export leaves this table out.
    resets: dict[str, bool] = field(default_factory=dict)
    #: The stamps of the copies whose contents are all in this one. See ``Stamp``.
    held: dict[str, int] = field(default_factory=dict)
    learning: Learner = field(default_factory=Learner)
    #: The name of the pending file of the window that wrote this copy, unless it was quitting.
    pending_name: str | None = None
    #: Why some of the data could not be read, if any could not.
    damage: Damaged | Newer | None = None

    @contextmanager
    def noting_damage(self) -> Iterator[None]:
        """Skip the rest of the block if something in it cannot be read, and note the damage."""
        try:
            with as_damage():
                yield
        except Damaged as error:
            self.damage = self.damage or error

    def table(self, name: str) -> dict[str, Any]:
        table: dict[str, Any] = getattr(self if hasattr(self, name) else self.learning, name)
        return table

    def add(self, table: str, key: str, value: Any) -> None:
        """Add a record, merged with the one that has the same key."""
        records = self.table(table)
        records[key] = MERGES[table](records[key], value) if key in records else value

    def add_games(self, shown_last: list[Game], revision: int = 0) -> None:
        for depth, game in enumerate(reversed(shown_last)):
            self.add("games", game.id, SavedGame(game, revision, depth))

    def merge(self, other: "Contents") -> None:
        """Add all that the other copy has. Order and repetition make no difference."""
        for table in MERGES:
            for key, value in other.table(table).items():
                self.add(table, key, value)
        self.learning.merge(other.learning)

    def reset(self, rules: str) -> None:
        """Start a rule set's statistics afresh. Its games stay in the list and the calendar."""
        self.resets |= {key: True for key, each in self.results.items() if each.rules.id == rules}
        self.resets |= {key: True for key, each in self.totals.items() if each.rules == rules}

    def match_unnamed(self, ids_by_profile: dict[str, set[str]]) -> list[tuple[Totals, Result]]:
        """Mark the results from releases 1 and 2 that carried totals already count.

        Such a result names no profile, but the copy that lists it may. Returns the results that
        this leaves in doubt, each with the totals that may count it.
        """
        in_doubt = []
        for totals in self.totals.values():
            own_ids = ids_by_profile.get(totals.profile, ()) if totals.profile else ()
            has_room = len(totals.included) < totals.figures.played
            for result in self.results.values():
                if not result.profile and totals.may_include(result):
                    if result.id in own_ids:
                        totals.decide(result, is_included=True)
                    elif has_room and not totals.is_reset(self.resets):
                        in_doubt.append((totals, result))
        return in_doubt

    def settle(self) -> None:
        """Mark the results that are reset or carried, and work out the carried figures."""
        for key, result in self.results.items():
            self.results[key] = marked(result, reset=result.is_reset or key in self.resets)
        self.carried, carried_ids = carry_over(
            self.totals.values(), self.results.values(), self.resets, self.profile
        )
        for key in carried_ids:
            self.results[key] = marked(self.results[key], carried=True)

    def played(self) -> int:
        """Return how many games count, over all rule sets."""
        self.settle()
        listed = sum(not each.settled for each in self.results.values())
        return listed + sum(each.played for each in self.carried.values())

    def history(self) -> list[Result]:
        """Return the results, oldest first."""
        return sorted(self.results.values(), key=lambda each: (each.place, each.id))

    def games_in_place(self) -> list[SavedGame]:
        """Return one game for each place, with the one to show last.

        A game that is still to be counted keeps its place. Otherwise the latest save has it.
        """

        def claim(saved: SavedGame) -> tuple[object, ...]:
            game = saved.game
            is_unfinished = game.under_way and game.id not in self.results
            return is_unfinished, saved.revision, not game.over, game.id

        places = Games()
        for saved in sorted(self.games.values(), key=claim):
            places.put(saved.game)
        chosen = (self.games[game.id] for game in places)
        return sorted(chosen, key=lambda saved: (-saved.depth, saved.revision))

    def adopt_old_history(self, oldest_first: Iterable[Result]) -> None:
        """Add the results of version 1, 2 or 3, once the totals that came with them are here.

        Those versions kept the order of play only as the order of the list, and marked the results
        that their totals included.
        """
        later = None
        for result in reversed(list(oldest_first)):
            if later and (corrected := next(move_before([result.ended], later), None)):
                result = result._replace(listed_at=corrected)
            later = result.place
            self.add("results", result.id, result)
            for totals in self.totals.values():
                is_carried = result.carried and result.rules.id == totals.rules
                if is_carried or totals.may_include(result):
                    totals.decide(result, is_carried)


def marked(result: Result, reset: bool = False, carried: bool = False) -> Result:
    """Return the result, marked with the reason, if any, why it is not counted on its own."""
    settled = reset or carried
    is_unchanged = (result.settled, result.carried) == (settled, carried)
    return result if is_unchanged else result._replace(settled=settled, carried=carried)


def with_help(result: Result, other: Result | Game) -> Result:
    """Return the result, with the help that the same game had on another machine."""
    return result._replace(
        assisted=result.assisted or other.assisted,
        help=result.help | other.help,
        seen_won=result.seen_won or Help.WATCH in other.help,
        on_the_day=result.on_the_day and Help.WATCH not in other.help,
    )


def _merge_results(one: Result, other: Result) -> Result:
    """Return one result for two copies of a game. A win stands, and otherwise the earlier ending.

    It counts if either copy counts, so that a reset on another machine removes nothing here.
    """
    if one == other:
        return one

    def rank(each: Result) -> tuple[object, ...]:
        details = each.profile, each.par, each.difficulty, each.undos, each.side_lines, each.line
        return not each.won, each.ended, each.place, each.seconds, repr(details)

    first, second = sorted((one, other), key=rank)
    return marked(with_help(first, second), reset=one.is_reset and other.is_reset)


#: By table: how two records with one key become one. ``Learner.merge`` has the rest of practice.
MERGES: dict[str, Callable[[Any, Any], Any]] = {
    "results": _merge_results,
    "games": SavedGame.merged,
    "notes": DealNotes.merged,
    "totals": Totals.merged,
    "days": Day.merged,
    "resets": max,
    "held": max,
    "attempts": Attempt.merged,
}
