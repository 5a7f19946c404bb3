"""The page of Preferences on which cards, felt, layout and colours are chosen by eye."""

from collections.abc import Iterable
from itertools import pairwise, product
from pathlib import Path

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QBrush, QColor, QPainter, QPixmap
from PySide6.QtWidgets import QGridLayout, QWidget

from bakersdozen.desktop.languages import language_in_use
from bakersdozen.engine.message import tr_noop
from bakersdozen.engine.moves import Pile
from bakersdozen.state.profile import Profile
from bakersdozen.ui.common.text import tr
from bakersdozen.ui.common.theme import DARK, LIGHT
from bakersdozen.ui.common.widgets import label
from bakersdozen.ui.dialogs.base import across_if_room, blank_picture
from bakersdozen.ui.dialogs.choices import Gallery, RadioChoice, plain_icon
from bakersdozen.ui.table.art.deck import Deck
from bakersdozen.ui.table.art.drawn import DrawnDeck
from bakersdozen.ui.table.art.index import court_letters
from bakersdozen.ui.table.art.installed import find_decks
from bakersdozen.ui.table.deck_loader import DeckLoader, deck_thumbnail
from bakersdozen.ui.table.felt import felt_strip
from bakersdozen.ui.table.layout import Shape, TableLayout

_DECKS = {
    "classic": tr_noop("Classic", "a design of cards"),
    "four-colour": tr_noop("Four colours"),
    "high-contrast": tr_noop("High contrast"),
}
_FELTS = {
    "green": tr_noop("Green"),
    "blue": tr_noop("Blue"),
    "wine": tr_noop("Wine", "a colour"),
    "slate": tr_noop("Slate", "a colour"),
    "walnut": tr_noop("Walnut", "a colour"),
}
_LAYOUTS = {
    #: This and the next two are captions of small pictures: about 11 letters fit.
    "largest": tr_noop("Automatic", "the layout that gives the largest cards"),
    "one-row": tr_noop("One row"),
    "two-rows": tr_noop("Two rows"),
}
#: The side of the table on which the foundations lie.
_SIDES = {"left": tr_noop("On the left"), "right": tr_noop("On the right")}
#: Each with the colours of its picture's two halves.
_SCHEMES = {
    "system": (tr_noop("Automatic", "light or dark, as the system is"), LIGHT, DARK),
    "light": (tr_noop("Light", "a window's colours"), LIGHT, LIGHT),
    "dark": (tr_noop("Dark", "a window's colours"), DARK, DARK),
}
_THUMBNAIL, _SWATCH, _TABLE = QSize(88, 70), QSize(84, 34), QSize(84, 52)
_PAPER, _GOLD, _EDGE = QColor("#fdfcf7"), QColor("#f2c14e"), QColor("#80808080")
_Patch = tuple[QRectF, QColor | QPixmap]


class LookPage(QWidget):
    def __init__(self, parent: QWidget, profile: Profile) -> None:
        super().__init__(parent)
        self.decks = Gallery(profile, _THUMBNAIL, lines=2)
        self.felts, self.schemes = Gallery(profile, _SWATCH), Gallery(profile, _SWATCH)
        self.layouts = Gallery(profile, _TABLE)
        self._add_drawn_decks()
        self._add_installed_decks(profile.preferences.deck)
        for felt in _FELTS:
            swatch = _picture(_SWATCH, felt_strip(felt, 2 * _SWATCH.height()))
            self.felts.add(tr(_FELTS[felt]), {"felt": felt}, swatch)
        for layout, caption in _LAYOUTS.items():
            self.layouts.add(tr(caption), {"layout": layout}, blank_picture(_TABLE))
        self.side = RadioChoice(profile, tr("Foundations"), "foundations", _SIDES)
        self._profile = profile
        self._draw_layouts()
        profile.changed.connect(self._draw_layouts)
        for scheme, (caption, left, right) in _SCHEMES.items():
            patches = [(QRectF(42, 1, 41, 32), QColor(right.window))]
            patches += [(QRectF(12, 14, 24, 6), QColor(left.text))]
            patches += [(QRectF(48, 11, 24, 12), QColor(right.accent))]
            picture = _picture(_SWATCH, QColor(left.window), patches)
            self.schemes.add(tr(caption), {"appearance": scheme}, picture)
        rows = {
            tr("Cards", "a setting: the design of the cards"): self.decks,
            tr("Table", "a setting: the colour of the felt"): self.felts,
            tr("Layout", "a setting: where the piles of cards lie"): self.layouts,
            tr("Window", "a setting: light or dark colours"): self.schemes,
        }
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 12, 0, 0)
        for row, (name, gallery) in enumerate(rows.items()):
            title = label(name, bold=True)
            title.setContentsMargins(4, 14, 8, 0)
            grid.addWidget(title, row, 0, Qt.AlignmentFlag.AlignTop)
            grid.addLayout(choices := across_if_room(8), row, 1)
            choices.addWidget(gallery, 1)
            if gallery is self.layouts:
                gallery.setMaximumWidth(gallery.width_of_one_row())
                choices.addWidget(self.side, 0, Qt.AlignmentFlag.AlignTop)
                choices.addStretch()
            gallery.setAccessibleName(name)
            gallery.refresh()
        for first, second in pairwise([self.layouts, *self.side.buttons.values(), self.schemes]):
            self.setTabOrder(first, second)
        grid.setColumnStretch(1, 1)
        grid.setRowStretch(len(rows) if self.decks.hasHeightForWidth() else 0, 1)

    def _draw_layouts(self) -> None:
        """Show each layout with the foundations on the chosen side."""
        for layout in _LAYOUTS:
            piles = _piles(layout, self._profile.preferences.foundations)
            picture = _picture(_TABLE, QColor("#454e59"), piles)
            self.layouts.item_of({"layout": layout}).setIcon(plain_icon(picture))

    def _add_drawn_decks(self) -> None:
        local = court_letters(language_in_use())
        for letters, style in product((None, local) if local else (None,), _DECKS):
            name, values = tr(_DECKS[style]), {"deck": style}
            if local:
                name += f" ({(letters or 'AJQK')[1:]})"
                values["courts"] = "local" if letters else "english"
            self.decks.add(name, values, self._thumbnail(DrawnDeck(style, letters)))

    def _add_installed_decks(self, chosen: str) -> None:
        """List them at once. Each gets its picture, or is taken away, when it has been read."""
        names = {deck.path: deck.name for deck in find_decks()}
        if chosen not in _DECKS:
            names = {Path(chosen): Path(chosen).stem} | names  # First, so that it is in sight.
        loader = DeckLoader(self, previews=True)
        loader.loaded.connect(self._show_deck)
        loader.refused.connect(self._hide_deck)
        blank = _picture(_THUMBNAIL, QColor(128, 128, 128, 30))
        for path, name in names.items():
            self.decks.add(name, {"deck": str(path)}, blank)
            loader.load(path)

    def _show_deck(self, path: Path, deck: Deck) -> None:
        self.decks.item_of({"deck": str(path)}).setIcon(plain_icon(self._thumbnail(deck)))

    def _hide_deck(self, path: Path) -> None:
        self.decks.item_of({"deck": str(path)}).setHidden(True)

    def _thumbnail(self, deck: Deck) -> QPixmap:
        return deck_thumbnail(deck, _THUMBNAIL.height(), self.devicePixelRatioF())


def _picture(size: QSize, ground: QColor | QPixmap, on: Iterable[_Patch] = ()) -> QPixmap:
    picture = blank_picture(size)
    with QPainter(picture) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(_EDGE)
        painter.setBrush(QBrush(ground))
        painter.drawRoundedRect(QRectF(0.5, 0.5, size.width() - 1, size.height() - 1), 6, 6)
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceAtop)
        for rect, fill in on:
            painter.fillRect(rect, fill)
    return picture


def _piles(arrangement: str, side: str) -> list[_Patch]:
    """A small table, with gold foundations. A few large cards stand for the largest."""
    arrangement, columns = ("one-row", 5) if arrangement == "largest" else (arrangement, 13)
    size = _TABLE.width() - 8, _TABLE.height() - 8
    layout = TableLayout(size, columns, Shape(1.36, 0.3), arrangement, 4, foundations=side)
    piles = [*map(Pile, range(columns)), *(Pile(suit, True) for suit in range(4))]
    return [
        (
            QRectF(*layout.extent(pile, 4)).adjusted(4.4, 4, 3.6, 4),
            _GOLD if pile.is_foundation else _PAPER,
        )
        for pile in piles
    ]
