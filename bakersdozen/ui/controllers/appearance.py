"""Makes the window look and answer as the preferences say."""

from pathlib import Path

from PySide6.QtCore import QObject, QTimer
from PySide6.QtGui import QGuiApplication

from bakersdozen.engine.errors import BadInput
from bakersdozen.state.profile import Profile
from bakersdozen.ui.common.message_boxes import tell
from bakersdozen.ui.common.text import sentences, tr
from bakersdozen.ui.common.theme import apply_theme
from bakersdozen.ui.table.art.deck import Deck
from bakersdozen.ui.table.art.drawn import STYLES, DrawnDeck
from bakersdozen.ui.table.motion import PACES
from bakersdozen.ui.table.view import TableView
from bakersdozen.ui.window.actions import Actions
from bakersdozen.ui.window.toolbar import Toolbar


class Appearance(QObject):
    def __init__(
        self, view: TableView, toolbar: Toolbar, actions: Actions, profile: Profile
    ) -> None:
        super().__init__(view)
        self._view, self._toolbar, self._actions, self._profile = view, toolbar, actions, profile
        self._deck_name = ""
        self._deck: Deck = DrawnDeck(STYLES[0])
        self._keys: object = None
        profile.changed.connect(self.apply)
        QGuiApplication.styleHints().colorSchemeChanged.connect(self.apply)

    def apply(self) -> None:
        preferences, view = self._profile.preferences, self._view
        apply_theme(preferences.appearance, preferences.felt)
        if preferences.deck != self._deck_name:
            self._deck_name = preferences.deck
            self._deck = self._load_deck(preferences.deck)
        view.table.restyle(self._deck, preferences.layout, preferences.foundations)
        view.table.motion.pace = PACES[preferences.animation]
        view.set_felt(preferences.felt)
        view.gestures.one_click = preferences.one_click
        view.selection.light_landings = preferences.light_landings
        view.selection.mark_next = preferences.mark_next
        view.selection.show_marks()
        self._toolbar.show_figures(preferences.show_moves, preferences.show_clock)
        if (keys := self._profile.keys) != self._keys:
            self._keys = keys
            self._actions.bind(keys)

    def _load_deck(self, name: str) -> Deck:
        if name in STYLES:
            return DrawnDeck(name)
        from bakersdozen.ui.table.art.installed import load_deck  # QtSvg is slow to load.

        try:
            return load_deck(Path(name))
        except BadInput as error:
            detail = sentences(error, tr("The classic deck is in use instead."))
            headline = tr("That deck cannot be used.")
            QTimer.singleShot(0, self, lambda: tell(self._view.window(), headline, detail))
            self._profile.prefer(deck=STYLES[0])
            return DrawnDeck(STYLES[0])
