"""Let the plan that won an easier game steer the search of a harder one."""

from collections.abc import Collection
from typing import NamedTuple

from bakersdozen.solver.encoding import FOUNDATION, CardSet, of_ranks
from bakersdozen.solver.state_space import PARENT
from bakersdozen.solver.ties import Ties

#: The cost of a play that the plan makes, and more for each play that it makes first.
_PLANNED, _TOO_EARLY, _MOST_EARLY = -30, 40, 4
#: The cost of a play that the plan does without, by its destination.
_UNPLANNED = {FOUNDATION: 75, PARENT: 150}


class Stage(NamedTuple):
    """One play of a winning plan, and the ties that hold after it."""

    card: int
    destination: int
    ties: Ties


class Guide:
    """Prices each play by how well it fits the plan, times ``strength``.

    It has a view only on plays that used up a top card in the easier game.
    """

    def __init__(self, plan: list[Stage], counted: Collection[int], strength: int = 1) -> None:
        self._strength = strength
        self._judged = {FOUNDATION: of_ranks(counted), PARENT: of_ranks(counted) >> 4}
        self._earlier: dict[tuple[CardSet, int], CardSet] = {}
        played = 0
        for card, destination, _ in plan:
            if 1 << card & self._judged.get(destination, 0):
                self._earlier[1 << card, destination] = played
                played |= 1 << card

    def cost(self, card: CardSet, destination: int, unplayed: CardSet) -> int:
        if not card & self._judged.get(destination, 0):
            return 0
        if (earlier := self._earlier.get((card, destination))) is None:
            return self._strength * _UNPLANNED[destination]
        early = min((earlier & unplayed).bit_count(), _MOST_EARLY)
        return self._strength * (_PLANNED + _TOO_EARLY * early)
