"""Which stuck card waits for which, in a lost position."""

from collections.abc import Collection, Iterator
from typing import NamedTuple

from bakersdozen.coach.deadlock import beneath, covers, may_get_room, parents, predecessors
from bakersdozen.engine.cards import Card
from bakersdozen.engine.position import Position


class Wait(NamedTuple):
    """A stuck card waits for a card that lies under a stuck card."""

    card: Card
    #: A parent, a lower card of its suit, or the card itself.
    needed: Card
    cover: Card


class Waiting:
    def __init__(self, position: Position, stuck: Collection[Card]) -> None:
        self.position, self.stuck = position, stuck
        #: For each card that lies under a stuck card, the nearest such card.
        self.cover = covers(position, stuck)

    def holds_back(self, card: Card) -> Card | None:
        """A lower card of its suit that lies under a stuck card: under itself, if possible."""
        under = beneath(self.position, card)
        covered = [each for each in predecessors(self.position, card) if each in self.cover]
        return min(covered, key=lambda each: each not in under, default=None)

    def waits(self, card: Card) -> list[Wait] | None:
        """The covered cards that would let this one move. None if no stuck card need move first."""
        places, low = parents(self.position, card), self.holds_back(card)
        has_room = may_get_room(self.position, card, self.stuck)
        if low and not has_room and all(place in self.cover for place in places):
            return [Wait(card, each, self.cover[each]) for each in (*places, low)]
        return [Wait(card, card, self.cover[card])] if card in self.cover else None

    def loop(self, start: Card) -> list[Wait]:
        """The shortest chain of waits for parents that leads round to the start's rank, if any."""
        routes = [route for route in self._routes(start, by_parents=True) if len(route) > 1]
        loops = (route for route in routes if route[-1].cover.rank == start.rank)
        return min(loops, key=lambda route: (len(route), route[-1].cover != start), default=[])

    def route_to_choice(self, start: Card) -> list[Wait]:
        """The shortest chain of waits that leads to a card that can move. Empty if this one can."""
        routes = self._routes(start, by_parents=False)
        return next((route for route in routes if self.waits(route[-1].cover) is None), [])

    def _routes(self, start: Card, by_parents: bool) -> Iterator[list[Wait]]:
        routes: list[tuple[Card, list[Wait]]] = [(start, [])]
        seen = {start}
        for card, route in routes:
            for wait in self.waits(card) or ():
                if by_parents and wait.needed.rank < card.rank:
                    continue
                yield [*route, wait]
                if wait.cover not in seen and not (by_parents and wait.cover.rank == start.rank):
                    seen.add(wait.cover)
                    routes.append((wait.cover, [*route, wait]))

    def key(self, card: Card) -> Card:
        """The card beneath this one that matters most: of its suit, low, or waited for."""
        own = predecessors(self.position, card)
        awaited = {wait.needed for wait in self.loop(card)}
        return min(
            beneath(self.position, card),
            key=lambda each: (each not in own, each.rank >= card.rank, each not in awaited, each),
        )
