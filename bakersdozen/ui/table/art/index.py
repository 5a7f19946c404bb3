"""The rank and suit along a card's top edge, which are all that shows of a covered card.

The figures and letters are outlines, so that the deck needs no font.
"""

from functools import cache

from PySide6.QtGui import QPainter, QPainterPath, QTransform

from bakersdozen.engine.cards import ACE, JACK, KING, QUEEN, Suit
from bakersdozen.ui.common.paths import shape
from bakersdozen.ui.table.art.drawing import brush, pixel_size, whole_pixels
from bakersdozen.ui.table.art.suits import sign

# Spanish, Italian and Brazilian packs with these four suits are printed with A, J, Q and K.
_LETTERS = {"de": "ABDK", "fr": "AVDR", "ru": "ТВДК"}
_LETTERED = (ACE, JACK, QUEEN, KING)


def court_letters(language: str) -> str | None:
    """The four letters for a code such as ``de`` or ``fr_CA``, or None for the English ones."""
    return _LETTERS.get(language[:2])


def rank_label(rank: int, letters: str | None) -> str:
    """What a card of this rank shows in its corner."""
    return (letters or "AJQK")[_LETTERED.index(rank)] if rank in _LETTERED else str(rank)


# 100 high from the origin, with nothing below the baseline. The flat top of the 3 and the
# straight tails of the 6 and 9 keep all three from passing for an 8 when small.
_GLYPHS = {
    "0": "M36 -1.5 C60 -1.5 72 18 72 50 C72 82 60 101.5 36 101.5 C12 101.5 0 82 0 50"
    "C0 18 12 -1.5 36 -1.5 Z M36 17 C26 17 22 28 22 50 C22 72 26 83 36 83"
    "C46 83 50 72 50 50 C50 28 46 17 36 17 Z",
    "1": "M19 0 L37 0 37 100 15 100 15 25 0 33 0 13 Z",
    "2": "M1 34 C1 11 15 -1.5 36 -1.5 C57 -1.5 70 11 70 29 C70 44 61 53 49 64 L31 81 71 81 71 100"
    "L1 100 1 83 34 52 C43 43 48 38 48 30 C48 22 43 17 36 17 C28 17 22 23 22 34 Z",
    "3": "M5 0 L67 0 67 17 46 38 C62 41 72 52 72 68 C72 89 57 101.5 36 101.5 C15 101.5 1 90 0 70"
    "L21 70 C22 79 28 83 36 83 C45 83 50 77 50 69 C50 60 44 55 35 55 L22 55 22 39 41 19 5 19 Z",
    "4": "M39 0 L66 0 66 62 78 62 78 80 66 80 66 100 45 100 45 80 0 80 0 62 ZM45 24 L21 62 45 62 Z",
    "5": "M10 0 L66 0 66 19 28 19 26 38 C30 34 35 32.5 42 32.5 C60 32.5 72 46 72 66"
    "C72 88 57 101.5 36 101.5 C15 101.5 1 90 0 72 L21 72 C23 79 28 83 36 83"
    "C45 83 50 76 50 66.5 C50 57 45 50.5 36 50.5 C30 50.5 26 53 23 57 L4 55 Z",
    "6": "M32 0 L57 0 35 33.5 C57 31 74 45 74 66 C74 87 58 101.5 37 101.5 C16 101.5 0 87 0 67"
    "C0 56 3 48 9 38 Z O37 67 16",
    "7": "M0 0 L70 0 70 17 36 100 12 100 46 19 0 19 Z",
    "8": "M37 -1.5 C56 -1.5 70 9 70 25 C70 35 65 43 57 47 C68 51 74 60 74 71"
    "C74 90 59 101.5 37 101.5 C15 101.5 0 90 0 71 C0 60 6 51 17 47 C9 43 4 35 4 25"
    "C4 9 18 -1.5 37 -1.5 Z E37 27.5 12.5 12 E37 70 15 14",
    "9": "M42 100 L17 100 39 66.5 C17 69 0 55 0 34 C0 13 16 -1.5 37 -1.5 C58 -1.5 74 13 74 33"
    "C74 44 71 52 65 62 Z O37 33 16",
    "A": "M32 0 L58 0 90 100 66 100 60 79 30 79 24 100 0 100 Z M35 61 L55 61 45 25 Z",
    "J": "M20 0 L66 0 66 67 C66 89 53 101.5 33 101.5 C13 101.5 0 90 0 67 L21 67"
    "C21 78 25 82.5 33 82.5 C40 82.5 44 78 44 68 L44 19 20 19 Z",
    "Q": "M46 -1.5 C74 -1.5 92 19 92 49 C92 61 89 71 84 79 L97 92 84 105 71 92"
    "C64 97 56 100 46 100 C18 100 0 79 0 49 C0 19 18 -1.5 46 -1.5 Z"
    "M46 18 C31 18 22 30 22 49 C22 69 31 81 46 81 Q52 81 56 78 L42 64 55 51 68 64"
    "Q70 58 70 49 C70 30 61 18 46 18 Z",
    "K": "M0 0 L22 0 22 42 55 0 81 0 46 43 83 100 57 100 31 59 22 70 22 100 0 100 Z",
    "B": "M0 0 L42 0 C62 0 73 10 73 26 C73 36 68 43 60 47 C71 51 77 60 77 71"
    "C77 90 64 100 44 100 L0 100 Z M22 18 L22 40 39 40 C47 40 51 36 51 29 C51 22 47 18 39 18 Z"
    "M22 57 L22 82 41 82 C50 82 55 77 55 69.5 C55 62 50 57 41 57 Z",
    "D": "M0 0 L36 0 C67 0 84 19 84 50 C84 81 67 100 36 100 L0 100 Z"
    "M22 19 L22 81 35 81 C53 81 62 70 62 50 C62 30 53 19 35 19 Z",
    "R": "M0 0 L42 0 C64 0 76 12 76 31 C76 45 69 54 58 59 L81 100 56 100 36 62 22 62 22 100 0 100 Z"
    "M22 18 L22 44 40 44 C49 44 54 39 54 31 C54 23 49 18 40 18 Z",
    "V": "M0 0 L24 0 44 72 64 0 88 0 57 100 31 100 Z",
    "Д": "M22 0 L84 0 84 70 96 70 96 104 77 104 77 88 19 88 19 104 0 104 0 70 9 70"
    "C18 55 22 35 22 0 Z M42 18 C41 41 38 57 32 70 L62 70 62 18 Z",
    "\N{CYRILLIC CAPITAL LETTER TE}": "M0 0 L78 0 78 19 50 19 50 100 28 100 28 19 0 19 Z",
}
_GLYPHS["\N{CYRILLIC CAPITAL LETTER VE}"] = _GLYPHS["B"]
_GLYPHS["\N{CYRILLIC CAPITAL LETTER KA}"] = _GLYPHS["K"]
_SPACING = 12


@cache
def lettering(text: str) -> QPainterPath:
    """The characters in a row, 100 high from the origin."""
    path = QPainterPath()
    for character in text:
        left = 0 if path.isEmpty() else path.boundingRect().right() + _SPACING
        path.addPath(shape(_GLYPHS[character]).translated(left, 0))
    return path


INDEX_HEIGHT = 0.27  # of the card's width
_LEFT = 6


def paint_index(
    painter: QPainter, label: str, suit: Suit, ink: str, squeeze: float, stretch: float = 1
) -> None:
    """Paint the index on a card 100 units wide."""
    strip, pixel = 100 * INDEX_HEIGHT * squeeze, pixel_size(painter)
    # Margins give way faster than the letters do. Whole pixels keep the level strokes sharp.
    top_share, share = (0.17, 0.75) if squeeze == 1 else (0.14, 0.8)
    top = whole_pixels(top_share * strip, pixel)
    height = min(whole_pixels(share * strip, pixel), whole_pixels(strip - top - pixel, pixel))
    # What is lost in height is partly made up in width, of which there is plenty.
    em = height * max(stretch, 1 + 0.4 * (1 - squeeze))
    rank = lettering(label)
    width = rank.boundingRect().width() * em / 100
    # Single figures share one slot, so that the suits of a column fall in line.
    slot = max(width, 0.92 * em)
    left = _LEFT + (slot - width) / 2
    painter.fillPath(QTransform(em / 100, 0, 0, height / 100, left, top).map(rank), brush(ink))
    place = QTransform(em, 0, 0, height, _LEFT + slot + 0.68 * em, top + height / 2)
    painter.fillPath(place.map(sign(suit, 0, 0, 1)), brush(ink))
