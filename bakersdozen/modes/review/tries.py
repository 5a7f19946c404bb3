"""A position whose cards are live: the player tries moves, and the coach answers each at once."""

from collections.abc import Callable
from typing import NamedTuple

from bakersdozen.coach.hints.plan import Hint, needs_thought, reason
from bakersdozen.coach.losses.explanation import JudgedTry, Reason, Trap, TryOutcome, named_cards
from bakersdozen.coach.marks import Marks
from bakersdozen.engine.autofinish import auto_finish
from bakersdozen.engine.message import Message
from bakersdozen.engine.moves import Move
from bakersdozen.engine.position import Position
from bakersdozen.engine.record import Record
from bakersdozen.jobs.requests import JudgeTry, Solve
from bakersdozen.play.move_history import Cause, Change, Line, Step
from bakersdozen.solver.repair import repair
from bakersdozen.solver.verdict import Verdict
from bakersdozen.state.model import Model, SolverAnswers
from bakersdozen.state.view import THINKING, Bar, Button, Tone, View, Words

#: Takes the moves from the start to the position to play on from, and a win from there if known.
PlayOn = Callable[[Line, Line], object]

NEXT = Message("Next", "a button: go on")
SHOW_ME = Message("Show me")
VERDICTS = {
    Verdict.WINNABLE: Message("You can still win from here."),
    Verdict.LOST: Message("There is no way to win from here."),
    Verdict.UNKNOWN: Message("It is too hard to tell whether you can win from here."),
}
#: How long a move is on show before it is played, if it needs thought and if it needs none.
SHOW_MS, QUICK_MS = 1500, 170
_VERDICT_SECONDS = 2.0
_VERDICT_AFTER = {TryOutcome.LOSES: Verdict.LOST, TryOutcome.UNSURE: Verdict.UNKNOWN}


class Setting(NamedTuple):
    """Where a live position stands, and what it may lead to."""

    answers: SolverAnswers
    bar: Callable[[], Bar]
    #: The button that leads on, such as to the next mistake or the next drill.
    onward: Callable[[], Button | None]
    #: The cards that go up by themselves after a move.
    auto_play: Callable[[Position], Step] = lambda _: ()
    #: None where no game can go on, as in a drill.
    play_on: PlayOn | None = None
    #: In a drill or a puzzle: begins the try again. Undo does so too.
    retry: Callable[[], object] | None = None
    #: Called when the coach gives the answer away, where that counts as help.
    answer_shown: Callable[[], object] = lambda: None


class Standing(NamedTuple):
    """What is known of the position that some tries have led to."""

    position: Position
    verdict: Verdict
    win: Line = ()
    #: The trap of the mistake, while the player has yet to remove it.
    trap: Trap | None = None
    #: What the coach found of the last try. None at the start, or if there was nothing to find.
    outcome: TryOutcome | None = None
    reason: Reason | None = None


class Tries(Model):
    """Shows ``first_view`` until a card is moved. No try changes a stored game."""

    def __init__(self, lead_up: Record, verdict: Verdict, setting: Setting) -> None:
        self.lead_up, self.setting = lead_up, setting
        self.start = lead_up.end
        self.steps: list[Step] = []
        self.change: Change | None = None
        self._verdict = verdict
        #: One for each of the steps that have been judged.
        self.standings: list[Standing] = []
        #: The win that Show me follows, and how many of its moves are still to be played.
        self._showing: tuple[Line, int] | None = None
        #: What to say of the last step, if Show me ended with it.
        self._shown_words: Message | None = None
        #: The change at which the player moved the keyboard's cursor. Enter is then for the cards.
        self._steered_at: object = ()

    # What a kind of position may replace

    def first_view(self) -> View:
        """The position, its marks and its words, before any try."""
        raise NotImplementedError

    def first_standing(self) -> Standing | None:
        """What is known before any try, or None while the solver is being asked."""
        return Standing(self.start, self._verdict)

    def shows_ticks(self) -> bool:
        """Whether the places of a card in hand show a tick or a cross."""
        return True

    def show_me(self) -> None:
        """Play out a win from the last position of the tries that has one."""
        while self.standings and not self.standings[-1].win:
            self.take_back()
        if (standing := self.standing()) and standing.win:
            self.show(standing.win, len(standing.win))

    def answer(self, standing: Standing) -> View:
        """The coach's answer to the last try."""
        position, why = standing.position, standing.reason
        show = self.show_button() if self._knows_a_win() else ()
        if position.is_won:
            words = Words(Message("And that is a win."), (), self.back_button(), tone=Tone.GOOD)
        elif standing.outcome is TryOutcome.LOSES:
            undo = Button("undo", Message("Take it back"))
            lines = (why.text if why else VERDICTS[Verdict.LOST],)
            words = Words(Message("That loses."), lines, undo, show, Tone.BAD)
        elif standing.verdict is Verdict.WINNABLE:
            quiet = *show, *self.play_on_button(standing)
            lines = (VERDICTS[Verdict.WINNABLE],)
            words = Words(Message("That is safe."), lines, self.back_button(), quiet, Tone.GOOD)
        else:
            quiet = *show, *self.play_on_button(standing)
            words = Words(None, (VERDICTS[standing.verdict],), self.back_button(), quiet)
        marks = Marks(lit=why.cards, dim=True, stuck=why.stuck) if why else Marks()
        return View(position, marks, words)

    def after_showing(self, standing: Standing, said: Message) -> View:
        """The view once Show me has made its point."""
        view = self.answer(standing)
        return view._replace(line=view.line._replace(headline=None, lines=(said,)))

    # The view

    @property
    def position(self) -> Position:
        return self.start.play_all(self.moves)

    @property
    def moves(self) -> Line:
        return tuple(move for step in self.steps for move in step)

    @property
    def record(self) -> Record:
        return self.lead_up._replace(moves=self.lead_up.moves + self.moves)

    def standing(self) -> Standing | None:
        """What is known after all the tries, or None while the solver is being asked."""
        standing = self.standings[-1] if self.standings else self.first_standing()
        for step in self.steps[len(self.standings) :]:
            if not (standing := standing and self._judge(standing, step)):
                break
            self.standings.append(standing)
        return standing

    def view(self) -> View:
        standing = self.standing()
        if self._showing:
            view = self._showing_view(*self._showing)
        elif not self.steps:
            view = self.first_view()
        elif standing is None:
            view = View(self.position, line=THINKING)
        elif self._shown_words:
            view = self.after_showing(standing, self._shown_words)
        else:
            view = self.answer(standing)
        is_live = view.position == self.position and not view.proof
        if is_live and standing and standing.verdict is Verdict.WINNABLE and not self._showing:
            view = view._replace(marks=self._with_ticks(view.marks, standing))
        if self._steered_at is self.change:
            view = view._replace(line=view.line.stepped_back())
        applies = {
            "undo": bool(self.steps or self.setting.retry),
            "auto_finish": bool(self.steps and auto_finish(view.position)),
        }
        return view._replace(
            bar=self.setting.bar(),
            takes_moves=is_live,
            actions=frozenset(name for name in applies if applies[name]),
            change=self.change,
        )

    def back_button(self) -> Button:
        #: A button: take back all the moves that were tried in a review.
        return Button("back_to_start", Message("Back", "a button"), self.take_all_back)

    def show_button(self) -> tuple[Button, ...]:
        return (Button("show", SHOW_ME, self.show_me),)

    def play_on_button(self, standing: Standing) -> tuple[Button, ...]:
        play_on, moves = self.setting.play_on, self.record.moves
        if play_on is None or standing.verdict is Verdict.LOST:
            return ()
        return (Button("play_on", Message("Play on"), lambda: play_on(moves, standing.win)),)

    def onward_button(self) -> tuple[Button, ...]:
        return tuple(filter(None, [self.setting.onward()]))

    # Events

    def play(self, move: Move) -> None:
        if self._showing and move[:2] == self._showing[0][0][:2]:
            self.tick()
            return
        standing = self.standing()
        # While the trap is the subject, no other card should leave the table.
        is_plain = standing is not None and standing.trap is None
        self._take((move, *(self.setting.auto_play(self.position.play(move)) if is_plain else ())))

    def act(self, action: str, is_repeat: bool = False) -> None:
        if action == "auto_finish":
            self._take(auto_finish(self.position))
        elif self.steps:
            self.take_back()
        elif self.setting.retry and not is_repeat:
            self.setting.retry()

    def touch(self, by_cursor: bool) -> None:
        if by_cursor:
            self._steered_at = self.change
        else:
            self._showing = None

    def cancel(self) -> bool:
        had_left = bool(self.steps or self._showing)
        if had_left:
            self.take_all_back()
        return had_left

    def tick(self) -> None:
        """Play the move that is on show."""
        if not self._showing or not (standing := self.standing()):
            return
        (move, *rest), left = self._showing
        said = self._shown_words
        self._take((move,))
        after, win = standing.position.play(move), tuple(rest)
        trap = standing.trap if left > 1 else None
        outcome = TryOutcome.SOLVES if standing.trap and not trap else TryOutcome.SAFE
        self.standings.append(Standing(after, Verdict.WINNABLE, win, trap, outcome))
        self._showing, self._shown_words = (win, left - 1) if left > 1 else None, said

    def show(self, win: Line, count: int, said: Message | None = None) -> None:
        """Play a win's first ``count`` moves, one at a time, and then say what they did."""
        self.setting.answer_shown()
        self._showing, self._shown_words = (win, count), said

    def take_back(self) -> None:
        self._wind_back(len(self.steps) - 1, Cause.UNDONE)

    def take_all_back(self) -> None:
        self._wind_back(0, Cause.WOUND_BACK)

    def _wind_back(self, kept: int, cause: Cause) -> None:
        self.change = Change(cause, tuple(move for step in self.steps[kept:] for move in step))
        del self.steps[kept:], self.standings[kept:]
        self._showing = self._shown_words = None

    def _take(self, step: Step) -> None:
        self.steps.append(step)
        self.change = Change(Cause.PLAYED, step)
        self._showing = self._shown_words = None

    # The solver's part

    def _judge(self, before: Standing, step: Step) -> Standing | None:
        after, answers = before.position.play_all(step), self.setting.answers
        if after.is_won:
            return Standing(after, Verdict.WINNABLE)
        if before.verdict is Verdict.LOST:
            return Standing(after, Verdict.LOST)
        if before.verdict is Verdict.UNKNOWN:
            solution = answers.get(Solve(after, _VERDICT_SECONDS))
            return solution and Standing(after, solution.verdict, solution.moves)
        if not (judged := answers.get(self._request(before, step[0]))):
            return None
        # The rest of the step only sends up cards that no win can need.
        win = (repair(after, judged.win) or ()) if judged.win and step[1:] else judged.win
        verdict = _VERDICT_AFTER.get(judged.outcome, Verdict.WINNABLE)
        trap = before.trap if judged.outcome is TryOutcome.SAFE else None
        return Standing(after, verdict, win, trap, judged.outcome, judged.reason)

    @staticmethod
    def _request(before: Standing, move: Move) -> JudgeTry:
        """Empty columns are alike, so a move into any of them is judged as one into the first."""
        return JudgeTry(before.position, Move(move.card, move.target), before.trap, before.win)

    def _with_ticks(self, marks: Marks, standing: Standing) -> Marks:
        """Have every move judged while the player reads, and mark those that are ready."""
        moves = list(standing.position.legal_moves())
        judged = self.setting.answers.ahead(self._request(standing, move) for move in moves)
        if not self.shows_ticks():
            return marks

        def having(*outcomes: TryOutcome) -> Line:
            pairs: zip[tuple[Move, JudgedTry | None]] = zip(moves, judged, strict=True)
            return tuple(move for move, found in pairs if found and found.outcome in outcomes)

        safe, losing = having(TryOutcome.SAFE, TryOutcome.SOLVES), having(TryOutcome.LOSES)
        return marks._replace(safe_moves=safe, losing_moves=losing)

    def _knows_a_win(self) -> bool:
        return any(each and each.win for each in (self.first_standing(), *self.standings))

    def _showing_view(self, win: Line, left: int) -> View:
        step = Button("step", Message("Next move"), self.tick)
        stop = Button("stop", Message("Stop", "a button: stop showing moves"), self._stop_showing)
        view = next_move_view(self.position, win, SHOW_MS)
        line = view.line._replace(main=step, quiet=(stop,) if left > 1 else ())
        return view._replace(line=line, tick_is_motion=True)

    def _stop_showing(self) -> None:
        self._showing = self._shown_words = None


def next_move_view(
    position: Position, win: Line, milliseconds: int, hint: Hint | None = None
) -> View:
    """A win's next move with its reason, and with its goal if the move comes with a ``hint``.

    A move that needs no thought is on show only briefly.
    """
    if not needs_thought(position, win):
        words = Words(None, (Message("These cards can simply go up."),))
        return View(position, Marks(arrow=win[0]), words, tick_after=QUICK_MS)
    if hint:
        words, marks = Words(hint.headline, hint.lines), Marks(lit=(hint.goal,), arrow=win[0])
    else:
        why = reason(position, win)
        words = Words(Message("{phrase}.", phrase=win[0]), (why,))
        marks = Marks(lit=named_cards(why), arrow=win[0])
    return View(position, marks, words, tick_after=milliseconds)
