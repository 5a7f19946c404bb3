"""Plain deadlocks: cards that block each other's every way out, which takes no search to see."""

from collections.abc import Collection, Iterable

from bakersdozen.engine.cards import KING, PACK, Card
from bakersdozen.engine.moves import Move, Spot
from bakersdozen.engine.position import Position


def parents(position: Position, card: Card) -> list[Card]:
    """The cards one rank higher that are still in the columns."""
    higher = PACK[card.rank :: KING] if card.rank < KING else ()
    return [parent for parent in higher if position.foundations[parent.suit] < parent.rank]


def predecessors(position: Position, card: Card) -> list[Card]:
    """The cards that must go to its foundation before this one, lowest first."""
    ace = card.suit * KING
    return list(PACK[ace + position.foundations[card.suit] : ace + card.rank - 1])


def beneath(position: Position, card: Card) -> tuple[Card, ...]:
    """The cards under this one, bottom card first."""
    column = position.cards(position.pile_of(card))
    return column[: column.index(card)]


def after_banking(position: Position) -> Position:
    """The position once every card has gone up that can, with no move between columns."""
    while card := next(filter(position.can_bank, position.tops), None):
        position = position.play(Move(card, Spot.FOUNDATION))
    return position


def covers(position: Position, cards: Collection[Card]) -> dict[Card, Card]:
    """Each card that lies beneath one of these, with the nearest of them above it."""
    found = {}
    for column in position.columns:
        cover = None
        for card in reversed(column):
            if cover:
                found[card] = cover
            if card in cards:
                cover = card
    return found


def may_get_room(position: Position, card: Card, fixed: Collection[Card]) -> bool:
    """Whether a column that takes the card could be emptied while the fixed cards stay."""
    return card.rank in position.rules.fillers and any(
        all(each not in fixed for each in column) for column in position.columns
    )


def deadlock(position: Position, among: Iterable[Card] | None = None) -> set[Card]:
    """The largest set of these cards of which none can be the first to move. It proves a loss."""
    fixed = {card for column in position.columns for card in column}
    fixed = fixed if among is None else fixed.intersection(among)
    ways = {card: (predecessors(position, card), parents(position, card)) for card in fixed}
    while True:
        covered = set(covers(position, fixed))
        able = [
            card
            for card in fixed
            if covered.isdisjoint(ways[card][0])
            or not covered.issuperset(ways[card][1])
            or may_get_room(position, card, fixed)
        ]
        if not able:
            return fixed
        fixed.difference_update(able)


def small_deadlock(position: Position) -> set[Card]:
    """A deadlock from which no card can be dropped, and the smallest of several such."""
    whole = deadlock(position)
    height = {card: len(beneath(position, card)) for card in whole}
    by_rank = sorted(whole)
    found = []
    for order in (by_rank, by_rank[::-1], sorted(by_rank, key=height.__getitem__)):
        fixed = whole
        for card in order:
            if card in fixed:
                fixed = deadlock(position, fixed - {card}) or fixed
        found.append(fixed)
    return min(found, key=len)
