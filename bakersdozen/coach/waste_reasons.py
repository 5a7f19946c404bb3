"""Say why a move was costly, by holding the rest of the game against a shorter win."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from bakersdozen.engine.cards import Card
from bakersdozen.engine.message import Message
from bakersdozen.engine.moves import Move, Pile
from bakersdozen.engine.position import Position


class Reason(NamedTuple):
    text: Message
    #: The place, in the shorter win, of the move that shows the point.
    key: int


def moves_of(card: Card, line: Sequence[Move]) -> list[int]:
    """The places in a win at which the card moves. The last is where it goes up."""
    return [at for at, move in enumerate(line) if move.card == card]


def reasons(position: Position, played: Sequence[Move], line: Sequence[Move]) -> Iterator[Reason]:
    """What is true of the first move that was played, plainest first. Both lines win from here."""
    card = played[0].card
    made, needed = moves_of(card, played), moves_of(card, line)
    if len(made) <= len(needed):
        return
    key = needed[0]
    if len(needed) == 1 and position.can_bank(card) and all(m.target != card for m in line):
        yield Reason(Message("The {card} could have gone straight up.", card=card), key)
    if len(needed) == 1:
        text = Message("The {card} never needed to move: it could have waited to go up.", card=card)
        yield Reason(text, key)
    elif (pile := position.destination(played[0])) != _destination(position, line[: key + 1]):
        for buried in sorted(position.cards(pile)):
            if buried.rank < card.rank and made[1] < moves_of(buried, played)[0] < made[-1]:
                text = Message(
                    "The {card} covered the {other}, and had to move off again.",
                    card=card,
                    other=buried,
                )
                yield Reason(text, key)
    if (len(made), len(needed)) == (3, 2):
        yield Reason(Message("The {card} moved twice where once would do.", card=card), key)
    elif len(needed) == 2:
        text = Message(
            "The {card} moved %n time(s) where once would do.", "", len(made) - 1, card=card
        )
        yield Reason(text, key)


def _destination(position: Position, line: Sequence[Move]) -> Pile:
    return position.play_all(line).pile_of(line[-1].card)
