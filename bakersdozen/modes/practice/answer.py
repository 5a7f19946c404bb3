"""The screens that answer a drill. They are a review's: one reason, live cards, and Show me."""

from collections.abc import Callable
from typing import NamedTuple

from bakersdozen.coach.losses.mistakes import Loss
from bakersdozen.coach.marks import Marks
from bakersdozen.coach.practice.contrast import (
    ADVICE,
    Contrast,
    another_free,
    why_it_is_safe,
    why_it_is_slow,
)
from bakersdozen.coach.practice.drill import Drill, DrillKind
from bakersdozen.engine.cards import Card
from bakersdozen.engine.message import Message
from bakersdozen.engine.moves import Move
from bakersdozen.engine.record import Record
from bakersdozen.modes.review.stops import LossStop
from bakersdozen.modes.review.tries import SHOW_MS, Setting, Standing, Tries
from bakersdozen.play.move_history import Line
from bakersdozen.solver.verdict import Verdict
from bakersdozen.state.view import Button, Tone, View, Words


def _as_avoided(marks: Marks) -> Marks:
    """The marks without their red, which a player who has passed would take for a rebuke."""
    return marks._replace(mistake=None, question=marks.mistake)


class LossAnswer(LossStop):
    """Why a move loses. ``show_way`` plays the answer of a drill that is played out."""

    def __init__(
        self,
        loss: Loss,
        setting: Setting,
        headline: Message,
        tone: Tone,
        show_way: Callable[[], object] | None = None,
    ) -> None:
        super().__init__(loss, setting, headline, tone)
        self._show_way = show_way
        self._offers_retry = show_way is not None and tone is Tone.BAD
        self._was_avoided = show_way is not None and tone is Tone.GOOD

    def first_view(self) -> View:
        view = super().first_view()
        quiet = (each for each in view.line.quiet if self._offers_retry or each.name != "retry")
        marks = _as_avoided(view.marks) if self._was_avoided else view.marks
        return view._replace(marks=marks, line=view.line._replace(quiet=tuple(quiet)))

    def show_me(self) -> None:
        if self._show_way and not self.steps:
            self._show_way()
        else:
            super().show_me()


class _Point(NamedTuple):
    """What Show me is to show."""

    #: How many of the win's moves it takes.
    steps: int
    card: Card
    #: What to say after those moves.
    said: Message


class _ContrastAnswer(Tries):
    """A reason where no move loses. A win's first moves bear it out, but only on request."""

    def __init__(self, lead_up: Record, win: Line, setting: Setting, verdict: Words) -> None:
        super().__init__(lead_up, Verdict.WINNABLE, setting)
        self.win, self.verdict = win, verdict

    def point(self) -> _Point:
        raise NotImplementedError

    def view(self) -> View:
        """A move on show is counted toward the point, as a hint is, and none is hurried."""
        view, (count, card, _) = super().view(), self.point()
        if not (move := view.marks.arrow):
            return view
        before = len(self.lead_up.moves)
        number = before + len(self.steps) + 1
        headline = Message(
            "Toward the {card}, {number} of {count}.",
            card=card,
            number=number,
            count=before + count,
        )
        words = view.line._replace(headline=headline, lines=(Message("{phrase}.", phrase=move),))
        return view._replace(marks=Marks((card,), arrow=move), line=words, tick_after=SHOW_MS)

    def first_standing(self) -> Standing:
        return Standing(self.start, Verdict.WINNABLE, self.win)

    def shows_ticks(self) -> bool:
        return False

    def show_me(self) -> None:
        if self.steps:
            self.take_all_back()
        count, _, said = self.point()
        self.show(self.win, count, said)

    def after_showing(self, standing: Standing, said: Message) -> View:
        words = Words(None, (said,), self.setting.onward(), (self.back_button(),), Tone.GOOD)
        return View(standing.position, Marks((self.point().card,)), words)

    def words(self, why: Contrast, *more: Button) -> Words:
        return self.verdict._replace(
            lines=why.sentences,
            main=self.setting.onward(),
            quiet=(*self.show_button(), *more),
            note=ADVICE[why.lesson],
        )


class SafeAnswer(_ContrastAnswer):
    """Why the win's first move is safe, though it looks like one that loses."""

    def first_view(self) -> View:
        why = why_it_is_safe(self.start, self.win)
        return View(self.start, Marks(why.cards, dim=True, question=self.win[0]), self.words(why))

    def point(self) -> _Point:
        count, card = another_free(self.start, self.win)
        said = Message("Now the {card} is free, and you can still win.", card=card)
        return _Point(count, card, said)


class WayAnswer(_ContrastAnswer):
    """The way that a drill asks for. To move a card instead goes on with the drill."""

    def __init__(
        self,
        drill: Drill,
        lead_up: Record,
        win: Line,
        setting: Setting,
        verdict: Words,
        slow: Move | None,
        go_on: Callable[[Line], object],
    ) -> None:
        """``win`` does what the drill asks in time. The reason is about the ``slow`` move."""
        super().__init__(lead_up, win, setting, verdict)
        assert drill.card
        self._kind, self._card, self._slow, self._go_on = drill.kind, drill.card, slow, go_on
        self._way = drill.way_in(self.start, win)

    def first_view(self) -> View:
        if not self._slow:
            words = self.verdict._replace(main=self.setting.onward(), quiet=self.show_button())
            return View(self.start, Marks((self._card,)), words)
        why = why_it_is_slow(self.start, self._slow, self._way, self._card)
        retry = Button("retry", Message("Try again"), self.setting.retry)
        marks = Marks(why.cards, dim=True, mistake=self._slow)
        if self.verdict.tone is Tone.BAD:
            return View(self.start, marks, self.words(why, retry))
        return View(self.start, _as_avoided(marks), self.words(why))

    def point(self) -> _Point:
        card, count = self._card, len(self.lead_up.moves) + len(self._way)
        said = Message("That gets the {card} out, and you can still win.", card=card)
        if self._kind is DrillKind.SHORT:
            said = Message("That sends the {card} up in %n move(s).", "", count, card=card)
        return _Point(len(self._way), card, said)

    def play(self, move: Move) -> None:
        if self.steps or self.view().marks.arrow:  # The way is being shown.
            super().play(move)
        else:
            self._go_on((*self.lead_up.moves, move))
