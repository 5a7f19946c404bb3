"""What a losing move takes away, and when that has stopped being a danger.

A move only ever costs one *place*: the card that it covers or sends up, or an empty column. A win
that never uses that place would still work after the move. So every win *contests* a losing move:
it puts another card on the place, or moves the covered card, before the moved card leaves.
"""

from collections.abc import Iterator, Sequence
from math import inf

from bakersdozen.coach.losses.deadlock import beneath, deadlock
from bakersdozen.coach.losses.explanation import Trap
from bakersdozen.engine.cards import Card
from bakersdozen.engine.moves import Move, Spot
from bakersdozen.engine.position import Position
from bakersdozen.solver.repair import repair
from bakersdozen.solver.solve import solve
from bakersdozen.solver.verdict import Poll, Verdict


def place_of(move: Move) -> Card | Spot:
    """The place that the move takes from the other cards."""
    return move.card if move.target is Spot.FOUNDATION else move.target


def contests(mistake: Move, position: Position, step: Move) -> bool:
    """Whether this step, played in this position, would be impossible after the mistake."""
    if step.card == mistake.card:
        return False
    if mistake.target is Spot.EMPTY:
        return step.target is Spot.EMPTY and position.columns.count(()) == 1
    return step.target == place_of(mistake) or step.card == mistake.target


def contests_in(mistake: Move, position: Position, win: Sequence[Move]) -> Iterator[int]:
    """The indexes of a win's moves that contest the mistake while it could still matter."""
    for at, step in enumerate(win):
        if step.card == mistake.card and mistake.target is not Spot.FOUNDATION:
            return
        if contests(mistake, position, step):
            yield at
        position = position.play(step)


def blocked_card(trap: Trap) -> Card:
    """The card that the mistake leaves with no place: its rival, or else the moved card itself."""
    return trap.move.card if trap.card == trap.move.target else trap.card


def way_back(position: Position, move: Move) -> Move | None:
    """The legal move that takes this one back, if there is one."""
    under = beneath(position, move.card)
    back = Move(move.card, under[-1] if under else Spot.EMPTY)
    return back if position.play(move).is_legal(back) else None


def solve_after(
    position: Position, move: Move, win: Sequence[Move], stop: Poll
) -> tuple[Verdict, tuple[Move, ...]]:
    """The verdict after a move, and a win if there is one. ``win`` is from before, or empty."""
    after = position.play(move)
    if win and (rest := repair(after, win)) is not None:
        return Verdict.WINNABLE, rest
    if win and (back := way_back(position, move)):
        return Verdict.WINNABLE, (back, *win)
    if deadlock(after):
        return Verdict.LOST, ()
    verdict, line, _ = solve(after, inf, stop)
    return verdict, line


def ends_trap(trap: Trap, position: Position, step: Move, win: Sequence[Move], stop: Poll) -> bool:
    """Whether a safe step ends a trap that was there until now. ``win`` is from after the step."""
    mistake, after = Move(trap.move.card, trap.move.target), position.play(step)
    is_contest = contests(mistake, position, step)
    if step[:2] == mistake[:2]:
        return True
    if after.is_legal(mistake):
        # Any other step could swap with the mistake, which therefore loses as before.
        may_help = is_contest or not position.is_legal(mistake)
        return may_help and solve_after(after, mistake, win, stop)[0] is Verdict.WINNABLE

    is_past = step.card == mistake.card or step[:2] == (mistake.target, Spot.FOUNDATION)
    got_its_place = step[:2] == (trap.card, place_of(mistake))
    if is_past or got_its_place:
        return True

    # The mistake may become legal again, so the step has to make real headway.
    is_own_card = step.card == trap.card
    if not is_contest and (not is_own_card or step.target == mistake.card):
        return False
    still_contesting = {win[at].card for at in contests_in(mistake, after, win)}
    if way_back(position, step):
        return is_contest and is_own_card and not still_contesting
    is_only_parked = mistake.target is Spot.FOUNDATION or after.can_bank(step.card)
    return (is_contest and not is_only_parked) or trap.card not in still_contesting
