"""Preferences. Each takes effect, and is saved, as it is changed."""

from pathlib import Path

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QFormLayout,
    QStyle,
    QStyleOptionButton,
    QTabWidget,
    QWidget,
)

from bakersdozen.engine.message import tr_noop
from bakersdozen.state.profile import Profile
from bakersdozen.storage.settings import CHOICES
from bakersdozen.ui.common.text import DIFFICULTIES, tr
from bakersdozen.ui.common.theme import colours
from bakersdozen.ui.common.widgets import down, label
from bakersdozen.ui.dialogs.base import Dialog, ScrollingPage
from bakersdozen.ui.dialogs.language_choice import LanguageChoice
from bakersdozen.ui.table.art.drawn import STYLES
from bakersdozen.ui.table.art.installed import find_decks

#: A tick box and the space after it.
_NOTE_INDENT = 27
#: The most pixels that an installed deck's name may take.
_DECK_NAME = 300
_PAGES = {
    tr_noop("Game", "a tab of Preferences: how the game plays"): {
        "winnable_only": tr_noop("Deal only games that can be won"),
        "difficulty": tr_noop("Difficulty"),
        "one_click": tr_noop("One click or tap moves a card"),
        "auto_finish": tr_noop("Auto-finish after each move"),
        "live_verdict": tr_noop("Always show whether I can still win (counts as help)"),
        "light_landings": tr_noop("Pointing at a card lights up the cards it may land on"),
        "mark_next": tr_noop("Mark the next card that each foundation needs"),
        "show_clock": tr_noop("Show the clock"),
        "show_moves": tr_noop("Show moves and par"),
        "sounds": tr_noop("Play quiet sounds"),
    },
    tr_noop("Appearance", "a tab of Preferences: how the game looks"): {
        "deck": tr_noop("Cards", "a setting: the design of the cards"),
        "felt": tr_noop("Table colour"),
        "layout": tr_noop("Columns", "a setting: how the columns of cards are arranged"),
        "foundations": tr_noop("Foundations"),
        "animation": tr_noop("Animation"),
        "appearance": tr_noop("Light or dark"),
    },
}
#: Shown beneath a row whose words a newcomer would not know.
_NOTES = {
    "auto_finish": tr_noop(
        "Cards that no other can need go by themselves to the foundations, the four piles "
        "where the suits are collected."
    ),
    "show_moves": tr_noop("Par is the number of moves in a short win of the deal."),
}
_NAMES = {
    "any": tr_noop("Any", "difficulty"),
    **DIFFICULTIES,
    "classic": tr_noop("Classic", "a design of cards"),
    "four-colour": tr_noop("Four colours"),
    "high-contrast": tr_noop("High contrast"),
    "green": tr_noop("Green"),
    "blue": tr_noop("Blue"),
    "wine": tr_noop("Wine", "a colour"),
    "slate": tr_noop("Slate", "a colour"),
    "walnut": tr_noop("Walnut", "a colour"),
    "largest": tr_noop("Whichever gives larger cards"),
    "one-row": tr_noop("In one row"),
    "two-rows": tr_noop("In two rows"),
    "left": tr_noop("On the left"),
    "right": tr_noop("On the right"),
    "none": tr_noop("None", "no animation"),
    "fast": tr_noop("Fast", "speed of animation"),
    "normal": tr_noop("Normal", "speed of animation"),
    "slow": tr_noop("Slow", "speed of animation"),
    "system": tr_noop("Follow the system"),
    "light": tr_noop("Light", "a window's colours"),
    "dark": tr_noop("Dark", "a window's colours"),
}


class PreferencesDialog(Dialog):
    def __init__(self, parent: QWidget, profile: Profile) -> None:
        super().__init__(parent, tr("Preferences"))
        self._profile = profile
        self.controls: dict[str, QCheckBox | QComboBox] = {}
        self.tabs = QTabWidget()
        for title, rows in _PAGES.items():
            page = QWidget()
            form = QFormLayout(page, verticalSpacing=11, horizontalSpacing=16)
            form.setContentsMargins(4, 14, 4, 4)
            for name, text in rows.items():
                self._add_row(form, name, tr(text))
            self.tabs.addTab(ScrollingPage(page), tr(title))
        self.language = LanguageChoice(profile)
        form.addRow(tr("Language"), self.language)
        self.body.addWidget(self.tabs)
        profile.changed.connect(self._show_preferences)
        self._show_preferences()

    def _add_row(self, form: QFormLayout, name: str, text: str) -> None:
        if isinstance(getattr(self._profile.preferences, name), bool):
            self.controls[name] = box = _TickBox(text)
            box.clicked.connect(lambda checked: self._profile.prefer(**{name: checked}))
            form.addRow(_with_note(box, tr(_NOTES[name])) if name in _NOTES else box)
            return
        self.controls[name] = combo = QComboBox(maxVisibleItems=16)
        for value in CHOICES.get(name, STYLES):
            combo.addItem(tr(_NAMES[value]), value)
        if name == "deck":
            self._add_installed_decks(combo)
        combo.activated.connect(lambda: self._profile.prefer(**{name: combo.currentData()}))
        form.addRow(text, combo)

    def _add_installed_decks(self, combo: QComboBox) -> None:
        decks = {str(deck.path): deck.name for deck in find_decks()}
        if (chosen := self._profile.preferences.deck) not in STYLES:
            decks.setdefault(chosen, Path(chosen).stem)
        if decks:
            combo.insertSeparator(combo.count())
        for path, name in decks.items():
            shown = combo.fontMetrics().elidedText(name, Qt.TextElideMode.ElideRight, _DECK_NAME)
            combo.addItem(shown, path)

    def _show_preferences(self) -> None:
        preferences = self._profile.preferences
        for name, control in self.controls.items():
            if isinstance(control, QCheckBox):
                control.setChecked(getattr(preferences, name))
            else:
                control.setCurrentIndex(control.findData(getattr(preferences, name)))
        self.controls["difficulty"].setEnabled(preferences.winnable_only)


def _with_note(box: QCheckBox, text: str) -> QWidget:
    box.setAccessibleDescription(text)
    note, both = label(text, "quiet", wrap=True, scale=0.92), QWidget()
    note.setIndent(_NOTE_INDENT)
    column = down(2, both)
    column.setContentsMargins(0, 0, 0, 0)
    column.addWidget(box)
    column.addWidget(note)
    return both


class _TickBox(QCheckBox):
    """The style sheet draws the box, but could draw a tick only from an image file."""

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self.isChecked():
            option = QStyleOptionButton()
            self.initStyleOption(option)
            box = self.style().subElementRect(QStyle.SubElement.SE_CheckBoxIndicator, option, self)
            tick = [QRectF(box).center() + QPointF(*to) for to in ((-4, 0), (-1, 3), (4, -3))]
            with QPainter(self) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                colour = QColor(colours().on_accent)
                painter.setPen(QPen(colour, 2, Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap))
                painter.drawPolyline(tick)
