"""Say why a position is lost and what to play instead, from facts that are proved."""

from collections.abc import Collection

from bakersdozen.coach.losses.better import Rescue, easiest_rescue
from bakersdozen.coach.losses.deadlock import after_banking, beneath, deadlock, predecessors
from bakersdozen.coach.losses.explanation import Explanation
from bakersdozen.coach.losses.goal import Use
from bakersdozen.coach.losses.judge import Budget
from bakersdozen.coach.losses.patterns import PATTERNS, Match, Pattern, matches
from bakersdozen.coach.losses.proof import LARGEST_SET, what_the_move_did, why_it_is_lost
from bakersdozen.coach.losses.reason import better_for, reason_for
from bakersdozen.coach.losses.stuck import small_stuck_set
from bakersdozen.coach.losses.trap import blocked_card
from bakersdozen.engine.cards import Card
from bakersdozen.engine.message import Message
from bakersdozen.engine.moves import Move, Spot
from bakersdozen.engine.position import Position
from bakersdozen.solver.solve import solve
from bakersdozen.solver.verdict import Poll, Verdict, never


def explain(
    position: Position,
    move: Move | None = None,
    timeout: float = 2.0,
    cancelled: Poll = never,
) -> Explanation:
    """Why the position is lost or, given a move, why it is lost after that move.

    It is empty unless the loss is proved. The move is blamed only if there was a win before it.
    Each step does a fixed amount of work, so with time enough the answer is always the same.
    """
    budget = Budget(timeout, cancelled)
    lost = position.play(move) if move else position
    if not deadlock(lost) and solve(lost, timeout / 2, cancelled).verdict is not Verdict.LOST:
        return Explanation()
    win = solve(position, budget.left / 2, cancelled).moves if move else ()
    rescue = easiest_rescue(position, move, win, budget.until(0.6)) if move and win else None
    stuck = tuple(sorted(small_stuck_set(lost, budget.until(0.9))))
    shown = stuck if len(stuck) <= LARGEST_SET else ()
    start = _first_blocked(lost, stuck, rescue)
    goal = rescue.goal.card if rescue and rescue.goal else None
    links = tuple(why_it_is_lost(lost, stuck, start, goal, budget.until(1)))
    if not (move and rescue):
        return Explanation(shown, None, links)
    pattern = _pattern(position, rescue)
    return Explanation(
        shown,
        pattern,
        (what_the_move_did(position, move), *links),
        better_for(position, rescue),
        reason_for(position, rescue),
        Message(PATTERNS[pattern].habit) if pattern else _general_advice(move),
        rescue.trap,
    )


def _pattern(position: Position, rescue: Rescue) -> Pattern | None:
    """The pattern that the reason is a case of, so that its advice speaks of the same thing."""
    mistake, goal, blocked = rescue.trap.move, rescue.goal, blocked_card(rescue.trap)
    told = [Match(Pattern.UP_TOO_SOON, (blocked,))]
    if goal and goal.use is Use.LOWER and goal.card.suit == blocked.suit:
        told.append(Match(Pattern.OWN_SUIT_TRAP, (blocked,)))
    if goal and goal.waiting:
        told.append(Match(Pattern.CROSSED_COLUMNS, (blocked, goal.waiting)))
    told.append(Match(Pattern.MUSICAL_CHAIRS, (blocked,)))
    if goal and goal.use is not Use.COLUMN:
        told.append(Match(Pattern.BURIED_KEY, (blocked,)))
    fitting = set(matches(position, mistake))
    return next((match.pattern for match in told if match in fitting), None)


def _general_advice(move: Move) -> Message:
    if move.target is Spot.FOUNDATION:
        return Message("Before a card goes up, check that no other card still needs it.")
    if move.target is Spot.EMPTY:
        return Message("Before you fill an empty column, see which card needs it most.")
    return Message("Before you cover a card, see what else needs it, and what lies under it.")


def _first_blocked(lost: Position, stuck: Collection[Card], rescue: Rescue | None) -> Card:
    """The stuck card that the proof starts from: if possible, one that the reason names."""
    if rescue:
        banked = after_banking(lost)
        for card in (blocked_card(rescue.trap), rescue.trap.move.card):
            # A card that can simply go up needs no way out, so it would be a false lead.
            if card in stuck and beneath(lost, card) and not banked.pile_of(card).is_foundation:
                return card
    return _plainest(lost, stuck)


def _plainest(position: Position, stuck: Collection[Card]) -> Card:
    """The stuck card to start from when no move is to blame."""
    plain = deadlock(position, stuck)

    def obscurity(card: Card) -> tuple[bool, bool, Card]:
        under = beneath(position, card)
        return card not in plain, set(under).isdisjoint(predecessors(position, card)), min(under)

    return min((card for card in stuck if beneath(position, card)), key=obscurity)
