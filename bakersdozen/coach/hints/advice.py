"""Where a double-click sends a card. No search is used."""

from bakersdozen.engine.cards import KING, Card
from bakersdozen.engine.moves import Move, Spot
from bakersdozen.engine.position import Column, Position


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
