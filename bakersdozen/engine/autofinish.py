"""Auto-finish: bank what no other card can need."""

from bakersdozen.engine.cards import Card
from bakersdozen.engine.moves import Move, Spot
from bakersdozen.engine.position import Position


def is_spare(position: Position, card: Card) -> bool:
    """Whether all four cards one rank lower are banked, so that none can need this one."""
    return card.rank - 1 <= min(position.foundations)


def auto_finish(position: Position) -> tuple[Move, ...]:
    """Bank everything if that alone wins; otherwise only the spare cards."""
    moves: list[Move] = []
    spare_run = None
    while ready := [card for card in position.tops if position.can_bank(card)]:
        card = min(ready)
        if spare_run is None and not is_spare(position, card):
            spare_run = tuple(moves)
        moves.append(Move(card, Spot.FOUNDATION))
        position = position.play(moves[-1])
    return tuple(moves) if position.is_won or spare_run is None else spare_run
