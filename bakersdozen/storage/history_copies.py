"""The history and its spare copy, which are written alike so that either can mend the other."""

import os
from collections.abc import Callable
from contextlib import ExitStack, suppress
from pathlib import Path

from bakersdozen.play.result import Result
from bakersdozen.storage.files import Draft
from bakersdozen.storage.history import (
    Bookmark,
    History,
    header_line,
    parse,
    parse_into,
    result_lines,
)
from bakersdozen.storage.loaded_history import LoadedHistory
from bakersdozen.storage.work import BATCH, Work, part


class HistoryCopies:
    def __init__(self, main: Path, spare: Path) -> None:
        self.main, self.spare = History(main), History(spare)
        #: Whether the main copy was damaged or missing, and the spare stood in.
        self.restored = False
        self._rewrites = 0

    def exist(self) -> bool:
        return self.main.path.exists() or self.spare.path.exists()

    def agree(self) -> bool:
        """As far as can be told without reading them through. Raises Newer."""
        main, spare = ((c.header().edition, c.size(), c.ending()) for c in (self.main, self.spare))
        return main == spare

    def read(self, bookmark: Bookmark | None) -> Work[LoadedHistory]:
        """All that is sound in either. It is ``damaged`` unless both are whole. Raises Newer."""
        found, spare = self.main.read(), self.spare.read() or b""
        data = found or b""
        vouched = [bool(bookmark and bookmark.vouches_for(each)) for each in (data, spare)]
        alone = spare in (data, b"")
        main = yield from part(parse(data), 0, 1 if alone else 0.45)
        loaded, broken = main, main.damaged
        if not alone:
            copy = yield from part(parse(spare), 0.45, 0.9)
            if not vouched[0] and (vouched[1] or main.edition is None):
                loaded, other, rest = copy, main, data
            else:
                other, rest = copy, spare
            related = other.edition in (loaded.edition, None)
            broken |= related and (loaded is copy or len(main.games) < len(copy.games))
            if bookmark and any(vouched) and related:
                # A changed digit can leave a line well formed, so trust only what was added since.
                yield from part(parse_into(loaded, rest, bookmark.offset), 0.9, 1)
            elif related:
                loaded.fill_from(other)
            else:
                other.carried = None  # Those of another edition may be from before a reset.
                yield from part(loaded.merge(other), 0.9, 1)
            self.restored |= broken and not copy.damaged
            if copy.damaged and main.damaged:
                self.spare.mark_damaged()
        if broken and found is not None:
            self.main.mark_damaged()
        loaded.damaged = (broken and found is not None) or spare != data
        return loaded

    def append(self, results: list[Result], bookmark: Bookmark) -> Bookmark:
        data = result_lines(results)
        self.main.append(data, bookmark.offset)
        try:
            self.spare.append(data, bookmark.offset)
        except OSError:
            self.main.cut(bookmark.offset)
            raise
        return bookmark.past(results, data)

    def rewrite(
        self, loaded: LoadedHistory, late: Callable[[], list[Result] | None]
    ) -> Work[Bookmark | None]:
        """Replace both in the last step, adding what ``late`` then gives. None calls it off."""
        bookmark, results = Bookmark(os.urandom(8).hex()), loaded.results
        with ExitStack() as stack:
            drafts = [self._draft(copy, bookmark, stack) for copy in (self.spare, self.main)]

            def write(results: list[Result], data: bytes) -> Bookmark:
                for draft in drafts:
                    draft.write_part(data)
                return bookmark.past(results, data)

            bookmark = write([], header_line(loaded, bookmark.edition))
            for start in range(0, len(results), BATCH):
                batch = results[start : start + BATCH]
                bookmark = write(batch, result_lines(batch))
                yield start / len(results)
            if (last := late()) is None:
                return None
            bookmark = write(last, result_lines(last))
            for draft in drafts:
                draft.sync()
            # The spare goes first: until the history follows, the old bookmark vouches for that.
            for copy, draft in zip((self.spare, self.main), drafts, strict=True):
                copy.make_way()
                draft.commit()
        return bookmark

    def _draft(self, copy: History, bookmark: Bookmark, stack: ExitStack) -> Draft:
        copy.path.parent.mkdir(parents=True, exist_ok=True)
        if not self._rewrites:  # A kill may have left some.
            for each in (self.main.path, self.spare.path):
                for stale in each.parent.glob(f".{each.name}.*.new"):
                    with suppress(OSError):
                        stale.unlink()
        self._rewrites += 1
        return stack.enter_context(Draft(copy.path, f"{bookmark.edition}.new"))
