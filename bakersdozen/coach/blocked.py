"""A stuck card's two ways out, and what blocks each."""

from collections.abc import Collection

from bakersdozen.coach.deadlock import covers, may_get_room, parents, predecessors
from bakersdozen.coach.explanation import Blocked
from bakersdozen.coach.sentences import named_in
from bakersdozen.engine.cards import KING, Card
from bakersdozen.engine.message import Message
from bakersdozen.engine.position import Position


def blocked(position: Position, card: Card, stuck: Collection[Card]) -> Blocked:
    ways = (_sideways(position, card, stuck), _upward(position, card, stuck))
    return Blocked(card, ways, tuple(each for each in named_in(ways) if each != card))


def _sideways(position: Position, card: Card, stuck: Collection[Card]) -> Message:
    covered = covers(position, stuck)
    places = parents(position, card)
    if open_places := [place for place in places if place not in covered]:
        if card in covered:
            return Message(
                "The {card} cannot move while the {cover} lies over it.",
                card=card,
                cover=covered[card],
            )
        return Message(
            "The game is lost even if the {card} moves onto the {parent}.",
            card=card,
            parent=open_places[0],
        )
    if may_get_room(position, card, stuck):
        return Message("The game is lost even if the {card} gets an empty column.", card=card)
    if card.rank in position.rules.fillers and not places:
        return Message(
            "The {card} needs an empty column, and every column holds a stuck card.", card=card
        )
    if card.rank == KING:
        return Message("The {card} can never move onto another card.", card=card)
    if not places:
        return Message("Every card that the {card} could move onto has gone up.", card=card)
    if len(places) == 1:
        return Message(
            "The only card left for the {card} to move onto is the {parent}, beneath the {cover}.",
            card=card,
            parent=places[0],
            cover=covered[places[0]],
        )
    return Message(
        "Every card that the {card} could move onto ({parents}) is under a stuck one ({covers}).",
        card=card,
        parents=places,
        covers=list(dict.fromkeys(covered[place] for place in places)),
    )


def _upward(position: Position, card: Card, stuck: Collection[Card]) -> Message:
    covered = covers(position, stuck)
    waiting = [lower for lower in predecessors(position, card) if lower in covered]
    if not waiting:
        return Message("The game is lost even if the {card} goes up.", card=card)
    low = min(waiting, key=lambda lower: covered[lower] != card)
    return Message(
        "The {card} cannot go up before the {low}, which lies beneath the {cover}.",
        card=card,
        low=low,
        cover=covered[low],
    )
