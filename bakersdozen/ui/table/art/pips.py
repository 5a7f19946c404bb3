"""Where the pips of the Two to the Ten lie."""

from PySide6.QtGui import QPainterPath

from bakersdozen.engine.cards import Card
from bakersdozen.ui.table.art.suits import sign

# Rows run from -1 at the top to 1 at the foot: those with a pair of pips, then those with one.
_ROWS: dict[int, tuple[tuple[float, ...], tuple[float, ...]]] = {
    2: ((), (-1, 1)),
    3: ((), (-1, 0, 1)),
    4: ((-1, 1), ()),
    5: ((-1, 1), (0,)),
    6: ((-1, 0, 1), ()),
    7: ((-1, 0, 1), (-1 / 2,)),
    8: ((-1, 0, 1), (-1 / 2, 1 / 2)),
    9: ((-1, -1 / 3, 1 / 3, 1), (0,)),
    10: ((-1, -1 / 3, 1 / 3, 1), (-2 / 3, 2 / 3)),
}
_SIZES = {2: 29, 3: 27, 4: 26, 5: 25, 6: 24.5, 7: 22.5, 8: 22.5, 9: 20, 10: 20}
_MIDDLE, _REACH, _SPREAD = 80, 48, 24.5


def pips(card: Card) -> list[QPainterPath]:
    """All the pips, on a card 100 wide. As on a real card, the lower ones are upside down."""
    pairs, singles = _ROWS[card.rank]
    size = _SIZES[card.rank]
    reach = _REACH - size / 2 - (4 if card.rank in (2, 4, 5) else 0)  # two rows sit closer
    places = [(side * _SPREAD, row) for row in pairs for side in (-1, 1)]
    places += [(0, row) for row in singles]
    return [
        sign(card.suit, 50 + x, _MIDDLE + row * reach, -size if row > 0 else size)
        for x, row in places
    ]
