"""One drill on the table: its question, the player's try, and the answer."""

from collections.abc import Callable

from bakersdozen.coach.hints.ways_out import rank_name, used_rank
from bakersdozen.coach.losses.deadlock import small_deadlock
from bakersdozen.coach.losses.patterns import PATTERNS, Pattern
from bakersdozen.coach.marks import Marks
from bakersdozen.coach.practice.drill import Drill, DrillKind, another_free
from bakersdozen.engine.cards import ACE, Card
from bakersdozen.engine.message import Message
from bakersdozen.engine.moves import Move
from bakersdozen.engine.record import Record
from bakersdozen.jobs.requests import ReviewLines
from bakersdozen.modes.review.model import ReviewModel, Subject
from bakersdozen.modes.review.watch import Watch
from bakersdozen.play.move_history import Cause, Change
from bakersdozen.solver.verdict import Review, Verdict
from bakersdozen.state.model import AskSolver, Model
from bakersdozen.state.view import THINKING, Bar, Button, View, Words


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
        self.drill, self._ask = drill, ask
        self._bar, self._onward, self._answered = bar, onward, answered
        self._moves: tuple[Move, ...] = ()
        self._change: Change | None = None
        self._ending: View | None = None
        self._explanation: Model | None = None

    @property
    def front(self) -> Model:
        return self._explanation.front if self._explanation else self

    def view(self) -> View:
        return (self._ending or self._question())._replace(bar=self._bar(), change=self._change)

    def play(self, move: Move) -> None:
        self._moves, self._change = (*self._moves, move), Change(Cause.PLAYED, (move,))
        played = Record(self.drill.position, None, self._moves)
        if self.drill.card in played.end.tops or len(self._moves) == self.drill.limit:
            self._ending = View(played.end, line=THINKING)
            self._ask(ReviewLines((played,)), lambda found: self._judge(played, *found))

    def act(self, action: str, is_repeat: bool = False) -> None:
        """Undo, which is the only action."""
        self._moves, self._change = self._moves[:-1], Change(Cause.UNDONE, self._moves[-1:])

    def turn_page(self, pages: int) -> None:
        """Up and Down answer. Left and Right do not, since the wheel sends those too."""
        if self.drill.kind is DrillKind.SAFE and not self._ending:
            self._answer(loses=pages > 0)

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
            lines = move, question
            words = Words(Message("Safe or not?"), lines, quiet=(safe, loses))
            lit = tuple(each for each in drill.move[:2] if isinstance(each, Card))
            return View(position, Marks(lit=lit, question=drill.move), words)
        left = drill.limit - len(self._moves)
        give_up = Button("give_up", Message("Give up"), self._fail)
        words = Words(
            Message("Get the {card} out.", card=drill.card),
            (Message("Uncover it within %n move(s), and keep the game winnable.", "", left),),
            quiet=(Button("undo" if self._moves else "puzzles"), give_up),
        )
        actions = frozenset({"undo"} if self._moves else ())
        return View(position, Marks(lit=(drill.card,)), words, takes_moves=True, actions=actions)

    # Get it out

    def _judge(self, played: Record, found: Review) -> None:
        verdict, card = found.verdicts[-1], self.drill.card
        if verdict is Verdict.LOST:
            text = Message("There is no way to win from here.")
            if found.losing_move:
                *before, move = played.moves[: found.losing_move]
                text = Message("{move} lost the game.", move=move)
                if before:  # The safe way is shown beside this, and may hold the same move.
                    text = Message("After what you had played, {move} lost the game.", move=move)
            self._fail(text, played)
        elif not card or card not in played.end.tops:
            self._fail(Message("You ran out of moves."))
        elif verdict is Verdict.UNKNOWN:
            text = Message("It is too hard to tell whether you can win from here.")
            words = Words(Message("This try doesn't count"), (text,), self._retry())
            self._ending = View(played.end, panel=words)
        else:
            text = Message("The trap was to start with {move}.", move=self.drill.move)
            lines = text, *self._pattern()
            words = Words(Message("You got it out!"), lines, self._onward, (self._why(),))
            self._end(True, View(played.end, Marks(lit=(card,)), panel=words))

    def _fail(self, cause: Message | None = None, lost: Record | None = None) -> None:
        drill = self.drill
        cause = cause or Message("The trap was to start with {move}.", move=drill.move)
        buttons = (self._why(lost), self._onward) if lost else (self._onward, self._why())
        lines = cause, Message("The numbered moves are a safe way.")
        words = Words(Message("Not this time"), lines, buttons[0], (self._retry(), buttons[1]))
        lit = (drill.card,) if drill.card else ()
        marks = Marks(lit=lit, dim=True, steps=drill.line[: drill.limit - 1])
        self._end(False, View(drill.position, marks, panel=words))

    def _retry(self) -> Button:
        def retry() -> None:
            self._moves, self._ending = (), None

        return Button("retry", Message("Try again"), retry)

    # Safe or not

    def _answer(self, loses: bool) -> None:
        drill, passed = self.drill, loses == self.drill.loses
        if drill.loses:
            position = drill.position.play(drill.move)
            stuck = tuple(sorted(small_deadlock(position)))
            marks = Marks(lit=stuck, dim=bool(stuck), bright=(drill.move.card,))
            headline = Message("Yes, it loses") if passed else Message("Sorry, it loses")
            text = Message("The cards marked in gold can never move again.")
            lines = (*([text] if stuck else []), *self._pattern())
            more = self._why()
        else:
            position, steps = drill.position, drill.line[: another_free(drill.position, drill.line)]
            rank = used_rank(drill.move)
            freed = tuple(card for card in position.play_all(steps).tops if card.rank == rank)
            marks = Marks(lit=freed, dim=True, steps=steps)
            headline = Message("Yes, it's safe") if passed else Message("In fact, it's safe")
            text = Message("The numbered moves free another {rank}.", rank=rank_name(rank))
            lines = text, Message("You can still win from there.")
            more = Button("show", Message("Show me"), self._watch)
        main, quiet = (more, self._onward) if drill.loses and not passed else (self._onward, more)
        self._end(passed, View(position, marks, panel=Words(headline, lines, main, (quiet,))))

    # The answer

    def _end(self, passed: bool, ending: View) -> None:
        self._ending = ending
        self._answered(passed)

    def _pattern(self) -> tuple[Message, ...]:
        if self.drill.pattern not in PATTERNS:
            return ()
        name = PATTERNS[Pattern(self.drill.pattern)].name
        #: {name} is the name of a way to lose, such as "Crossed columns".
        return (Message("That trap is called “{name}”.", name=name),)

    def _why(self, lost: Record | None = None) -> Button:
        def explain() -> None:
            record = lost or Record(self.drill.position, None, (self.drill.move,))
            subject = Subject(record, self._bar_back(), onward=self._onward)
            if self.drill.card:  # Its safe way has been shown, and the coach's may be another.
                subject = subject._replace(answer_shown=lambda: None)
            self._explanation = ReviewModel(subject, self._ask)

        return Button("why", Message("Explain"), explain)

    def _watch(self) -> None:
        record = Record(self.drill.position, None, self.drill.line)
        self._explanation = Watch(record, 0, self._bar_back(), None)

    def _bar_back(self) -> Bar:
        def close() -> None:
            self._explanation = None

        return Bar(self._bar().title, Button("leave", Message("Close"), close))
