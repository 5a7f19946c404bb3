"""Finished games: the history, and the statistics that are kept in step with it.

The history is the truth. The statistics are its running total, stored with a bookmark, so
games that a crash left uncounted are counted at the next start, and none twice.
"""

from collections.abc import Callable, Iterator
from contextlib import suppress
from copy import deepcopy
from functools import partial
from typing import TypeVar

from bakersdozen.play.result import Result
from bakersdozen.play.statistics import Tally
from bakersdozen.storage import fields, history
from bakersdozen.storage.files import Damaged, Folders, Newer
from bakersdozen.storage.history import Bookmark, Place
from bakersdozen.storage.history_copies import HistoryCopies
from bakersdozen.storage.loaded_history import LoadedHistory
from bakersdozen.storage.statistics_file import StatisticsFile
from bakersdozen.storage.trouble import Finding, Trouble, if_damaged
from bakersdozen.storage.work import Work, complete, part

T = TypeVar("T")
#: Bytes of history that can be worked through with no noticeable wait.
QUICK_BYTES = 200_000


class Ledger:
    def __init__(self, folders: Folders) -> None:
        # The spare lies with the statistics, so that losing one folder never loses both copies.
        spare = folders.config / "history.spare.jsonl"
        self.copies = HistoryCopies(folders.data / "history.jsonl", spare)
        self.history = self.copies.main
        self.statistics = StatisticsFile(folders.config / "statistics.ini")
        self.tally = Tally()
        #: Counted in the tally, and waiting to be appended to the history.
        self.unrecorded: list[Result] = []
        #: Whether games that were counted have vanished from both copies.
        self.lost_games = False
        #: Nothing can be appended until the history is rewritten, to upgrade or to mend it.
        self.needs_rewrite = False
        #: Until then the tally may be wrong, too.
        self.needs_repair = False
        self._defer = False
        self._version: int | None = None
        self._bookmark: Bookmark | None = None
        #: What must replace the history, if that was worked out before it could be saved.
        self._revised: LoadedHistory | None = None
        #: Every result since loading. Long work looks here for those that ended while it ran.
        self._counted: list[Result] = []
        self._tally_saved = True

    @property
    def end(self) -> Place | None:
        return self._bookmark and Place(self._bookmark.edition, self._bookmark.offset)

    @property
    def place(self) -> Place | None:
        """The end of the history, unless it is about to be rewritten."""
        return None if self.needs_rewrite else self.end

    @property
    def is_deferred(self) -> bool:
        """Whether a rewrite is due that is too long for ``save`` to make."""
        if not (self.needs_rewrite and self._defer):
            return False
        return max(self.history.size(), self.copies.spare.size()) > QUICK_BYTES

    def load(self, defer: bool = False) -> None:
        self._defer = defer
        self.tally, self._bookmark = self.statistics.load()
        self._tally_saved = not self.statistics.file.kept_as
        self._catch_up()
        if self.needs_repair and not self.is_deferred:
            self.revise_in_memory(_nothing)

    def count(self, result: Result) -> None:
        self.tally.count(result)
        if self._revised:
            self._revised.add(result)
        self.unrecorded.append(result)
        self._counted.append(result)
        self._tally_saved = False

    def holds(self, game_id: str, after: Place | None = None) -> bool:
        """Whether this game has counted. It is known not to have up to ``after``."""
        if self._bookmark and self._bookmark.last_id == game_id:
            return True
        return any(each.id == game_id for each in self.find(game_id.encode(), after))

    def find(self, text: bytes, after: Place | None) -> Iterator[Result]:
        """Latest first: every game past ``after`` whose line holds this text, among others."""
        if self._revised:
            yield from reversed(self._revised.results)
            return
        waiting = {result.id: result for result in reversed(self.unrecorded)}
        yield from waiting.values()
        edition, end = self.end or ("", 0)
        start = after.offset if after and after.edition == edition and after.offset <= end else 0
        with suppress(OSError):  # The player is told when it is next saved, or was at the start.
            for line in self.history.lines_backward(start, text):
                if (result := self._parse(line)) and result.id not in waiting:
                    yield result

    def latest_first(self) -> Iterator[Result]:
        """Past games, read only as far back as they are wanted."""
        if self.needs_rewrite and not (self._revised or self.is_deferred):
            with suppress(Newer, OSError):
                self.revise_in_memory(_nothing)
        return self.find(b"", None)

    def save(self) -> None:
        if self.unrecorded and not self.needs_rewrite:
            self._catch_up()
        if self.is_deferred:
            return
        if self.needs_rewrite or (self.unrecorded and not self._bookmark):
            complete(self.rewrite())
        elif self.unrecorded and self._bookmark:
            self._bookmark = self.copies.append(self.unrecorded, self._bookmark)
            self.unrecorded = []
        if not self._tally_saved and self._bookmark:
            self.statistics.save(self.tally, self._bookmark)
        self._tally_saved = True

    def findings(self) -> list[Finding]:
        if self.is_deferred:  # How that turns out is not known yet.
            return []
        found, main = if_damaged(self.statistics.file, Trouble.STATISTICS_DAMAGED), self.history
        if self.copies.restored and not self.lost_games:
            found.append(Finding(Trouble.HISTORY_RESTORED, main.kept_as or main.path))
        elif main.kept_as:
            found.append(Finding(Trouble.HISTORY_DAMAGED, main.kept_as))
        elif self.lost_games:
            found.append(Finding(Trouble.HISTORY_MISSING, main.path))
        return found

    def read(self) -> Work[LoadedHistory]:
        """The whole history as it stands at the first step. This finds damage in its middle."""
        if self._revised:
            return self._revised.copy()
        bookmark, waiting, tally = self._bookmark, list(self.unrecorded), deepcopy(self.tally)
        loaded = yield from part(self.copies.read(bookmark), 0, 0.9)
        recorded = loaded.results
        for result in waiting:
            loaded.add(result)
        if bookmark and loaded.edition in (bookmark.edition, None):
            short = len(recorded) < bookmark.games
            if short or loaded.edition is None:  # The header may have held carried totals.
                ids = [result.id for result in recorded]
                end = ids.index(bookmark.last_id) + 1 if bookmark.last_id in ids else len(ids)
                yield from part(loaded.carry(tally, recorded[:end] + waiting), 0.9, 0.95)
                self.lost_games |= short
                loaded.damaged = True
                if self.history.path.exists():
                    self.history.mark_damaged()
        yield from part(loaded.tidy(), 0.95, 1)
        self.needs_rewrite |= loaded.damaged
        return loaded

    def rewrite(self) -> Work[None]:
        return self.revise(_nothing)

    def revise(self, change: Callable[[LoadedHistory], Work[T]]) -> Work[T]:
        """Change the whole history, and recount. Nothing is altered before the last step."""
        while True:
            edition, since = self._bookmark and self._bookmark.edition, len(self._counted)
            loaded = yield from part(self.read(), 0, 0.45)
            answer = yield from part(change(loaded), 0.45, 0.55)
            tally = yield from part(loaded.tally(), 0.55, 0.65)
            late = partial(self._ended_meanwhile, loaded, edition, since)
            if bookmark := (yield from part(self.copies.rewrite(loaded, late), 0.65, 1)):
                break
        for result in self._counted[since:]:
            tally.count(result)
        self._take(tally)
        self._bookmark, self._version = bookmark, history.FORMAT.version
        self._revised, self.unrecorded = None, []
        self.needs_rewrite = self.needs_repair = False
        return answer

    def revise_in_memory(self, change: Callable[[LoadedHistory], Work[object]]) -> LoadedHistory:
        """The same at once, but with the writing left to ``save``."""
        loaded = complete(self.read())
        complete(change(loaded))
        self._take(complete(loaded.tally()))
        self._revised, self.needs_rewrite, self.needs_repair = loaded, True, False
        return loaded

    def _ended_meanwhile(
        self, loaded: LoadedHistory, edition: str | None, since: int
    ) -> list[Result] | None:
        """None if the revision is out of date, and must begin again."""
        late = self._counted[since:]
        overtaken = edition != (self._bookmark and self._bookmark.edition)
        return None if overtaken or any(each.id in loaded.games for each in late) else late

    def _take(self, tally: Tally) -> None:
        tally.unknown = self.tally.unknown
        for name, figures in tally.statistics.items():
            figures.unknown = self.tally.statistics[name].unknown
        self.tally, self._tally_saved = tally, False

    def _catch_up(self) -> None:
        """Count what the history holds beyond the bookmark, or find that it must be rewritten."""
        header, bookmark = self.history.header(), self._bookmark
        agree, self._version = self.copies.agree(), header.version
        if bookmark is None:
            self.needs_repair = self.copies.exist() or self.statistics.file.in_the_way
        elif header.edition != bookmark.edition:
            self.needs_repair = True
        else:
            tail = self.history.read_from(bookmark.offset - 1)
            complete(history.parse_into(header, tail))
            self.needs_repair = header.damaged or not tail[:1] == tail[-1:] == b"\n"
            if tail[1:] and not self.needs_repair:
                self._count_added(header.results, bookmark.past(header.results, tail[1:]))
            # With a version 1 history there is no spare yet, but the figures are right.
            self.needs_repair |= not agree and self.copies.spare.size() > 0
            self.needs_rewrite = not agree or header.version != history.FORMAT.version
        self.needs_rewrite |= self.needs_repair

    def _count_added(self, results: list[Result], bookmark: Bookmark) -> None:
        waiting = {result.id for result in self.unrecorded}
        for result in results:
            if result.id not in waiting:
                self.tally.count(result)
        added = {result.id for result in results}
        self.unrecorded = [result for result in self.unrecorded if result.id not in added]
        self._bookmark, self._tally_saved = bookmark, False

    def _parse(self, line: bytes) -> Result | None:
        try:
            record = fields.load(line) if line.strip() else None
            if record is None or "edition" in record:
                return None
            found = history.parse_record(record, self._version)
        except Damaged:
            self.needs_rewrite = True
            return None
        return found if isinstance(found, Result) else None


def _nothing(_: LoadedHistory) -> Work[None]:
    yield from ()
