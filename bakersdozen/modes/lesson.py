"""The first lesson: six guided moves on a whole table, which show what Klondike does not."""

from typing import NamedTuple

from bakersdozen.coach.marks import Marks
from bakersdozen.engine.board import parse_board
from bakersdozen.engine.cards import Card
from bakersdozen.engine.message import Message
from bakersdozen.engine.moves import Move
from bakersdozen.engine.notation import parse_move
from bakersdozen.play.move_history import Cause, Change
from bakersdozen.state.model import Model
from bakersdozen.state.view import Bar, Button, View, Words

BOARD = parse_board(
    "KC 4D JS 6D/QD 7S 2S 5H/KD 3C 8H 9S/AH 9C 8C AS/JD 4S 2C TH/KH 6S AD QC/5C 9H 3D JH/"
    "KS 2H 7D 4C/8D AC TS 7H/QS 5D 6C 3H/TC 2D JC 8S/4H QH 5S TD/6H 9D 7C 3S"
)


class LessonStep(NamedTuple):
    move: Move
    headline: Message
    text: Message
    lit: tuple[Card, ...] = ()


_ACE, _RED, _TWO, _EIGHT, _NINE, _LAST = map(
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
        (_TWO.card,),
    ),
    LessonStep(
        _TWO,
        Message("Now the {card} is free: nothing covers it.", card=_TWO.card),
        Message("It can go up to its foundation. A double-click does it too."),
    ),
    LessonStep(
        _EIGHT,
        Message("Cards move one at a time, never as a run."),
        Message("To dig out the {ace}, first move the {card}.", ace=_LAST.card, card=_EIGHT.card),
        (_LAST.card,),
    ),
    LessonStep(
        _NINE, Message("Good."), Message("Now move the {card}.", card=_NINE.card), (_LAST.card,)
    ),
    LessonStep(
        _LAST,
        Message("You dug it out!"),
        Message("Send the {card} to its foundation.", card=_LAST.card),
    ),
)
_QUEEN = BOARD.columns[5][-1]
#: What is said once the moves have been played.
_NOTES = (
    (
        Words(Message("An empty column stays empty."), (Message("Not even a King may move in."),)),
        Marks(dim=True, lit_piles=(BOARD.pile_of(_LAST.card),)),
    ),
    (
        Words(
            Message("Take care with the last free card of a rank."),
            (
                Message(
                    "If the {card} is covered or goes up, no Jack has a Queen to move onto.",
                    card=_QUEEN,
                ),
            ),
        ),
        Marks(dim=True, lit=(_QUEEN,)),
    ),
)


class Lesson(Model):
    def __init__(self, leave: Button) -> None:
        self._leave = leave
        self._done = 0
        self._change: Change | None = None
        self._has_strayed = False

    def view(self) -> View:
        position = BOARD.play_all(step.move for step in STEPS[: self._done])
        dots = tuple(at < self._done or None for at in range(len(STEPS) + len(_NOTES)))
        skip = Button("leave", Message("Skip", "a button: leave the lesson"), self._leave.press)
        bar = Bar(Message("How to play"), self._leave if all(dots) else skip, dots=dots)
        if self._done < len(STEPS):
            move, headline, text, lit = STEPS[self._done]
            if self._has_strayed:
                headline = Message("That move is fine too, but follow the arrow for now.")
            show = Button("show", Message("Do it for me"), lambda: self.play(move))
            line, marks = Words(headline, (text,), show), Marks(lit=lit, dim=True, arrow=move)
            return View(position, marks, line, bar=bar, takes_moves=True, change=self._change)
        if not all(dots):
            line, marks = _NOTES[self._done - len(STEPS)]
            onward = Button("next", Message("Next", "a button: go on"), self._go_on)
            return View(position, marks, line._replace(main=onward), bar=bar, change=self._change)
        lines = Message("“Hint” shows a good move."), Message("“Can I win?” says if it's too late.")
        panel = Words(Message("You're ready!"), lines, self._leave)
        return View(position, Marks(dim=True), panel=panel, bar=bar)

    def play(self, move: Move) -> None:
        self._has_strayed = move != STEPS[self._done].move
        self._change = Change(Cause.JUMPED)  # Which puts back the card in hand.
        if not self._has_strayed:
            self._done += 1
            self._change = Change(Cause.PLAYED, (move,))

    def _go_on(self) -> None:
        self._done += 1
