"""Put the facts about a loss into words."""

from collections.abc import Collection, Iterable, Sequence

from bakersdozen.coach.deadlock import beneath, parents, predecessors
from bakersdozen.coach.fate import Fate
from bakersdozen.coach.harm import Harm, Kind, is_in_the_way
from bakersdozen.engine.cards import Card
from bakersdozen.engine.message import Message
from bakersdozen.engine.moves import Move, Spot
from bakersdozen.engine.position import Position


def what_the_move_did(move: Move, harm: Harm) -> Message:
    card, target, _ = move
    kind, lost, other, was_last = harm
    if kind is Kind.BURIED_MOVER:
        return Message(
            "Moving the {card} buried the {other}, which had to move out of the way.",
            card=card,
            other=other,
        )
    if kind is Kind.BURIED_LOWER and other == card:
        return Message(
            "The {card} now lies over the {low}, which has to go up before it.", card=card, low=lost
        )
    if kind is Kind.BURIED_LOWER:
        return Message(
            "Moving the {card} buried the {low}, which has to go up before the {other}.",
            card=card,
            low=lost,
            other=other,
        )
    if kind is Kind.BURIED_PLACE and was_last:
        return Message(
            "Moving the {card} buried the {parent}, and left the {other} no card to move onto.",
            card=card,
            parent=lost,
            other=other,
        )
    if kind is Kind.BURIED_PLACE:
        return Message(
            "Moving the {card} buried the {parent}, which the {other} could have moved onto.",
            card=card,
            parent=lost,
            other=other,
        )
    if target is Spot.EMPTY:
        return Message(
            "The {card} filled an empty column that the {other} could have used.",
            card=card,
            other=other,
        )
    if target is Spot.FOUNDATION and was_last:
        return Message(
            "The {card} went up too soon: it was the last free card for the {other} to move onto.",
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
            "The {card} covered the {parent}, the last free card for the {other} to move onto.",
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
    position: Position, stuck: Collection[Card], fate: Fate, about: Sequence[Card] = ()
) -> Message:
    """The outcome for the first of the cards ``about``, or else the plainest one.

    The rest of them are named already, so it uses those where it can.
    """
    for card in about[:1]:
        if card in fate.fixed:
            return _fixed(position, card, stuck, fate, about)
        if groups := [group for group in fate.conflicts if card in group]:
            return _conflict(plainest(position, groups), card)
    if fixed := [card for card in sorted(fate.fixed) if is_in_the_way(position, card)]:
        card = min(fixed, key=lambda card: _obscurity(position, card))
        if not about:
            return _fixed(position, card, stuck, fate, about)
        return Message(
            "Wherever the {other} goes now, the {low} stays trapped beneath the {card}.",
            other=about[0],
            low=_trapped_by(position, card, stuck, about),
            card=card,
        )
    if fate.conflicts:
        group = plainest(position, fate.conflicts)
        return _conflict(group, group[0])
    return Message("Whatever you play, %n card(s) will stay in one another's way.", "", len(stuck))


def plainest(position: Position, groups: Iterable[tuple[Card, ...]]) -> tuple[Card, ...]:
    """Cards of one rank are rivals for the same places, which is the easiest conflict to see."""
    depth = {card: at for column in position.columns for at, card in enumerate(reversed(column))}
    return min(
        groups,
        key=lambda group: (len({card.rank for card in group}), sum(depth[c] + 2 for c in group)),
    )


def named_in(text: Iterable[Message]) -> tuple[Card, ...]:
    values = [value for message in text for value in message.values.values()]
    flat = [each for value in values for each in (value if isinstance(value, list) else [value])]
    return tuple(dict.fromkeys(each for each in flat if isinstance(each, Card)))


def _fixed(
    position: Position, card: Card, stuck: Collection[Card], fate: Fate, about: Sequence[Card]
) -> Message:
    low = _trapped_by(position, card, stuck, about)
    if low not in about and not is_in_the_way(position, card):
        # That it cannot move looks harmless, so go on to a card that waits for it.
        waiting = [
            (other, needed)
            for other in sorted(fate.fixed - {card})
            for needed in beneath(position, card)
            if is_in_the_way(position, other) and needed in _ways_out(position, other)
        ]
        if waiting:
            other, needed = min(waiting, key=lambda pair: abs(pair[0].rank - pair[1].rank))
            return Message(
                "Now the {card} can never move, and it traps the {needed}, "
                "which the {other} is waiting for.",
                card=card,
                needed=needed,
                other=other,
            )
    return Message(
        "Now the {card} can never move, and the {low} is trapped beneath it.", card=card, low=low
    )


def _conflict(group: tuple[Card, ...], first: Card) -> Message:
    others = [card for card in group if card != first]
    if len(others) == 1:
        return Message(
            "Now the {card} and the {other} both have to move, but moving one strands the other.",
            card=first,
            other=others[0],
        )
    return Message(
        "Now the {card}, the {second} and the {third} have to move, but one will be stranded.",
        card=first,
        second=others[0],
        third=others[1],
    )


def _ways_out(position: Position, card: Card) -> list[Card]:
    return parents(position, card) + predecessors(position, card)


def _trapped_by(
    position: Position, card: Card, stuck: Collection[Card], about: Collection[Card]
) -> Card:
    """The card beneath this one that matters most: a low one that a stuck card waits for."""
    own = predecessors(position, card)
    awaited = {each for other in stuck for each in _ways_out(position, other)}
    return min(
        beneath(position, card),
        key=lambda low: (low not in about, low not in own, low not in awaited, low),
    )


def _obscurity(position: Position, card: Card) -> tuple[bool, int]:
    """It is plainest when a card lies over a low one of its own suit."""
    under = beneath(position, card)
    return set(under).isdisjoint(predecessors(position, card)), min(under).rank
