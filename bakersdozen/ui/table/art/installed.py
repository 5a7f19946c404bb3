"""The KDE and Aisleriot decks on the player's machine."""

import os
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from PySide6.QtSvg import QSvgRenderer

from bakersdozen.engine.cards import JACK, KING, PACK, QUEEN, Card
from bakersdozen.engine.errors import BadInput
from bakersdozen.storage.files import is_special
from bakersdozen.ui.table.art.deck import Deck
from bakersdozen.ui.table.art.framed import FramedDeck, pixels, thumbnail
from bakersdozen.ui.table.art.svg import read_svg

_COURTS = {JACK: "jack", QUEEN: "queen", KING: "king"}
_SUITS = ("club", "diamond", "heart", "spade")
_NAMINGS = ("{rank}_{suit}", "{suit}_{rank}")  # KDE's, Aisleriot's
_SHAPE_TOLERANCE = 1.08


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


def load_deck(path: Path) -> Deck:
    """The deck in this file. Raises BadInput unless all 52 cards can be drawn."""
    svg = read_svg(path)
    renderer = svg.renderer
    elements = max((_elements(renderer, naming) for naming in _NAMINGS), key=len)
    if not elements:
        raise BadInput("The picture {file} is not a deck of cards.", file=path.name)
    for card in PACK:
        if card not in elements:
            raise BadInput("The deck {file} has no {card}.", file=path.name, card=card.label)

    # QtSvg says nothing of what it cannot draw. The signs are cards that differ in shape, as when
    # a clip is ignored, and cards of one flat colour. Drawing all 52 to find out would be slow.
    bounds = [renderer.boundsOnElement(element) for element in elements.values()]
    shapes = sorted(0 if box.isEmpty() else box.height() / box.width() for box in bounds)
    samples = (thumbnail(renderer, elements[card]) for card in PACK[::10])
    if not 0 < shapes[-1] < _SHAPE_TOLERANCE * shapes[0] or any(
        len(set(pixels(sample))) == 1 for sample in samples
    ):
        raise BadInput("The deck {file} uses effects that cannot be drawn here.", file=path.name)
    return FramedDeck(svg, elements, shapes[len(shapes) // 2])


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
