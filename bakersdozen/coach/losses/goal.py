"""What a better line is digging for: the covered card that best shows why a move is needed."""

from collections.abc import Iterator, Sequence
from enum import Enum, auto
from typing import NamedTuple

from bakersdozen.coach.losses.deadlock import beneath
from bakersdozen.coach.losses.explanation import Trap
from bakersdozen.coach.losses.trap import blocked_card
from bakersdozen.engine.cards import Card
from bakersdozen.engine.moves import Move, Spot
from bakersdozen.engine.position import Position


class Use(Enum):
    """Why a goal matters."""

    #: A second card of the rank that the mistake covered, so both rivals get a place.
    SPARE = auto()
    #: A card that is lower than the blocked one.
    LOWER = auto()
    #: A card that goes up as soon as it is uncovered.
    GOES_UP = auto()
    #: A card that another moves onto.
    PLACE = auto()
    #: The goal is not under the card, but moves into its column once that is empty.
    COLUMN = auto()


class Goal(NamedTuple):
    card: Card
    use: Use
    #: The indexes of the win's moves that it still takes to uncover the card.
    moves: frozenset[int]
    #: How hard its use is to see, counted in moves.
    obscurity: float
    #: For a place, the card that moves onto it.
    waiting: Card | None = None


#: What each further move to a goal adds to its obscurity, and how many of them count.
_PER_MOVE, _FAR = 0.2, 8
#: The obscurity of a goal that is near.
_PLAIN, _FAIR, _INDIRECT, _ROUNDABOUT = 0.25, 1, 2, 4


def goal_of(
    position: Position, mistake: Move, win: Sequence[Move], needs: Sequence[set[int]], at: int
) -> Goal | None:
    """The plainest goal under the card that the win moves at index ``at``, if there is one.

    ``needs`` holds the prerequisites of each of the win's moves.
    """
    if is_for_later(position, [win[each] for each in sorted(needs[at])]):
        return None
    goals = [*_covered_goals(position, mistake, win, needs, at)]
    if not goals:
        return _column_goal(position, win, needs, at)
    return min(goals, key=lambda goal: (goal.obscurity, goal.card))


def is_for_later(position: Position, way: Sequence[Move]) -> bool:
    """Whether the last of these moves would mislead if it were told of on this position.

    Its card has moved by then, or it could be played at once but has to wait.
    """
    *lead_up, last = way
    return any(step.card == last.card for step in lead_up) or (
        bool(lead_up) and position.is_legal(last)
    )


def _covered_goals(
    position: Position, mistake: Move, win: Sequence[Move], needs: Sequence[set[int]], at: int
) -> Iterator[Goal]:
    card, moved_cards = win[at].card, [step.card for step in win]
    blocked, under = blocked_card(Trap(mistake, card)), beneath(position, card)
    are_rivals = isinstance(mistake.target, Card) and card != mistake.target
    for goal, cover in zip(under, (*under, card)[1:], strict=True):
        uncovered_at = moved_cards.index(cover)
        moves = frozenset(needs[uncovered_at] - needs[at])
        distance = _PER_MOVE * min(len(moves), _FAR)
        next_use = next(step for step in win[uncovered_at:] if goal in step[:2])
        is_in_time = uncovered_at < moved_cards.index(mistake.card)
        # A card that leaves one parent for another gains no place.
        is_stacked = cover.rank + 1 == goal.rank
        if are_rivals and goal.rank == card.rank + 1 and is_in_time and not is_stacked:
            yield Goal(goal, Use.SPARE, moves, distance)
        elif goal.rank < blocked.rank:
            is_plain = goal.suit == blocked.suit or position.can_bank(goal)
            yield Goal(goal, Use.LOWER, moves, distance + (_PLAIN if is_plain else _FAIR))
        elif next_use.target is Spot.FOUNDATION:
            is_next = position.can_bank(goal)
            yield Goal(goal, Use.GOES_UP, moves, distance + (_FAIR if is_next else _INDIRECT))
        elif next_use.target == goal and next_use.card not in (mistake.card, *under, card):
            is_swap = is_stacked and cover == card
            obscurity = distance + (_ROUNDABOUT if is_swap else _INDIRECT)
            yield Goal(goal, Use.PLACE, moves, obscurity, next_use.card)


def _column_goal(
    position: Position, win: Sequence[Move], needs: Sequence[set[int]], at: int
) -> Goal | None:
    """The next card to fill a column, once the column of the move at ``at`` has been emptied."""
    card = win[at].card
    bottom = (*beneath(position, card), card)[0]
    emptied_at = [step.card for step in win].index(bottom)
    filler = next((step.card for step in win[emptied_at + 1 :] if step.target is Spot.EMPTY), None)
    if filler is None or filler == card:
        return None
    return Goal(filler, Use.COLUMN, frozenset(needs[emptied_at] - needs[at]), _ROUNDABOUT)
