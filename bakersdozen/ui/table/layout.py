"""Where every pile and card lies, for any size of table. No Qt."""

import math
from collections.abc import Sequence
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

from bakersdozen.engine.moves import Pile
from bakersdozen.engine.position import Position

# Lengths here are in card widths.
_GAP = 0.08
_WIDEST_GAP = 0.3
_FOUNDATION_GAP = 0.22
#: Below a column's first card: enough to read the rank and suit on each of 15 cards.
_ROOM = 1.44
_MOST_ROOM = 4.2
_WIDEST_STEP = 0.6
_INDEX_WIDTH = 0.62
#: In pixels. A row whose covered cards would show less than this borrows room from the others.
_READABLE_STEP = 12
_FOUNDATIONS = tuple(Pile(suit, True) for suit in range(4))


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


class _Plan(NamedTuple):
    rows: int
    #: The foundations lie in a row above the columns, and not down one side.
    above: bool


#: Of these, the one that gives the largest cards is used; the first, if there is a tie.
_PLANS = {"one-row": [_Plan(1, True)], "two-rows": [_Plan(2, False), _Plan(2, True)]}
_PLANS["largest"] = [*_PLANS["two-rows"], *_PLANS["one-row"], _Plan(3, False), _Plan(3, True)]


class Layout:
    """``arrangement`` is ``one-row``, ``two-rows``, or ``largest`` for the largest cards.

    Every place falls on a whole device pixel, of which there are ``ratio`` to the unit.
    Given a ``position``, it makes room for long columns and leads the cursor past spent ones.
    """

    def __init__(
        self,
        size: tuple[float, float],
        columns: int,
        shape: Shape,
        arrangement: str = "largest",
        ratio: float = 1.0,
        *,
        foundations: str = "right",
        position: Position | None = None,
    ) -> None:
        self.width, self.height = size
        self._shape, self._ratio, self._on_left = shape, ratio, foundations == "left"
        plan = max(_PLANS[arrangement], key=lambda plan: self._card_width(plan, columns))
        self.card_width = self._snap(self._card_width(plan, columns))
        self.card_height = self._snap(self.card_width * shape.aspect)
        self.rows = _in_rows(columns, plan.rows)
        self._above = plan.above
        lengths = [len(column) for column in position.columns] if position else [1] * columns
        #: The empty columns that no card may ever enter.
        self.spent = {Pile(number) for number, length in enumerate(lengths) if not length}
        if position and position.rules.fillers:
            self.spent.clear()
        self._slots: dict[Pile, tuple[float, float]] = {}
        #: How far each column may reach below its first card, and the same before any borrowing.
        self._rooms: dict[Pile, float] = {}
        self._usual_room = 0.0
        self._place_piles(lengths)

    @cached_property
    def widest_step(self) -> float:
        """The most that ever shows of a covered card."""
        index = self._shape.index_height * self.card_width
        # The index alone, or a good part of the picture too: a sliver of it looks like dirt.
        roomy = min(self._usual_room / 6, _WIDEST_STEP * self.card_width)
        return roomy if roomy > 1.6 * index else 1.08 * index

    def step(self, pile: Pile, count: int) -> float:
        """How much shows of each covered card in a pile of this many."""
        return min(self.widest_step, self._rooms.get(pile, 0) / max(count - 1, 1))

    def card(self, pile: Pile, place: int = 0, count: int = 1) -> Box:
        """The card at ``place`` in a pile of ``count``. The last is the free card."""
        x, y = self._slots[pile]
        y += place * self.step(pile, count)
        return Box(self._snap(x), self._snap(y), self.card_width, self.card_height)

    def corners(self, pile: Pile, count: int) -> list[tuple[float, float]]:
        """Where each ``card`` of the pile begins, all at once."""
        (x, y), step = self._slots[pile], self.step(pile, count)
        x = self._snap(x)
        return [(x, self._snap(y + place * step)) for place in range(count)]

    def top(self, pile: Pile, count: int) -> Box:
        return self.card(pile, max(count - 1, 0), count)

    def extent(self, pile: Pile, count: int) -> Box:
        first = self.card(pile)
        return first._replace(height=self.top(pile, count).y - first.y + self.card_height)

    def indexes(self, pile: Pile, count: int) -> list[Box]:
        """Where the ranks and suits of the pile's cards lie, as boxes that do not overlap."""
        if not count:
            return []
        height, width = self._shape.index_height * self.card_width, _INDEX_WIDTH * self.card_width
        if self.step(pile, count) > 1.6 * height:
            return [Box(x, y, width, height) for x, y in self.corners(pile, count)]
        first = self.card(pile)
        return [first._replace(width=width, height=self.top(pile, count).y + height - first.y)]

    @cached_property
    def field(self) -> Box:
        """The part of the table that the columns may cover."""
        left, top = self._slots[self.rows[0][0]]
        right = self._slots[self.rows[0][-1]][0] + self.card_width
        last = self.rows[-1][-1]
        bottom = self._slots[last][1] + self.card_height + self._rooms[last]
        return Box(left, top, right - left, bottom - top)

    def neighbour(self, pile: Pile, across: int, down: int) -> Pile:
        """The pile that an arrow key leads to. The edges wrap round."""
        return self._next_across(pile, across) if across else self._next_down(pile, down)

    def _next_across(self, pile: Pile, across: int) -> Pile:
        if self._above:
            order = [*(column for row in self.rows for column in row), *_FOUNDATIONS]
        else:
            # Each row ends in one foundation, and Up and Down lead from there to the others.
            ends = [_FOUNDATIONS[3 * row // (len(self.rows) - 1)] for row in range(len(self.rows))]
            order = []
            for row, end in zip(self.rows, ends, strict=True):
                order += [end, *row] if self._on_left else [*row, end]
            if pile not in order:
                pile = min(ends, key=lambda end: abs(end.number - pile.number))
        order = [each for each in order if each == pile or each not in self.spent]
        return order[(order.index(pile) + across) % len(order)]

    def _next_down(self, pile: Pile, down: int) -> Pile:
        if pile.is_foundation and not self._above:
            return _FOUNDATIONS[(pile.number + down) % 4]
        rows = [_FOUNDATIONS, *self.rows] if self._above else self.rows
        here = next(number for number, row in enumerate(rows) if pile in row)
        # Rows are staggered, so two piles can be as near: Down takes the right, and Up the left.
        x = self._slots[pile][0] + down
        for away in range(1, len(rows)):
            row = rows[(here + down * away) % len(rows)]
            if in_use := [each for each in row if each not in self.spent]:
                return min(in_use, key=lambda each: abs(self._slots[each][0] - x))
        return pile

    def _card_width(self, plan: _Plan, columns: int) -> float:
        aspect = self._shape.aspect
        across = math.ceil(columns / plan.rows) * (1 + _GAP) + _GAP
        down = plan.rows * (aspect + _ROOM + _GAP) + _GAP
        if plan.above:
            down += aspect + 2 * _GAP
        else:
            across += 1 + _GAP + _FOUNDATION_GAP
            down = max(down, 4 * aspect + 4.4 * _GAP)
        return max(min(self.width / across, self.height / down), 4.0)

    def _snap(self, length: float) -> float:
        return math.floor(length * self._ratio) / self._ratio

    def _spread(self, slots: int, extra: float = 0.0) -> tuple[float, float]:
        """The left edge and the pitch of a centred row."""
        card = self.card_width
        gap = min((self.width - extra - slots * card) / (slots + 1), _WIDEST_GAP * card)
        return (self.width - extra - slots * (card + gap) + gap) / 2, card + gap

    def _place_piles(self, lengths: Sequence[int]) -> None:
        gap, rows, per_row = _GAP * self.card_width, len(self.rows), len(self.rows[0])
        header = self.card_height + 2 * gap if self._above else 0
        spare = (self.height - header - gap) / rows - self.card_height - gap
        self._usual_room = min(spare, _MOST_ROOM * self.card_width)
        top = gap + (spare - self._usual_room) * rows / (3 if self._above else 2)
        if self._above:
            left, pitch = self._spread(per_row)
            first = left if self._on_left else left + (per_row - 4) * pitch
            self._slots = {pile: (first + pile.number * pitch, top) for pile in _FOUNDATIONS}
        else:
            apart = _FOUNDATION_GAP * self.card_width
            left, pitch = self._spread(per_row + 1, apart)
            x = left if self._on_left else left + per_row * pitch + apart
            left += pitch + apart if self._on_left else 0
            fall = min((self.height - top - gap - self.card_height) / 3, self.card_height + 3 * gap)
            self._slots = {pile: (x, top + pile.number * fall) for pile in _FOUNDATIONS}
        y = top + header
        for row, room in zip(self.rows, self._share_room(lengths), strict=True):
            indent = (per_row - len(row)) / 2
            for place, pile in enumerate(row):
                self._slots[pile], self._rooms[pile] = (left + (place + indent) * pitch, y), room
            y += self.card_height + room + gap

    def _share_room(self, lengths: Sequence[int]) -> list[float]:
        """Each row's room: equal shares, until a column grows too long to be read in its own."""
        usual, step = self._usual_room, min(_READABLE_STEP, self.widest_step)
        needs = [max(1, *(lengths[pile.number] - 1 for pile in row)) * step for row in self.rows]
        short = sum(need - usual for need in needs if need > usual)
        spare = sum(usual - need for need in needs if need < usual)
        if not short:
            return [usual] * len(needs)
        if short > spare:
            return [need * usual * len(needs) / sum(needs) for need in needs]
        return [need if need > usual else usual - (usual - need) * short / spare for need in needs]


def _in_rows(columns: int, rows: int) -> list[Sequence[Pile]]:
    """As evenly as may be, with the longest row first."""
    starts = [math.ceil(columns * row / rows) for row in range(rows + 1)]
    return [tuple(map(Pile, range(start, end))) for start, end in pairwise(starts)]
