"""Which marks the cards carry, for each reason that there is to mark one."""

from collections.abc import Iterator

from bakersdozen.engine.cards import PACK, Card
from bakersdozen.engine.moves import Move, Pile
from bakersdozen.engine.position import Position
from bakersdozen.ui.table.art.marks import Mark
from bakersdozen.ui.table.overlay import Overlay

#: An empty pile carries the marks that its free card would.
Marks = Iterator[tuple[Card | Pile, Mark]]


def uppermost(position: Position, pile: Pile) -> Card | Pile:
    cards = position.cards(pile)
    return cards[-1] if cards else pile


def next_cards(position: Position) -> Marks:
    return ((card, Mark.NEXT) for card in PACK if position.can_bank(card))


def landings(position: Position, pointed: Card) -> Marks:
    if not position.pile_of(pointed).is_foundation:
        for column in position.columns:
            yield from ((card, Mark.LANDING) for card in column if card.rank == pointed.rank + 1)


def held_card(position: Position, held: Card, overlay: Overlay) -> Marks:
    yield held, Mark.CHOSEN
    # Empty columns are alike, so a verdict on one holds for all.
    verdicts = {move.target: mark for move, mark in _verdicts(overlay) if move.card == held}
    for pile in position.destinations(held):
        yield uppermost(position, pile), Mark.DESTINATION
        if verdict := verdicts.get(position.move_to(held, pile).target):
            yield uppermost(position, pile), verdict


def hinted_move(position: Position, hint: Move) -> Marks:
    yield hint.card, Mark.CHOSEN
    yield uppermost(position, position.destination(hint)), Mark.DESTINATION


def move_badges(overlay: Overlay) -> Marks:
    return ((move.card, mark) for move, mark in _verdicts(overlay))


def explained_cards(overlay: Overlay, in_play: set[Card | Pile]) -> Marks:
    """``in_play`` are the cards of a move that is being shown or made, which stay bright."""
    yield from ((card, Mark.NAMED) for card in overlay.named)
    yield from ((card, Mark.STUCK) for card in overlay.stuck)
    if overlay.stuck:
        bright = {*overlay.stuck, *overlay.named, *in_play}
        if overlay.losing:
            bright.add(overlay.losing[1].card)
        yield from ((card, Mark.DIMMED) for card in PACK if card not in bright)


def _verdicts(overlay: Overlay) -> Iterator[tuple[Move, Mark]]:
    yield from ((move, Mark.SAFE) for move in overlay.safe_moves)
    yield from ((move, Mark.LOSES) for move in overlay.losing_moves)
