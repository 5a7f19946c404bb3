"""What can never happen to a stuck set, found by playing its easier game in every way.

Whatever cannot happen in the easier game cannot happen in the real one.
"""

from collections.abc import Collection, Iterator
from itertools import combinations
from typing import NamedTuple

from bakersdozen.coach.budget import Stop
from bakersdozen.coach.deadlock import beneath, covers, deadlock
from bakersdozen.coach.stuck import bits, easier_game
from bakersdozen.engine.cards import Card
from bakersdozen.engine.position import Position
from bakersdozen.solver.cardsets import CardSet
from bakersdozen.solver.state_space import StateSpace

_EFFORT = 12_000
_LARGEST_GROUP = 4


class Fate(NamedTuple):
    #: Cards that can never be uncovered.
    trapped: frozenset[Card] = frozenset()
    #: The smallest groups of stuck cards that cannot all get off the cards beneath them.
    groups: tuple[tuple[Card, ...], ...] = ()

    def stays(self, card: Card) -> bool:
        return (card,) in self.groups


def fate(position: Position, stuck: Collection[Card], stop: Stop) -> Fate:
    #: Each stuck card that is in the way of a lower one, and the card that it lies on.
    rests_on = {
        card: under[-1]
        for card in sorted(stuck)
        if (under := beneath(position, card)) and min(under).rank < card.rank
    }
    watched = bits(rests_on.values())
    space = easier_game(position, stuck)
    if explored := _explore(space, watched, stop):
        ever_free, outcomes = explored
        trapped = frozenset(
            card for card in covers(position, stuck) if not bits([card]) & ever_free
        )
        return Fate(trapped, tuple(_smallest_groups(rests_on, outcomes)))
    fixed = deadlock(position, stuck)
    return Fate(frozenset(covers(position, fixed)), tuple((c,) for c in rests_on if c in fixed))


def _explore(
    space: StateSpace, watched: CardSet, stop: Stop
) -> tuple[CardSet, set[CardSet]] | None:
    """The cards that any game uncovers, and each set of watched cards that one game does."""
    ever_free = 0
    start = (space.start, space.start.pool & ~space.start.frozen & watched)
    seen, waiting = {start}, [start]
    while waiting:
        if len(seen) > _EFFORT or stop():
            return None
        state, uncovered = waiting.pop()
        ever_free |= state.pool & ~state.frozen
        for play in space.plays(state):
            for after in space.after(state, play):
                if (node := (after, uncovered | after.pool & ~after.frozen & watched)) not in seen:
                    seen.add(node)
                    waiting.append(node)
    return ever_free, {uncovered for _, uncovered in seen}


def _smallest_groups(
    rests_on: dict[Card, Card], outcomes: set[CardSet]
) -> Iterator[tuple[Card, ...]]:
    for size in range(1, _LARGEST_GROUP + 1):
        found = False
        for group in combinations(rests_on, size):
            needed = bits(rests_on[card] for card in group)
            if all(needed & ~outcome for outcome in outcomes):
                found = True
                yield group
        if found:
            return
