"""Win the pooled game, in which a rank on top is always loose, and follow that plan for real."""

from itertools import cycle
from random import Random

from bakersdozen.engine.cards import ACE, KING
from bakersdozen.solver.encoding import Layout
from bakersdozen.solver.guide import Guide
from bakersdozen.solver.priority import DIGGING, Weights
from bakersdozen.solver.search import Search, search
from bakersdozen.solver.state_space import StateSpace

#: The weights of each try, and the lowest counted rank of each pooled game that it plays.
_TRIES = (
    (Weights(), (ACE,)),
    (Weights(), (11, 9, 7, 5, 3, ACE)),
    (DIGGING, (10, ACE)),
    (DIGGING, (ACE,)),
)
#: The states that each search of the first try may keep. Later tries get more.
_FIRST_SIZE = 1200
#: A plan that counts every rank is nearly right, so it pays to keep close to it.
_STRENGTH = 3


def pooled_search(layout: Layout, space: StateSpace, capacity: int) -> Search:
    """Short tries, for ever. It finds a win of the real game, or a loss of any that it plays."""
    random = Random(0)
    size = _FIRST_SIZE
    for number, (weights, lowest_ranks) in enumerate(cycle(_TRIES)):
        if number >= len(_TRIES):
            weights = Weights(*(int(weight * (0.5 + random.random())) for weight in weights))
            size += size // 10
        size, guide = min(size, capacity), None
        for lowest in lowest_ranks:
            counted, plan = range(lowest, KING + 1), None
            for finding in search(StateSpace(layout, counted), weights, size, guide):
                if finding and finding.won:
                    plan = finding.plan
                else:
                    yield finding
            guide = None if plan is None else Guide(plan, counted, _STRENGTH)
        if guide:
            yield from search(space, weights, size, guide)
