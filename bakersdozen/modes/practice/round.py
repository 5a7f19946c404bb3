"""A round of five drills, and how it went."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Protocol

from bakersdozen.coach.marks import Marks
from bakersdozen.coach.practice.contrast import advice_of
from bakersdozen.coach.practice.drill import Drill
from bakersdozen.engine.message import Message
from bakersdozen.engine.rules import BAKERS_DOZEN
from bakersdozen.modes.practice.question import DrillModel
from bakersdozen.modes.review.tries import NEXT
from bakersdozen.state.model import AskSolver, Model
from bakersdozen.state.view import Bar, Button, View, Words

ROUND = 5


class DrillSource(Protocol):
    def next_drill(self, so_far: Sequence[Drill]) -> Drill: ...

    def note_answer(self, drill: Drill, passed: bool) -> None: ...

    def level(self) -> int: ...


class Round(Model):
    def __init__(
        self,
        source: DrillSource,
        ask: AskSolver,
        leave: Callable[[], object],
        again: Callable[[], object],
    ) -> None:
        self._source, self._ask = source, ask
        self._leave = Button("leave", Message("Done", "a button: leave the review"), leave)
        self._again = Button("again", Message("Another round"), again)
        self._first_level = source.level()
        #: Whether each drill so far was passed at its first try in this round.
        self._passed: dict[Drill, bool] = {}
        self._summary: Words | None = None
        self._drill = self._next_drill()

    @property
    def front(self) -> Model:
        return self if self._summary else self._drill.front

    def view(self) -> View:
        words = self._summary or Words()
        return View(self._drill.drill.position, Marks(dim=True), words, self._bar())

    def _next_drill(self) -> DrillModel:
        drill = self._source.next_drill(list(self._passed))
        onward = Button("next", NEXT, self._go_on)
        return DrillModel(drill, self._ask, self._bar, onward, partial(self._note, drill))

    def _note(self, drill: Drill, passed: bool) -> None:
        if drill not in self._passed:
            self._passed[drill] = passed
            self._source.note_answer(drill, passed)

    def _bar(self) -> Bar:
        drill, title = self._drill.drill, Message("Practice")
        if drill.is_own and drill in self._passed and not self._summary:  # Sooner would be a hint.
            title = Message("From one of your games")
        elif drill.position.rules != BAKERS_DOZEN:
            title = Message("{name}: {value}", name=title, value=drill.position.rules.name)
        dots = (*self._passed.values(), *[None] * ROUND)[:ROUND]
        about = Message("Or try a puzzle, a small endgame to win.")
        return Bar(title, self._leave, dots, (Button("puzzles", Message("Puzzles")), about))

    def _go_on(self) -> None:
        if len(self._passed) < ROUND:
            self._drill = self._next_drill()
            return
        right, before, level = sum(self._passed.values()), self._first_level, self._source.level()
        lines = [Message("Your level is {level}, out of 100.", level=level)]
        if level > before and right > ROUND / 2:  # From the lowest level, any pass is a rise.
            lines = [Message("Your level rose to {level}, out of 100.", level=level)]
        elif level < before:
            lines = [Message("The next drills will be a little easier.")]
        if right < ROUND:
            lines.append(Message("What you missed comes back in a day."))
        #: The score of a round of drills.
        headline = Message("{right} of {count} right", right=right, count=ROUND)
        self._summary = Words(headline, tuple(lines), self._again, is_moment=True)
        missed = [drill for drill, passed in self._passed.items() if not passed]
        if advice := next(filter(None, map(advice_of, reversed(missed))), None):
            #: It stands before a sentence of advice.
            self._summary = self._summary._replace(label=Message("Next time"), note=advice)
