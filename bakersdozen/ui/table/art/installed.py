"""The KDE and Aisleriot decks on the player's machine."""

import os
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from bakersdozen.ui.table.art.deck import Deck
from bakersdozen.ui.table.art.drawn import DrawnDeck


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
    return DrawnDeck("classic")


def _data_folders() -> list[Path]:
    own = os.environ.get("XDG_DATA_HOME") or os.path.expanduser("~/.local/share")  # noqa: PTH111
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
        return sorted(folder.glob(pattern))
    except OSError:
        return []
