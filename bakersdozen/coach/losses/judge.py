"""Tell safe moves from losing ones within a time limit: a player's try, or every move."""

from collections.abc import Sequence
from time import perf_counter

from bakersdozen.coach.losses.better import easiest_rescue
from bakersdozen.coach.losses.deadlock import deadlock
from bakersdozen.coach.losses.explanation import JudgedMoves, JudgedTry, Trap, TryOutcome
from bakersdozen.coach.losses.reason import reason_for
from bakersdozen.coach.losses.trap import ends_trap, solve_after, way_back
from bakersdozen.engine.cards import Card
from bakersdozen.engine.moves import Move
from bakersdozen.engine.position import Position
from bakersdozen.solver.repair import repair
from bakersdozen.solver.solve import solve
from bakersdozen.solver.verdict import Poll, Verdict, never


class Budget:
    def __init__(self, seconds: float, cancelled: Poll) -> None:
        self._began, self._seconds, self.cancelled = perf_counter(), seconds, cancelled

    def until(self, share: float) -> Poll:
        """A poll that stops a search after this share of the time, or when the job is cancelled."""
        deadline = self._began + share * self._seconds
        return lambda: perf_counter() >= deadline or self.cancelled()

    @property
    def left(self) -> float:
        """The seconds that are left, which are none once the job is cancelled."""
        return 0 if self.cancelled() else max(0, self._began + self._seconds - perf_counter())


def judge_try(
    position: Position,
    move: Move,
    trap: Trap | None = None,
    win: Sequence[Move] = (),
    timeout: float = 2.0,
    cancelled: Poll = never,
) -> JudgedTry:
    """Judge one move of a winnable position in which the trap, if any, is still there.

    ``win`` is a win from the position, if one is known.
    """
    budget = Budget(timeout, cancelled)
    verdict, rest = solve_after(position, move, win, budget.until(0.7))
    stop = budget.until(1)
    if verdict is Verdict.UNKNOWN:
        return JudgedTry(TryOutcome.UNSURE)
    if verdict is Verdict.WINNABLE:
        solves = trap is not None and ends_trap(trap, position, move, rest, stop)
        return JudgedTry(TryOutcome.SOLVES if solves else TryOutcome.SAFE, None, rest)
    if not (win := win or solve(position, budget.left, cancelled).moves):
        return JudgedTry(TryOutcome.LOSES)
    rescue = easiest_rescue(position, move, win, stop)
    return JudgedTry(TryOutcome.LOSES, reason_for(position, rescue))


#: The seconds of a first try, which decides most moves before the hard ones share what is left.
_FIRST_TRY = 0.1


def judge_moves(position: Position, timeout: float = 1.0, cancelled: Poll = never) -> JudgedMoves:
    """Sort every legal move. ``timeout`` is for them all."""
    budget = Budget(timeout, cancelled)
    moves = tuple(position.legal_moves())
    here = solve(position, timeout / 2, cancelled)
    if here.verdict is Verdict.LOST:
        return JudgedMoves(losing=moves)
    verdicts = {move: _at_a_glance(position, move, here.moves) for move in moves}
    for longest in (_FIRST_TRY, timeout):
        waiting = [move for move in moves if verdicts[move] is Verdict.UNKNOWN]
        for done, move in enumerate(waiting):
            if verdicts[move] is Verdict.UNKNOWN and budget.left:
                seconds = min(longest, budget.left / (len(waiting) - done))
                verdict = solve(position.play(move), seconds, cancelled).verdict
                verdicts.update((other, verdict) for other in waiting if _alike(move, other))
    kinds = (Verdict.WINNABLE, Verdict.LOST, Verdict.UNKNOWN)
    return JudgedMoves(*(tuple(move for move in moves if verdicts[move] is kind) for kind in kinds))


def _at_a_glance(position: Position, move: Move, win: Sequence[Move]) -> Verdict:
    """What can be proved with no search, given a winning line from before the move."""
    after = position.play(move)
    if after.is_won or (win and (way_back(position, move) or repair(after, win))):
        return Verdict.WINNABLE
    return Verdict.LOST if deadlock(after) else Verdict.UNKNOWN


def _alike(one: Move, other: Move) -> bool:
    """A card that could go on either of two cards can go from each to the other."""
    onto_cards = isinstance(one.target, Card) and isinstance(other.target, Card)
    return one == other or (one.card == other.card and onto_cards)
