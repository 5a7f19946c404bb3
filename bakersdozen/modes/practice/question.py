"""One drill on the table: its question, the player's try, and the answer."""

from collections.abc import Callable

from bakersdozen.coach.hints.ways_out import rank_name, used_rank
from bakersdozen.coach.losses.mistakes import Loss, find_losses
from bakersdozen.coach.losses.patterns import PATTERNS, Pattern
from bakersdozen.coach.marks import Marks
from bakersdozen.coach.practice.drill import Drill, DrillKind, another_free
from bakersdozen.engine.cards import ACE
from bakersdozen.engine.message import Message
from bakersdozen.engine.moves import Move
from bakersdozen.engine.record import Record
from bakersdozen.jobs.requests import Priority, ReviewLines
from bakersdozen.modes.review.stops import LossStop
from bakersdozen.modes.review.tries import VERDICTS, Setting, Standing, Tries
from bakersdozen.play.move_history import Cause, Change
from bakersdozen.solver.verdict import Review, Verdict
from bakersdozen.state.model import AskSolver, Model, SolverAnswers
from bakersdozen.state.view import THINKING, Bar, Button, Tone, View, Words


class DrillModel(Model):
    def __init__(
        self,
        drill: Drill,
        ask: AskSolver,
        bar: Callable[[], Bar],
        onward: Button,
        answered: Callable[[bool], object],
    ) -> None:
        """``answered`` hears whether each try passed."""
        self.drill, self._ask, self._answered = drill, ask, answered
        self._onward, self._start = onward, Record(drill.position)
        self._setting = Setting(SolverAnswers(ask), bar, lambda: onward, retry=self._retry)
        self._moves: tuple[Move, ...] = ()
        self._change: Change | None = None
        #: What stands in place of the question: the end of a try, or a screen with live cards.
        self._ending: View | None = None
        self._screen: Model | None = None

    @property
    def front(self) -> Model:
        return self._screen or self

    def view(self) -> View:
        view = self._ending or self._question()
        return view._replace(bar=self._setting.bar(), change=self._change)

    def play(self, move: Move) -> None:
        self._moves, self._change = (*self._moves, move), Change(Cause.PLAYED, (move,))
        played = Record(self.drill.position, None, self._moves)
        if self.drill.card in played.end.tops or len(self._moves) == self.drill.limit:
            self._ending = View(played.end, line=THINKING)
            request = ReviewLines((played,))
            self._ask(request, lambda found: self._judge(played, *found), Priority.ASKED)

    def act(self, action: str, is_repeat: bool = False) -> None:
        """Undo, which is the only action."""
        self._moves, self._change = self._moves[:-1], Change(Cause.UNDONE, self._moves[-1:])

    def go_down(self, lines: int) -> None:
        """Up and Down answer. Left and Right do not, since the wheel sends those too."""
        if self.drill.kind is DrillKind.SAFE and not self._ending:
            self._answer(loses=lines > 0)

    def _question(self) -> View:
        drill, position = self.drill, self.drill.position.play_all(self._moves)
        if drill.kind is DrillKind.SAFE or not drill.card:
            # Neither is the main button, so that Enter cannot answer by accident.
            #: The arrow is the key that gives this answer.
            safe = Button("safe", Message("↑ It's safe"), lambda: self._answer(False), True)
            loses = Button("loses", Message("↓ It loses"), lambda: self._answer(True), True)
            rank, move = used_rank(drill.move), Message("{phrase}.", phrase=drill.move)
            question = Message("It is safe if you can still win after it.")
            if all(top.rank != rank for top in position.play(drill.move).tops) and rank > ACE:
                question = Message(
                    "That uses up the last free {rank}. Could you still win?", rank=rank_name(rank)
                )
            words = Words(Message("Safe or not?"), (move, question), quiet=(safe, loses))
            return View(position, Marks(question=drill.move), words)
        left = drill.limit - len(self._moves)
        give_up = Button("give_up", Message("Give up"), self._give_up)
        words = Words(
            Message("Get the {card} out.", card=drill.card),
            (Message("Uncover it within %n move(s), and keep the game winnable.", "", left),),
            quiet=(*([Button("undo")] if self._moves else []), give_up),
        )
        actions = frozenset({"undo"} if self._moves else ())
        return View(position, Marks(lit=(drill.card,)), words, takes_moves=True, actions=actions)

    def _retry(self) -> None:
        self._change = Change(Cause.WOUND_BACK, self._moves)
        self._moves, self._ending, self._screen = (), None, None

    # Get it out

    def _judge(self, played: Record, found: Review) -> None:
        verdict, card = found.verdicts[-1], self.drill.card
        if verdict is Verdict.LOST:
            (loss,) = find_losses([played], [found])
            self._end(False, LossStop(loss, self._setting, Message("Not this time.")))
        elif not card or card not in played.end.tops:
            self._give_up(Message("You ran out of moves."))
        elif verdict is Verdict.UNKNOWN:
            retry = Button("retry", Message("Try again"), self._retry)
            words = Words(Message("This try doesn't count."), (VERDICTS[verdict],), retry)
            self._ending = View(played.end, line=words)
        else:
            text = Message("The trap was to start with {move}.", move=self.drill.move)
            why = Button("why", Message("Why?"), self._show_trap)
            words = Words(Message("You got it out!"), (text,), self._onward, (why,), Tone.GOOD)
            self._ending = View(
                played.end, Marks(lit=(card,)), words._replace(label=self._pattern())
            )
            self._answered(True)

    def _give_up(self, cause: Message | None = None) -> None:
        drill = self.drill
        words = Words(Message("Not this time."), (cause,) if cause else (), tone=Tone.BAD)
        said = Message("That gets the {card} out, and you can still win.", card=drill.card)
        marks = Marks(lit=(drill.card,) if drill.card else ())
        self._end(False, _Solution(drill, self._setting, marks, words, drill.limit - 1, said))

    def _show_trap(self) -> None:
        trap = Loss(self._start, self.drill.move)
        self._screen = LossStop(trap, self._setting, Message("This move loses."))

    # Safe or not

    def _answer(self, loses: bool) -> None:
        drill, passed = self.drill, loses == self.drill.loses
        tone = Tone.GOOD if passed else Tone.BAD
        if drill.loses:
            headline = Message("Yes, it loses.") if passed else Message("Sorry, it loses.")
            self._end(
                passed, LossStop(Loss(self._start, drill.move), self._setting, headline, tone)
            )
            return
        headline = Message("Yes, it's safe.") if passed else Message("In fact, it's safe.")
        rank, count = used_rank(drill.move), another_free(drill.position, drill.line)
        freed = next(c for c in drill.position.play_all(drill.line[:count]).tops if c.rank == rank)
        text = Message("The {card} can be freed in its place.", card=freed)
        said = Message("Now the {card} is free, and you can still win.", card=freed)
        marks = Marks(lit=(freed,), dim=True, question=drill.move)
        words = Words(headline, (text,), tone=tone)
        self._end(passed, _Solution(drill, self._setting, marks, words, count, said))

    def _end(self, passed: bool, screen: Model) -> None:
        self._screen = screen
        self._answered(passed)

    def _pattern(self) -> Message | None:
        is_known = self.drill.pattern in PATTERNS
        return Message(PATTERNS[Pattern(self.drill.pattern)].name) if is_known else None


class _Solution(Tries):
    """A drill's answer where no move lost. The first ``count`` moves are shown only on request."""

    def __init__(
        self, drill: Drill, setting: Setting, marks: Marks, words: Words, count: int, said: Message
    ) -> None:
        super().__init__(Record(drill.position), Verdict.WINNABLE, setting)
        self._drill, self._marks, self._words = drill, marks, words
        self._count, self._said = count, said

    def first_standing(self) -> Standing:
        return Standing(self.start, Verdict.WINNABLE, self._drill.line)

    def shows_ticks(self) -> bool:
        return False

    def first_view(self) -> View:
        retry = Button("retry", Message("Try again"), self.setting.retry)
        quiet = *self.show_button(), *([retry] if self._drill.card else [])
        return View(
            self.start, self._marks, self._words._replace(main=self.setting.onward(), quiet=quiet)
        )

    def after_showing(self, standing: Standing, said: Message) -> View:
        words = Words(None, (said,), self.setting.onward(), (self.back_button(),), Tone.GOOD)
        return View(standing.position, Marks(lit=self._marks.lit), words)

    def show_me(self) -> None:
        if self.steps:
            self.take_all_back()
        self.show(self._drill.line, self._count, self._said)
