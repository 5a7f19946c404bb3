"""Where a loss depends on a choice, show how each choice fails."""

from collections.abc import Collection, Iterator

from bakersdozen.coach.budget import Stop
from bakersdozen.coach.deadlock import beneath, deadlock, small_deadlock
from bakersdozen.coach.digging import ways_to_move
from bakersdozen.coach.explanation import Branch
from bakersdozen.coach.fate import Fate, fate
from bakersdozen.coach.sentences import what_is_stuck
from bakersdozen.engine.cards import Card
from bakersdozen.engine.message import Message
from bakersdozen.engine.moves import Move, Spot
from bakersdozen.engine.position import Position

_EFFORT = 500
_MOST = 4
#: More moves than this are too many to follow.
_LONGEST = 8


def branches(
    position: Position, stuck: Collection[Card], known: Fate, named: Collection[Card], stop: Stop
) -> tuple[Branch, ...]:
    """One for each stuck card that can really move, the named ones first."""
    if deadlock(position, stuck):
        return ()
    movers = [card for card in stuck if beneath(position, card) and not known.stays(card)]
    movers.sort(key=lambda card: (card not in named, card))
    found: list[Branch] = []
    for branch in _branches(position, stuck, movers, named, stop):
        # To go on from another choice is no new choice.
        if not any(other.moves[-1] in branch.moves[:-1] for other in found):
            found.append(branch)
        if len(found) == _MOST:
            break
    return tuple(found)


def _branches(
    position: Position,
    stuck: Collection[Card],
    movers: list[Card],
    named: Collection[Card],
    stop: Stop,
) -> Iterator[Branch]:
    for card in movers:
        moves = next(ways_to_move(position, card, _EFFORT, stop), ())
        if not moves or len(moves) > _LONGEST:
            continue
        after = position.play_all(moves)
        # Real moves are moves of the easier game too, so the set is still stuck.
        left = [each for each in stuck if not after.pile_of(each).is_foundation]
        left = sorted(small_deadlock(after, left) or left)
        known = [each for each in named if each != card]
        if outcome := what_is_stuck(after, left, fate(after, left, stop), known):
            yield Branch(moves, (_suppose(moves[-1]), outcome), tuple(left))


def _suppose(move: Move) -> Message:
    if move.target is Spot.FOUNDATION:
        return Message("Suppose that the {card} goes up.", card=move.card)
    if move.target is Spot.EMPTY:
        return Message("Suppose that the {card} moves to an empty column.", card=move.card)
    return Message(
        "Suppose that the {card} moves onto the {parent}.", card=move.card, parent=move.target
    )
