"""Where every pile and card lies, for any size of table. No Qt."""

import math
from collections.abc import Sequence
from functools import cache
from itertools import pairwise, product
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
#: How much shows of a covered card that has room, in heights of its index.
_WIDEST_STEP = 1.08
_INDEX_WIDTH = 0.64
#: The grid in use is kept until another gives cards this many times as wide.
_WORTH_A_CHANGE = 1.18
#: In pixels. A rank is 12 high if this much shows of a card that is at least this wide.
READABLE_STEP = 15
_READABLE_WIDTH = 60
#: In device pixels. Only a screen whose pixels are too small to see has room for wider cards.
_FINE_WIDTH = 260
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

    def grown(self, by: float) -> "Box":
        return Box(self.x - by, self.y - by, self.width + 2 * by, self.height + 2 * by)

    def overlap(self, other: "Box") -> float:
        across = min(self.x + self.width, other.x + other.width) - max(self.x, other.x)
        down = min(self.y + self.height, other.y + other.height) - max(self.y, other.y)
        return max(across, 0) * max(down, 0)


class Shape(NamedTuple):
    """What the layout needs to know of a deck, in card widths."""

    aspect: float
    index_height: float


class Grid(NamedTuple):
    rows: int
    #: The foundations lie in a row above the columns, and not down one side.
    above: bool


#: Of these, the one that gives the largest cards is used; the first, if there is a tie.
_GRIDS = {"one-row": [Grid(1, True)], "two-rows": [Grid(2, False), Grid(2, True)]}
_GRIDS["largest"] = [*_GRIDS["two-rows"], *_GRIDS["one-row"], Grid(3, False), Grid(3, True)]


class TableLayout:
    """``arrangement`` is ``one-row``, ``two-rows``, or ``largest`` for the largest cards.

    Every place falls on a whole device pixel, of which there are ``ratio`` to the unit.
    Given a ``position``, it makes room for long columns and leads the cursor past spent ones.
    Given the ``grid`` in use, it keeps to that unless another is much better.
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
        grid: Grid | None = None,
    ) -> None:
        self.width, self.height = size
        self._shape, self._ratio, self._on_left = shape, ratio, foundations == "left"
        lengths = [len(column) for column in position.columns] if position else [1] * columns
        self.grid = max(
            _GRIDS[arrangement],
            key=lambda each: self._width(each, columns) * (_WORTH_A_CHANGE if each == grid else 1),
        )
        used, width = self._readable(self.grid, lengths)
        self.card_width = self._snap(width)
        self.card_height = self._snap(self.card_width * shape.aspect)
        #: Edges need no smoothing, which on such a screen would cost a third of each frame.
        self.is_fine = self.card_width * ratio > _FINE_WIDTH
        #: The most that ever shows of a covered card.
        self.widest_step = _WIDEST_STEP * shape.index_height * self.card_width
        self.rows, self._above = _in_rows(columns, used.rows), used.above
        #: The empty columns that no card may ever enter.
        self.spent = {Pile(number) for number, length in enumerate(lengths) if not length}
        if position and position.rules.fillers:
            self.spent.clear()
        self._slots: dict[Pile, tuple[float, float]] = {}
        #: How far each column may reach below its first card.
        self._rooms: dict[Pile, float] = {}
        #: The part of the table that the columns usually cover.
        self.field = self._place_piles()
        self._share_room(lengths)

    @property
    def stage(self) -> Box:
        """Room for a win's flourish: centred, and clear of the foundations and the words below."""
        field = self.field
        margin = max(field.x, self.width - field.x - field.width)
        height = self.height - field.y - 0.45 * self.card_height
        return Box(margin, field.y, self.width - 2 * margin, height)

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

    def index(self, card: Box) -> Box:
        """The part of a card where its rank and suit lie."""
        height = self._shape.index_height * card.width
        return card._replace(width=_INDEX_WIDTH * card.width, height=height)

    def indexes(self, pile: Pile, count: int) -> Box:
        """The part of the pile where its cards' ranks and suits lie."""
        first, last = self.index(self.card(pile)), self.index(self.top(pile, count))
        return first._replace(height=last.y + last.height - first.y)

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

    def _readable(self, grid: Grid, lengths: Sequence[int]) -> tuple[Grid, float]:
        """The grid and the card width at which every rank can be read, if there are any.

        Very long columns in several rows make the cards shrink. If that is not enough, they lie
        in one row for the while.
        """
        for each in (grid, Grid(1, True)):
            stacks = _stacks(len(lengths), each.rows)
            steps = max(each.rows, *(_steps(stack, lengths) for stack in stacks))
            fitting = (self.height - steps * READABLE_STEP) / self._depth(each)
            if (width := min(self._width(each, len(lengths)), fitting)) >= _READABLE_WIDTH + 1:
                return each, width
        return grid, self._width(grid, len(lengths))

    def _depth(self, grid: Grid) -> float:
        """How far down the grid reaches with one card in each column, in card widths."""
        aspect = self._shape.aspect
        return grid.rows * (aspect + _GAP) + _GAP + (aspect + 2 * _GAP if grid.above else 0)

    def _width(self, grid: Grid, columns: int) -> float:
        across = math.ceil(columns / grid.rows) * (1 + _GAP) + _GAP
        down = self._depth(grid) + grid.rows * _ROOM
        if not grid.above:
            across += 1 + _GAP + _FOUNDATION_GAP
            down = max(down, 4 * self._shape.aspect + 4.4 * _GAP)
        return max(min(self.width / across, self.height / down), 4.0)

    def _snap(self, length: float) -> float:
        return math.floor(length * self._ratio + 1e-6) / self._ratio

    def _spread(self, slots: int, extra: float = 0.0) -> tuple[float, float]:
        """The left edge and the pitch of a centred row."""
        card = self.card_width
        gap = min((self.width - extra - slots * card) / (slots + 1), _WIDEST_GAP * card)
        return (self.width - extra - slots * (card + gap) + gap) / 2, card + gap

    def _place_piles(self) -> Box:
        """Put the piles in even rows, and return the area that the columns then have."""
        gap, rows, per_row = _GAP * self.card_width, len(self.rows), len(self.rows[0])
        header = self.card_height + 2 * gap if self._above else 0
        spare = (self.height - header - gap) / rows - self.card_height - gap
        room = min(spare, _MOST_ROOM * self.card_width)
        top = gap + (spare - room) * rows / (3 if self._above else 2)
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
        row_height = self.card_height + room + gap
        for number, row in enumerate(self.rows):
            indent, y = (per_row - len(row)) / 2, top + header + number * row_height
            for place, pile in enumerate(row):
                self._slots[pile], self._rooms[pile] = (left + (place + indent) * pitch, y), room
        width = (per_row - 1) * pitch + self.card_width
        return Box(left, top + header, width, rows * row_height - gap)

    def _share_room(self, lengths: Sequence[int]) -> None:
        """Let each long column use the free room above and below it before it tightens.

        It runs over spent places, and moves itself or its neighbours no further than it must.
        """
        gap = _GAP * self.card_width
        ceiling, floor, card = self.field.y, self.height, self.card_height + gap
        stacks = [
            [pile for pile in stack if pile not in self.spent]
            for stack in _stacks(len(lengths), len(self.rows))
        ]
        columns = [pile for row in self.rows for pile in row if pile not in self.spent]
        neighbours = [pair for stack in stacks for pair in pairwise(stack)]
        below = {pile: [lower for upper, lower in neighbours if upper == pile] for pile in columns}
        # Where a stack has too little room, all its columns tighten alike.
        steps = dict.fromkeys(columns, self.widest_step)
        for stack in stacks:
            step = max(floor - ceiling - len(stack) * card, 0) / max(_steps(stack, lengths), 1)
            steps |= {pile: min(steps[pile], step) for pile in stack}
        heights = {pile: card + steps[pile] * _steps([pile], lengths) for pile in columns}
        lowest: dict[Pile, float] = {}
        for pile in reversed(columns):
            lowest[pile] = min(map(lowest.__getitem__, below[pile]), default=floor) - heights[pile]
        tops = {pile: min(self._slots[pile][1], lowest[pile]) for pile in columns}
        for pile in columns:
            for lower in below[pile]:
                tops[lower] = max(tops[lower], tops[pile] + heights[pile])
        for pile in columns:
            end = min(map(tops.__getitem__, below[pile]), default=floor)
            self._slots[pile] = self._slots[pile][0], tops[pile]
            self._rooms[pile] = max(end - tops[pile] - card, 0)


def _steps(piles: Sequence[Pile], lengths: Sequence[int]) -> int:
    """Return how many covered cards these columns have."""
    return sum(max(lengths[pile.number] - 1, 0) for pile in piles)


@cache
def _stacks(columns: int, rows: int) -> list[tuple[Pile, ...]]:
    """Return each way down the table through columns that lie one below another."""
    in_rows = _in_rows(columns, rows)
    across = {pile: place - len(row) / 2 for row in in_rows for place, pile in enumerate(row)}
    return [
        stack
        for stack in product(*in_rows)
        if all(abs(across[upper] - across[lower]) < 1 for upper, lower in pairwise(stack))
    ]


def _in_rows(columns: int, rows: int) -> list[Sequence[Pile]]:
    """As evenly as may be, with the longest row first."""
    starts = [math.ceil(columns * row / rows) for row in range(rows + 1)]
    return [tuple(map(Pile, range(start, end))) for start, end in pairwise(starts)]
