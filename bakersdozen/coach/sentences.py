"""Put the facts about a loss into words."""

from collections.abc import Collection, Iterable

from bakersdozen.coach.deadlock import beneath, predecessors
from bakersdozen.coach.fate import Fate
from bakersdozen.coach.harm import Harm, Way
from bakersdozen.engine.cards import Card
from bakersdozen.engine.message import Message
from bakersdozen.engine.moves import Move, Spot
from bakersdozen.engine.position import Position


def what_the_move_did(move: Move, harm: Harm) -> Message:
    card, target, _ = move
    way, lost, other, was_last = harm
    if way is Way.ITSELF:
        return Message(
            "Moving the {card} buried the {other}, which still has to move.", card=card, other=other
        )
    if way is Way.FOUNDATION:
        return Message(
            "Moving the {card} buried the {low}, which has to go up before the {other} can.",
            card=card,
            low=lost,
            other=other,
        )
    if target is Spot.EMPTY:
        return Message(
            "The {card} filled an empty column where the {other} could have gone.",
            card=card,
            other=other,
        )
    if target is Spot.FOUNDATION and was_last:
        return Message(
            "The {card} went up too soon: it was the last card that the {other} could move onto.",
            card=card,
            other=other,
        )
    if target is Spot.FOUNDATION:
        return Message(
            "The {card} went up too soon: the {other} could have moved onto it.",
            card=card,
            other=other,
        )
    if was_last:
        return Message(
            "The {card} covered the {parent}, the last card that the {other} could move onto.",
            card=card,
            parent=lost,
            other=other,
        )
    return Message(
        "The {card} covered the {parent}, which the {other} could have moved onto.",
        card=card,
        parent=lost,
        other=other,
    )


def what_is_stuck(
    position: Position, stuck: Collection[Card], fate: Fate, known: Collection[Card] = ()
) -> Message | None:
    """The outcome, told with cards that are already named where it can be."""
    if not fate.groups:
        return None

    def plainness(group: tuple[Card, ...]) -> tuple[int, ...]:
        order = list(known)
        low = trapped_card(position, group[0], stuck, known)
        return (
            -sum(card in known for card in group),
            min(order.index(card) if card in known else len(order) for card in group),
            len({card.rank for card in group}),
            low not in known,
            low.rank,
        )

    group = min(fate.groups, key=plainness)
    if len(group) == 1:
        return Message(
            "Now the {card} can never move, and the {low} is trapped beneath it.",
            card=group[0],
            low=trapped_card(position, group[0], stuck, known),
        )
    if len(group) == 2:
        return Message(
            "The {card} and the {other} both have to move, and now only one of them can.",
            card=group[0],
            other=group[1],
        )
    return Message(
        "These cards all have to move, and now there is not room for them all: {cards}.",
        cards=list(group),
    )


def trapped_card(
    position: Position, card: Card, stuck: Collection[Card], known: Collection[Card] = ()
) -> Card:
    """The card beneath this one that matters most: a low one that a stuck card waits for."""
    own = predecessors(position, card)
    awaited = {lower for other in stuck for lower in predecessors(position, other)}
    return min(
        beneath(position, card),
        key=lambda low: (low not in known, low not in own, low not in awaited, low),
    )


def named_in(text: Iterable[Message]) -> tuple[Card, ...]:
    values = [value for message in text for value in message.values.values()]
    flat = [each for value in values for each in (value if isinstance(value, list) else [value])]
    return tuple(dict.fromkeys(each for each in flat if isinstance(each, Card)))
