"""Where a card could move to, and which moves take the last such place. No search is used."""

from enum import Enum, auto
from typing import NamedTuple

from bakersdozen.engine.autoplay import auto_play, is_safe
from bakersdozen.engine.cards import JACK, KING, PACK, QUEEN, Card
from bakersdozen.engine.message import tr_noop
from bakersdozen.engine.moves import Move, Pile, Spot
from bakersdozen.engine.position import Position

_COURT = {JACK: tr_noop("Jack"), QUEEN: tr_noop("Queen"), KING: tr_noop("King")}


class Access(Enum):
    FREE = auto()
    COVERED = auto()
    #: On its foundation.
    GONE = auto()


class WayOut(NamedTuple):
    parent: Card
    pile: Pile
    access: Access


def rank_name(rank: int) -> str:
    """A rank from Two up as the value of a text, as in "a free 8" or "a free Queen"."""
    return _COURT.get(rank, str(rank))


def ways_out(position: Position, card: Card) -> tuple[WayOut, ...]:
    """The four cards that are one rank higher, and where each lies. A King has none."""
    found = []
    for parent in PACK[card.rank :: KING] if card.rank < KING else ():
        pile = position.pile_of(parent)
        access = Access.FREE if parent in position.tops else Access.COVERED
        found.append(WayOut(parent, pile, Access.GONE if pile.is_foundation else access))
    return tuple(found)


def used_rank(move: Move) -> int:
    """The rank of the free card that a move covers, or else of the card that it moves."""
    return (move.target if isinstance(move.target, Card) else move.card).rank


def last_free(position: Position, move: Move, reach: int = KING) -> Card | None:
    """The card that this legal move covers or sends up, if no other of its rank can be dug out."""
    used = move.card if move.target is Spot.FOUNDATION else move.target
    if not isinstance(used, Card):
        return None
    after = position.play(move)
    left = (card for column in after.columns for card in column if card.rank == used.rank)
    return None if any(can_dig_out(after, card, reach) for card in left) else used


def uses_last_free(position: Position, move: Move, reach: int = KING) -> tuple[Card, ...]:
    """The other cards that still need the rank of the move's `last_free` card, if it has one.

    A card needs it if it covers another card, and can go neither up nor to an empty column, even
    once the safe cards have gone up. To send up a safe card uses up nothing.
    """
    used = last_free(position, move, reach)
    if not used or (move.target is Spot.FOUNDATION and is_safe(position, used)):
        return ()
    after = position.play(move)
    after = after.play_all(auto_play(after))
    if () in after.columns and used.rank - 1 in after.rules.fillers:
        return ()
    covering = (card for column in after.columns for card in column[1:] if card != move.card)
    return tuple(
        card for card in covering if card.rank == used.rank - 1 and not after.can_bank(card)
    )


def can_dig_out(position: Position, card: Card, reach: int = KING) -> bool:
    """Whether the cards on this one, at most ``reach`` of them, can move off one after another."""
    column = position.cards(position.pile_of(card))
    for top in column[: column.index(card) : -1][:reach]:
        if not (move := next((each for each in position.legal_moves() if each.card == top), None)):
            return False
        position = position.play(move)
    return card in position.tops
