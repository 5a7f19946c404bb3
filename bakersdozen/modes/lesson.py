"""The first lesson: a few guided moves on a whole table, and then one habit to try unaided."""

from collections.abc import Callable
from typing import NamedTuple

from bakersdozen.coach.marks import Marks
from bakersdozen.engine.board import parse_board
from bakersdozen.engine.cards import Card
from bakersdozen.engine.message import Message
from bakersdozen.engine.moves import Move, Spot
from bakersdozen.engine.notation import parse_move
from bakersdozen.engine.position import Position
from bakersdozen.play.move_history import Cause, Change, Step
from bakersdozen.state.model import Model
from bakersdozen.state.view import Bar, Button, Tone, View, Words

BOARD = parse_board(
    "KC 4D JS 6D/QD 7S 2S 5H/KD 3C 8H 9S/AH 9C 8C AS/JD 4S 2C TH/KH 6S AD QC/5C 9H 3D JH/"
    "KS 2H 7D 4C/8D AC TS 7H/QS 5D 6C 3H/TC 2D JC 8S/4H QH 5S TD/6H 9D 7C 3S"
)


class LessonStep(NamedTuple):
    """A guided move. It is passed over if its card has gone up by itself."""

    move: Move
    headline: Message
    text: Message
    lit: tuple[Card, ...] = ()


_ACE, _RED, _TWO, _EIGHT, _NINE, _DUG = map(
    parse_move, ("AS>F", "5H>6D", "2S>F", "8C>9S", "9C>TH", "AH>F")
)
STEPS = (
    LessonStep(
        _ACE,
        Message("To win, stack each suit from Ace to King."),
        Message(
            "Each suit has its own pile, its foundation. Drag the {card} there.", card=_ACE.card
        ),
    ),
    LessonStep(
        _RED,
        Message("A card can go on any card that is one higher."),
        Message(
            "Colour and suit don't matter. Drag the {card} onto the {target}.",
            card=_RED.card,
            target=_RED.target,
        ),
    ),
    LessonStep(
        _TWO,
        Message("Now the {card} is free: nothing covers it.", card=_TWO.card),
        Message("Send the {card} to its foundation.", card=_TWO.card),
    ),
    LessonStep(
        _EIGHT,
        Message("Cards move one at a time, never as a run."),
        Message("To dig out the {ace}, first move the {card}.", ace=_DUG.card, card=_EIGHT.card),
        (_DUG.card,),
    ),
    LessonStep(
        _NINE,
        Message("Good."),
        Message("Now move the {card}. A double-click does it too.", card=_NINE.card),
        (_DUG.card,),
    ),
    LessonStep(
        _DUG,
        Message("You dug it out!"),
        Message("Send the {card} to its foundation.", card=_DUG.card),
    ),
)
#: The Ace that the player digs out with no arrow to follow.
HABIT_ACE = BOARD.columns[8][1]


class Lesson(Model):
    def __init__(self, leave: Button, auto_play: Callable[[Position], Step]) -> None:
        self._leave, self._auto_play = leave, auto_play
        self._position = BOARD
        #: How many of the guided moves have been played or passed over.
        self._done = 0
        self._knows_empty_columns = False
        self._change: Change | None = None
        self._has_strayed = False

    def view(self) -> View:
        is_dug_out = self._position.pile_of(HABIT_ACE).is_foundation
        done = [
            *(at < self._done for at in range(len(STEPS))),
            self._knows_empty_columns,
            is_dug_out,
        ]
        skip = Button("leave", Message("Skip", "a button: leave the lesson"), self._leave.press)
        dots = tuple(each or None for each in done)
        bar = Bar(Message("How to play"), self._leave if is_dug_out else skip, dots)
        if self._done < len(STEPS):
            view = self._guided(STEPS[self._done])
        elif not self._knows_empty_columns:
            view = self._empty_column()
        elif not is_dug_out:
            view = self._habit()
        else:
            lines = (
                Message("“Hint” shows a good move."),
                Message("“Can I win?” says if it's too late."),
            )
            words = Words(Message("You're ready!"), lines, self._leave, (), Tone.GOOD, True)
            view = View(self._position, Marks(dim=True), words)
        line = view.line if view.line.is_moment else view.line._replace(note=self._went_up())
        return view._replace(line=line, bar=bar, change=self._change)

    def play(self, move: Move) -> None:
        is_guided = self._done < len(STEPS)
        is_wanted = move == STEPS[self._done].move if is_guided else self._digs(move)
        self._has_strayed = not is_wanted
        if not is_wanted:
            self._change = Change(Cause.JUMPED)  # This puts back the card in hand.
            return
        step = (move, *self._auto_play(self._position.play(move)))
        self._position, self._change = self._position.play_all(step), Change(Cause.PLAYED, step)
        self._done += is_guided
        while self._done < len(STEPS) and STEPS[self._done].move in step:
            self._done += 1

    def _guided(self, step: LessonStep) -> View:
        move, headline, text, lit = step
        if self._has_strayed:
            headline = Message("That move is fine too, but follow the arrow for now.")
        words = Words(headline, (text,), self._do_it(move))
        return View(self._position, Marks(lit, dim=True, arrow=move), words, takes_moves=True)

    def _empty_column(self) -> View:
        def go_on() -> None:
            self._knows_empty_columns, self._change = True, None

        text = Message("Not even a King may move in.")
        onward = Button("next", Message("Next", "a button: go on"), go_on)
        marks = Marks(dim=True, lit_piles=(BOARD.pile_of(_DUG.card),))
        return View(
            self._position, marks, Words(Message("An empty column stays empty."), (text,), onward)
        )

    def _habit(self) -> View:
        text = Message("Your turn: get the {card} to its foundation.", card=HABIT_ACE)
        move = next(filter(self._digs, self._position.legal_moves()))
        if self._has_strayed:
            text = Message("Not that one: find a place for the {card}.", card=move.card)
        headline = Message("The best habit: dig out low cards first.")
        words = Words(headline, (text,), quiet=(self._do_it(move),))
        return View(self._position, Marks(lit=(HABIT_ACE,)), words, takes_moves=True)

    def _digs(self, move: Move) -> bool:
        """Whether the move takes a card off the habit's Ace, or sends that Ace up."""
        if move.card == HABIT_ACE:
            return move.target is Spot.FOUNDATION
        return self._position.pile_of(move.card) == self._position.pile_of(HABIT_ACE)

    def _do_it(self, move: Move) -> Button:
        return Button("show", Message("Do it for me"), lambda: self.play(move))

    def _went_up(self) -> Message | None:
        cards = [move.card for move in self._change.step[1:]] if self._change else []
        if not cards:
            return None
        return Message(
            "The {card} went to its foundation by itself, since no card needs it.", card=cards[0]
        )
