"""Sound play without a search: the rule-of-thumb move, and the reason for any move."""

from collections.abc import Sequence
from enum import Enum
from typing import NamedTuple

from bakersdozen.engine.autofinish import is_spare
from bakersdozen.engine.cards import KING, Card
from bakersdozen.engine.moves import Move, Spot
from bakersdozen.engine.position import Column, Position
from bakersdozen.engine.progress import openings


class Purpose(Enum):
    """What a move does. The value says so, given ``card`` and ``other``."""

    WINS = "wins the game"
    FREES = "frees the {card}"
    SPARE = "no other card needs it"
    LETS_FOLLOW = "lets the {card} follow"
    DIGS = "digs toward the {card}"
    OPENS_LANDING = "uncovers the {card} for the {other}"
    BECOMES_LANDING = "gives the {card} a place to land"
    UNCOVERS = "uncovers the {card}"
    EMPTIES = "empties its column"


class Reason(NamedTuple):
    purpose: Purpose
    card: Card | None = None
    other: Card | None = None


def rule_of_thumb(trail: Sequence[Position]) -> Move | None:
    """A sound move in the last of these positions, or None in a dead end.

    It makes progress, or takes the shortest way to some, so following it does not go in
    circles. It returns to a position of the trail only if every way forward starts so.
    The exception is Spanish Patience with several empty columns, where the nearest progress can
    be too far to find: there it tries new positions, and may wander until it runs out of them.
    """
    position, visited = trail[-1], set(trail)
    best = min(
        openings(position),
        key=lambda way: (
            position.play(way.move) in visited,
            way.shifts,
            -_merit(position, way.move),
        ),
        default=None,
    )
    return best and best.move


def sensible_move(position: Position, card: Card) -> Move | None:
    """Where a double-click sends a card: its foundation, or else the best column."""
    alone = not _beneath(position, card)
    moves = [
        move
        for move in position.legal_moves()
        if move.card == card and not (alone and move.target is Spot.EMPTY)
    ]
    return max(
        moves,
        key=lambda move: (move.target is Spot.FOUNDATION, _merit(position, move)),
        default=None,
    )


def reason(position: Position, line: Sequence[Move]) -> Reason:
    """Something true and useful about the first move of a line."""
    move, after = line[0], position.play(line[0])
    beneath = _beneath(position, move.card)
    if after.is_won:
        return Reason(Purpose.WINS)
    if beneath and after.can_bank(beneath[-1]):
        return Reason(Purpose.FREES, beneath[-1])
    if move.target is Spot.FOUNDATION:
        if (follower := Card(move.card.rank + 1, move.card.suit)) in after.tops:
            return Reason(Purpose.LETS_FOLLOW, follower)
        if is_spare(position, move.card):
            return Reason(Purpose.SPARE)
    for later in line[1:4]:
        if beneath and later.target == beneath[-1] and later.card != move.card:
            return Reason(Purpose.OPENS_LANDING, beneath[-1], later.card)
    if wanted := [card for card in beneath if after.can_bank(card)]:
        return Reason(Purpose.DIGS, wanted[-1])
    if len(line) > 1 and line[1].target == move.card:
        return Reason(Purpose.BECOMES_LANDING, line[1].card)
    return Reason(Purpose.UNCOVERS, beneath[-1]) if beneath else Reason(Purpose.EMPTIES)


def _beneath(position: Position, top: Card) -> Column:
    return position.cards(position.pile_of(top))[:-1]


def _merit(position: Position, move: Move) -> float:
    card, target, _ = move
    beneath = _beneath(position, card)
    freed = _burden(position, card, beneath)
    if target is Spot.FOUNDATION:
        return freed - 20 if _still_needed(position, card) else 1000 - card.rank
    if not beneath and not position.rules.fillers:
        return -100  # It only uses up a landing spot.
    if not isinstance(target, Card):
        return freed - (0 if card.rank == KING else 30)
    wait = target.rank - position.foundations[target.suit]  # Cover the suit needed last.
    return freed - 0.8 * _burden(position, card, _beneath(position, target)) + wait / 4


def _burden(position: Position, card: Card, beneath: Column) -> float:
    """How much the card is in the way on top of these: most, just above a card due soon."""
    return max(
        (
            40 - 3 * (lower.rank - position.foundations[lower.suit]) - 2 * depth
            for depth, lower in enumerate(reversed(beneath))
            if lower.rank < card.rank
        ),
        default=0,
    )


def _still_needed(position: Position, card: Card) -> bool:
    """Whether a card one rank lower has yet to find a landing spot."""
    return any(
        lower.rank == card.rank - 1
        and not position.can_bank(lower)
        and any(under.rank < lower.rank for under in column[:place])
        for column in position.columns
        for place, lower in enumerate(column)
    )
