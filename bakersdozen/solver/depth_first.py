"""Depth-first search over states. It ranks plays only roughly, so each state takes little time.

When a state fails, the search notes the *cause*: the frozen cards that stopped a play, there or
further on. It then skips every state that has the cause frozen and differs only in other frozen
cards. A cause ignores how long its cards stay frozen, so a failure in the real game proves nothing.
In the pooled game, the rest of a state fixes its frozen cards, so a failure there is a proof.
"""

from itertools import repeat
from random import Random

from bakersdozen.solver.encoding import FOUNDATION, CardSet, whole_ranks
from bakersdozen.solver.search import Finding, Search
from bakersdozen.solver.state_space import Play, Stage, State, StateSpace

#: The states of one descent. The next starts from the top again, and skips all that has failed.
_DESCENT = 256
#: So many states make one step of a turn, as they take about the time of one best-first state.
_STATES_A_STEP = 4
#: A play appeals by the cards of the ranks that it leaves on top; more if it banks, and if it
#: clears a card from above a lower one of its suit; and by up to ``_WHIM`` at random.
_BANKS, _UNBLOCKS, _WHIM = 4, 4, 6
#: What a visit returns in place of a cause, which is never negative.
_WON, _PAUSED = -1, -2


def depth_first(space: StateSpace, capacity: int, random: Random | None = None) -> Search:
    """Search for a win. The search ends with no finding once ``capacity`` states have failed.

    The game must count every rank and leave empty columns empty. Then no play can be undone, and
    the bases and the wanted cards tell all of a state but its frozen cards.
    """
    walk = _Walk(space, random)
    while walk.failures < capacity:
        walk.states_left = _DESCENT
        result = walk.visit(space.start, 0)
        if result != _WON:
            yield from repeat(None, (_DESCENT - walk.states_left) // _STATES_A_STEP)
        if result != _PAUSED:
            yield Finding(result == _WON, walk.plan)
            return


class _Walk:
    def __init__(self, space: StateSpace, random: Random | None) -> None:
        self._space, self._random = space, random
        #: The causes of the states that have failed, by their wanted cards and bases.
        self._causes: dict[int, tuple[CardSet, ...]] = {}
        self.failures = self.states_left = 0
        self.plan: list[Stage] = []

    def visit(self, state: State, key: int) -> int:
        """Search on from a state. Returns the cause of its failure, or _WON, or _PAUSED."""
        _, bases, grounded, wanted, tops, _, frozen = state
        if not bases & ~grounded:
            return _WON
        space, causes, on_top = self._space, self._causes, whole_ranks(tops)
        stopped = on_top & (wanted | bases & ~grounded & on_top >> 4)
        plays = space.plays(state)
        if len(plays) > 1:
            plays.sort(key=self._appeal, reverse=True)
        for play in plays:
            card, destination, (top, _, base, _, _), new_tops, _ = play
            new_wanted = wanted + 15 * card if destination == FOUNDATION else wanted
            new_key = new_wanted << 60 | bases & ~card | base
            # Cards of these sets are frozen in every outcome of the play.
            covered = ~whole_ranks(new_tops)
            surely_frozen = covered if frozen & top * 15 & ~on_top else covered | frozen
            cause = _cause_among(causes[new_key], surely_frozen) if new_key in causes else None
            if cause is not None:
                stopped |= cause
                continue
            for outcome in space.after(state, play):
                # A skipped outcome counts too, as one play can have thousands.
                if not self.states_left:
                    return _PAUSED
                self.states_left -= 1
                cause = _cause_among(causes[new_key], outcome.frozen) if new_key in causes else None
                if cause is None:
                    cause = self.visit(outcome, new_key)
                if cause < 0:
                    if cause == _WON:
                        self.plan.insert(0, Stage(card.bit_length() - 1, destination, outcome.ties))
                    return cause
                stopped |= cause
                if not cause & ~(frozen | covered):
                    break  # The cards that this play chose to freeze are not to blame.
        stopped &= frozen
        causes[key] = (*causes.get(key, ()), stopped)
        self.failures += 1
        return stopped

    def _appeal(self, play: Play) -> float:
        card, destination, _, tops, _ = play
        return (
            whole_ranks(tops).bit_count()
            + (_BANKS if destination == FOUNDATION else 0)
            + (_UNBLOCKS if card & self._space.own_suit_blockers else 0)
            + (_WHIM * self._random.random() if self._random else 0)
        )


def _cause_among(causes: tuple[CardSet, ...], frozen: CardSet) -> CardSet | None:
    """Returns the first cause whose cards are all frozen, or None."""
    for cause in causes:
        if cause & frozen == cause:
            return cause
    return None
