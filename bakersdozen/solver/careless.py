"""A player with common sense and no plan: the yardstick for how hard a deal is."""

from collections.abc import Iterator
from random import Random

from bakersdozen.solver.encoding import FLOOR, FLOOR_RANK, FOUNDATION, Layout, Step

#: Shifts in a row after which the player gives up.
_PATIENCE = 10
# Besides the burden that it lifts or adds, a move appeals if it banks, if it is no mere shift,
# and if the card beneath can move next. To fill a column is a pity, and whim does the rest.
_BANK, _PROGRESS, _OPENS, _FILL, _WHIM = 10, 6, 2, -5, 10

_Column = list[int]
#: Its appeal, whether it is a shift, its source, and its column or None for the foundation.
_Option = tuple[float, bool, _Column, _Column | None]


def careless_game(layout: Layout, random: Random) -> list[Step]:
    """Play until the game is won or stuck.

    Only ``random.random()`` is drawn on, as Python keeps its sequence the same in every version.
    """
    columns = [[FLOOR, *column] for column in layout.columns]
    wanted = list(layout.wanted)
    line: list[Step] = []
    shifts = 0
    while shifts < _PATIENCE:
        just_shifted = line[-1][0] if shifts else None
        options = list(_options(columns, wanted, layout.fillers, just_shifted))
        if not options:
            break
        _, is_shift, source, onto = max(
            options, key=lambda option: option[0] + _WHIM * random.random()
        )
        shifts = shifts + 1 if is_shift else 0
        card = source.pop()
        if onto is None:
            line.append((card, FOUNDATION))
            wanted[card & 3] += 4
        else:
            line.append((card, onto[-1]))
            onto.append(card)
    return line


def _options(
    columns: list[_Column], wanted: list[int], fillers: frozenset[int], just_shifted: int | None
) -> Iterator[_Option]:
    safe = min((min(wanted) | 3) + 4, FLOOR - 1)
    tops: dict[int, list[_Column]] = {}
    for column in columns:
        if column[-1] <= safe and column[-1] in wanted:
            yield _BANK, False, column, None
            return
        tops.setdefault(column[-1] >> 2, []).append(column)
    room = tops.pop(FLOOR_RANK, [])[:1]
    for rank, sources in tops.items():
        for source in sources:
            card, under = source[-1], source[-2]
            if card in wanted:
                yield _BANK, False, source, None
            targets = tops.get(rank + 1, [])
            if under != FLOOR and rank in fillers:
                targets = targets + room
            if not targets or (under == FLOOR and not fillers):
                continue
            is_shift = rank in fillers if under == FLOOR else under >> 2 == rank + 1
            if is_shift and card == just_shifted:
                continue
            appeal = _burden(source, rank) + _PROGRESS * (not is_shift)
            if under in wanted or (under >> 2) + 1 in tops:
                appeal += _OPENS
            for onto in targets:
                landing = _FILL if onto[-1] == FLOOR else -_burden(onto, rank)
                yield appeal + landing, is_shift, source, onto


def _burden(column: _Column, rank: int) -> int:
    """How much a card of this rank is in the way on the column."""
    lowest = min(column) >> 2
    return FLOOR_RANK - lowest if lowest < rank else 0
