"""Say why a move was costly, by holding the rest of the game against a shorter win."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from bakersdozen.engine.cards import Card
from bakersdozen.engine.message import Message
from bakersdozen.engine.moves import Move, Pile, Spot
from bakersdozen.engine.position import Position


class Reason(NamedTuple):
    text: Message
    #: The place, in the shorter win, of the move that shows the point.
    key: int
    #: The card that the player moved more often than the shorter win does.
    overworked: Card


def reasons(position: Position, played: Sequence[Move], line: Sequence[Move]) -> Iterator[Reason]:
    """What is true of the first move that was played, plainest first. Both lines win from here."""
    if played[0].target is not Spot.FOUNDATION:
        yield from _own_extra_moves(position, played, line)
    yield from _extra_moves_of_others(position, played, line)


def moves_of(card: Card, line: Sequence[Move]) -> list[int]:
    """The places in a win at which the card moves. The last is where it goes up."""
    return [at for at, move in enumerate(line) if move.card == card]


def _own_extra_moves(
    position: Position, played: Sequence[Move], line: Sequence[Move]
) -> Iterator[Reason]:
    card = played[0].card
    made, needed = moves_of(card, played), moves_of(card, line)
    if len(made) <= len(needed):
        return
    key = needed[0]
    if len(needed) == 1 and position.can_bank(card) and all(m.target != card for m in line):
        yield Reason(Message("The {card} could have gone straight up.", card=card), key, card)
    if len(needed) == 1:
        text = Message("The {card} never needed to move: it could have waited to go up.", card=card)
        yield Reason(text, key, card)
    elif (pile := position.destination(played[0])) != _destination(position, line[: key + 1]):
        for buried in sorted(position.cards(pile)):
            if buried.rank < card.rank and made[1] < moves_of(buried, played)[0] < made[-1]:
                text = Message(
                    "The {card} covered the {other}, which had to be dug out again.",
                    card=card,
                    other=buried,
                )
                yield Reason(text, key, card)
    if (len(made), len(needed)) == (3, 2):
        yield Reason(Message("The {card} moved twice where once would do.", card=card), key, card)
    elif len(needed) == 2:
        text = Message(
            "The {card} moved %n time(s) where once would do.", "", len(made) - 1, card=card
        )
        yield Reason(text, key, card)


def _extra_moves_of_others(
    position: Position, played: Sequence[Move], line: Sequence[Move]
) -> Iterator[Reason]:
    card, target, _ = played[0]
    for key, (other, onto, _) in enumerate(line):
        if other == card or len(moves_of(other, played)) <= len(moves_of(other, line)):
            continue
        if target is Spot.FOUNDATION and onto == card:
            text = Message(
                "The {card} went up too soon: the {other} could have moved onto it.",
                card=card,
                other=other,
            )
            yield Reason(text, key, other)
        elif isinstance(target, Card) and onto == target and _is_either_or(played, line[: key + 1]):
            text = Message(
                "The {card} took the place that would have saved the {other} a move.",
                card=card,
                other=other,
            )
            yield Reason(text, key, other)


def _destination(position: Position, line: Sequence[Move]) -> Pile:
    return position.play_all(line).pile_of(line[-1].card)


def _is_either_or(played: Sequence[Move], line: Sequence[Move]) -> bool:
    """Whether the first move played and the last of this line each belong to just one of them."""
    return played[0] not in line and line[-1] not in played
