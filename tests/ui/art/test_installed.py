import gzip
import os

import pytest
from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QImage, QPainter

from bakersdozen.engine.cards import PACK, Card, Suit
from bakersdozen.engine.errors import BadInput
from bakersdozen.ui.table.art import svg
from bakersdozen.ui.table.art.installed import find_decks, load_deck
from bakersdozen.ui.table.deck_loader import DeckLoader, deck_thumbnail

KDE, AISLERIOT = "{rank}_{suit}", "{suit}_{rank}"
PAPER = '<rect width="60" height="90" fill="white"/>'
SPOT = '<circle cx="30" cy="45" r="12" fill="{}"/>'
RANKS = [*range(1, 11), "jack", "queen", "king"]
pytestmark = pytest.mark.usefixtures("qapp")


def colour_of(card):
    return QColor(card.rank * 15, card.suit * 60, 200)


def spotted(card):
    return PAPER + SPOT.format(colour_of(card).name())


def sheet(naming=KDE, draw=spotted, cards=PACK, defs=""):
    groups = "".join(
        f'<g id="{naming.format(rank=RANKS[card.rank - 1], suit=card.suit.name.lower()[:-1])}"'
        f' transform="translate({card.rank * 70} {card.suit * 100})">{draw(card)}</g>'
        for card in cards
    )
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
        f' width="1000" height="400"><defs>{defs}</defs>{groups}</svg>'
    ).encode()


def write(path, data):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(data)
    return path


def face(deck, card, squeeze=1):
    image = QImage(100, round(100 * deck.aspect), QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(0)
    with QPainter(image) as painter:
        deck.paint(painter, card, QRectF(image.rect()), squeeze)
    return image


def middle(deck, card):
    return face(deck, card).pixelColor(50, round(50 * (deck.aspect + deck.index_height)))


def test_decks_are_found_in_every_data_folder_and_the_players_own_comes_first(
    home, tmp_path, monkeypatch
):
    system = tmp_path / "system"
    monkeypatch.setenv(
        "XDG_DATA_DIRS", os.pathsep.join([str(tmp_path / "absent"), "", str(system)])
    )
    write(system / "carddecks/a/index.desktop", b"[Deck]\nName=Zebra\nName[de]=Z\nSVG=z.svgz\n")
    write(system / "carddecks/b/index.desktop", b"\xff\xfe no picture is named")
    write(system / "aisleriot/cards/old_french.svgz", b"")
    write(system / "aisleriot/cards/notes.txt", b"")
    own = write(home / "data/aisleriot/cards/old_french.svg", b"")
    assert find_decks() == [
        ("Old French (Aisleriot)", own),
        ("Zebra (KDE)", system / "carddecks/a/z.svgz"),
    ]


@pytest.mark.parametrize(("naming", "pack"), [(KDE, gzip.compress), (AISLERIOT, bytes)])
def test_each_card_shows_its_own_picture(tmp_path, naming, pack):
    deck = load_deck(write(tmp_path / "deck.svgz", pack(sheet(naming))))
    assert [middle(deck, card) for card in PACK] == [colour_of(card) for card in PACK]


@pytest.mark.parametrize("squeeze", [1, 0.38])
def test_covered_cards_can_be_read_even_if_the_deck_has_no_index(tmp_path, squeeze):
    deck = load_deck(write(tmp_path / "deck.svg", sheet(draw=lambda _: PAPER + SPOT.format("red"))))
    height = int(100 * deck.index_height * squeeze)
    strips = [face(deck, card, squeeze).copy(0, 0, 100, height) for card in PACK]
    assert len({bytes(strip.constBits()) for strip in strips}) == 52


@pytest.mark.parametrize(("paper", "pip"), [("white", "yellow"), ("black", "white")])
def test_the_index_is_dark_on_light_whatever_the_decks_colours(tmp_path, paper, pip):
    picture = PAPER.replace("white", paper) + SPOT.format(pip)
    deck = load_deck(write(tmp_path / "deck.svg", sheet(draw=lambda _: picture)))
    image = face(deck, Card(8, Suit.HEARTS)).convertToFormat(QImage.Format.Format_Grayscale8)
    greys = [image.pixelColor(x, 14).value() for x in range(5, 60)]
    assert min(greys) < 110 and max(greys) > 240


def test_a_symbol_is_drawn_at_the_size_it_is_used(tmp_path):
    symbol = '<symbol id="s" viewBox="-500 -500 1000 1000"><circle r="500" fill="blue"/></symbol>'
    use = '<use xlink:href="#s" x="10" y="35" width="40" height="20"/>'
    deck = load_deck(write(tmp_path / "deck.svg", sheet(draw=lambda _: PAPER + use, defs=symbol)))
    assert middle(deck, PACK[0]) == QColor("blue")
    image = face(deck, PACK[0])
    across = sum(image.pixelColor(x, 90) == QColor("blue") for x in range(100))
    assert across == pytest.approx(29, abs=3)  # a third of the picture


def spilling(card):
    return spotted(card) + ('<rect width="200" height="9"/>' if card.rank == 7 else "")


BROKEN = {
    "empty": (b"", "damaged"),
    "text": (b"Not a picture", "damaged"),
    "cut short": (gzip.compress(sheet())[:300], "damaged"),
    "scrambled": (gzip.compress(sheet())[:20] + bytes(range(200)), "damaged"),
    "unclosed": (sheet()[:-400], "damaged"),
    "unclosed symbol": (b"<svg><symbol>", "damaged"),
    "no cards": (sheet(cards=[]), "not a deck"),
    "one short": (sheet(cards=PACK[:-1]), "has no K♠"),
    "blank": (sheet(draw=lambda _: PAPER), "cannot be drawn"),
    "one invisible": (sheet(draw=lambda c: spotted(c) * (c != PACK[7])), "cannot be drawn"),
    "unclipped": (sheet(draw=spilling), "cannot be drawn"),
}


@pytest.mark.parametrize("fault", BROKEN)
def test_a_broken_deck_is_refused_with_its_name_and_the_cause(tmp_path, fault):
    data, cause = BROKEN[fault]
    with pytest.raises(BadInput, match=f"bad.svgz.*{cause}"):
        load_deck(write(tmp_path / "bad.svgz", data))


def test_a_missing_file_or_a_folder_is_refused(tmp_path):
    with pytest.raises(BadInput, match="no longer there"):
        load_deck(tmp_path / "gone.svgz")
    with pytest.raises(BadInput, match="cannot be read"):
        load_deck(tmp_path)


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs named pipes")
def test_a_pipe_is_neither_listed_nor_opened(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_DIRS", str(tmp_path))
    pipes = [tmp_path / "aisleriot/cards/pipe.svgz", tmp_path / "carddecks/pipe/index.desktop"]
    for pipe in pipes:
        pipe.parent.mkdir(parents=True)
        os.mkfifo(pipe)
    assert not find_decks()
    with pytest.raises(BadInput, match="not an ordinary file"):
        load_deck(pipes[0])


def test_a_file_that_unpacks_without_end_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(svg, "LARGEST", len(sheet()))
    with pytest.raises(BadInput, match="damaged"):
        load_deck(write(tmp_path / "big.svgz", gzip.compress(sheet() + b" " * 100)))


def test_a_line_close_along_the_pictures_edge_is_cut_off(tmp_path):
    line = '<rect y="2.2" width="60" height="0.8"/>'
    clean = load_deck(write(tmp_path / "lined.svg", sheet(draw=lambda c: spotted(c) + line)))
    image = face(clean, PACK[0])
    assert min(image.pixelColor(80, y).value() for y in range(5, 60)) > 250


def test_shaded_paper_runs_on_to_the_edge_of_the_card(tmp_path):
    stops = '<stop offset="0" stop-color="white"/><stop offset="1" stop-color="#d0d0d0"/>'
    shaded = PAPER.replace("white", "url(#g)") + SPOT.format("red")
    defs = f'<linearGradient id="g">{stops}</linearGradient>'
    deck = load_deck(write(tmp_path / "deck.svg", sheet(draw=lambda _: shaded, defs=defs)))
    image = face(deck, PACK[0])
    for x in (62, 85):
        greys = [image.pixelColor(x, y).value() for y in range(5, 55)]
        assert max(greys) - min(greys) <= 3
    assert image.pixelColor(20, 50).value() - image.pixelColor(85, 50).value() > 20


@pytest.mark.parametrize("previews", [False, True])
def test_the_loader_reports_the_last_deck_or_every_preview(tmp_path, qapp, qtbot, previews):
    loader, heard = DeckLoader(qapp, previews), []
    loader.loaded.connect(lambda path, deck: heard.append((path.stem, deck)))
    loader.refused.connect(lambda path, error: heard.append((path.stem, error)))
    for name, data in (("first", sheet()), ("bad", b""), ("last", sheet())):
        loader.load(write(tmp_path / f"{name}.svg", data), "ABDK")
        loader._poll()  # So that the first is under way when the others are asked for.
    qtbot.waitUntil(lambda: "last" in dict(heard))
    assert list(dict(heard)) == ["first", "bad", "last"][0 if previews else 2 :]
    assert not previews or isinstance(dict(heard)["bad"], BadInput)
    deck = dict(heard)["last"]
    assert deck.letters == "ABDK"
    assert deck_thumbnail(deck, 60, 2).height() == 120
    loader.deleteLater()
