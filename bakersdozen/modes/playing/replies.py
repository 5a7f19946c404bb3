"""What the coach says of a game in play: a hint, its plan, and whether the game can be won."""

from typing import NamedTuple

from bakersdozen.coach.hints.plan import Hint
from bakersdozen.coach.marks import Marks
from bakersdozen.engine.cards import Card
from bakersdozen.engine.message import Message
from bakersdozen.engine.position import Position
from bakersdozen.play.game import Game
from bakersdozen.solver.verdict import Solution, Verdict
from bakersdozen.state.view import Button, Tone, Words, plain_words

WHY = Button("why", Message("Why?"))
LOST = Words(
    Message("This game can't be won any more."),
    (),
    WHY,
    (Button("rewind"),),
    Tone.BAD,
    is_moment=True,
)
#: A button: undo to the last position that is known to be winnable.
_BACK = Button("rewind", Message("Back to a sure win"))


class Advice(NamedTuple):
    words: Words
    marks: Marks = Marks()
    #: The steps of a plan that are still to be played. The main button plays the first.
    hints: tuple[Hint, ...] = ()
    #: How many of the steps the ghost cards show.
    ghost_steps: int = 0
    #: The player has asked for the plan, so each step is advised once the last is played.
    follows_plan: bool = False
    #: The ghost cards go on to the next step by themselves.
    is_running: bool = False


def hint(hints: tuple[Hint, ...]) -> Advice:
    """The first of a plan's remaining steps."""
    first = hints[0]
    #: A button: show the next few moves, and what they are for.
    more = (Button("hint", Message("Show the plan")),) if hints[1:] else ()
    # A place with a tick has no Careful mark.
    marks = Marks(lit=(first.goal,), arrow=first.move, safe_moves=(first.move,))
    words = Words(first.headline, first.lines, quiet=more, note=first.assurance)
    return Advice(words, marks, hints)


def plan_step(hints: tuple[Hint, ...], count: int) -> Advice:
    """Ghost cards for this many of a plan's remaining steps, and the words of the last of them."""
    *earlier, shown = hints[:count]
    ghosts = *(move for each in earlier for move in (each.move, *each.follow_ups)), shown.move
    #: A button: show the plan's next step, or after the last its first, without playing it.
    text = Message("Next step") if hints[count:] else Message("Show again")
    words = Words(shown.headline, shown.lines, quiet=(Button("hint", text),), note=shown.assurance)
    marks = Marks(lit=(shown.goal,), ghosts=ghosts, safe_moves=(hints[0].move,))
    return Advice(words, marks, hints, ghost_steps=count, follows_plan=True)


def no_hint(verdict: Verdict) -> Advice:
    """For a position that is lost, or too hard. A guess is never offered."""
    unsure = plain_words(Message("No sure move was found."), quiet=(_BACK,))
    return Advice(LOST if verdict is Verdict.LOST else unsure)


def never_winnable(game: Game) -> Message:
    if game.number is None:
        #: A board is a position that was opened from a file, or pasted.
        return Message("There was never a way to win this board.")
    return Message("There was never a way to win this deal.")


def verdict(solution: Solution) -> Advice:
    unsure = Message("It is too hard to tell whether you can win from here.")
    words = {
        Verdict.WINNABLE: plain_words(Message("Yes, you can still win.")),
        Verdict.LOST: LOST,
        Verdict.UNKNOWN: plain_words(unsure, quiet=(_BACK,)),
    }
    return Advice(words[solution.verdict])


def why_nothing_goes_up(position: Position) -> Advice:
    """For an auto-finish that has nothing to do."""
    ready = [card for card in position.tops if position.can_bank(card)]
    if not ready:
        return Advice(plain_words(Message("No card can go up just now.")))
    card = min(ready)
    lower = min(
        Card(card.rank - 1, other.suit)
        for column in position.columns
        for other in column
        if other.rank < card.rank
    )
    text = Message("The {card} stays for now: the {lower} may need it.", card=card, lower=lower)
    return Advice(plain_words(text), Marks(lit=(card, lower)))
