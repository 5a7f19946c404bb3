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
_MIDDLE, _REACH, _SPREAD = 80, 47, 23.5


def pips(card: Card) -> QPainterPath:
    """All the pips, on a card 100 wide. As on a real card, the lower ones are upside down."""
    pairs, singles = _ROWS[card.rank]
    size = 27 if card.rank <= 3 else 24 if card.rank <= 8 else 21.5
    reach = _REACH - size / 2 - (3 if card.rank <= 5 else 0)
    places = [(side * _SPREAD, row) for row in pairs for side in (-1, 1)]
    places += [(0, row) for row in singles]
    path = QPainterPath()
    for x, row in places:
        path.addPath(sign(card.suit, 50 + x, _MIDDLE + row * reach, -size if row > 0 else size))
    return path
