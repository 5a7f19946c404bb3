"""Look ahead by playing a far easier game, in which a top card is never used up.

Once a rank is on top it stays there, so nothing is ever a mistake and all plays can be made at
once, round after round. If even that game gets stuck, the real one is lost.
"""

from bakersdozen.solver.encoding import ALL_CARDS, FLOORS, KINGS, whole_ranks
from bakersdozen.solver.state_space import State, StateSpace
from bakersdozen.solver.ties import surely_frozen

#: A round costs this much, and one more for each base that is still waiting to leave.
_ROUND = 5


def outlook(space: StateSpace, state: State) -> int | None:
    """How slowly the easier game uncovers every card. None proves that the state is lost."""
    pool, bases, grounded, wanted, tops, ties, frozen = state
    beneath, liftable = space.beneath, space.liftable
    on_parents = pool & ~bases
    on_top = thawed_for = whole_ranks(tops)
    room = FLOORS if space.fillers else 0
    # Room for a King is a parent like any other. Room for more may free anything.
    opens_all = FLOORS if space.fillers & ~KINGS else 0
    rounds = waiting = 0
    raised = ALL_CARDS & ~grounded
    while bases & raised and not on_top & opens_all:
        if frozen & (on_top ^ thawed_for):
            frozen, thawed_for = surely_frozen(ties, on_top, space.uncounted), on_top
        loose = on_top & ~frozen if frozen else on_top
        banked = pool & wanted & loose
        lifted = bases & loose & (on_top >> 4 | wanted)
        if liftable and (aside := liftable & loose & (on_parents | bases & raised)):
            on_top |= whole_ranks(aside & on_parents) << 4
            on_parents &= ~aside
            lifted |= aside & bases
        elif not (banked or lifted):
            return None
        rounds += 1
        if banked:
            pool ^= banked
            wanted += 15 * banked
            if banked & on_parents:
                on_top |= whole_ranks(banked & on_parents) << 4
        bases ^= lifted
        if lifted & grounded:
            on_top |= room
            lifted &= raised
        while lifted:
            card = lifted & -lifted
            lifted ^= card
            top, run, base, run_ties, _ = beneath[card]
            pool |= run
            bases |= base
            if run_ties:
                on_parents |= run ^ base
            on_top |= top * 15
            waiting += rounds
    return _ROUND * rounds + waiting
