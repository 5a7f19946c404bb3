"""Makes the window look as the preferences say."""

from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt
from PySide6.QtWidgets import QApplication

from bakersdozen.desktop.languages import language_in_use
from bakersdozen.engine.errors import BadInput
from bakersdozen.state.profile import Profile
from bakersdozen.ui.common.message_boxes import show_notice
from bakersdozen.ui.common.text import explain, tr
from bakersdozen.ui.common.theme import apply_theme, style_hints
from bakersdozen.ui.table.art.deck import Deck
from bakersdozen.ui.table.art.drawn import STYLES, DrawnDeck
from bakersdozen.ui.table.art.index import court_letters
from bakersdozen.ui.table.motion import PACES
from bakersdozen.ui.table.table_view import TableView
from bakersdozen.ui.window.toolbar import Toolbar

if TYPE_CHECKING:
    from bakersdozen.ui.table.deck_loader import DeckLoader

#: Qt tells of the system's motion setting from 6.12 on.
_KNOWS_MOTION = hasattr(Qt, "MotionPreference")


class Appearance(QObject):
    def __init__(self, view: TableView, toolbar: Toolbar, profile: Profile) -> None:
        super().__init__(view)
        self._view, self._toolbar, self._profile = view, toolbar, profile
        #: The deck on the table, and the one that was last asked for.
        self._deck: Deck = DrawnDeck(STYLES[0])
        self._deck_name = STYLES[0]
        self._wanted: tuple[str, str | None] | None = None
        self._loader: DeckLoader | None = None
        profile.changed.connect(self.apply)
        self._system = style_hints()
        self._system.colorSchemeChanged.connect(self.apply)
        if hasattr(Qt, "ContrastPreference"):
            self._system.accessibility().contrastPreferenceChanged.connect(self.apply)
        if _KNOWS_MOTION:
            self._system.accessibility().motionPreferenceChanged.connect(self.apply)

    def apply(self) -> None:
        preferences, view = self._profile.preferences, self._view
        apply_theme(preferences.appearance, preferences.felt)
        letters = court_letters(language_in_use()) if preferences.courts == "local" else None
        if (preferences.deck, letters) != self._wanted:
            self._wanted = preferences.deck, letters
            self._choose_deck(*self._wanted)
        view.table.restyle(self._deck, preferences.layout, preferences.foundations)
        view.table.motion.pace = PACES[self._animation()]
        view.set_felt(preferences.felt)
        self._toolbar.show_figures(preferences.show_moves, preferences.show_clock)

    def _animation(self) -> str:
        """Return the player's choice of animation or, until there is one, the system's."""
        if (chosen := self._profile.preferences.animation) != "system":
            return chosen
        if not _KNOWS_MOTION:
            return "normal"
        wanted = self._system.accessibility().motionPreference()
        return "none" if wanted == Qt.MotionPreference.ReducedMotion else "normal"

    def _choose_deck(self, name: str, letters: str | None) -> None:
        """A drawn deck is ready at once. The earlier deck stays until an installed one is read."""
        if self._loader:
            self._loader.cancel()
        if name in STYLES:
            self._deck_name, self._deck = name, DrawnDeck(name, letters)
            return
        if self._loader is None:
            from bakersdozen.ui.table import deck_loader  # QtSvg is slow to load.

            self._loader = deck_loader.DeckLoader(self)
            self._loader.loaded.connect(self._use_deck)
            self._loader.refused.connect(self._keep_earlier_deck)
        self._loader.load(Path(name), letters)

    def _use_deck(self, path: Path, deck: Deck) -> None:
        self._deck_name, self._deck = str(path), deck
        self.apply()

    def _keep_earlier_deck(self, path: Path, error: BadInput) -> None:
        self._profile.prefer(deck=STYLES[0] if Path(self._deck_name) == path else self._deck_name)
        front = QApplication.activeModalWidget() or self._view.window()
        show_notice(front, tr("That deck cannot be used."), explain(error))
