"""What the coach says of a game in play: a hint, its plan, and whether the game can be won."""

from collections.abc import Sequence
from typing import NamedTuple

from bakersdozen.coach.hints.advice import reason, rule_of_thumb
from bakersdozen.coach.hints.plan import Plan
from bakersdozen.coach.marks import Marks
from bakersdozen.engine.cards import Card
from bakersdozen.engine.message import Message
from bakersdozen.engine.moves import Move
from bakersdozen.engine.position import Position
from bakersdozen.solver.verdict import Solution, Verdict
from bakersdozen.state.view import Button, Words, plain_words

WHY = Button("why", Message("Why?"))
LOST = plain_words(Message("This game can't be won any more."), main=WHY, quiet=(Button("rewind"),))


class Advice(NamedTuple):
    words: Words
    marks: Marks = Marks()
    #: The move that is advised. The main button plays it.
    move: Move | None = None
    #: The plan on show, as far as it is still to be played.
    plan: Plan | None = None


def hint(trail: Sequence[Position], solution: Solution) -> Advice:
    """The trail holds the game's positions so far."""
    position = trail[-1]
    if solution.moves:
        move, (why, cards) = solution.moves[0], reason(position, solution.moves)
        #: A button: show the next few moves, and what they are for.
        more = (Button("hint", Message("Show the plan")),)
        words = Words(Message("{phrase}.", phrase=move), (why,), quiet=more)
        return Advice(words, Marks(lit=cards, arrow=move), move)
    if guess := rule_of_thumb(trail):
        words = plain_words(Message("No sure way found. Perhaps try {move}.", move=guess))
        if solution.verdict is Verdict.LOST:
            lines = *LOST.lines, Message("You can still play {move}.", move=guess)
            words = plain_words(*lines, quiet=LOST.buttons)
        return Advice(words, Marks(arrow=guess), guess)
    return Advice(LOST, Marks(arrow=next(position.legal_moves(), None)))


def show_plan(plan: Plan) -> Advice:
    lines = (Message("It takes %n move(s), numbered on the table.", "", len(plan.steps)),)
    marks = Marks(lit=(plan.card,), steps=plan.steps)
    return Advice(Words(plan.goal, lines), marks, plan.steps[0], plan)


def rest_of(plan: Plan, position: Position) -> Plan | None:
    """What is left of it after its first step. Auto-finish may have played more."""
    steps = tuple(step for step in plan.steps[1:] if not position.pile_of(step.card).is_foundation)
    for step in steps:
        if not position.is_legal(step):
            return None
        position = position.play(step)
    return plan._replace(steps=steps) if steps else None


def verdict(solution: Solution) -> Advice:
    unsure = Message("It is too hard to tell whether you can win from here.")
    #: A button: undo to the last position that is known to be winnable.
    back = Button("rewind", Message("Back to a sure win"))
    words = {
        Verdict.WINNABLE: plain_words(Message("Yes, you can still win.")),
        Verdict.LOST: LOST,
        Verdict.UNKNOWN: plain_words(unsure, quiet=(back,)),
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
