"""Where stuck cards can still move, find the obvious escape, and the deadlock that it ends in."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from bakersdozen.coach.chain import Chain
from bakersdozen.coach.deadlock import beneath, deadlock, small_deadlock
from bakersdozen.coach.digging import ways_to_move
from bakersdozen.engine.cards import Card
from bakersdozen.engine.moves import Move
from bakersdozen.engine.position import Position
from bakersdozen.play.drill import used_rank
from bakersdozen.solver.verdict import Poll

_EFFORT, _CARDS, _WAYS, _LEAD_UPS = 120, 14, 2, 15
#: More moves than this are too many to follow.
_LONGEST = 7


class Escape(NamedTuple):
    #: The last one moves a stuck card.
    moves: tuple[Move, ...]
    chain: Chain


def find_escape(position: Position, cards: Sequence[Card], stop: Poll) -> Escape | None:
    """A try to get the first card moving: it moves, or it is left in a deadlock."""
    blocked, lead_ups = cards[0], list[tuple[Move, ...]]([()])
    for lead_up in islice(lead_ups, _LEAD_UPS):
        found = []
        # If the blocked card has a move, any other try would seem to dodge it.
        own = [] if lead_up else list(_tries(position, (), [blocked], stop))
        for moves in own or _tries(position, lead_up, cards, stop):
            if not (stuck := deadlock(after := position.play_all(moves))):
                lead_ups.append(moves)
            elif any(move.card == blocked for move in moves):
                return Escape(moves, _next_chain(after, moves[-1]))
            elif blocked in stuck:
                found.append(Escape(moves, Chain(after, stuck, blocked)))
        if found:
            return min(found, key=lambda each: 2 * len(each.moves) + len(each.chain.links))
    return None


def _tries(
    position: Position, lead_up: tuple[Move, ...], cards: Sequence[Card], stop: Poll
) -> Iterator[tuple[Move, ...]]:
    start, moved = position.play_all(lead_up), {move.card for move in lead_up}
    for card in [each for each in cards if each not in moved][:_CARDS]:
        for way in islice(ways_to_move(start, card, _EFFORT, stop), _WAYS):
            if len(lead_up + way) <= _LONGEST:
                yield lead_up + way


def _next_chain(position: Position, last: Move) -> Chain:
    """It starts, if it can, from another card that needs what the last move used up."""
    stuck = small_deadlock(position)
    covering = (card for card in stuck if beneath(position, card))
    start = min(covering, key=lambda c: (c.rank + 1 != used_rank(last), c == last.card, c))
    return Chain(position, stuck, start)
