"""The short plan that a hinted move belongs to."""

from collections.abc import Sequence
from typing import NamedTuple

from bakersdozen.coach.hints.ways_out import uses_last_free
from bakersdozen.engine.cards import Card
from bakersdozen.engine.message import Message
from bakersdozen.engine.moves import Move, Spot
from bakersdozen.engine.position import Position

MOST_STEPS = 5
_MOVES_AHEAD = 25


class Plan(NamedTuple):
    goal: Message
    card: Card
    #: Legal in this order. The first is the hinted move.
    steps: tuple[Move, ...]


def plan(position: Position, line: Sequence[Move]) -> Plan:
    """The nearest goal of the line that depends on its first move, and the steps to it."""
    chains = [
        tuple(line[at] for at in sorted(needed))
        for needed in prerequisites(position, line[:_MOVES_AHEAD])
        if 0 in needed and len(needed) <= MOST_STEPS
    ]
    going_up = [steps for steps in chains if steps[-1].target is Spot.FOUNDATION]
    for steps in going_up:
        if (card := steps[-1].card) not in position.tops:
            return Plan(Message("Get the {card} out.", card=card), card, steps)
    steps = max(going_up or chains, key=len)
    card = steps[-1].card
    if going_up:
        return Plan(Message("Send the {card} up.", card=card), card, steps)
    return Plan(Message("Move the {card} out of the way.", card=card), card, steps)


def needs_thought(position: Position, line: Sequence[Move]) -> bool:
    """Whether the line's first move goes between columns, or sends up a card that others need."""
    move = line[0]
    return move.target is not Spot.FOUNDATION or bool(uses_last_free(position, move))


def prerequisites(position: Position, line: Sequence[Move]) -> list[set[int]]:
    """For each move, the indexes of the moves that must come first, and its own.

    Those moves can be played at once, and the rest of the line after them.
    """
    found: list[set[int]] = []
    last_use: dict[object, set[int]] = {}
    for at, (before, move) in enumerate(zip(position.trail(line), line, strict=False)):
        column = before.cards(before.pile_of(move.card))
        uncovered = column[-2] if len(column) > 1 else Spot.EMPTY
        onto = move.card.suit if move.target is Spot.FOUNDATION else move.target
        used: set[object] = {move.card, onto}
        if uncovered is not Spot.EMPTY or position.rules.fillers:
            used.add(uncovered)
        found.append({at}.union(*(last_use.get(each, ()) for each in used)))
        last_use.update(dict.fromkeys(used, found[-1]))
    return found
