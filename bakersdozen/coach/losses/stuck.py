"""Find a small set of stuck cards.

In the *easier game* of a set, every other card may be lifted into a new column of its own as soon
as it is free. That game allows every real move and more, so if it is lost the set is *stuck*.
"""

from collections.abc import Collection, Iterable
from itertools import count, islice

from bakersdozen.coach.losses.deadlock import small_deadlock
from bakersdozen.engine.cards import ACE, KING, PACK, Card
from bakersdozen.engine.position import Position
from bakersdozen.solver.encoding import CardSet, Layout
from bakersdozen.solver.priority import Weights
from bakersdozen.solver.search import search
from bakersdozen.solver.state_space import StateSpace
from bakersdozen.solver.verdict import Poll

#: The ranks that one of the solver's pooled games counts, or None for the exact game.
Ranks = range | None

#: The states that one trial may look at. Most need few, so a round of cheap trials comes first.
_EFFORTS = (80, 600, 4000)
_ALL_RANKS = range(ACE, KING + 1)
_WINDOWS = [_ALL_RANKS[low : low + width] for width in (1, 2, 3, 5) for low in range(14 - width)]
#: No need to look on for a smaller set.
_SMALL = 4
_SEVERAL, _LARGE = 4, 20
#: The search for a set ends by work done, so that every machine finds the same set.
_POLLS = 600


def bits(cards: Iterable[Card]) -> CardSet:
    """These cards as the solver's set."""
    return sum(1 << 4 * card.rank + card.suit for card in cards)


_PACK = bits(PACK)


def easier_game(position: Position, cards: Collection[Card], counted: Ranks = None) -> StateSpace:
    return StateSpace(Layout.of(position), counted, liftable=_PACK & ~bits(cards))


def is_stuck(
    position: Position, cards: Collection[Card], effort: int, stop: Poll, counted: Ranks = None
) -> bool | None:
    """None if the search runs out of effort or is stopped, or if it wins only a pooled game."""
    space = easier_game(position, cards, counted)
    for turn, finding in enumerate(islice(search(space, Weights(), effort), 4 * effort)):
        if finding:
            return None if finding.won and counted else not finding.won
        if turn % 64 == 63 and stop():
            break
    return None


def small_stuck_set(position: Position, cancelled: Poll) -> set[Card]:
    """A small stuck set of a position that is known to be lost: a deadlock, if there is one."""
    if plain := small_deadlock(position):
        return plain
    polls = count()

    def stop() -> bool:
        return next(polls) > _POLLS or cancelled()

    best = {card for column in position.columns for card in column}
    trials = _trials(position, best, stop)
    for order in _orders(position):
        if len(best) > _SMALL and not stop():
            best = min(best, _shrink(position, order, trials, stop), key=len)
    return best


def _trials(position: Position, cards: set[Card], stop: Poll) -> list[tuple[Ranks, int]]:
    """The searches to try on each card: first the one that proves this loss soonest.

    A shortage in a few ranks is quick to prove in a pooled game, and can take for ever otherwise.
    """
    exact: list[tuple[Ranks, int]] = [(None, effort) for effort in _EFFORTS[:2]]
    for effort in _EFFORTS:
        for counted in (None, _ALL_RANKS, *_WINDOWS):
            if stop():
                return exact
            if is_stuck(position, cards, effort, stop, counted):
                return [(counted, 2 * effort), *exact] if counted else [*exact, (None, 2 * effort)]
    return exact


def _orders(position: Position) -> list[list[Card]]:
    """Orders in which to let cards go. Each leads to another set."""
    height = {card: at for column in position.columns for at, card in enumerate(column)}
    by_rank = sorted(height)
    by_height = sorted(by_rank, key=height.__getitem__)
    return [by_rank, by_height[::-1], by_rank[::-1], by_height]


def _shrink(
    position: Position, order: list[Card], trials: Iterable[tuple[Ranks, int]], stop: Poll
) -> set[Card]:
    """Let each card go if the rest stay stuck. One that is needed once is needed for good."""
    cards = set(order)
    for counted, effort in trials:
        # Proofs cost most while the set is large, so first try to let several cards go at once.
        for at in range(0, len(order), _SEVERAL):
            several = order[at : at + _SEVERAL]
            if len(cards) > _LARGE and is_stuck(
                position, cards.difference(several), effort, stop, counted
            ):
                cards.difference_update(several)
        undecided = []
        for card in [card for card in order if card in cards]:
            if stop():
                return cards
            stuck = is_stuck(position, cards - {card}, effort, stop, counted)
            if stuck:
                cards.remove(card)
            elif stuck is None:
                undecided.append(card)
        order = undecided
    return cards
