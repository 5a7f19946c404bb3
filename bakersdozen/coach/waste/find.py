"""Finds where the extra moves of a won game went, and says why each was costly."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from bakersdozen.coach.hints.plan import prerequisites
from bakersdozen.coach.waste.detours import Detour, Waste
from bakersdozen.coach.waste.finishes import best_finishes
from bakersdozen.coach.waste.journeys import plainest_journeys
from bakersdozen.engine.cards import Card
from bakersdozen.engine.message import Message
from bakersdozen.engine.moves import Move, Pile
from bakersdozen.engine.position import Position
from bakersdozen.engine.record import Record
from bakersdozen.solver.checks import checked_win
from bakersdozen.solver.verdict import Poll, never


class WasteReason(NamedTuple):
    text: Message
    #: The place, in the shorter win, of the move that shows the point.
    key: int


def moves_of(card: Card, line: Sequence[Move]) -> list[int]:
    """The places in a win at which the card moves. The last is where it goes up."""
    return [at for at, move in enumerate(line) if move.card == card]


def reasons(
    position: Position, played: Sequence[Move], line: Sequence[Move]
) -> Iterator[WasteReason]:
    """What is true of the first move that was played, plainest first. Both lines win from here."""
    card = played[0].card
    made, needed = moves_of(card, played), moves_of(card, line)
    if len(made) <= len(needed):
        return
    key = needed[0]
    if len(needed) == 1 and position.can_bank(card) and all(m.target != card for m in line):
        yield WasteReason(Message("The {card} could have gone straight up.", card=card), key)
    if len(needed) == 1:
        text = Message("The {card} never needed to move: it could have waited to go up.", card=card)
        yield WasteReason(text, key)
    elif (pile := position.destination(played[0])) != _destination(position, line[: key + 1]):
        for buried in sorted(position.cards(pile)):
            if buried.rank < card.rank and made[1] < moves_of(buried, played)[0] < made[-1]:
                text = Message(
                    "The {card} covered the {other}, and had to move off again.",
                    card=card,
                    other=buried,
                )
                yield WasteReason(text, key)
    if (len(made), len(needed)) == (3, 2):
        yield WasteReason(Message("The {card} moved twice where once would do.", card=card), key)
    elif len(needed) == 2:
        text = Message(
            "The {card} moved %n time(s) where once would do.", "", len(made) - 1, card=card
        )
        yield WasteReason(text, key)


def _destination(position: Position, line: Sequence[Move]) -> Pile:
    return position.play_all(line).pile_of(line[-1].card)


#: The plainest reason is given, unless it takes more moves than this to show and another fewer.
_FEW = 12


def find_waste(
    record: Record, par_line: Sequence[Move] = (), cancelled: Poll = never
) -> Waste | None:
    """The costs and detours of a game. None if it is not won, or if cancelled."""
    trail = record.start.trail(record.moves)
    finishes = trail[-1].is_won and best_finishes(trail, record.moves, par_line, cancelled)
    if not finishes:
        return None
    waste = Waste(tuple(finishes), ())
    return waste._replace(
        detours=tuple(_detours(trail, record.moves, waste)),
        journeys=plainest_journeys(trail, record.moves, waste),
    )


def _detours(trail: list[Position], moves: Sequence[Move], waste: Waste) -> Iterator[Detour]:
    costs, taken = waste.costs, set[int]()
    last_seen = {position: at for at, position in enumerate(trail)}
    for at, move in enumerate(moves):
        if not costs[at] or at in taken:
            continue
        line, shown, text = waste.finishes[at], 1, None
        members = set(range(at, last_seen[trail[at]]))
        if members and taken.isdisjoint(members):
            text = Message("After these moves, every card was back where it had been.")
        else:
            members = set()
            if found := list(reasons(trail[at], moves[at:], line)):
                ways = [(*_point_first(trail[at], line, key), text) for text, key in found]
                line, shown, text = min(ways, key=lambda way: max(way[1], _FEW))
                members.update(at + later for later in moves_of(move.card, moves[at:])[:-1])
            members = members.union(_follow_ups(trail, moves, at, costs, line)) - taken
        taken |= members
        numbers = tuple(member + 1 for member in sorted(members))
        named = [each for each in text.values.values() if isinstance(each, Card)] if text else []
        cost = sum(costs[member] for member in members)
        yield Detour(numbers, cost, line, shown, tuple(named or [move.card]), text)


def _follow_ups(
    trail: list[Position],
    moves: Sequence[Move],
    at: int,
    costs: Sequence[int],
    line: Sequence[Move],
) -> Iterator[int]:
    """The costly moves straight after this one that use the cards it left free, and so on."""
    free: set[Card] = set()
    for later in range(at, len(moves)):
        card, target, _ = move = moves[later]
        if later > at and (not costs[later] or move in line or free.isdisjoint((card, target))):
            return
        free.update(trail[later].cards(trail[later].pile_of(card))[-2:])
        yield later


def _point_first(
    position: Position, line: tuple[Move, ...], key: int
) -> tuple[tuple[Move, ...], int]:
    """Reorder a win to begin with the key move and those that it waits for, and count these."""
    first = prerequisites(position, line[: key + 1])[key]
    order = sorted(range(len(line)), key=lambda at: at not in first)
    return checked_win(position, tuple(line[at] for at in order)), len(first)
