"""Finished games: the history, and the statistics that are kept in step with it.

The history is the truth. The statistics are its running total, stored with a bookmark, so
games that a crash left uncounted are counted at the next start, and none twice.
"""

import zlib
from collections.abc import Iterator
from itertools import islice

from bakersdozen.engine.rules import RuleSet
from bakersdozen.play.result import Result
from bakersdozen.play.statistics import Tally
from bakersdozen.storage import codec, fields
from bakersdozen.storage.files import Damaged, Newer
from bakersdozen.storage.history import Bookmark, History, LoadedHistory
from bakersdozen.storage.ini import IniFile


class Ledger:
    def __init__(self, history: History, file: IniFile) -> None:
        self.history = history
        self.file = file
        self.tally = Tally()
        #: Counted in the tally, and waiting to be appended to the history.
        self.unrecorded: list[Result] = []
        #: Whether games that were counted have vanished from the history.
        self.lost_games = False
        self._bookmark: Bookmark | None = None
        #: The history that must replace the file, after a repair, an import or a reset.
        self._revised: LoadedHistory | None = None
        self._tally_saved = True

    def load(self) -> None:
        self._load_tally()
        if not self._revised:
            self._catch_up()

    def count(self, result: Result) -> None:
        self.tally.count(result)
        if self._revised:
            self._revised.results.append(result)
        self.unrecorded.append(result)
        self._tally_saved = False

    def holds(self, game_id: str) -> bool:
        known = self._revised.results if self._revised else self.unrecorded
        return any(result.id == game_id for result in known) or self.history.holds(game_id)

    def save(self) -> None:
        if self.unrecorded and not self._revised:
            self._catch_up()
        if self._revised or (self.unrecorded and not self._bookmark):
            self._bookmark = self.history.rewrite(self._revised or LoadedHistory(self.unrecorded))
        elif self.unrecorded and self._bookmark:
            self._bookmark = self.history.append(self.unrecorded, self._bookmark)
        self._revised, self.unrecorded = None, []
        if not self._tally_saved:
            self._save_tally()

    def read_history(self) -> LoadedHistory:
        """The whole history. Reading it all is what finds damage in its middle."""
        if self._revised:
            return self._revised
        loaded = self.history.read_all()
        edition, _, games, last_id = self._bookmark or Bookmark("", 0, 0, "")
        short = loaded.edition in (edition, None) and len(loaded.results) < games
        recorded = {result.id for result in loaded.results}
        waiting = [result for result in self.unrecorded if result.id not in recorded]
        if short:
            self._carry_over(loaded, last_id, waiting)
        else:
            loaded.results += waiting
        if short or loaded.damaged:
            if self.history.path.exists():
                self.history.mark_damaged()
            self.revise(loaded)
        return loaded

    def latest_first(self) -> Iterator[Result]:
        """Past games, read only as far back as they are wanted."""
        shown = 0
        try:
            if not self._revised and not self.unrecorded:
                for result in self.history.latest_first():
                    shown += 1
                    yield result
                return
        except (Damaged, OSError):
            pass  # Reading it all, below, sorts out what is sound.
        try:
            results = self.read_history().results
        except (Newer, OSError):  # The player was told so at the start.
            results = self.unrecorded
        yield from islice(reversed(results), shown, None)

    def revise(self, loaded: LoadedHistory) -> None:
        """Make these annals the history, and recount."""
        self._revised, self.tally, self._tally_saved = loaded, loaded.tally(), False

    def reset(self, rules: RuleSet) -> None:
        """Start a rule set's statistics afresh. Its games stay in the list and the calendar."""
        loaded = self.read_history()
        loaded.results = [
            result._replace(settled=True) if result.rules == rules else result
            for result in loaded.results
        ]
        if loaded.carried:
            loaded.carried.statistics.pop(rules.id, None)
        self.revise(loaded)

    def merge(self, other: LoadedHistory) -> int:
        """Add the games that are new here, in the order they ended. Says how many were."""
        loaded = self.read_history()
        known = {result.id for result in loaded.results}
        new = list({each.id: each for each in other.results if each.id not in known}.values())
        # Carried totals name no games, so they are safe to take only from a separate history.
        if loaded.carried is None and len(new) == len(other.results):
            loaded.carried = other.carried
        if new:
            loaded.results = sorted(loaded.results + new, key=lambda result: result.ended)
        self.revise(loaded)
        return len(new)

    def _catch_up(self) -> None:
        """Count what the history holds beyond the bookmark."""
        added = self._bookmark and self.history.read_after(self._bookmark)
        if added:
            results, self._bookmark = added
            for result in results:
                self.tally.count(result)
                self._tally_saved = False
        elif self._bookmark or self.history.path.exists():
            self.revise(self.read_history())

    def _carry_over(self, loaded: LoadedHistory, last_id: str, waiting: list[Result]) -> None:
        """Keep the statistics whole although some of their games can no longer be listed."""
        self.lost_games = True
        ids = [result.id for result in loaded.results]
        counted = ids.index(last_id) + 1 if last_id in ids else len(ids)
        settled = [result._replace(settled=True) for result in loaded.results[:counted] + waiting]
        loaded.results = settled + loaded.results[counted:]
        loaded.carried = self.tally

    def _load_tally(self) -> None:
        values = self.file.load()
        if not values and not self.file.kept_as:
            return
        try:
            with fields.as_damage():
                if values["statistics/check"] != _check(values["statistics/tally"]):
                    raise Damaged("edited")
                stored = fields.load(values["statistics/tally"])
                tally = codec.tally_from_json(stored)
                self.tally, self._bookmark = tally, Bookmark(**stored["bookmark"])
        except Damaged:
            self.file.mark_damaged()
            self.revise(self.read_history())
        if self.file.kept_as:
            self._tally_saved = False

    def _save_tally(self) -> None:
        if self._bookmark:
            stored = codec.tally_to_json(self.tally) | {"bookmark": self._bookmark._asdict()}
            text = fields.dump(stored).decode().strip()
            self.file.save({"statistics/tally": text, "statistics/check": _check(text)})
        self._tally_saved = True


def _check(text: str) -> str:
    return f"{zlib.crc32(text.encode(errors='replace')):08x}"
