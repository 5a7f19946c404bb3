"""Where a review stops: at a move that lost the game, and at a card that wasted moves."""

from collections.abc import Callable

from bakersdozen.coach.losses.explanation import Explanation, TryOutcome, named_cards
from bakersdozen.coach.losses.mistakes import Loss
from bakersdozen.coach.losses.patterns import PATTERNS
from bakersdozen.coach.marks import Marks
from bakersdozen.coach.waste.detours import Journey
from bakersdozen.engine.message import Message
from bakersdozen.engine.moves import Move, Spot
from bakersdozen.engine.record import Record
from bakersdozen.jobs.requests import Explain
from bakersdozen.modes.review.tries import SHOW_ME, SHOW_MS, Setting, Standing, Tries
from bakersdozen.play.move_history import Cause, Change, Line
from bakersdozen.solver.verdict import Verdict
from bakersdozen.state.view import THINKING, Button, Proof, Tone, View, Words

#: Of a card that went back and forth, no more moves than this are played again.
_MOST_REPLAYED = 4


class LossStop(Tries):
    """One screen that says why a move lost, on which the player then finds a better one."""

    def __init__(
        self,
        loss: Loss,
        setting: Setting,
        headline: Message,
        tone: Tone = Tone.BAD,
        last_sure_win: Callable[[], object] | None = None,
    ) -> None:
        """``last_sure_win`` goes there, for a loss whose losing move is not known."""
        super().__init__(loss.lead_up, Verdict.WINNABLE if loss.move else Verdict.LOST, setting)
        self.loss, self._headline, self._tone = loss, headline, tone
        self._last_sure_win = last_sure_win
        #: The line of the proof that is on show, while the proof is open.
        self._line: int | None = None
        self._has_tried = False

    @property
    def explanation(self) -> Explanation | None:
        return self.setting.answers.get(Explain(self.start, self.loss.move))

    def first_standing(self) -> Standing | None:
        if not self.loss.move:
            return super().first_standing()
        if not (found := self.explanation):
            return None
        win = found.better.line if found.better else ()
        return Standing(self.start, Verdict.WINNABLE, win, found.trap)

    def shows_ticks(self) -> bool:
        """The first try is the player's own. In a drill or a puzzle, every try is."""
        return self._has_tried and not self.setting.retry

    def first_view(self) -> View:
        found, move = self.explanation, self.loss.move
        if found is None:
            waiting = THINKING._replace(headline=self._headline, tone=self._tone)
            return View(self.start, Marks(mistake=move), waiting)
        if self._line is not None:
            return self._proof_view(found, self._line)
        marks, lines = Marks(stuck=() if move else found.stuck, mistake=move), list[Message]()
        if why := found.reason:  # Before the move no card is stuck yet.
            marks, lines = Marks(why.cards, dim=True, mistake=move), [why.text]
        if not move and self.lead_up.moves:
            lines.append(Message("It is too hard to tell which move lost it."))
        says_how_to_start = why is not None and "start" in why.text.values
        if move and not (self.setting.retry or says_how_to_start):
            lines.append(Message("Find a better move."))
        *quiet, main = self._first_buttons(found)
        words = Words(self._headline, tuple(lines), main, tuple(quiet), self._tone)
        return View(self.start, marks, self._with_advice(words))

    def answer(self, standing: Standing) -> View:
        self._has_tried = True
        view, found = super().answer(standing), self.explanation
        words = view.line
        if standing.outcome is TryOutcome.LOSES:
            is_the_mistake = self.loss.move and self.steps[-1][0][:2] == self.loss.move[:2]
            same = Message("That is the same mistake.")
            words = words._replace(headline=same if is_the_mistake else Message("That loses too."))
        elif standing.outcome is TryOutcome.SOLVES:
            *quiet, main = (
                Button("show_win", Message("Show a win"), super().show_me),
                *self.onward_button(),
                *self.play_on_button(standing),
            )
            words = Words(Message("That solves it!"), words.lines, main, tuple(quiet), Tone.GOOD)
            words = self._with_advice(words)
        elif standing.trap and found and found.reason:
            headline = Message("Safe, but the trap is still there.")
            lines = (Message("Keep going, or take it back."),)
            if found.better and self._follows(found.better.line):
                headline, lines = Message("Good start."), (Message("Keep going."),)
            quiet = [Button("undo"), *self.show_button(), *self.play_on_button(standing)]
            words = Words(headline, lines, None, tuple(quiet))
            view = view._replace(marks=Marks(found.reason.cards, dim=True))
        return view._replace(line=words)

    def after_showing(self, standing: Standing, said: Message) -> View:
        view = self.answer(standing)
        words = view.line._replace(headline=Message("That solves it!"), lines=(said,))
        cards = named_cards(said)
        return view._replace(marks=Marks(cards, dim=bool(cards)), line=words)

    def show_me(self) -> None:
        """Play the better moves. Once the player has found some, go on from those."""
        is_solved = any(each.outcome is TryOutcome.SOLVES for each in self.standings)
        if is_solved or not ((found := self.explanation) and found.better):
            super().show_me()
            return
        if self.steps:
            self.take_all_back()
        self.show(found.better.line, found.better.steps, found.better.text)

    def cancel(self) -> bool:
        was_open, self._line = self._line is not None, None
        return was_open or super().cancel()

    def go_down(self, lines: int) -> None:
        if self._line is not None:
            self.point_at(self._line + lines)

    def point_at(self, line: int) -> None:
        if (found := self.explanation) and not self.steps:
            self._line = min(max(line, 0), len(found.links) - 1)

    def _follows(self, line: Line) -> bool:
        """Whether the player's moves so far are the first moves of ``line``."""
        return self.start.play_all(line[: len(self.moves)]) == self.start.play_all(self.moves)

    def _first_buttons(self, found: Explanation) -> list[Button]:
        """The last is the main one. In a drill or a puzzle, Enter does not give the answer away."""
        proof = Message("Proof", "a button: list the facts that prove a loss")
        buttons = [Button("proof", proof, lambda: self.point_at(0))] if found.links else []
        show = self.show_button() if found.better else ()
        if self._last_sure_win:
            sure = Button("sure_win", Message("Back to a sure win"), self._last_sure_win)
            return [*buttons, sure]
        if retry := self.setting.retry:
            again = Button("retry", Message("Try again"), retry)
            return [*buttons, *show, again, *self.onward_button()]
        return [*buttons, *self.onward_button(), *show] or [self.setting.bar().leave]

    def _with_advice(self, words: Words) -> Words:
        found = self.explanation or Explanation()
        label = Message(PATTERNS[found.pattern].name) if found.pattern else None
        return words._replace(label=label, note=found.advice)

    def _proof_view(self, found: Explanation, line: int) -> View:
        link = found.links[line]
        lost = self.start.play(self.loss.move) if self.loss.move else self.start
        marks = Marks((*link.cards, *link.bright), dim=True)
        close = Button("close_proof", Message("Close"), self.cancel)
        proof = Proof(tuple(each.text for each in found.links), line)
        return View(lost.play_all(link.moves), marks, Words(None, (link.text,), close), proof=proof)


class JourneyStop(Tries):
    """What one card did and could have done, and then a number for the player to beat."""

    def __init__(self, game: Record, journey: Journey, setting: Setting) -> None:
        lead_up = game._replace(moves=game.moves[: journey.moves[0] - 1])
        super().__init__(lead_up, Verdict.WINNABLE, setting)
        self._game, self.journey = game, journey
        #: The numbers of the card's moves that Show me has still to play again.
        self._replaying: tuple[int, ...] = ()

    def first_standing(self) -> Standing:
        return Standing(self.start, Verdict.WINNABLE, self.journey.line)

    def first_view(self) -> View:
        journey = self.journey
        if self._replaying:
            return self._replay_view(self._replaying[0])
        headline = Message("The {card} cost %n extra move(s).", "", journey.cost, card=journey.card)
        *quiet, main = Button("show", SHOW_ME, self.show_me), *self.onward_button()
        words = Words(
            headline,
            (journey.did, journey.could),
            main,
            tuple(quiet),
            label=Message("Your turn"),
            note=self._challenge(),
        )
        lit = named_cards(journey.did, journey.could)
        mistake = self._game.moves[journey.moves[0] - 1]
        return View(self.start, Marks(lit, dim=True, mistake=mistake), words)

    def answer(self, standing: Standing) -> View:
        view, to_beat = super().answer(standing), self.journey.to_beat
        if standing.verdict is not Verdict.WINNABLE:
            return view
        count = sum(move.target is not Spot.FOUNDATION for move in self.moves)
        #: Moves to the foundations are not counted.
        score = Message(
            "Moves between columns: {count}. To beat: {to_beat}.", count=count, to_beat=to_beat
        )
        if standing.position.is_won and count < to_beat:
            *quiet, main = self.back_button(), *self.onward_button()
            words = Words(Message("You beat it!"), (score,), main, tuple(quiet), Tone.GOOD)
        elif count >= to_beat:
            quiet = [*self.show_button(), *self.onward_button()]
            words = Words(Message("That is no shorter."), (score,), self._again(), tuple(quiet))
        else:
            quiet = [self.back_button(), *self.play_on_button(standing)]
            words = Words(None, (score,), None, tuple(quiet))
        return view._replace(line=words)

    def after_showing(self, standing: Standing, said: Message) -> View:
        *quiet, main = *self.onward_button(), self._again(Message("Your turn"))
        words = Words(None, (said,), main, tuple(quiet), Tone.GOOD, note=self._challenge())
        return View(standing.position, Marks(named_cards(said), dim=True), words)

    def show_me(self) -> None:
        """Play the card's own moves again, and then its shorter journey."""
        if self.steps:
            self.take_all_back()
        self._replaying = self.journey.moves[:_MOST_REPLAYED]

    def play(self, move: Move) -> None:
        self._replaying = ()
        super().play(move)

    def tick(self) -> None:
        if not self._replaying:
            super().tick()
            return
        self._replaying = self._replaying[1:]
        if not self._replaying:
            self.change = Change(Cause.WOUND_BACK)
            self.show(self.journey.line, self.journey.shown, self.journey.could)

    def cancel(self) -> bool:
        was_replaying, self._replaying = bool(self._replaying), ()
        return was_replaying or super().cancel()

    def _challenge(self) -> Message:
        return Message(
            "Win from here in fewer than %n move(s) between columns.", "", self.journey.to_beat
        )

    def _again(self, text: Message | None = None) -> Button:
        return Button("retry", text or Message("Try again"), self.take_all_back)

    def _replay_view(self, number: int) -> View:
        *before, move = self._game.moves[:number]
        said = Message("Move {number}: {move}.", number=number, move=move)
        words = Words(
            Message("What you did."), (said,), Button("step", Message("Next move"), self.tick)
        )
        marks, position = Marks(dim=True, mistake=move), self._game.start.play_all(before)
        return View(position, marks, words, tick_after=SHOW_MS, tick_is_motion=True)
