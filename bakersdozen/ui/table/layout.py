"""Where every pile and card lies, for any size of table. No Qt."""

import math
from functools import cached_property
from typing import NamedTuple

from bakersdozen.engine.moves import Pile

# Lengths here are in card widths.
_GAP = 0.08
_WIDEST_GAP = 0.3
_FOUNDATION_GAP = 0.22
#: Below a column's first card: enough to read the rank and suit on each of 15 cards.
_ROOM = 1.44
_MOST_ROOM = 4.2
_WIDEST_STEP = 0.6


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def centre(self) -> tuple[float, float]:
        return self.x + self.width / 2, self.y + self.height / 2

    def contains(self, x: float, y: float) -> bool:
        return 0 <= x - self.x < self.width and 0 <= y - self.y < self.height

    def overlap(self, other: "Box") -> float:
        across = min(self.x + self.width, other.x + other.width) - max(self.x, other.x)
        down = min(self.y + self.height, other.y + other.height) - max(self.y, other.y)
        return max(across, 0) * max(down, 0)


class Shape(NamedTuple):
    """What the layout needs to know of a deck, in card widths."""

    aspect: float
    index_height: float


class Layout:
    """``arrangement`` is ``one-row``, ``two-rows``, or ``largest`` for the larger cards.

    Every place falls on a whole device pixel, of which there are ``ratio`` to the unit.
    """

    def __init__(
        self,
        size: tuple[float, float],
        columns: int,
        shape: Shape,
        arrangement: str = "largest",
        ratio: float = 1.0,
    ) -> None:
        self.width, self.height = size
        self._shape, self._ratio = shape, ratio
        per_row = math.ceil(columns / 2)
        one = self._fit(columns * (1 + _GAP) + _GAP, 2 * shape.aspect + _ROOM + 4 * _GAP)
        two = self._fit(
            (per_row + 1) * (1 + _GAP) + _GAP + _FOUNDATION_GAP,
            max(2 * (shape.aspect + _ROOM) + 3 * _GAP, 4 * shape.aspect + 4.4 * _GAP),
        )
        self.two_rows = arrangement == "two-rows" or (arrangement == "largest" and two >= one)
        self.card_width = self._snap(two if self.two_rows else one)
        self.card_height = self._snap(self.card_width * shape.aspect)
        self._slots: dict[Pile, tuple[float, float]] = {}
        #: The piles as the cursor's Left and Right meet them.
        self._order: list[Pile] = []
        self._room = 0.0
        if self.two_rows:
            self._lay_two_rows(columns, per_row)
        else:
            self._lay_one_row(columns)

    def step(self, count: int) -> float:
        """How much shows of each covered card in a column of this many."""
        index = self._shape.index_height * self.card_width
        # The index alone, or a good part of the picture too: a sliver of it looks like dirt.
        roomy = min(self._room / 6, _WIDEST_STEP * self.card_width)
        return min(roomy if roomy > 1.6 * index else 1.08 * index, self._room / max(count - 1, 1))

    def card(self, pile: Pile, place: int = 0, count: int = 1) -> Box:
        """The card at ``place``, from the bottom, in a pile of ``count``."""
        x, y = self._slots[pile]
        drop = 0 if pile.is_foundation else place * self.step(count)
        return Box(self._snap(x), self._snap(y + drop), self.card_width, self.card_height)

    def top(self, pile: Pile, count: int) -> Box:
        return self.card(pile, max(count - 1, 0), count)

    def extent(self, pile: Pile, count: int) -> Box:
        first = self.card(pile)
        return first._replace(height=self.top(pile, count).y - first.y + self.card_height)

    @cached_property
    def field(self) -> Box:
        """The part of the table that the columns may cover."""
        slots = [slot for pile, slot in self._slots.items() if not pile.is_foundation]
        (left, top), (_, low) = slots[0], slots[-1]
        right = max(x for x, _ in slots) + self.card_width
        return Box(left, top, right - left, low + self.card_height + self._room - top)

    def neighbour(self, pile: Pile, across: int, down: int) -> Pile:
        """The pile that an arrow key leads to. The edges wrap round."""
        if across:
            # Two foundations lie at the end of each row, and the order names only the outer one.
            if pile not in self._order:
                pile = Pile(0 if pile.number < 2 else 3, True)
            return self._order[(self._order.index(pile) + across) % len(self._order)]
        columns = len(self._slots) - 4
        if self.two_rows and pile.is_foundation:
            return Pile((pile.number + down) % 4, True)
        if self.two_rows:
            per_row = math.ceil(columns / 2)
            below = min(pile.number + per_row, columns - 1)
            return Pile(below if pile.number < per_row else pile.number - per_row)
        first = (columns - 4) // 2  # The column under the first foundation.
        if pile.is_foundation:
            return Pile(first + pile.number)
        return Pile(min(max(pile.number - first, 0), 3), True)

    def _fit(self, across: float, down: float) -> float:
        return max(min(self.width / across, self.height / down), 4.0)

    def _snap(self, length: float) -> float:
        return math.floor(length * self._ratio) / self._ratio

    def _spread(self, slots: int, extra: float = 0.0) -> tuple[float, float]:
        """The left edge and the pitch of a centred row."""
        card = self.card_width
        gap = min((self.width - extra - slots * card) / (slots + 1), _WIDEST_GAP * card)
        return (self.width - extra - slots * (card + gap) + gap) / 2, card + gap

    def _lay_one_row(self, columns: int) -> None:
        left, pitch = self._spread(columns)
        gap = _GAP * self.card_width
        spare = self.height - 2 * self.card_height - 4 * gap
        self._room = min(spare, _MOST_ROOM * self.card_width)
        top = gap + (spare - self._room) / 3
        for number in range(columns):
            self._slots[Pile(number)] = left + number * pitch, top + self.card_height + 2 * gap
        for suit in range(4):
            self._slots[Pile(suit, True)] = left + (columns / 2 - 2 + suit) * pitch, top
        self._order = list(self._slots)

    def _lay_two_rows(self, columns: int, per_row: int) -> None:
        apart = _FOUNDATION_GAP * self.card_width
        left, pitch = self._spread(per_row + 1, apart)
        gap = _GAP * self.card_width
        spare = (self.height - 3 * gap) / 2 - self.card_height
        self._room = min(spare, _MOST_ROOM * self.card_width)
        top = gap + (spare - self._room)
        row_pitch = self.card_height + self._room + gap
        for number in range(columns):
            row, place = divmod(number, per_row)
            indent = row * (2 * per_row - columns) / 2
            self._slots[Pile(number)] = left + (place + indent) * pitch, top + row * row_pitch
        fall = min((self.height - top - gap - self.card_height) / 3, self.card_height + 3 * gap)
        for suit in range(4):
            self._slots[Pile(suit, True)] = left + per_row * pitch + apart, top + suit * fall
        piles = list(self._slots)
        self._order = [*piles[:per_row], Pile(0, True), *piles[per_row:columns], Pile(3, True)]
