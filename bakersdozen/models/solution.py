"""Finds the line to watch: par's, or a win from the last position that could still be won."""

from collections.abc import Callable

from bakersdozen.engine.message import Message
from bakersdozen.engine.moves import Move
from bakersdozen.engine.record import Record
from bakersdozen.jobs.requests import FindPar, ReviewLines
from bakersdozen.models.model import Answers, Ask, Model
from bakersdozen.models.view import THINKING, View, say
from bakersdozen.models.watch import Watch


class Solution(Model):
    def __init__(
        self,
        record: Record,
        of_par: bool,
        par_line: tuple[Move, ...],
        ask: Ask,
        found: Callable[[], object],
        watch: Callable[[Record, int], Watch],
    ) -> None:
        """``found`` is called before the line is shown, and never if there is none."""
        self._record, self._of_par, self._par_line = record, of_par, par_line
        self._answers, self._found, self._make_watch = Answers(ask), found, watch
        self._watch: Watch | None = None

    @property
    def front(self) -> Model:
        if self._watch is None and (found := self._find()) and found[1]:
            own, line = found
            record = self._record._replace(moves=self._record.moves[:own] + line)
            self._watch = self._make_watch(record, own)
            self._watch.is_running = True
            self._found()
        return self._watch or self

    def view(self) -> View:
        bar = self._make_watch(self._record, 0).bar
        none = say(Message("No way to win this deal is known."), main=bar.leave)
        return View(self._record.end, line=none if self._find() else THINKING, bar=bar)

    def _find(self) -> tuple[int, tuple[Move, ...]] | None:
        """How many of the player's moves stay, and the win from there. None while it is awaited."""
        if not self._of_par:
            reviews = self._answers.get(ReviewLines((self._record,)))
            return (reviews[0].last_winnable or 0, reviews[0].better) if reviews else None
        if self._par_line:
            return 0, self._par_line
        if not self._answers.has(request := FindPar(self._record.start)):
            return None
        rating = self._answers.get(request)
        return 0, rating.line if rating else ()
