"""Play a line leniently, mending what no longer fits. Both shortening and repair rest on this."""

from collections.abc import Iterable

from bakersdozen.solver.encoding import FLOOR, FOUNDATION, Layout, Step

_NONE = 0


def replay(layout: Layout, line: Iterable[Step]) -> list[Step] | None:
    """A legal winning line made of this one's moves between columns, or None.

    A card is banked as soon as no move to come needs it. A move that is blocked waits, or takes
    another parent. A line that wins as it stands still wins, and gets no longer.
    """
    table = _Table(layout)
    waiting = [step for step in line if step[1] != FOUNDATION and table.under[step[0]]]
    table.cards = [card for card, _ in waiting]
    table.targets = [target for _, target in waiting]
    while True:
        table.bank_unneeded()
        if not (table.move() or table.bank_any()):
            return table.played if min(table.wanted) >= FLOOR else None


def without_circles(layout: Layout, line: Iterable[Step]) -> list[Step]:
    """A legal line, less every stretch that comes back to where it began."""
    under = _Table(layout).under
    kept: list[Step] = []
    passed = [bytes(under)]
    for card, target in line:
        under[card] = target
        if (position := bytes(under)) in passed:
            back = passed.index(position)
            del kept[back:], passed[back + 1 :]
        else:
            kept.append((card, target))
            passed.append(position)
    return kept


class _Table:
    def __init__(self, layout: Layout) -> None:
        #: For each card, what it lies on (nothing once banked) and what lies on it.
        self.under = [_NONE] * (FLOOR + 4)
        self.over = [_NONE] * (FLOOR + 4)
        for column in layout.columns:
            below = FLOOR
            for card in column:
                self.under[card], self.over[below] = below, card
                below = card
        self.columns = len(layout.columns)
        self.wanted = list(layout.wanted)
        #: The moves to come.
        self.cards: list[int] = []
        self.targets: list[int] = []
        self.played: list[Step] = []

    def bank_unneeded(self) -> None:
        over, wanted, targets = self.over, self.wanted, self.targets
        banked = True
        while banked:
            banked = False
            for card in wanted:
                if not over[card] and card < FLOOR and card not in targets:
                    self._bank(card)
                    banked = True

    def bank_any(self) -> bool:
        for card in sorted(self.wanted):
            if not self.over[card] and card < FLOOR:
                self._bank(card)
                return True
        return False

    def move(self) -> bool:
        """Make the first move that can be made. Only the very first may take another parent."""
        under, over = self.under, self.over
        for at, card in enumerate(self.cards):
            if over[card]:
                continue
            target = self.targets[at]
            if not self._takes(target, card):
                if at or target == FLOOR:
                    continue
                rank = range(target & ~3, (target | 3) + 1)
                if not (target := next((t for t in rank if self._takes(t, card)), _NONE)):
                    continue
            del self.cards[at], self.targets[at]
            if under[card] != target:
                over[under[card]] = _NONE
                under[card], over[target] = target, card
                self.played.append((card, target))
            return True
        return False

    def _takes(self, target: int, card: int) -> bool:
        if self.under[card] == target:
            return True
        if target == FLOOR:
            return self.under.count(FLOOR) < self.columns
        return bool(self.under[target]) and not self.over[target]

    def _bank(self, card: int) -> None:
        self.over[self.under[card]] = self.under[card] = _NONE
        self.wanted[card & 3] += 4
        self.played.append((card, FOUNDATION))
        while card in self.cards:
            at = self.cards.index(card)
            del self.cards[at], self.targets[at]
