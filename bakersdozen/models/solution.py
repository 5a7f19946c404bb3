"""Finds the line to watch: par's, or a win from the last position that could still be won."""

from collections.abc import Callable

from bakersdozen.engine.message import Message
from bakersdozen.engine.moves import Move
from bakersdozen.engine.record import Record
from bakersdozen.jobs.requests import FindPar, ReviewLines
from bakersdozen.models.model import Answers, Ask, Model
from bakersdozen.models.view import THINKING, View, plain_words
from bakersdozen.models.watch import Watch
from bakersdozen.solver.verdict import Review


class SolutionModel(Model):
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
        self._answers, self._found, self._make_watch = Answers(ask, self._begin), found, watch
        self._watch: Watch | None = None
        if of_par and par_line:
            self._begin()

    @property
    def front(self) -> Model:
        return self._watch or self

    def view(self) -> View:
        bar = self._make_watch(self._record, 0).bar
        none = plain_words(Message("No way to win this deal is known."), main=bar.leave)
        return View(self._record.end, line=none if self._find() else THINKING, bar=bar)

    def interrupt(self) -> None:
        if leave := self._make_watch(self._record, 0).bar.leave.press:
            leave()

    def _begin(self) -> None:
        if (found := self._find()) and found.better:
            own = found.last_winnable or 0
            record = self._record._replace(moves=self._record.moves[:own] + found.better)
            self._watch = self._make_watch(record, own)
            self._watch.is_running = True
            if found.losing_move:
                self._watch.intro = Message("This is the last point at which you could win.")
            self._found()

    def _find(self) -> Review | None:
        """Where the win starts, and its moves. None while it is awaited."""
        if not self._of_par:
            reviews = self._answers.get(ReviewLines((self._record,)))
            return reviews[0] if reviews else None
        line = self._par_line
        if not line:
            if not self._answers.has(request := FindPar(self._record.start)):
                return None
            line = rating.line if (rating := self._answers.get(request)) else ()
        return Review((), None, line)
