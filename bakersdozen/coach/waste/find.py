"""Finds where the extra moves of a won game went: what a card did, and could have done."""

from collections.abc import Sequence

from bakersdozen.coach.hints.plan import prerequisites
from bakersdozen.coach.waste.detours import Journey, Waste
from bakersdozen.coach.waste.finishes import best_finishes
from bakersdozen.engine.cards import Card
from bakersdozen.engine.message import Message
from bakersdozen.engine.moves import Move, Spot
from bakersdozen.engine.position import Position
from bakersdozen.engine.record import Record
from bakersdozen.solver.checks import checked_win
from bakersdozen.solver.verdict import Poll, never

_MOST_JOURNEYS = 3
#: To save one move is no plain reason, if it takes more moves than this to show how.
_MOST_SHOWN = 10
#: In choosing journeys, this many more moves to watch weigh as much as one move saved.
_SHOWN_PER_COST = 5


def find_waste(
    record: Record, par_line: Sequence[Move] = (), cancelled: Poll = never
) -> Waste | None:
    """The costs and journeys of a game. None if the game is not won, or if cancelled."""
    trail = record.start.trail(record.moves)
    finishes = trail[-1].is_won and best_finishes(trail, record.moves, par_line, cancelled)
    if not finishes:
        return None
    waste = Waste(tuple(finishes))
    return waste._replace(journeys=_plainest_journeys(trail, record.moves, waste))


def _plainest_journeys(
    trail: Sequence[Position], moves: Sequence[Move], waste: Waste
) -> tuple[Journey, ...]:
    """The journeys of a won game that cost most and are quickest to show, in the order of play.

    ``trail`` holds the game's positions.
    """
    costs = waste.costs
    by_card: dict[Card, Journey] = {}
    tried: set[tuple[Position, Card]] = set()
    for at, move in enumerate(moves):
        # A game that goes in circles offers the same journey again and again.
        if costs[at] and move.card not in by_card and (trail[at], move.card) not in tried:
            tried.add((trail[at], move.card))
            if journey := _journey(trail[at], moves, at, waste.finishes[at], costs):
                by_card[move.card] = journey
    ranked = sorted(by_card.values(), key=lambda each: each.shown - _SHOWN_PER_COST * each.cost)
    # Three different lessons are worth more than one lesson three times.
    best_of_kind = {journey.could.template: journey for journey in reversed(ranked)}.values()
    ranked.sort(key=lambda journey: journey not in best_of_kind)
    return tuple(sorted(ranked[:_MOST_JOURNEYS], key=lambda journey: journey.moves))


def _journey(
    position: Position, moves: Sequence[Move], at: int, line: tuple[Move, ...], costs: Sequence[int]
) -> Journey | None:
    """The journey that begins with the costly move ``at``, if the line plainly betters it."""
    played, card = moves[at:], moves[at].card
    made, needed = _trips(card, played), _trips(card, line)
    saved = len(made) - len(needed)
    # "Three moves where two would do" is true, but teaches nothing.
    if made[:1] != [0] or saved < (1 if len(needed) <= 1 else 2):
        return None
    point = needed[-1] if needed else line.index(Move(card, Spot.FOUNDATION))
    line, shown = _point_first(position, line, point)
    if saved == 1 and shown > _MOST_SHOWN:
        return None
    return Journey(
        card,
        tuple(at + trip + 1 for trip in made),
        _did(position, played, made),
        _could(line[:shown], len(needed)),
        sum(costs[at + trip] for trip in made),
        line,
        shown,
        to_beat=_between_columns(played),
        best=_between_columns(line),
    )


def _did(position: Position, played: Sequence[Move], made: Sequence[int]) -> Message:
    """What the first card to move did. ``made`` indexes its moves between columns."""
    card = played[0].card
    match [played[trip].target for trip in made]:
        case [Card() as first]:
            return Message("The {card} went onto the {first}.", card=card, first=first)
        case [_]:
            return Message("The {card} went to an empty column.", card=card)
        case [Card() as first, Card() as second] if second != first:
            if position.cards(position.pile_of(card))[-2:-1] == (second,):
                return Message(
                    "The {card} went onto the {first}, and back again.", card=card, first=first
                )
            return Message(
                "The {card} went onto the {first}, then onto the {second}.",
                card=card,
                first=first,
                second=second,
            )
    return Message("The {card} moved %n time(s).", "", len(made), card=card)


def _could(shown: Sequence[Move], trips: int) -> Message:
    """What the last card to move does in these moves, with so many moves between columns."""
    target, waits = shown[-1].target, len(shown) > 1
    if trips > 1:
        #: "It" is a card, here and in the texts that begin "It could have".
        return Message("It needed only %n move(s).", "", trips)
    if target is Spot.FOUNDATION:
        if waits:
            return Message("It could have waited, and gone straight up.")
        return Message("It could have gone straight up.")
    if target is Spot.EMPTY:
        if waits:
            return Message("It could have waited, and moved once, to an empty column.")
        return Message("It could have moved once, to an empty column.")
    if waits:
        return Message("It could have waited, and moved once, onto the {card}.", card=target)
    return Message("It could have moved once, onto the {card}.", card=target)


def _trips(card: Card, line: Sequence[Move]) -> list[int]:
    """The indexes at which the card moves between columns."""
    return [
        at
        for at, move in enumerate(line)
        if move.card == card and move.target is not Spot.FOUNDATION
    ]


def _between_columns(line: Sequence[Move]) -> int:
    return sum(move.target is not Spot.FOUNDATION for move in line)


def _point_first(
    position: Position, line: tuple[Move, ...], point: int
) -> tuple[tuple[Move, ...], int]:
    """Reorder a win to begin with one move and those that it waits for, and count these."""
    first = prerequisites(position, line[: point + 1])[point]
    order = sorted(range(len(line)), key=lambda at: at not in first)
    return checked_win(position, tuple(line[at] for at in order)), len(first)
