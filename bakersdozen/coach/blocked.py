"""A stuck card's two ways out, and what blocks each."""

from collections.abc import Collection

from bakersdozen.coach.deadlock import beneath, covers, may_get_room, places_for, predecessors
from bakersdozen.coach.explanation import Blocked, named_in
from bakersdozen.coach.fate import Fate
from bakersdozen.engine.cards import Card
from bakersdozen.engine.message import Message
from bakersdozen.engine.position import Position


def blocked(position: Position, card: Card, stuck: Collection[Card], fate: Fate) -> Blocked:
    ways = (_sideways(position, card, stuck, fate), _upward(position, card, stuck))
    return Blocked(card, ways, tuple(each for each in named_in(ways) if each != card))


def _sideways(position: Position, card: Card, stuck: Collection[Card], fate: Fate) -> Message:
    covered = covers(position, stuck)
    places = places_for(position, card)
    if any(place not in covered for place in places) or may_get_room(position, card, stuck):
        return _no_use_moving(card, covered.get(card), fate)
    lids = list(dict.fromkeys(covered[place] for place in places))
    if card.rank in position.rules.fillers:
        return Message(
            "No card that the {card} could move onto is free, and every column holds a stuck card.",
            card=card,
        )
    if not places:
        return Message("There is no card for the {card} to move onto.", card=card)
    if len(places) == 1:
        return Message(
            "The {card} could only move onto the {parent}, which lies beneath the {cover}.",
            card=card,
            parent=places[0],
            cover=lids[0],
        )
    return Message(
        "Every card that the {card} could move onto ({parents}) is under a stuck one ({covers}).",
        card=card,
        parents=places,
        covers=lids,
    )


def _no_use_moving(card: Card, cover: Card | None, fate: Fate) -> Message:
    """For a card that no stuck card keeps from a place."""
    if cover:
        return Message("The {card} cannot move before the {cover} does.", card=card, cover=cover)
    for group in fate.conflicts:
        if len(group) == 2 and card in group:
            other = group[group[0] == card]
            return Message("If the {card} moves, the {other} never can.", card=card, other=other)
    return Message("The game is lost even if the {card} finds a place to go.", card=card)


def _upward(position: Position, card: Card, stuck: Collection[Card]) -> Message:
    covered = covers(position, stuck)
    waiting = [lower for lower in predecessors(position, card) if lower in covered]
    if own := [lower for lower in waiting if lower in beneath(position, card)]:
        return Message(
            "The {card} cannot go up before the {low}, which lies beneath it.",
            card=card,
            low=own[0],
        )
    if not waiting:
        return Message("The game is lost even if the {card} goes up.", card=card)
    return Message(
        "The {card} cannot go up before the {low}, which lies beneath the {cover}.",
        card=card,
        low=waiting[0],
        cover=covered[waiting[0]],
    )
