"""A review: a game's moves on a timeline, with a stop at each mistake and each costly journey."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from bakersdozen.coach.losses.mistakes import Loss, find_losses
from bakersdozen.coach.marks import Marks
from bakersdozen.coach.waste.detours import Journey, Waste
from bakersdozen.engine.message import Message
from bakersdozen.engine.position import Position
from bakersdozen.engine.record import Record
from bakersdozen.jobs.requests import ReviewLines, ReviewWin
from bakersdozen.modes.review.playback import Captioned, Playback
from bakersdozen.modes.review.stops import JourneyStop, LossStop
from bakersdozen.modes.review.tries import NEXT, VERDICTS, Setting
from bakersdozen.modes.review.watch import WATCH_PAR, FindingLine, SpeedChoice, par_line_of
from bakersdozen.play.move_history import Line
from bakersdozen.solver.verdict import Verdict
from bakersdozen.state.model import AskSolver, Model, SolverAnswers
from bakersdozen.state.view import THINKING, Bar, Button, Timeline, View, Words

_MOVE_MS = 650
#: The most stops that Next leads through. The timeline reaches any others.
_TOUR = 3

Stop = Loss | Journey


class Subject(NamedTuple):
    """A game to review."""

    record: Record
    #: The lines that the player took back.
    side_lines: Sequence[Record] = ()
    #: Open at the mistake nearest to where the game stands, and not at the first stop.
    latest_first: bool = False
    #: Hears of each position that a mistake led to.
    found_lost: Callable[[Position], object] = lambda _: None
    #: Called when par is watched. Only a deal whose game has ended has this.
    par_watched: Callable[[], object] | None = None
    par: int | None = None
    #: Par's line, if it is at hand.
    par_line: Line = ()


class ReviewModel(Playback):
    def __init__(
        self, subject: Subject, ask: AskSolver, setting: Setting, speed: SpeedChoice
    ) -> None:
        record = subject.record
        super().__init__(record, len(record.moves), setting._replace(onward=self._onward))
        self._subject, self._ask, self._speed = subject, ask, speed
        self._answers = SolverAnswers(ask, self._take_answers)
        self._losses: list[Loss] | None = None
        self._waste: Waste | None = None
        self._stop: Stop | None = None
        #: Once the review has opened or the player has moved, no late answer leads elsewhere.
        self._is_steered = False
        self._par: Model | None = None

    @property
    def front(self) -> Model:
        return self._par.front if self._par else self

    def view(self) -> View:
        if self._losses is None:
            self._take_answers()  # The first call asks for them.
        return super().view()

    def timeline(self) -> Timeline:
        mistakes = tuple(map(_place_of, self._losses or ()))
        costs = self._waste.costs if self._waste else ()
        return super().timeline()._replace(mistakes=mistakes, costs=costs)

    def seek(self, place: int) -> None:
        stops = (*(self._losses or ()), *self._journeys())
        self._visit(next((stop for stop in stops if _place_of(stop) == place), None), place)

    def caption(self) -> View:
        if not self._is_steered or self._losses is None:
            return View(self.position, line=THINKING)
        if self.position.is_won and self._waste:
            return View(self.position, line=self._summary(self._waste))
        moves, verdict = self._record.moves[: self.place], self.verdicts[self.place]
        headline = Message("The start.")
        if moves:
            #: {move} is such as "8♥ onto 9♣".
            headline = Message("Move {number}: {move}.", number=len(moves), move=moves[-1])
        main = self._onward() or self.setting.bar().leave
        if verdict is Verdict.LOST and (played := self._played_loss()):
            main = Button("why", Message("Why?"), partial(self._visit, played))
        note = Message("Move any card to see what would have happened.")
        words = Words(headline, (VERDICTS[verdict],), main, self._par_button(), note=note)
        marks = Marks(last_move=moves[-1] if moves else None)
        return View(self.position, marks, words, tick_after=_MOVE_MS if self.is_running else None)

    # Stops

    def _visit(self, stop: Stop | None, place: int = 0) -> None:
        """Go to a stop or, with none, to the place."""
        self._stop, self._is_steered = stop, True
        if stop is None:
            self.go_to(place)
        elif isinstance(stop, Journey):
            self.go_to(_place_of(stop), JourneyStop(self._record, stop, self.setting))
        else:
            sure = None if stop.move else stop.last_winnable
            to_sure_win = None if sure is None else partial(self.seek, sure)
            here = LossStop(stop, self.setting, self._headline(stop), last_sure_win=to_sure_win)
            self.go_to(_place_of(stop), here)

    def _headline(self, loss: Loss) -> Message:
        count = len(loss.lead_up.moves)
        if not loss.move and count:
            return Message("By move {number} the game was lost.", number=count)
        if not loss.move:
            return Message("This game could not be won from the start.")
        if loss.branch is not None:
            return Message("This move loses, but you took it back.")
        if (back := len(self._record.moves) - count) == 1:
            return Message("Your last move lost the game.")
        #: The cards have just been wound back. "This one" is a move, shown by a red arrow.
        return Message("Back %n move(s): this one lost the game.", "", back)

    def _played_loss(self) -> Loss | None:
        """The loss on the line that was played, as against one that was taken back."""
        return next((loss for loss in self._losses or () if loss.branch is None), None)

    def _journeys(self) -> tuple[Journey, ...]:
        return self._waste.journeys if self._waste else ()

    def _tour(self) -> list[Stop]:
        """The stops that matter most, in the order of play."""
        losses = sorted(self._losses or (), key=lambda loss: loss.branch is not None)
        journeys = sorted(self._journeys(), key=lambda journey: -journey.cost)
        stops: list[Stop] = [*losses, *journeys]
        return sorted(stops[:_TOUR], key=_place_of)

    def _onward(self) -> Button | None:
        tour = self._tour()
        if self._stop in tour:
            later = tour[tour.index(self._stop) + 1 :]
        else:
            later = [stop for stop in tour if _place_of(stop) > self.place]
        if later:
            text = Message("Next mistake") if isinstance(later[0], Loss) else NEXT
            return Button("next", text, partial(self._visit, later[0]))
        return Button("next", NEXT, partial(self.seek, len(self._steps))) if self._waste else None

    # The solver's answers

    def _take_answers(self) -> None:
        records = self._record, *self._subject.side_lines
        if (reviews := self._answers.get(ReviewLines(records))) is None:
            return
        if self._losses is None:
            self.verdicts, self._losses = reviews[0].verdicts, find_losses(records, reviews)
            if isinstance(self.here, Captioned) and not self.here.steps:
                self.here = self.live_position()  # Now with its verdict.
            for loss in self._losses:
                self._subject.found_lost(loss.before.play(loss.move) if loss.move else loss.before)
        is_ready = not self._positions[-1].is_won or self._take_waste()
        if is_ready and not (self._is_steered or self.here.steps):
            self._visit(self._first_stop(), len(self._steps))
        self._is_steered |= is_ready

    def _take_waste(self) -> bool:
        """Returns whether there is an answer. Par's line is waited for only to improve on it."""
        request = ReviewWin(self._record, self._subject.par_line)
        if not self._answers.has(request):
            return False
        waste, par = self._answers.get(request), self._subject.par
        if waste and par and len(waste.best) > par:
            line = par_line_of(self._record, self._subject.par_line, self._answers)
            waste = (line and self._answers.get(ReviewWin(self._record, line))) or waste
        self._waste = waste
        return True

    def _first_stop(self) -> Stop | None:
        latest = max(self._losses or (), key=_place_of, default=None)
        wanted = self._played_loss() or (latest if self._subject.latest_first else None)
        return wanted or next(iter(self._tour()), None)

    # The end of a win's review

    def _summary(self, waste: Waste) -> Words:
        count, best, par = len(self._steps), len(waste.best), self._subject.par
        headline, lines = Message("No wasted move found"), []
        if count > best:
            headline = Message("%n extra move(s) in all", "", count - best)
            lines.append(Message("You took %n move(s).", "", count))
            lines.append(Message("We found a win in %n move(s).", "", best))
        if par and best < min(par, count):
            lines[1:] = [Message("We found a win in %n move(s): that beats par!", "", best)]
        main, play_on = self.setting.bar().leave, self.setting.play_on
        if play_on and par and count > par:
            main = Button("again", Message("Try for par"), lambda: play_on((), ()))
        return Words(headline, tuple(lines), main, self._par_button(), is_moment=True)

    def _par_button(self) -> tuple[Button, ...]:
        watched = self._subject.par_watched
        return (Button("par", WATCH_PAR, partial(self._watch_par, watched)),) if watched else ()

    def _watch_par(self, watched: Callable[[], object]) -> None:
        def close() -> None:
            self._par = None

        bar = Bar(WATCH_PAR, Button("leave", Message("Close"), close))
        setting = self.setting._replace(bar=lambda: bar, onward=lambda: None)
        line = self._subject.par_line
        self._par = FindingLine(self._record, line, self._ask, setting, self._speed, watched)


def _place_of(stop: Stop) -> int:
    """How many of the game's moves come before the stop."""
    if isinstance(stop, Journey):
        return stop.moves[0] - 1
    return len(stop.lead_up.moves) if stop.branch is None else stop.branch
