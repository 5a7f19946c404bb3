"""Where a stuck card can still move, show what goes wrong if it does."""

from collections.abc import Collection, Sequence

from bakersdozen.coach.deadlock import beneath
from bakersdozen.coach.digging import ways_to_move
from bakersdozen.coach.explanation import Link, link
from bakersdozen.coach.stuck import immovable
from bakersdozen.engine.cards import Card
from bakersdozen.engine.message import Message
from bakersdozen.engine.moves import Move, Spot
from bakersdozen.engine.position import Position
from bakersdozen.solver.verdict import Poll

_EFFORT, _CARDS_TO_TRY = 400, 6
#: More moves than this are too many to follow.
_LONGEST = 8


def failing_choices(
    position: Position, stuck: Collection[Card], route: Sequence[Card], stop: Poll
) -> list[Link]:
    """What is stuck if a card of the route moves, and if the card that it blocks moves instead."""
    others = sorted(
        set(stuck) - set(route), key=lambda each: (abs(each.rank - route[-1].rank), each)
    )
    cards = [*reversed(route), *others][:_CARDS_TO_TRY]
    for first in filter(None, (_failure(position, stuck, card, route[0], stop) for card in cards)):
        card, blocked = first.cards[0], first.cards[-1]
        if card in route or blocked in route:
            second = _failure(position, stuck, blocked, card, stop)
            is_mutual = second and (second.cards[-1] == card or blocked.rank == card.rank)
            return [first, second] if second and is_mutual else [first]
    return [link(Message("Moving the {card} would not save the game.", card=route[-1]))]


def _failure(
    position: Position, stuck: Collection[Card], card: Card, blocked: Card, stop: Poll
) -> Link | None:
    moves = next(ways_to_move(position, card, _EFFORT, stop), ())
    if not moves or len(moves) > _LONGEST:
        return None
    after, last = position.play_all(moves), moves[-1]
    # Real moves are moves of the easier game too, so the set is still stuck.
    left = [each for each in stuck if not after.pile_of(each).is_foundation]
    free = {top.rank for top in after.tops}
    needs_same = card.rank - (last.target is Spot.FOUNDATION)
    other = min(
        (each for each in immovable(after, left, stop) if each != card and beneath(after, each)),
        key=lambda each: (each.rank + 1 in free, each != blocked, each.rank != needs_same, each),
        default=None,
    )
    return link(_words(last, other), moves) if other else None


def _words(move: Move, other: Card) -> Message:
    card, target, _ = move
    if target is Spot.FOUNDATION:
        return Message(
            "Try sending the {card} up: then the {other} can never move.", card=card, other=other
        )
    if target is Spot.EMPTY:
        return Message(
            "Try the {card} in an empty column: then the {other} can never move.",
            card=card,
            other=other,
        )
    return Message(
        "Try the {card} on the {parent}: then the {other} can never move.",
        card=card,
        parent=target,
        other=other,
    )
