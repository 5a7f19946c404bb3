"""Positions and moves in small integers, which is how the solver reads them.

A card is ``4 * rank + suit``: so ``card >> 2`` is its rank, ``card & 3`` its suit, and
``card + 4`` follows it on its foundation. Every column stands on a FLOOR, which outranks a King.
"""

from collections.abc import Iterable
from typing import NamedTuple

from bakersdozen.engine.cards import KING, PACK, Card
from bakersdozen.engine.moves import Move, Spot
from bakersdozen.engine.position import Position
from bakersdozen.solver.checks import require_modelled

FOUNDATION = 0
FLOOR_RANK = KING + 1
FLOOR = 4 * FLOOR_RANK

#: A card and where it goes: another card, FLOOR or FOUNDATION.
Step = tuple[int, int]

_CARDS = {4 * card.rank + card.suit: card for card in PACK}
_TARGETS: dict[int, Card | Spot] = {**_CARDS, FOUNDATION: Spot.FOUNDATION, FLOOR: Spot.EMPTY}
_NUMBERS = {target: number for number, target in _TARGETS.items()}


class Layout(NamedTuple):
    #: Bottom card first, without the floor.
    columns: tuple[tuple[int, ...], ...]
    #: The card that each suit's foundation takes next.
    wanted: tuple[int, ...]
    #: The ranks that an empty column takes.
    fillers: frozenset[int]

    @classmethod
    def of(cls, position: Position) -> "Layout":
        """Raises UnmodelledRules. Every search starts here, so none can run under such rules."""
        require_modelled(position.rules)
        return cls(
            tuple(tuple(_NUMBERS[card] for card in column) for column in position.columns),
            tuple(4 * (rank + 1) + suit for suit, rank in enumerate(position.foundations)),
            position.rules.fillers,
        )


def to_steps(moves: Iterable[Move]) -> list[Step]:
    return [(_NUMBERS[move.card], _NUMBERS[move.target]) for move in moves]


def to_moves(steps: Iterable[Step]) -> tuple[Move, ...]:
    return tuple(Move(_CARDS[card], _TARGETS[target]) for card, target in steps)
