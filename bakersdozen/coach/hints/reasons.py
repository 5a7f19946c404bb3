"""Says what a step does for its plan, and why a step that looks risky is safe."""

from collections.abc import Sequence

from bakersdozen.coach.hints.ways_out import rank_name, uses_last_free
from bakersdozen.engine.autofinish import auto_finish
from bakersdozen.engine.autoplay import is_safe
from bakersdozen.engine.cards import Card
from bakersdozen.engine.message import Message
from bakersdozen.engine.moves import Move, Spot
from bakersdozen.engine.position import Column, Position


def step_reason(position: Position, moves: Sequence[Move], goal: Card) -> Message:
    """Why the first of these moves is made. They are what is left of a plan to get the goal up.

    Nothing is claimed of later moves, so the reason holds however the win goes on.
    """
    (card, target, _), later = moves[0], moves[1:]
    beneath = position.cards(position.pile_of(card))[:-1]
    if position.play(moves[0]).is_won:
        return Message("That wins the game.")
    if position.play_all(auto_finish(position)).is_won:
        return Message("Every card can go up now.")
    if card == goal and target is Spot.FOUNDATION:
        if is_safe(position, card):
            return Message("No card needs the {card}.", card=card)
        return Message("You can win without building on the {card}.", card=card)
    if goal in beneath[-1:]:
        return Message("That frees the {card}.", card=goal)
    if goal in beneath:
        return Message("The {card} lies over the {goal}.", card=card, goal=goal)
    if target is Spot.FOUNDATION and card.suit == goal.suit:
        return Message("The {goal} has to wait for the {card}.", card=card, goal=goal)
    return (
        _use_of_column(beneath, later)
        or _use_of_card(moves[0], later)
        or _plain_effect(card, beneath)
    )


def _use_of_column(beneath: Column, later: Sequence[Move]) -> Message | None:
    """What the later moves dig out of the cards that a step has just left."""
    left, dug_out = list(beneath), list(beneath[-1:])
    for card, target, _ in later:
        if target in dug_out:
            if target == beneath[-1]:
                return Message("That frees the {card} for the {other}.", card=target, other=card)
            return Message(
                "That digs toward the {card}, a place for the {other}.", card=target, other=card
            )
        if card in dug_out and target is Spot.FOUNDATION:
            if card == beneath[-1]:
                return Message("That frees the {card} to go up.", card=card)
            return Message("That digs toward the {card}, which is to go up.", card=card)
        if target is Spot.EMPTY and not left:
            return Message("That makes room for the {card}.", card=card)
        if card in left[-1:]:
            left.pop()
            dug_out += left[-1:]
    return None


def _use_of_card(move: Move, later: Sequence[Move]) -> Message | None:
    """Which later move has to wait for the card itself to move."""
    card, follower = move.card, Card(move.card.rank + 1, move.card.suit)
    if move.target is Spot.FOUNDATION and Move(follower, Spot.FOUNDATION) in later:
        return Message("The {goal} has to wait for the {card}.", card=card, goal=follower)
    if child := next((each.card for each in later if each.target == card), None):
        return Message("The {card} moves before the {other} covers it.", card=card, other=child)
    return None


def _plain_effect(card: Card, beneath: Column) -> Message:
    """For a step that serves a later plan, but has to come before a step of this one."""
    if lower := [each for each in beneath if each.rank < card.rank]:
        return Message("The {card} lies over the {goal}.", card=card, goal=min(lower))
    if beneath:
        return Message("That frees the {card}.", card=beneath[-1])
    return Message("That empties its column.")


def why_safe(position: Position, win: Sequence[Move]) -> Message | None:
    """What the win does about the card that Careful would name against its first move, if any."""
    if not (needy := uses_last_free(position, win[0])):
        return None
    card, rank = needy[0], rank_name(needy[0].rank + 1)
    parent = next((m.target for m in win if m.card == card and isinstance(m.target, Card)), None)
    if parent:
        #: {rank} is such as "8" or "Queen".
        return Message(
            "It uses the last free {rank}, but the {card} can have the {parent} later.",
            rank=rank,
            card=card,
            parent=parent,
        )
    return Message(
        "It uses the last free {rank}, but the {card} can do without.", rank=rank, card=card
    )
