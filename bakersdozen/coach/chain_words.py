"""The sentences that say where a stuck card's parents lie. None names more than three cards."""

from collections.abc import Iterator, Sequence

from bakersdozen.engine.cards import Card
from bakersdozen.engine.message import Message
from bakersdozen.play.ways_out import rank_name

Cards = Sequence[Card]


def shortage(card: Card, rivals: Cards, places: Cards) -> Message:
    """The places are the card's parents that lie under no stuck card. Its rivals need one too."""
    rank, parent = rank_name(card.rank + 1), places[0]
    if len(rivals) < len(places):
        return Message(
            "The {card} could move onto the {parent}, but would then block it.",
            card=card,
            parent=parent,
        )
    if len(places) == 1:
        #: Here and below, {rank} is a number from 2 to 10, or Jack, Queen or King.
        return Message(
            "The {card} and the {other} both need a free {rank}. The {parent} can take only one.",
            card=card,
            other=rivals[0],
            rank=rank,
            parent=parent,
        )
    #: The count is three or four.
    return Message(
        "%n card(s) need a free {rank}, like the {card}. There are too few in reach.",
        "",
        len(rivals) + 1,
        rank=rank,
        card=card,
    )


def parents_under(
    card: Card, covers: Cards, new: int, goes_on: bool
) -> Iterator[tuple[Message, Cards]]:
    """Each sentence, with the covers that it accounts for.

    The first ``new`` covers must be named. The others wait as an earlier card does.
    """
    rank = rank_name(card.rank + 1)
    if len(covers) > 2 and new > 1:
        first, second, *covers = covers
        some = Message("Some lie under the {first} and the {second}.", first=first, second=second)
        more = Message("Others lie under the {first} and the {second}.", first=first, second=second)
        yield more if goes_on else _with_need(card, some), (first, second)
        goes_on = True
    if not goes_on:
        yield _with_need(card, _all_under(card, covers, new)), covers
    elif covers:
        yield _others_under(rank, covers, new), covers


def _with_need(card: Card, where: Message) -> Message:
    #: {where} is a whole sentence that says where the cards of that rank lie.
    return Message(
        "The {card} needs a free {rank}. {where}",
        card=card,
        rank=rank_name(card.rank + 1),
        where=where,
    )


def _all_under(card: Card, covers: Cards, new: int) -> Message:
    match covers:
        case [first] if first == card:
            #: This and the next four follow "The 8♥ needs a free 9.", and speak of the 9s.
            return Message("It covers all that are left.")
        case [first]:
            return Message("The {first} covers all that are left.", first=first)
        case [first, second]:
            return Message(
                "Each lies under the {first} or the {second}.", first=first, second=second
            )
    if new:
        return Message(
            "Each lies under the {first}, or a card that is waiting too.", first=covers[0]
        )
    return Message("Each lies under a card that is waiting too.")


def _others_under(rank: str, covers: Cards, new: int) -> Message:
    match covers:
        case [first]:
            return Message("Any other {rank} lies under the {first}.", rank=rank, first=first)
        case [first, second]:
            return Message(
                "Any other {rank} lies under the {first} or the {second}.",
                rank=rank,
                first=first,
                second=second,
            )
    if new:
        return Message(
            "Any other {rank} lies under the {first}, or a card that is waiting too.",
            rank=rank,
            first=covers[0],
        )
    return Message("Any other {rank} lies under a card that is waiting too.", rank=rank)
