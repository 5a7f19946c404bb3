from itertools import combinations

import pytest
from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QImage, QPainter

from bakersdozen.engine.cards import JACK, PACK, Card, Suit
from bakersdozen.ui.common.paths import shape
from bakersdozen.ui.table.art.deck import PALETTES
from bakersdozen.ui.table.art.drawn import STYLES, DrawnDeck
from bakersdozen.ui.table.art.index import INDEX_HEIGHT, court_letters, paint_index, rank_label
from bakersdozen.ui.table.art.suits import paint_suit
from bakersdozen.ui.table.layout import READABLE_STEP
from bakersdozen.ui.table.pixmap_cache import PixmapCache, Size

SQUEEZES = (1, 0.75, 0.55, 0.38)
pytestmark = pytest.mark.usefixtures("qapp")


def picture(width, height, paint, ratio=1):
    image = QImage(width, height, QImage.Format.Format_ARGB32_Premultiplied)
    image.setDevicePixelRatio(ratio)
    image.fill(0)
    with QPainter(image) as painter:
        paint(painter)
    return image


def face(card, width=130, style="classic", squeeze=1):
    rect = QRectF(0, 0, width, round(width * DrawnDeck.aspect))
    deck = DrawnDeck(style)
    return picture(width, int(rect.height()), lambda p: deck.paint(p, card, rect, squeeze))


def points(image, form, wanted):
    image = image.convertToFormat(form)
    data, line = bytes(image.constBits()), image.bytesPerLine()
    rows = (data[y * line : y * line + image.width()] for y in range(image.height()))
    return {(x, y) for y, row in enumerate(rows) for x, value in enumerate(row) if wanted(value)}


def dark(image):
    """Where the ink is, whatever its colour."""
    return points(image, QImage.Format.Format_Grayscale8, lambda grey: grey < 170)


def painted(image):
    return points(image, QImage.Format.Format_Alpha8, lambda alpha: alpha > 127)


def blots(ink):
    """How many separate patches the points make."""
    count = 0
    while ink:
        count += 1
        edge = [ink.pop()]
        while edge:
            x, y = edge.pop()
            near = ink & {(x + dx, y + dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1)}
            ink -= near
            edge += near
    return count


@pytest.mark.parametrize("squeeze", SQUEEZES)
@pytest.mark.parametrize("style", STYLES)
def test_every_covered_card_differs_from_every_other_without_colour(style, squeeze):
    strip = int(DrawnDeck.index_height * squeeze * 130)
    inks = {card: dark(face(card, 130, style, squeeze).copy(0, 0, 130, strip)) for card in PACK}
    for one, other in combinations(PACK, 2):
        assert len(inks[one] ^ inks[other]) >= strip, (one, other)


@pytest.mark.parametrize("squeeze", SQUEEZES)
@pytest.mark.parametrize("width", [45, 60, 130])
def test_the_index_fills_its_strip_and_stays_inside_it(width, squeeze):
    strip = INDEX_HEIGHT * squeeze * width
    for card in PACK[::3]:

        def paint(painter, card=card):
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.scale(width / 100, width / 100)
            paint_index(painter, card.label[:-1], card.suit, "black", squeeze)

        rows = [y for _, y in painted(picture(width, width // 2, paint))]
        assert min(rows) >= 1 and max(rows) + 1 <= round(strip), card
        assert max(rows) + 1 - min(rows) >= 0.6 * strip, card


def test_only_the_index_shows_in_the_strip():
    strip = int(DrawnDeck.index_height * 130)
    for card in PACK:
        beside = face(card).copy(90, 2, 30, strip - 2)
        paper = QImage(beside)
        paper.fill(beside.pixelColor(0, 0))
        assert beside == paper, card


@pytest.mark.parametrize("suit", Suit)
def test_a_number_card_has_as_many_separate_pips_as_its_rank(suit):
    for rank in range(2, 11):
        assert blots(dark(face(Card(rank, suit)).copy(5, 36, 120, 136))) == rank


def test_the_twelve_courts_are_twelve_figures_not_recoloured_copies():
    courts = [card for card in PACK if card.rank >= JACK]
    inks = {card: dark(face(card, style="high-contrast").copy(10, 42, 110, 80)) for card in courts}
    for one, other in combinations(courts, 2):
        assert len(inks[one] ^ inks[other]) > 500, (one, other)


@pytest.mark.parametrize(
    ("style", "count"), [("classic", 2), ("four-colour", 4), ("high-contrast", 2)]
)
def test_the_number_of_inks(style, count):
    assert len({face(Card(3, suit), style=style).pixel(65, 100) for suit in Suit}) == count


@pytest.mark.parametrize("card", [*PACK[::10], None])
def test_a_card_is_opaque_rounded_and_within_its_rectangle(card):
    deck, rect = DrawnDeck("classic"), QRectF(10, 20, 100, 136)

    def paint(painter):
        if card:
            deck.paint(painter, card, rect)
        else:
            deck.paint_back(painter, rect)
        assert painter.transform().isIdentity()

    covered = painted(picture(120, 170, paint))
    assert covered < {(x, y) for x in range(10, 110) for y in range(20, 156)}
    assert covered > {(x, y) for x in range(10, 110) for y in range(27, 149)}
    assert (10, 20) not in covered


def test_a_dense_screen_gets_the_same_pixels_as_a_card_twice_the_size():
    card, deck = Card(8, Suit.CLUBS), DrawnDeck("classic")
    dense = picture(150, 204, lambda p: deck.paint(p, card, QRectF(0, 0, 75, 102), 0.55), ratio=2)
    assert dark(dense) == dark(face(card, 150, squeeze=0.55))


def linear(colour):
    parts = QColor(colour).getRgbF()[:3]
    return [part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4 for part in parts]


def luminance(red, green, blue):
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def lightness_in_deuteranopia(colour):
    """CIE L*, from 0 to 100, after Viénot, Brettel and Mollon's simulation."""
    red, green, blue = linear(colour)
    yellow = 0.29275 * red + 0.70725 * green
    return 116 * luminance(yellow, yellow, blue + 0.02234 * (green - red)) ** (1 / 3) - 16


def test_four_colours_differ_in_lightness_for_a_red_green_blind_player():
    style = PALETTES["four-colour"]
    clubs, _, hearts, spades = (lightness_in_deuteranopia(suit.ink) for suit in style.suits)
    assert min(hearts - clubs, clubs - spades) > 18
    paper = luminance(*linear(style.paper))
    assert all(
        (paper + 0.05) / (luminance(*linear(suit.ink)) + 0.05) >= 4.5 for suit in style.suits
    )


def test_a_tiny_club_does_not_look_like_a_spade():
    club, spade = (
        painted(picture(10, 10, lambda p, s=suit: paint_suit(p, s, QRectF(0, 0, 10, 10), QColor())))
        for suit in (Suit.CLUBS, Suit.SPADES)
    )
    assert len(club ^ spade) >= len(spade) / 4


def test_a_slip_in_the_notation_is_an_error_not_a_missing_line():
    with pytest.raises(ValueError, match="'X'"):
        shape("M0 0 X1 1")


def ink_rows(pixmap):
    """The rows of a covered card that hold any ink, leaving out its edge."""
    image, inset = pixmap.toImage(), max(pixmap.width() // 14, 4)
    across = range(inset, image.width() - inset)
    rows = range(2, image.height())
    return [y for y in rows if any(image.pixelColor(x, y).green() < 190 for x in across)]


@pytest.mark.parametrize("ratio", [1, 1.25])
@pytest.mark.parametrize("width", [60, 64, 76, 96, 120, 172])
def test_a_covered_card_shows_a_rank_12_pixels_high_and_no_sliver_of_its_picture(width, ratio):
    size = Size(width, width * 1.36, width * 0.2916, ratio)
    pixmaps = PixmapCache(DrawnDeck("classic"), size)
    for step in (READABLE_STEP, READABLE_STEP + 1.4, size.step):
        for card in (Card(7, Suit.SPADES), Card(13, Suit.HEARTS)):
            rows = ink_rows(pixmaps.strip(card, pixmaps.squeeze_for(step)))
            assert len(rows) >= 12 * ratio
            assert max(rows) < step * ratio


@pytest.mark.parametrize(
    ("language", "labels"),
    [("de", "A B D K"), ("fr_CA", "A V D R"), ("ru", "Т В Д К"), ("pt_BR", "A J Q K")],
)
def test_a_language_has_its_own_court_letters(language, labels):
    letters, ranks = court_letters(language), (1, 11, 12, 13)
    assert [rank_label(rank, letters) for rank in ranks] == labels.split()
    assert rank_label(10, letters) == "10"
    own, english = (
        [deck_index(DrawnDeck("classic", each), Card(rank, Suit.CLUBS)) for rank in ranks]
        for each in (letters, None)
    )
    assert len(set(own)) == 4
    assert (own == english) == (letters is None)


def deck_index(deck, card):
    image = picture(100, 27, lambda painter: deck.paint(painter, card, QRectF(0, 0, 100, 136)))
    return bytes(image.constBits())
