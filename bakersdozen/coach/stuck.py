"""Find a small set of stuck cards.

In the *easier game* of a set, every other card may be lifted into a new column of its own as soon
as it is free. That game allows every real move and more, so if it is lost the set is *stuck*.
"""

from collections.abc import Collection, Iterable
from itertools import islice

from bakersdozen.coach.budget import Stop
from bakersdozen.coach.deadlock import deadlock, small_deadlock
from bakersdozen.engine.cards import ACE, KING, PACK, Card
from bakersdozen.engine.position import Position
from bakersdozen.solver.cardsets import CardSet
from bakersdozen.solver.encoding import Layout
from bakersdozen.solver.search import Weights, search
from bakersdozen.solver.state_space import StateSpace

#: The states that one trial may look at. Most need few, so a round of cheap trials comes first.
_EFFORTS = (60, 600, 4000)
#: No need to look on for a smaller set.
_SMALL = 4


def bits(cards: Iterable[Card]) -> CardSet:
    """These cards as the solver's set."""
    return sum(1 << 4 * card.rank + card.suit for card in cards)


def easier_game(position: Position, cards: Collection[Card], pooled: bool = False) -> StateSpace:
    counted = range(ACE, KING + 1) if pooled else None
    return StateSpace(Layout.of(position), counted, bits(PACK) & ~bits(cards))


def is_stuck(position: Position, cards: Collection[Card], effort: int, stop: Stop) -> bool | None:
    """None if the search runs out of effort, or is stopped."""
    if deadlock(position, cards):
        return True
    lost = _is_lost(easier_game(position, cards), effort, stop)
    if lost is None and _is_lost(easier_game(position, cards, pooled=True), effort, stop):
        return True
    return lost


def small_stuck_set(position: Position, stop: Stop) -> set[Card]:
    """The smallest stuck set that is found, of a position that is known to be lost."""
    every = {card for column in position.columns for card in column}
    plain = small_deadlock(position)
    best = plain or every
    for order in _orders(position):
        if len(best) <= _SMALL or stop():
            break
        efforts = _EFFORTS[:1] if plain else _EFFORTS if best == every else _EFFORTS[:2]
        found = _shrink(position, order, efforts, stop)
        # A plain deadlock is easier to follow, and so worth a card or two.
        if len(found) + (2 if best is plain else 0) < len(best):
            best = found
    return best


def _orders(position: Position) -> list[list[Card]]:
    """Orders in which to let cards go. Each leads to another set."""
    height = {card: at for column in position.columns for at, card in enumerate(column)}
    by_rank = sorted(height)
    by_height = sorted(by_rank, key=height.__getitem__)
    return [by_height, by_rank, by_rank[::-1], by_height[::-1]]


def _shrink(position: Position, order: list[Card], efforts: Iterable[int], stop: Stop) -> set[Card]:
    """Let each card go if the rest stay stuck. One that is needed once is needed for good."""
    cards = set(order)
    for effort in efforts:
        undecided = []
        for card in order:
            if stop():
                return cards
            stuck = is_stuck(position, cards - {card}, effort, stop)
            if stuck:
                cards.remove(card)
            elif stuck is None:
                undecided.append(card)
        order = undecided
    return cards


def _is_lost(space: StateSpace, effort: int, stop: Stop) -> bool | None:
    for turn, finding in enumerate(islice(search(space, Weights(), effort), 4 * effort)):
        if finding:
            return not finding.won
        if turn % 64 == 63 and stop():
            break
    return None
