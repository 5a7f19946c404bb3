"""Say why a position is lost, from facts that are proved."""

from collections.abc import Callable, Collection, Sequence

from bakersdozen.coach.blocked import blocked
from bakersdozen.coach.branches import branches
from bakersdozen.coach.budget import Budget
from bakersdozen.coach.deadlock import beneath, deadlock
from bakersdozen.coach.explanation import Explanation, Link, Tip, named_in
from bakersdozen.coach.fate import Fate, fate
from bakersdozen.coach.harm import TWO, Harm, Kind, harm, is_in_the_way
from bakersdozen.coach.options import better_line
from bakersdozen.coach.patterns import pattern_of
from bakersdozen.coach.sentences import (
    what_is_stuck,
    what_the_move_did,
    what_the_move_did_briefly,
    why_it_is_lost,
)
from bakersdozen.coach.stuck import small_stuck_set
from bakersdozen.engine.cards import Card
from bakersdozen.engine.message import Message
from bakersdozen.engine.moves import Move, Spot
from bakersdozen.engine.position import Position
from bakersdozen.solver.solve import solve
from bakersdozen.solver.verdict import Verdict, never

#: A larger set would not tell the player where to look.
LARGEST_SET = 22
#: The cards that a player can follow in two sentences.
_FEW_CARDS = 4


def explain(
    position: Position,
    move: Move | None = None,
    timeout: float = 2.0,
    cancelled: Callable[[], bool] = never,
) -> Explanation:
    """Why the position is lost or, given a move, why it is lost after that move.

    It is empty unless the loss is proved. The move is blamed only if there was a win before it.
    """
    budget = Budget(timeout, cancelled)
    lost = position.play(move) if move else position
    if not deadlock(lost) and solve(lost, timeout / 2, cancelled).verdict is not Verdict.LOST:
        return Explanation()
    win = solve(position, timeout / 6, cancelled).moves if move else ()
    stuck = small_stuck_set(lost, budget.until(0.75))
    if len(stuck) > LARGEST_SET:
        return Explanation()
    why = explain_set(position, move, stuck, win, budget)
    links = tuple(Link(text, named_in([text])) for text in why.text)
    why = why._replace(links=links, trapped=why.victim)
    if move and win:
        better = better_line(position, move, why, timeout, cancelled)
        why = why._replace(pattern=pattern_of(position, move, stuck), better=better)
    return why


def explain_set(
    position: Position,
    move: Move | None,
    cards: Collection[Card],
    win: Sequence[Move],
    budget: Budget,
) -> Explanation:
    """The same, given stuck cards, and a winning line from before the move."""
    lost, stuck = position.play(move) if move else position, tuple(sorted(cards))
    known = fate(lost, stuck, budget.until(0.85))
    done = harm(position, move, stuck, known, win, budget.until(0.9)) if move and win else None
    text = _blame(lost, move, done, stuck, known) if move and done else ()
    text = text or why_it_is_lost(lost, stuck, known)
    named = named_in(text)
    return Explanation(
        stuck,
        text,
        named,
        _tip(position, move, done, known, named) if move and done else None,
        tuple(blocked(lost, card, stuck, known) for card in stuck),
        branches(lost, stuck, known, named, budget.until(0.97)),
        done.victim if done else None,
    )


def _blame(
    lost: Position, move: Move, harm: Harm, stuck: Collection[Card], fate: Fate
) -> tuple[Message, ...]:
    """What the move did, and what came of it."""
    cause, brief = what_the_move_did(move, harm), what_the_move_did_briefly(move, harm)
    # Of a burial, what matters is that the card on top stays there.
    is_lid = harm.kind is not Kind.TOOK_PLACE and move.card in fate.fixed
    tells_more = harm.needer in fate.fixed and (
        harm.kind is not Kind.BURIED_LOWER or is_in_the_way(lost, harm.needer)
    )
    first = move.card if is_lid and not tells_more else harm.needer
    lost_its_place = harm.kind in (Kind.TOOK_PLACE, Kind.BURIED_PLACE)
    outcome = what_is_stuck(lost, stuck, fate, [first, *named_in([brief])], lost_its_place)
    return cause if len(named_in([cause, outcome])) <= _FEW_CARDS else brief, outcome


def _tip(before: Position, move: Move, harm: Harm, fate: Fate, named: Collection[Card]) -> Tip:
    if move.target is Spot.FOUNDATION:
        return Tip.KEEP_NEEDED
    dug = beneath(before, move.card)
    if harm.needer in dug and harm.needer in fate.fixed and is_in_the_way(before, harm.needer):
        return Tip.CHECK_FIRST
    after = before.play(move)
    at_stake = {*beneath(after, harm.needer), *beneath(after, move.card)}.intersection(named)
    if any(card.rank <= TWO for card in at_stake & fate.trapped):
        return Tip.FREE_LOW_CARDS
    return Tip.KEEP_NEEDED if harm.kind is Kind.TOOK_PLACE else Tip.COVER_WISELY
