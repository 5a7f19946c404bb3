"""The KDE and Aisleriot decks on the player's machine."""

import os
from collections.abc import Iterable, Iterator
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QSize
from PySide6.QtGui import QImage
from PySide6.QtSvg import QSvgRenderer

from bakersdozen.engine.cards import JACK, KING, PACK, QUEEN, Card
from bakersdozen.engine.errors import BadInput
from bakersdozen.storage.files import is_special
from bakersdozen.ui.table.art.deck import Deck
from bakersdozen.ui.table.art.framed import FramedDeck
from bakersdozen.ui.table.art.svg import read_svg, render

_COURTS = {JACK: "jack", QUEEN: "queen", KING: "king"}
_SUITS = ("club", "diamond", "heart", "spade")
_NAMINGS = ("{rank}_{suit}", "{suit}_{rank}")  # KDE's, Aisleriot's
_SHAPES = (0.5, 3)  # the least and most height / width of anything that is a card
_SHAPE_TOLERANCE = 1.08
_THREES = [card for card in PACK if card.rank == 3]


class InstalledDeck(NamedTuple):
    name: str
    path: Path


def find_decks() -> list[InstalledDeck]:
    """Every deck under the XDG data folders, by name. The player's own copy hides the system's."""
    found: dict[str, Path] = {}
    for folder in _data_folders():
        for name, path in (*_kde_decks(folder), *_aisleriot_decks(folder)):
            found.setdefault(name, path)
    return [InstalledDeck(name, found[name]) for name in sorted(found, key=str.casefold)]


def load_deck(
    path: Path, letters: str | None = None, width: int = 200, cards: Iterable[Card] = PACK
) -> Deck:
    """Draw these cards of a deck, ``width`` pixels wide. Raises BadInput unless it has all 52."""
    renderer = read_svg(path)
    elements = max((_elements(renderer, naming) for naming in _NAMINGS), key=len)
    if not elements:
        raise BadInput("The picture {file} is not a deck of cards.", file=path.name)
    for card in PACK:
        if card not in elements:
            raise BadInput("The deck {file} has no {card}.", file=path.name, card=card.label)

    # QtSvg says nothing of what it cannot draw. The signs are cards that differ in shape, as when
    # a clip is ignored, and cards of one flat colour.
    bounds = [renderer.boundsOnElement(element) for element in elements.values()]
    shapes = sorted(0 if box.isEmpty() else box.height() / box.width() for box in bounds)
    if _SHAPES[0] < shapes[0] <= shapes[-1] < min(_SHAPE_TOLERANCE * shapes[0], _SHAPES[1]):
        size = QSize(width, round(width * shapes[len(shapes) // 2]))
        pictures = {card: render(renderer, elements[card], size) for card in chain(_THREES, cards)}
        if not any(map(_is_flat, pictures.values())):
            return FramedDeck(pictures, letters)
    raise BadInput("The deck {file} uses effects that cannot be drawn here.", file=path.name)


def _is_flat(picture: QImage) -> bool:
    flat = QImage(picture.size(), picture.format())
    flat.fill(picture.pixel(0, 0))
    return flat == picture


def _elements(renderer: QSvgRenderer, naming: str) -> dict[Card, str]:
    """The cards that the picture has under this way of naming them."""
    names = {
        card: naming.format(rank=_COURTS.get(card.rank, card.rank), suit=_SUITS[card.suit])
        for card in PACK
    }
    return {card: name for card, name in names.items() if renderer.elementExists(name)}


def _data_folders() -> list[Path]:
    own = os.environ.get("XDG_DATA_HOME") or str(Path.home() / ".local/share")
    shared = os.environ.get("XDG_DATA_DIRS") or "/usr/local/share:/usr/share"
    return [
        folder for folder in map(Path, (own, *shared.split(os.pathsep))) if folder.is_absolute()
    ]


def _kde_decks(folder: Path) -> Iterator[InstalledDeck]:
    for index in _matches(folder, "carddecks/*/index.desktop"):
        try:
            lines = index.read_text(encoding="utf-8", errors="replace").splitlines()
        except OSError:
            continue
        pairs = (line.partition("=") for line in lines)
        entries = {key.strip(): value.strip() for key, _, value in pairs}
        if picture := entries.get("SVG"):
            name = entries.get("Name") or index.parent.name
            yield InstalledDeck(f"{name} (KDE)", index.parent / picture)


def _aisleriot_decks(folder: Path) -> Iterator[InstalledDeck]:
    for path in _matches(folder, "aisleriot/cards/*"):
        if path.suffix in (".svg", ".svgz"):
            name = path.stem.replace("_", " ").replace("-", " ").title()
            yield InstalledDeck(f"{name} (Aisleriot)", path)


def _matches(folder: Path, pattern: str) -> list[Path]:
    try:
        return sorted(path for path in folder.glob(pattern) if not is_special(path))
    except OSError:
        return []
