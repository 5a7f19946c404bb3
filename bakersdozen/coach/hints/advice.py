"""Sound play without a search: the rule-of-thumb move, and the reason for any move."""

from collections.abc import Sequence
from typing import NamedTuple

from bakersdozen.engine.autofinish import is_spare
from bakersdozen.engine.cards import KING, Card
from bakersdozen.engine.message import Message
from bakersdozen.engine.moves import Move, Spot
from bakersdozen.engine.position import Column, Position
from bakersdozen.engine.progress import openings

#: How many moves ahead a reason may call "soon".
_SOON = 6


class Reason(NamedTuple):
    text: Message
    #: The cards that the text names.
    cards: tuple[Card, ...]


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
    """Why the line starts with its first move: what the moves after it do with the result."""
    text = _purpose(position, line)
    return Reason(text, tuple(each for each in text.values.values() if isinstance(each, Card)))


def _purpose(position: Position, line: Sequence[Move]) -> Message:
    move, rest, after = line[0], line[1:], position.play(line[0])
    if after.is_won:
        return Message("That wins the game.")
    beneath = _beneath(position, move.card)
    use = _next_use(beneath[-1], rest) if beneath else None
    if use and use.target is Spot.FOUNDATION and after.can_bank(use.card):
        return Message("That frees the {card}, which can go up.", card=use.card)
    if move.target is Spot.FOUNDATION:
        follower = Card(move.card.rank + 1, move.card.suit)
        if follower in after.tops and _next_use(follower, rest) == Move(follower, Spot.FOUNDATION):
            return Message("Then the {card} can go up too.", card=follower)
    if use and use.card != move.card and use.target == beneath[-1]:
        return Message(
            "That frees the {card} for the {other} to move onto.",
            card=beneath[-1],
            other=use.card,
        )
    if goal := _dug_for(after, beneath, rest[:_SOON]):
        return Message("That digs toward the {card}, which can go up soon.", card=goal)
    if use and use.card == beneath[-1] and use.target is not Spot.FOUNDATION:
        return Message("That frees the {card}, which has to move later.", card=use.card)
    if not beneath and (filler := _next_filler(after, rest)):
        return Message("That empties a column for the {card}.", card=filler)
    if move.target is Spot.FOUNDATION and is_spare(position, move.card):
        return Message("No card needs the {card} any more.", card=move.card)
    if beneath:
        return Message("That frees the {card}.", card=beneath[-1])
    if move.target is Spot.FOUNDATION:
        return Message("You can spare the {card} now.", card=move.card)
    return Message("That empties its column.")


def _next_use(card: Card, line: Sequence[Move]) -> Move | None:
    """The first move that takes this card, or covers it."""
    return next((move for move in line if card in (move.card, move.target)), None)


def _dug_for(position: Position, column: Column, line: Sequence[Move]) -> Card | None:
    """A covered card, next for its foundation, that the line digs straight down to and banks."""
    for move in line:
        if not column or move.target == column[-1]:
            break
        if move.card == column[-1]:
            if move.target is Spot.FOUNDATION and position.can_bank(move.card):
                return move.card
            column = column[:-1]
    return None


def _next_filler(position: Position, line: Sequence[Move]) -> Card | None:
    """The card that the line soon puts in the only empty column, before it empties another."""
    for move in line[:_SOON]:
        if position.columns.count(()) != 1:
            break
        if move.target is Spot.EMPTY:
            return move.card
        position = position.play(move)
    return None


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
