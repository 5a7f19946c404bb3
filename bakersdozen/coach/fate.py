"""What can never happen to a stuck set, found by playing its easier game in every way.

Whatever cannot happen in the easier game cannot happen in the real one.
"""

from collections.abc import Collection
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
_LARGEST_CONFLICT = 3


class Fate(NamedTuple):
    #: Cards that can never be uncovered.
    trapped: frozenset[Card]
    #: Stuck cards that can never get off the card beneath them.
    fixed: frozenset[Card]
    #: Groups of other stuck cards that cannot all get off, with no smaller such group inside.
    conflicts: tuple[tuple[Card, ...], ...] = ()


def fate(position: Position, stuck: Collection[Card], stop: Stop) -> Fate:
    rests_on = {card: under[-1] for card in sorted(stuck) if (under := beneath(position, card))}
    explored = _explore(easier_game(position, stuck), bits(rests_on.values()), stop)
    if not explored:
        fixed = deadlock(position, stuck)
        return Fate(frozenset(covers(position, fixed)), frozenset(fixed.intersection(rests_on)))
    ever_free, outcomes = explored
    trapped = frozenset(card for card in covers(position, stuck) if not bits([card]) & ever_free)
    able = {card: bits([under]) for card, under in rests_on.items() if under not in trapped}
    return Fate(trapped, frozenset(rests_on.keys() - able.keys()), _conflicts(able, outcomes))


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


def _conflicts(
    rests_on: dict[Card, CardSet], outcomes: set[CardSet]
) -> tuple[tuple[Card, ...], ...]:
    found: list[tuple[Card, ...]] = []
    for size in range(2, _LARGEST_CONFLICT + 1):
        for group in combinations(rests_on, size):
            needed = sum(rests_on[card] for card in group)
            is_new = not any(set(group).issuperset(smaller) for smaller in found)
            if is_new and all(needed & ~outcome for outcome in outcomes):
                found.append(group)
    return tuple(found)
