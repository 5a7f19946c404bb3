"""The choice of a language in Preferences, and the restart that brings it in."""

from PySide6.QtCore import QCoreApplication
from PySide6.QtWidgets import QComboBox, QWidget

from bakersdozen.desktop.languages import ENGLISH, LANGUAGES, SYSTEM, language_for, language_in_use
from bakersdozen.desktop.restart import RESTART
from bakersdozen.state.profile import Profile
from bakersdozen.ui.common.text import tr
from bakersdozen.ui.common.widgets import across, push_button


class LanguageChoice(QWidget):
    def __init__(self, profile: Profile) -> None:
        super().__init__()
        self._profile = profile
        self.list = QComboBox(maxVisibleItems=16)
        self.list.setAccessibleName(tr("Language"))
        names = {SYSTEM: tr("Follow the system"), ENGLISH: "English", **LANGUAGES}
        for code, name in names.items():
            self.list.addItem(name, code)
        self.list.activated.connect(lambda: profile.prefer(language=self.list.currentData()))
        #: A button that closes the program and opens it again, in the language just chosen.
        self.restart = push_button(tr("Restart now"), self._restart)
        self.restart.setToolTip(tr("The language changes at the next start. Your game is kept."))
        self.restart.setAutoDefault(True)
        self.setFocusProxy(self.list)
        row = across(8, self)
        row.setContentsMargins(0, 0, 0, 0)
        row.addWidget(self.list, 1)
        row.addWidget(self.restart)
        profile.changed.connect(self._show_choice)
        self._show_choice()

    def _show_choice(self) -> None:
        preference = self._profile.preferences.language
        self.list.setCurrentIndex(max(self.list.findData(preference), 0))
        self.restart.setVisible(language_for(preference) != language_in_use())
        self.restart.setEnabled(self._profile.is_saved)

    def _restart(self) -> None:
        self._profile.save()
        self._show_choice()
        if self._profile.is_saved:  # Otherwise the game, and the choice, would be lost.
            QCoreApplication.exit(RESTART)
