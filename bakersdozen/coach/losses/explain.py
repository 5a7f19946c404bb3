"""Say why a position is lost and what to play instead, from facts that are proved."""

from collections.abc import Collection, Sequence
from operator import attrgetter
from typing import NamedTuple

from bakersdozen.coach.losses.better import Rescue, better, difficulty, rescues
from bakersdozen.coach.losses.chain import key_card
from bakersdozen.coach.losses.deadlock import after_banking, beneath, deadlock, predecessors
from bakersdozen.coach.losses.explanation import Explanation
from bakersdozen.coach.losses.judge import Budget
from bakersdozen.coach.losses.patterns import Match, Pattern, matches, patterns_of
from bakersdozen.coach.losses.proof import LARGEST_SET, summary, what_the_move_did, why_it_is_lost
from bakersdozen.coach.losses.stuck import small_stuck_set
from bakersdozen.engine.cards import Card
from bakersdozen.engine.moves import Move, Spot
from bakersdozen.engine.position import Position
from bakersdozen.solver.solve import solve
from bakersdozen.solver.verdict import Poll, Verdict, never

_BURIED_CARDS_TO_TRY = 4
#: The search for an easier rescue ends at this difficulty; other cards are tried above that one.
_EASY, _HARD = 2, 7
_DIFFICULTY = attrgetter("difficulty")


class _Cause(NamedTuple):
    """One way to tell what a losing move did."""

    difficulty: float
    #: The stuck card that the explanation starts from.
    blocked: Card
    rescue: Rescue
    match: Match | None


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
    stuck = tuple(sorted(small_stuck_set(lost, budget.until(0.8))))
    shown = stuck if len(stuck) <= LARGEST_SET else ()
    if not move or not win:
        chain = why_it_is_lost(lost, stuck, _plainest(lost, stuck), budget.until(1))
        return Explanation(shown, None, tuple(chain))
    _, blocked, rescue, match = _cause(position, move, stuck, win, budget.until(1))
    links = (
        what_the_move_did(position, move),
        *why_it_is_lost(lost, stuck, blocked, budget.until(1)),
    )
    advice = better(position, rescue, key_card(lost, blocked, stuck))
    if match is None:
        return Explanation(shown, None, links, advice)
    return Explanation(shown, match.pattern, links, advice, summary(position, move, match, stuck))


def _cause(
    position: Position, move: Move, stuck: Collection[Card], win: Sequence[Move], stop: Poll
) -> _Cause:
    """The cause that has a pattern and the easiest rescue."""
    found: list[_Cause] = []
    banked = after_banking(position.play(move))

    def try_to_rescue(affected: dict[Card, Card], extra: int) -> None:
        for rescue in rescues(position, move, list(affected), win, stop):
            blocked = affected[rescue.card]
            # A card that can simply go up needs no way out, so it would be a false lead.
            can_go_up = banked.pile_of(blocked).is_foundation
            match = None if can_go_up else _match(position, move, stuck, blocked, rescue)
            cost = difficulty(position, move, rescue) + extra + _HARD * (can_go_up + (not match))
            found.append(_Cause(cost + (blocked == move.card) / 2, blocked, rescue, match))
            if found[-1].difficulty <= _EASY + extra:
                break

    try_to_rescue(own := _cards_affected(position, move, stuck), 0)
    best = min(found, key=_DIFFICULTY, default=None)
    if not best or best.difficulty > _HARD:
        lost = position.play(move)
        others = [card for card in stuck if card not in own and beneath(lost, card)]
        blamed = best.blocked if best and not banked.pile_of(best.blocked).is_foundation else None
        try_to_rescue({card: blamed or card for card in others}, _HARD - _EASY)
    return min(found, key=_DIFFICULTY)


def _cards_affected(position: Position, move: Move, stuck: Collection[Card]) -> dict[Card, Card]:
    """The cards whose place the move took or that it buried, each with the card now blocked."""
    lost = position.play(move)
    ranks: Collection[int] = {move.card.rank - (move.target is Spot.FOUNDATION)}
    if move.target is Spot.EMPTY:
        ranks = position.rules.fillers
    others = (card for card in stuck if card != move.card and beneath(lost, card))
    affected = {card: card for card in others if card.rank in ranks}
    if isinstance(move.target, Card) and move.card in stuck:
        affected |= dict.fromkeys(beneath(lost, move.card)[-_BURIED_CARDS_TO_TRY:], move.card)
    return affected


def _match(
    position: Position, move: Move, stuck: Collection[Card], blocked: Card, rescue: Rescue
) -> Match | None:
    """The first pattern that starts from the blocked card, and that the rescue does not fit."""
    steps = rescue.line[: rescue.steps]
    in_rescue = set().union(*map(patterns_of, position.trail(steps), steps))
    # To give the last free card to the other card is the very lesson of musical chairs.
    in_rescue.discard(Pattern.MUSICAL_CHAIRS)
    for pattern, cards in matches(position, move):
        if cards[0] == blocked and set(cards) <= set(stuck) and pattern not in in_rescue:
            return Match(pattern, cards)
    return None


def _plainest(position: Position, stuck: Collection[Card]) -> Card:
    """The stuck card to start from when no move is to blame."""
    plain = deadlock(position, stuck)

    def obscurity(card: Card) -> tuple[bool, bool, Card]:
        under = beneath(position, card)
        return card not in plain, set(under).isdisjoint(predecessors(position, card)), min(under)

    return min((card for card in stuck if beneath(position, card)), key=obscurity)
