"""Cards and moves as text: ``7H``, ``7H>8S``, ``AS>F``, ``KH>_``."""

import re
from collections.abc import Iterable
from functools import lru_cache

from bakersdozen.engine.cards import PACK, Card
from bakersdozen.engine.errors import BadInput, excerpt
from bakersdozen.engine.moves import IllegalMove, Move, Spot
from bakersdozen.engine.position import Position

# No letter is both a rank and a suit, so either may come first.
_CARDS = {name: card for card in PACK for name in (str(card), str(card)[::-1])}
# U+FE0E and U+FE0F follow a suit that was typed as an emoji.
_SUIT_LETTERS = str.maketrans("♣♦♥♠♧♢♡♤", "CDHSCDHS", "\ufe0e\ufe0f")


def tokens(text: str) -> list[str]:
    """Split on whatever people and spreadsheets put between cards or moves."""
    return re.findall(r'[^\s,;"]+', text)


def plain(token: str) -> str:
    """The token in capitals, with ``T`` for 10 and letters for suits."""
    return token.translate(_SUIT_LETTERS).upper().replace("10", "T")


def find_card(token: str) -> Card | None:
    return _CARDS.get(plain(token))


@lru_cache(maxsize=1024)
def parse_move(token: str) -> Move:
    """Read one move. ``KH>_5`` names column 5 where the first empty one is not meant."""
    source, _, target = token.partition(">")
    if card := find_card(source):
        if onto := find_card(target):
            return Move(card, onto)
        if target.upper() == Spot.FOUNDATION.value:
            return Move(card, Spot.FOUNDATION)
        if empty := re.fullmatch(r"_([1-9][0-9]?)?", target):
            return Move(card, Spot.EMPTY, int(empty[1]) - 1 if empty[1] else None)
    raise BadInput("“{token}” is not a move such as 7H>8S or AS>F.", token=excerpt(token))


def format_moves(moves: Iterable[Move]) -> str:
    return " ".join(map(str, moves))


def parse_line(start: Position, text: str) -> tuple[Move, ...]:
    """Read moves and replay them in full. A bad one is named by its number, from 1."""
    moves = []
    position = start
    spaced = ">".join(part.strip() for part in text.replace("→", ">").split(">"))
    for number, token in enumerate(tokens(spaced), 1):
        try:
            moves.append(parse_move(token))
            position = position.play(moves[-1])
        except BadInput as error:
            #: {cause} is a whole sentence.
            raise BadInput("Move {number}: {cause}", number=number, cause=error) from None
        except IllegalMove as error:
            raise BadInput(
                "Move {number} ({move}) is illegal. {cause}",
                number=number,
                move=moves[-1],
                cause=error,
            ) from None
    return tuple(moves)
