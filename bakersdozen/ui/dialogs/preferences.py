"""Preferences. Each takes effect, and is saved, as it is changed."""

from PySide6.QtCore import QCoreApplication
from PySide6.QtWidgets import QFormLayout, QWidget

from bakersdozen.desktop.application import RESTART
from bakersdozen.desktop.languages import ENGLISH, LANGUAGES, SYSTEM, language_for, language_in_use
from bakersdozen.engine.message import tr_noop
from bakersdozen.state.profile import Profile
from bakersdozen.ui.common.text import tr
from bakersdozen.ui.common.widgets import TickBox, across, label, push_button
from bakersdozen.ui.dialogs.base import Dialog, ScrollingPage
from bakersdozen.ui.dialogs.choices import DropDown
from bakersdozen.ui.dialogs.look_page import LookPage


class LanguageChoice(QWidget):
    def __init__(self, profile: Profile) -> None:
        super().__init__()
        self._profile = profile
        # An unknown language is taken for the last option, which is what the game then does.
        names = {ENGLISH: "English", **LANGUAGES, SYSTEM: tr("Follow the system")}
        self.list = DropDown(profile, {name: {"language": code} for code, name in names.items()})
        self.list.setAccessibleName(tr("Language"))
        #: A button that closes the program and opens it again, in the language just chosen.
        self.restart = push_button(tr("Restart now"), self._restart)
        self.restart.setToolTip(tr("The language changes at the next start. Your game is kept."))
        self.restart.setAutoDefault(True)
        self.setFocusProxy(self.list)
        row = across(8, self)
        row.setContentsMargins(0, 0, 0, 0)
        row.addWidget(self.list, 1)
        row.addWidget(self.restart)
        profile.changed.connect(self._offer_restart)
        self._offer_restart()

    def _offer_restart(self) -> None:
        chosen = language_for(self._profile.preferences.language)
        self.restart.setVisible(chosen != language_in_use())
        self.restart.setEnabled(self._profile.is_saved)

    def _restart(self) -> None:
        self._profile.save_and_wait()
        self._offer_restart()
        if self._profile.is_saved:  # Otherwise the game, and the choice, would be lost.
            QCoreApplication.exit(RESTART)


_TICK_BOXES = {
    "one_click": tr_noop("One click or tap moves a card"),
    "auto_finish": tr_noop("Cards go up by themselves when it is safe"),
    "sounds": tr_noop("Play quiet sounds"),
}
#: Each drop-down's preferences, and the values that each of its options gives them.
_DROP_DOWNS: dict[str, tuple[tuple[str, ...], dict[str, tuple[object, ...]]]] = {
    tr_noop("Warn me of", "a setting, followed by an option such as “Risky moves”"): (
        ("careful", "live_verdict"),
        {
            tr_noop("Nothing", "an option of “Warn me of”"): ("never", False),
            #: This and the next three are options of "Warn me of".
            tr_noop("Risky moves, in my first games"): ("first-games", False),
            tr_noop("Risky moves"): ("always", False),
            tr_noop("A lost game (counts as help)"): ("never", True),
            tr_noop("Risky moves and a lost game (counts as help)"): ("always", True),
        },
    ),
    tr_noop("Light up", "a setting: which cards are highlighted"): (
        ("light_landings", "mark_next"),
        {
            #: This and the next three are options of "Light up".
            tr_noop("Where a card can go, after a moment"): (False, False),
            tr_noop("Where a card can go, at once"): (True, False),
            tr_noop("The next cards to go up"): (False, True),
            tr_noop("The next cards, and where a card can go"): (True, True),
        },
    ),
    tr_noop("Show", "a setting: which figures the bar shows"): (
        ("show_clock", "show_moves"),
        {
            tr_noop("The clock and my moves"): (True, True),
            tr_noop("Only the clock"): (True, False),
            tr_noop("Only my moves"): (False, True),
            tr_noop("No clock or moves"): (False, False),
        },
    ),
    tr_noop("Animation"): (
        ("animation",),
        {
            tr_noop("Follow the system"): ("system",),
            tr_noop("None", "no animation"): ("none",),
            tr_noop("Fast", "speed of animation"): ("fast",),
            tr_noop("Normal", "speed of animation"): ("normal",),
            tr_noop("Slow", "speed of animation"): ("slow",),
        },
    ),
}


class PreferencesDialog(Dialog):
    def __init__(self, parent: QWidget, profile: Profile) -> None:
        super().__init__(parent, tr("Preferences"))
        self._profile = profile
        header = self.add_header()
        self.look, self.language = LookPage(self, profile), LanguageChoice(profile)
        #: The controls of the second tab, each by the first preference that it sets.
        self.controls: dict[str, QWidget] = {}
        look = tr("Appearance", "a tab of Preferences: how the game looks")
        game = tr("Game", "a tab of Preferences: how the game plays")
        self.tabs = self.add_tabs({look: ScrollingPage(self.look), game: self._game_page()})
        self.usual_size = 810, 550 if self.look.decks.hasHeightForWidth() else 720
        profile.changed.connect(header.update)  # It shows the felt.

    def _game_page(self) -> QWidget:
        page = QWidget()
        form = QFormLayout(page, verticalSpacing=14, horizontalSpacing=16)
        form.setContentsMargins(4, 18, 4, 4)
        form.setRowWrapPolicy(QFormLayout.RowWrapPolicy.WrapLongRows)
        for title, (names, options) in _DROP_DOWNS.items():
            named = {tr(text): dict(zip(names, options[text], strict=True)) for text in options}
            self.controls[names[0]] = drop_down = DropDown(self._profile, named)
            drop_down.setAccessibleName(tr(title))
            form.addRow(label(tr(title), bold=True), drop_down)
        form.addRow(label(tr("Language"), bold=True), self.language)
        for name, text in _TICK_BOXES.items():
            self.controls[name] = box = TickBox(tr(text))
            box.setChecked(getattr(self._profile.preferences, name))
            box.clicked.connect(lambda checked, name=name: self._profile.prefer(**{name: checked}))
            form.addRow(box)
        return ScrollingPage(page)
