"""Turn a plan into moves, by putting back the shifts that each of its plays needs."""

from bakersdozen.solver.encoding import FLOOR, FOUNDATION, Layout, Step, members
from bakersdozen.solver.state_space import PARENT, Stage
from bakersdozen.solver.ties import PARENTS

_Column = list[int]


def unfold(layout: Layout, plan: list[Stage]) -> list[Step]:
    """The moves of a plan, after which banking alone wins."""
    table = _Table(layout)
    plan = _with_hindsight(plan)
    for at in range(len(plan)):
        table.play(plan[at:])
    return table.steps


def _with_hindsight(plan: list[Stage]) -> list[Stage]:
    """Split each tie from the start as the plan splits it later. Then any pairing will do."""
    known: list[Stage] = []
    for stage in reversed(plan):
        parts: list[int] = []
        for tie in stage.ties:
            later = [part for part in known[-1].ties if part & tie == part] if known else []
            parts += filter(None, [*later, tie - sum(later)])
        # Highest first: to arrange one rank disturbs only the lower ones.
        known.append(stage._replace(ties=tuple(sorted(parts, reverse=True))))
    return known[::-1]


class _Table:
    def __init__(self, layout: Layout) -> None:
        self.steps: list[Step] = []
        self._columns = [[FLOOR, *column] for column in layout.columns]
        self._home = {card: column for column in self._columns for card in column[1:]}
        self._ahead: list[Stage] = []

    def play(self, ahead: list[Stage]) -> None:
        """Make the first of these plays, with an eye on the rest."""
        self._ahead = ahead
        card, destination, ties = ahead[0]
        for tie in ties:
            children = [child for child in members(tie ^ PARENTS[tie]) if child != card]
            self._pair(children, members(PARENTS[tie]))
        self._uncover(card)
        if destination == FOUNDATION:
            self.steps.append((self._home[card].pop(), FOUNDATION))
        elif destination == PARENT:
            self._move(card, self._best_parent(card))
        else:
            self._move(card, self._columns[self._columns.index([FLOOR])])

    def _pair(self, children: list[int], parents: list[int]) -> None:
        for child in children:
            if self._under(child) not in parents:
                taken = [self._under(other) for other in children]
                parent = min((card for card in parents if card not in taken), key=self._cover)
                self._uncover(parent)
                self._uncover(child)
                self._move(child, self._home[parent])

    def _uncover(self, card: int) -> None:
        column = self._home[card]
        while column[-1] != card:
            self._move(column[-1], self._best_parent(column[-1]))

    def _best_parent(self, card: int) -> _Column:
        """The column where the card can stay longest."""
        choice = [column for column in self._columns if column[-1] >> 2 == (card >> 2) + 1]
        for played, destination, ties in self._ahead:
            if len(choice) == 1:
                break
            for tie in ties:
                if (tie ^ PARENTS[tie]) >> card & 1:
                    choice = [c for c in choice if PARENTS[tie] >> c[-1] & 1] or choice
            if played != card:
                choice = [column for column in choice if played not in column] or choice
            elif destination == FOUNDATION:
                break
        return choice[0]

    def _under(self, card: int) -> int:
        return self._home[card][self._home[card].index(card) - 1]

    def _cover(self, card: int) -> int:
        return self._home[card][::-1].index(card)

    def _move(self, card: int, onto: _Column) -> None:
        self.steps.append((card, onto[-1]))
        onto.append(self._home[card].pop())
        self._home[card] = onto
