"""A review: a game's moves on a timeline, with a stop at each mistake and each costly detour."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from bakersdozen.coach.losses.mistakes import find_losses
from bakersdozen.coach.marks import Marks
from bakersdozen.coach.waste.detours import Waste
from bakersdozen.engine.message import Message
from bakersdozen.engine.moves import Move
from bakersdozen.engine.record import Record
from bakersdozen.jobs.requests import FindPar, ReviewLines, ReviewWin
from bakersdozen.modes.review.stops import DetourStop, LossStop, Page, Stop, StopActions
from bakersdozen.modes.review.watch import Playback, PlayFrom, Watch
from bakersdozen.solver.verdict import Verdict
from bakersdozen.state.model import AskSolver, Model, SolverAnswers
from bakersdozen.state.view import THINKING, Bar, Button, Timeline, View, Words

_MOVE_MS = 650
NEXT = Message("Next", "a button: go on")
_WHY = Message("Why?")
WATCH_PAR = Message("Watch par")
_VERDICTS = {
    Verdict.WINNABLE: Message("You can still win from here."),
    Verdict.LOST: Message("There is no way to win from here."),
    Verdict.UNKNOWN: Message("It is too hard to tell whether you can win from here."),
}


class Subject(NamedTuple):
    """A game to review, and what the review may lead to."""

    record: Record
    bar: Bar
    #: The lines that the player took back.
    side_lines: Sequence[Record] = ()
    play_from: PlayFrom | None = None
    #: The main button after the last stop, if it is not to try again.
    onward: Button | None = None
    #: Open at the mistake nearest to where the game stands, and not at the first stop.
    latest_first: bool = False
    #: The better move is kept back until it is asked for, which calls this.
    answer_shown: Callable[[], object] | None = None
    #: Only a deal whose game has ended has this. It is called when par is watched.
    par_watched: Callable[[], object] | None = None
    par: int | None = None
    #: Par's line, if it is at hand.
    par_line: tuple[Move, ...] = ()


class ReviewModel(Playback):
    def __init__(self, subject: Subject, ask: AskSolver) -> None:
        record = subject.record
        super().__init__(record, 0 if record.end.is_won else len(record.moves))
        self._subject, self._answers = subject, SolverAnswers(ask, self._take_answers)
        self._actions = StopActions(self.turn_page, self._watch_line, subject.play_from)
        self._verdicts = (Verdict.UNKNOWN,) * len(self._positions)
        self._mistakes: list[LossStop] | None = None
        self._waste: Waste | None = None
        self._stops: list[Stop] = []
        self._stop: Stop | None = None
        self._page = 0
        #: The player has moved along it, so a late answer must not take them elsewhere.
        self._is_steered = False
        self._visits_all = self._wants_par = False
        self._watch: Watch | None = None

    @property
    def front(self) -> Model:
        return self._watch or self

    def view(self) -> View:
        if self._mistakes is None:
            self._take_answers()  # Which first asks for them.
        page = self._current_page()
        timeline = Timeline(
            self._verdicts,
            self.move,
            tuple(stop.place for stop in self._mistakes or ()),
            tuple((at, cost) for at, cost in enumerate(self._costs()) if cost),
            self.is_running,
        )
        return View(
            page.position,
            page.marks,
            Words() if page.is_panel else page.words,
            page.words if page.is_panel else None,
            self._subject.bar._replace(timeline=timeline),
            tick_after=_MOVE_MS if self.is_running else None,
        )

    # Events

    def seek(self, move: int) -> None:
        super().seek(move)
        self._visit(next((stop for stop in self._stops if stop.place == self.move), None))

    def tick(self) -> None:
        super().tick()
        if self._stop and self._stop.is_major:
            self.is_running = False
        else:
            self._stop = None

    def turn_page(self, pages: int) -> None:
        if self._stop and not self._stop.put_away():
            self._page = min(max(self._page + pages, 0), len(self._stop.pages()) - 1)

    def cancel(self) -> bool:
        return bool(self._stop and self._stop.put_away())

    def _visit(self, stop: Stop | None) -> None:
        if self._stop:
            self._stop.put_away()
        self._stop, self._page, self._is_steered = stop, 0, True
        if stop:
            self.move, self.is_running = stop.place, False

    def _visit_the_rest(self) -> None:
        self._visits_all = True
        self._visit(next(stop for stop in self._stops if not stop.is_major))

    def _watch_line(self, lead_up: Record, line: tuple[Move, ...]) -> None:
        def close() -> None:
            self._watch = None

        bar = Bar(self._subject.bar.title, Button("leave", Message("Close"), close))
        record = lead_up._replace(moves=lead_up.moves + line)
        self._watch = Watch(record, len(lead_up.moves), bar, self._subject.play_from)

    def _watch_par(self) -> None:
        self._wants_par = True
        self._take_answers()

    # The solver's answers

    def _take_answers(self) -> None:
        subject, record = self._subject, self.record
        records = record, *subject.side_lines
        if (reviews := self._answers.get(ReviewLines(records))) is None:
            return
        if self._mistakes is None:
            self._verdicts = reviews[0].verdicts
            self._mistakes = [
                LossStop(loss, self._answers, self._actions, subject.answer_shown)
                for loss in find_losses(records, reviews)
            ]
            self._stops = sorted(self._mistakes, key=lambda stop: stop.place)
        if self._wants_par and (line := self._par_line()) is not None:
            self._wants_par = False
            if line and subject.par_watched:
                subject.par_watched()
                self._watch_line(record._replace(moves=()), line)
        if self._positions[-1].is_won and not self._take_waste():
            return
        if not self._is_steered:
            self._open()

    def _take_waste(self) -> bool:
        """Says whether there is an answer. Par's line is waited for only to improve on it."""
        request = ReviewWin(self.record, self._subject.par_line)
        if not self._answers.has(request):
            return False
        waste, par = self._answers.get(request), self._subject.par
        if waste and par and len(waste.best) > par and (line := self._par_line()):
            waste = self._answers.get(ReviewWin(self.record, line)) or waste
        if waste and waste is not self._waste:
            self._waste = waste
            detours = (
                DetourStop(self.record, d, d in waste.stops, self._actions) for d in waste.detours
            )
            self._stops = sorted([*(self._mistakes or ()), *detours], key=lambda stop: stop.place)
        return True

    def _par_line(self) -> tuple[Move, ...] | None:
        """None while it is awaited, and empty if there is none."""
        if self._subject.par_line:
            return self._subject.par_line
        if not self._answers.has(request := FindPar(self.record.start)):
            return None
        rating = self._answers.get(request)
        return rating.line if rating else ()

    def _open(self) -> None:
        mistakes, major = self._mistakes or [], [stop for stop in self._stops if stop.is_major]
        standing = [stop for stop in mistakes if stop.loss.branch is None]
        if self._subject.latest_first:
            standing += sorted(mistakes, key=lambda stop: -stop.place)
        self.move = len(self.record.moves)
        self._visit(next(iter(standing + major), None))

    def _costs(self) -> tuple[int, ...]:
        return self._waste.costs if self._waste else ()

    # The words

    def _current_page(self) -> Page:
        if not self._is_steered or self._wants_par:
            return Page(self.position, Marks(), THINKING)
        if not self._stop:
            is_summary = self.position.is_won and self._waste is not None
            words = self._summary(self._waste) if is_summary and self._waste else self._caption()
            return Page(self.position, Marks(), words, is_summary)
        pages = self._stop.pages()
        page = pages[min(self._page, len(pages) - 1)]
        if page.words.main or page.words is THINKING:
            return page
        if page is not pages[-1]:
            main = Button("next", NEXT, lambda: self.turn_page(1))
            return page._replace(words=page.words._replace(main=main))
        *quiet, main = *page.words.quiet, *self._onward()
        return page._replace(words=page.words._replace(main=main, quiet=tuple(quiet)))

    def _onward(self) -> tuple[Button, ...]:
        """The way on from a stop. With none, the stop's last button becomes its main one."""
        here, stops = self._stop, self._stops
        later = stops[stops.index(here) + 1 :] if here in stops else stops
        wanted = (s for s in later if s.is_major != self._visits_all)
        if stop := next((s for s in wanted if s.place >= self.move + (here not in stops)), None):
            text = Message("Next mistake") if isinstance(stop, LossStop) else NEXT
            return (Button("next", text, lambda: self._visit(stop)),)
        if self._waste:
            return (Button("next", NEXT, lambda: self.seek(len(self.record.moves))),)
        if self._subject.onward:
            return (self._subject.onward,)
        return () if self._subject.play_from and here else (self._subject.bar.leave,)

    def _caption(self) -> Words:
        moves, play_from = self.record.moves[: self.move], self._subject.play_from
        headline = Message("The start.")
        if moves:
            #: {move} is such as "8♥ onto 9♣".
            headline = Message("Move {number}: {move}.", number=len(moves), move=moves[-1])
        quiet = self._watch_par_button()
        if play_from and not self.position.is_won:
            quiet += (Button("resume", Message("Play from here"), lambda: play_from(moves, ())),)
        (main,) = self._onward()
        behind = [stop for stop in self._mistakes or () if stop.loss.branch is None]
        if behind and self._verdicts[self.move] is Verdict.LOST:
            main = Button("explain", _WHY, lambda: self._visit(behind[0]))
        return Words(headline, (_VERDICTS[self._verdicts[self.move]],), main, quiet)

    def _summary(self, waste: Waste) -> Words:
        count, best, par = len(self.record.moves), len(waste.best), self._subject.par
        headline = Message("No wasted move found")
        lines = []
        if count > best:
            headline = Message("%n extra move(s) in all", "", count - best)
            lines.append(Message("You took %n move(s).", "", count))
            lines.append(Message("We found a win in %n move(s).", "", best))
        if par and best < min(par, count):
            lines[1:] = [Message("We found a win in %n move(s): that beats par!", "", best)]
        quiet = self._watch_par_button()
        if not all(stop.is_major for stop in self._stops):
            #: A button: go through the smaller mistakes too.
            quiet += (Button("rest", Message("See the rest"), self._visit_the_rest),)
        main, play_from = self._subject.bar.leave, self._subject.play_from
        if play_from and par and count > par:
            main = Button("again", Message("Try for par"), lambda: play_from((), ()))
        return Words(headline, tuple(lines), main, quiet)

    def _watch_par_button(self) -> tuple[Button, ...]:
        return (Button("par", WATCH_PAR, self._watch_par),) if self._subject.par_watched else ()
