"""Where a loss depends on a choice, show how each choice fails."""

from collections.abc import Collection

from bakersdozen.coach.budget import Stop
from bakersdozen.coach.deadlock import deadlock
from bakersdozen.coach.digging import ways_to_move
from bakersdozen.coach.explanation import Branch
from bakersdozen.coach.fate import Fate, fate
from bakersdozen.coach.sentences import plainest, what_is_stuck
from bakersdozen.engine.cards import Card
from bakersdozen.engine.message import Message
from bakersdozen.engine.moves import Move, Spot
from bakersdozen.engine.position import Position

_EFFORT = 600
#: More moves than this are too many to follow.
_LONGEST = 10


def branches(
    position: Position, stuck: Collection[Card], known: Fate, named: Collection[Card], stop: Stop
) -> tuple[Branch, ...]:
    """One for each card of a conflict that real moves can get going."""
    if deadlock(position, stuck):
        return ()
    told = [group for group in known.conflicts if set(group) <= set(named)]
    able = tuple(card for card in named if card in stuck and card not in known.fixed)
    for groups in filter(None, (told, known.conflicts, [able] if able else [])):
        rivals = plainest(position, groups)
        choices = (_branch(position, stuck, known.fixed, card, rivals, stop) for card in rivals)
        if found := tuple(filter(None, choices)):
            return found
    return ()


def _branch(
    position: Position,
    stuck: Collection[Card],
    fixed: frozenset[Card],
    card: Card,
    rivals: Collection[Card],
    stop: Stop,
) -> Branch | None:
    moves = next(ways_to_move(position, card, _EFFORT, stop), ())
    if not moves or len(moves) > _LONGEST:
        return None
    after = position.play_all(moves)
    # Real moves are moves of the easier game too, so the set is still stuck.
    left = tuple(each for each in stuck if not after.pile_of(each).is_foundation)
    known = fate(after, left, stop)
    # Tell of a card that this choice has stopped, a rival if possible.
    stopped = sorted(known.fixed - fixed, key=lambda each: (each not in rivals, each == card, each))
    outcome = what_is_stuck(after, left, known, stopped[:1])
    return Branch(moves, (_suppose(moves[-1]), outcome), left)


def _suppose(move: Move) -> Message:
    if move.target is Spot.FOUNDATION:
        return Message("Suppose the {card} goes up.", card=move.card)
    if move.target is Spot.EMPTY:
        return Message("Suppose the {card} moves to an empty column.", card=move.card)
    return Message(
        "Suppose the {card} moves onto the {parent}.", card=move.card, parent=move.target
    )
