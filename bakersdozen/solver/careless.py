"""A player who sees one move ahead: the yardstick for how hard a deal is."""

from collections.abc import Iterator
from random import Random

from bakersdozen.solver.layout import FLOOR, FLOOR_RANK, FOUNDATION, Layout, Step

#: Idle moves in a row after which the player gives up.
_PATIENCE = 10
# How much each kind of move appeals. An idle move is made only when there is no other.
_BANK, _UNCOVER, _TIDY, _IDLE = 12, 8, 1, 0

_Column = list[int]
_Option = tuple[int, _Column, _Column | None]


def careless_game(layout: Layout, random: Random) -> list[Step]:
    """Play until the game is won or stuck.

    Only ``random.random()`` is drawn on, as Python keeps its sequence the same in every version.
    """
    columns = [[FLOOR, *column] for column in layout.columns]
    wanted = list(layout.wanted)
    line: list[Step] = []
    idle = 0
    while idle < _PATIENCE and (options := list(_options(columns, wanted, layout.fillers))):
        appeal, source, onto = _choose(options, random)
        idle = idle + 1 if appeal == _IDLE else 0
        card = source.pop()
        if onto is None:
            line.append((card, FOUNDATION))
            wanted[card & 3] += 4
        else:
            line.append((card, onto[-1]))
            onto.append(card)
    return line


def _options(
    columns: list[_Column], wanted: list[int], fillers: frozenset[int]
) -> Iterator[_Option]:
    safe = (min(wanted) | 3) + 4
    tops: dict[int, list[_Column]] = {}
    for column in columns:
        if column[-1] <= safe and column[-1] in wanted and column[-1] != FLOOR:
            yield _BANK, column, None
            return
        tops.setdefault(column[-1] >> 2, []).append(column)
    room = tops.pop(FLOOR_RANK, [])[:1]
    for rank, sources in tops.items():
        for source in sources:
            card, under = source[-1], source[-2]
            if card in wanted:
                yield _BANK, source, None
            if under == FLOOR and not fillers:
                continue
            buries = min(source) >> 2 < rank
            settled = rank in fillers if under == FLOOR else under >> 2 == rank + 1
            for onto in tops.get(rank + 1, ()):
                yield _IDLE if settled else _UNCOVER if buries else _TIDY, source, onto
            if room and rank in fillers and under != FLOOR:
                yield _UNCOVER if buries and not settled else _IDLE, source, room[0]


def _choose(options: list[_Option], random: Random) -> _Option:
    lots = [option for option in options for _ in range(option[0])] or options
    return lots[int(random.random() * len(lots))]
