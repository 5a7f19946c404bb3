"""Auto-play: bank the cards that no shortest win needs. ``docs/hints.md`` has the proof."""

from collections.abc import Sequence

from bakersdozen.engine.autofinish import auto_finish
from bakersdozen.engine.cards import KING, Card, Suit
from bakersdozen.engine.moves import Move, Spot
from bakersdozen.engine.position import Position

#: For each card, the one move that replaces all its moves between columns, or None if it stays.
_OtherWays = dict[Card, Move | None]


def auto_play(position: Position) -> tuple[Move, ...]:
    """Bank everything if that alone wins; otherwise every safe card, the lowest first.

    The shortest win from the position is exactly as short when it begins with these moves.
    """
    if position.play_all(finish := auto_finish(position)).is_won:
        return finish
    moves: list[Move] = []
    while safe := [card for card in position.tops if is_safe(position, card)]:
        moves.append(Move(min(safe), Spot.FOUNDATION))
        position = position.play(moves[-1])
    return tuple(moves)


def is_safe(position: Position, card: Card) -> bool:
    """Whether the card is next for its foundation, and every lower card can do without it."""
    return position.can_bank(card) and _other_ways(position, card.rank) is not None


def win_after(position: Position, line: Sequence[Move], banked: Sequence[Move]) -> tuple[Move, ...]:
    """What is left of a win once auto-play's moves have come first. The whole is no longer."""
    if position.play_all(finish := auto_finish(position)).is_won:
        cards = {move.card for move in banked}
        return tuple(move for move in finish if move.card not in cards)
    for move in banked:
        if any(later.target == move.card for later in line):
            line = _rerouted(line, _other_ways(position, move.card.rank) or {})
        line = [later for later in line if later.card != move.card]
        position = position.play(move)
    return tuple(line)


def _other_ways(position: Position, rank: int) -> _OtherWays | None:
    """How the cards below this rank can do without its free cards. None if some card may not."""
    staying, ways = _staying(position), _OtherWays()
    for lower in range(rank - 1, 0, -1):
        goes_up_early = False
        for card in (Card(lower, suit) for suit in Suit if position.foundations[suit] < lower):
            # A card never holds up the next of its own suit, which has to go up after it anyway.
            own_parent = Card(lower + 1, card.suit)
            if card in staying:
                ways[card] = None
            elif own_parent in staying and staying[own_parent] in (None, card):
                ways[card] = None if staying[own_parent] else Move(card, own_parent)
                ways[own_parent] = None
            elif position.can_bank(card):
                ways[card], goes_up_early = Move(card, Spot.FOUNDATION), True
            else:
                return None
        if not goes_up_early:
            break
    return ways


def _staying(position: Position) -> dict[Card, Card | None]:
    """The cards that gain nothing by a move between columns, each with the card that lies on it."""
    columns, fillers = position.columns, position.rules.fillers
    wanting_room = sum(card.rank in fillers for column in columns for card in column[1:])
    is_room_of_use = wanting_room > columns.count(())
    staying: dict[Card, Card | None] = {}
    for column in columns:
        for place, (card, cover) in enumerate(zip(column, (*column[1:], None), strict=False)):
            if card.rank == KING:
                stays = place == 0 or KING not in fillers
            else:
                stays = place == 0 and not is_room_of_use
            if stays:
                staying[card] = cover
    return staying


def _rerouted(line: Sequence[Move], ways: _OtherWays) -> list[Move]:
    """The line in which each of these cards takes its other way, in place of its first move."""
    unused, rerouted = dict(ways), list[Move]()
    for move in line:
        if move.card in ways and move.target is not Spot.FOUNDATION:
            if other := unused.pop(move.card, None):
                rerouted.append(other)
        elif move.card not in ways or move not in rerouted:
            rerouted.append(move)
    return rerouted
