"""The moves behind one key or gesture, the likeliest first. No search is used, so it is no help."""

from bakersdozen.engine.cards import KING, Card, Suit
from bakersdozen.engine.moves import Move, Spot
from bakersdozen.engine.position import Column, Position


def cards_of_rank(position: Position, rank: int) -> list[Card]:
    """Return the free cards of this rank that can move, in the order that its key takes them."""
    moves = [move for move in position.legal_moves() if move.card.rank == rank]
    return list(dict.fromkeys(move.card for move in _likeliest_first(position, moves)))


def moves_of_card(position: Position, card: Card) -> list[Move]:
    """Return the card's legal moves in the order that Tab offers them, with one empty column."""
    moves = [move for move in position.legal_moves() if move.card == card]
    return _likeliest_first(position, moves)


def sensible_move(position: Position, card: Card) -> Move | None:
    """Return where a double-click sends a card. From one empty column to another is no move."""
    is_alone = len(_column_of(position, card)) == 1
    moves = moves_of_card(position, card)
    return next((move for move in moves if not (is_alone and move.target is Spot.EMPTY)), None)


def suit_run(position: Position, suit: Suit) -> tuple[Move, ...]:
    """Return the moves that send this suit's cards up as far as they go, which may be none."""
    moves = []
    for rank in range(position.foundations[suit] + 1, KING + 1):
        if (card := Card(rank, suit)) not in position.tops:
            break
        moves.append(Move(card, Spot.FOUNDATION))
        position = position.play(moves[-1])
    return tuple(moves)


def _likeliest_first(position: Position, moves: list[Move]) -> list[Move]:
    return sorted(moves, key=lambda move: _likelihood(position, move), reverse=True)


def _likelihood(position: Position, move: Move) -> tuple[bool, bool, int, int]:
    """Return a sort key: going up, then uncovering a card, then digging for low cards."""
    card, target, _ = move
    uncovered = _column_of(position, card)[:-1]
    covered = _column_of(position, target) if isinstance(target, Card) else ()
    dug = min((card, *covered)).rank - min((card, *uncovered)).rank
    blocks_own_suit = any(each.suit == card.suit and each.rank < card.rank for each in covered)
    # Where all else is equal, cover the card whose foundation needs it last.
    wait = target.rank - position.foundations[target.suit] if isinstance(target, Card) else 0
    return target is Spot.FOUNDATION, bool(uncovered), dug - 5 * blocks_own_suit, wait


def _column_of(position: Position, card: Card) -> Column:
    return position.cards(position.pile_of(card))
