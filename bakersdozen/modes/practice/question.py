"""One drill on the table: its question, the player's try, and which answer follows."""

from collections.abc import Callable
from functools import partial

from bakersdozen.coach.hints.ways_out import rank_name, used_rank
from bakersdozen.coach.losses.mistakes import Loss, find_losses
from bakersdozen.coach.marks import Marks
from bakersdozen.coach.practice.drill import Drill, DrillKind
from bakersdozen.engine.cards import ACE, Card
from bakersdozen.engine.message import Message
from bakersdozen.engine.moves import Move
from bakersdozen.engine.record import Record
from bakersdozen.jobs.requests import Explain, FindSlip, Priority, ReviewLines
from bakersdozen.modes.practice.answer import LossAnswer, SafeAnswer, WayAnswer
from bakersdozen.modes.review.tries import VERDICTS, Setting, Tries
from bakersdozen.play.move_history import Cause, Change, Line
from bakersdozen.solver.verdict import Review, Verdict
from bakersdozen.state.model import AskSolver, Model, SolverAnswers
from bakersdozen.state.view import THINKING, Bar, Button, Tone, View, Words

#: How long a pass stays on the table, before the cards wind back to the move that it avoided.
_PASS_MS = 3000
_LOSES = Message("This move loses.")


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
        self._moves: Line = ()
        self._change: Change | None = None
        #: What stands in place of the question: the end of a try, or a screen with live cards.
        self._ending: View | None = None
        self._screen: Tries | None = None

    @property
    def front(self) -> Model:
        return self._screen or self

    def view(self) -> View:
        drill = self.drill
        if drill.loses:  # So that the reason is ready by the time of the answer.
            self._setting.answers.ahead([Explain(drill.position, drill.move)])
        view = self._ending or (self._task(drill.card) if drill.card else self._safe_or_not())
        return view._replace(bar=self._setting.bar(), change=self._change)

    def play(self, move: Move) -> None:
        self._moves, self._change = (*self._moves, move), Change(Cause.PLAYED, (move,))
        played = self._start._replace(moves=self._moves)
        if self.drill.is_done(played.end) or len(self._moves) == self.drill.limit:
            self._ending = View(played.end, line=THINKING)
            request = ReviewLines((played,))
            self._ask(request, lambda found: self._judge(played, *found), Priority.ASKED)

    def act(self, action: str, is_repeat: bool = False) -> None:
        """Undo, which is the only action."""
        if self._ending:
            self._retry()
        else:
            self._moves, self._change = self._moves[:-1], Change(Cause.UNDONE, self._moves[-1:])

    def go_down(self, lines: int) -> None:
        """Up and Down answer. Left and Right do not, since the wheel sends those too."""
        if self.drill.kind is DrillKind.SAFE:
            self._say(loses=lines > 0)

    def tick(self) -> None:
        self._show_tempting(Tone.GOOD)

    def _retry(self) -> None:
        self._change = Change(Cause.WOUND_BACK, self._moves)
        self._moves, self._ending, self._screen = (), None, None

    def _open(self, screen: Tries) -> None:
        """Wind the cards back to where the screen starts."""
        kept = len(screen.lead_up.moves)
        screen.change = Change(Cause.WOUND_BACK, self._moves[kept:])
        self._screen, self._moves = screen, self._moves[:kept]

    # Get it out, and the short way

    def _task(self, card: Card) -> View:
        left = self.drill.limit - len(self._moves)
        if self.drill.kind is DrillKind.SHORT:
            words = Words(
                Message("Send the {card} up.", card=card),
                (Message("Do it in %n move(s), and keep the game winnable.", "", left),),
                #: The name of a kind of drill.
                label=Message("The short way"),
                note=Message("Every move counts, also to a foundation. There is none to spare."),
            )
        else:
            words = Words(
                Message("Get the {card} out.", card=card),
                (Message("Uncover it within %n move(s), and keep the game winnable.", "", left),),
            )
        if self._moves:
            words = words._replace(
                lines=(Message("You have %n move(s) left. Keep the game winnable.", "", left),),
                quiet=(Button("undo"),),
            )
        give_up = Button("give_up", Message("Give up"), self._give_up)
        return View(
            self.drill.position.play_all(self._moves),
            Marks(lit=(card,)),
            words._replace(quiet=(*words.quiet, give_up)),
            takes_moves=True,
            actions=frozenset({"undo"} if self._moves else ()),
        )

    def _judge(self, played: Record, found: Review) -> None:
        drill, verdict = self.drill, found.verdicts[-1]
        if verdict is Verdict.LOST:
            (loss,) = find_losses([played], [found])
            headline = _LOSES
            self._open(LossAnswer(loss, self._setting, headline, Tone.BAD, self._show_way))
            self._answered(False)
        elif not drill.is_done(played.end):
            self._ask(FindSlip(drill, played.moves), self._show_slip, Priority.ASKED)
            self._answered(False)
        elif verdict is Verdict.UNKNOWN:
            retry = Button("retry", Message("Try again"), self._retry)
            words = Words(Message("This try doesn't count."), (VERDICTS[verdict],), retry)
            self._ending = View(played.end, line=words, actions=frozenset({"undo"}))
        else:
            headline = Message("You got it out!")
            if drill.kind is DrillKind.SHORT:
                headline = Message("You found the short way!")
            words = Words(headline, (VERDICTS[verdict],), self._onward, tone=Tone.GOOD)
            self._ending = View(played.end, line=words, tick_after=_PASS_MS)
            self._answered(True)

    def _give_up(self) -> None:
        self._show_tempting(Tone.BAD)
        self._answered(False)

    def _show_tempting(self, tone: Tone) -> None:
        """Give the reason against the drill's own tempting move."""
        drill, has_passed = self.drill, tone is Tone.GOOD
        if drill.loses:
            headline = Message("You avoided this trap.") if has_passed else _LOSES
            loss = Loss(self._start, drill.move)
            self._open(LossAnswer(loss, self._setting, headline, tone, self._show_way))
        else:
            #: A detour is a way that works, but takes more moves than it needs to.
            headline = Message("This move is a detour.")
            verdict = Words(headline, tone=tone, label=Message("At least 2 extra moves"))
            if has_passed:
                verdict = Words(Message("You avoided this detour."), tone=tone)
            self._open_way((), drill.line, verdict, drill.move)

    def _show_slip(self, found: tuple[int, Line]) -> None:
        good, win = found
        verdict = Words(Message("Out of moves: this one was too slow."), tone=Tone.BAD)
        self._open_way(self._moves[:good], win, verdict, self._moves[good])

    def _show_way(self) -> None:
        """From the screen of a loss, play the drill's own way."""
        self._open_way((), self.drill.line, Words(Message("Your turn")), None).show_me()

    def _open_way(self, moves: Line, win: Line, verdict: Words, slow: Move | None) -> Tries:
        lead_up = self._start._replace(moves=moves)
        screen = WayAnswer(self.drill, lead_up, win, self._setting, verdict, slow, self._go_on)
        self._open(screen)
        return screen

    def _go_on(self, moves: Line) -> None:
        self._moves, self._ending, self._screen = moves[:-1], None, None
        self.play(moves[-1])

    # Safe or not

    def _safe_or_not(self) -> View:
        position, move = self.drill.position, self.drill.move
        # Neither is the main button, so that Enter cannot answer by accident.
        #: The arrow is the key that gives this answer.
        safe = Button("safe", Message("↑ It's safe"), partial(self._say, loses=False), True)
        loses = Button("loses", Message("↓ It loses"), partial(self._say, loses=True), True)
        rank, question = used_rank(move), Message("It is safe if you can still win after it.")
        if all(top.rank != rank for top in position.play(move).tops) and rank > ACE:
            question = Message(
                "That uses up the last free {rank}. Could you still win?", rank=rank_name(rank)
            )
        lines = Message("{phrase}.", phrase=move), question
        words = Words(Message("Safe or not?"), lines, quiet=(safe, loses))
        return View(position, Marks(question=move), words)

    def _say(self, loses: bool) -> None:
        drill, passed = self.drill, loses == self.drill.loses
        tone = Tone.GOOD if passed else Tone.BAD
        if drill.loses:
            headline = Message("Yes, it loses.") if passed else Message("Sorry, it loses.")
            self._screen = LossAnswer(Loss(self._start, drill.move), self._setting, headline, tone)
        else:
            headline = Message("Yes, it's safe.") if passed else Message("In fact, it's safe.")
            verdict = Words(headline, tone=tone)
            self._screen = SafeAnswer(self._start, drill.line, self._setting, verdict)
        self._answered(passed)
