"""The choice of a language in Preferences, and the restart that brings it in."""

from PySide6.QtCore import QCoreApplication
from PySide6.QtWidgets import QWidget

from bakersdozen.desktop.languages import ENGLISH, LANGUAGES, SYSTEM, language_for, language_in_use
from bakersdozen.desktop.restart import RESTART
from bakersdozen.state.profile import Profile
from bakersdozen.ui.common.text import tr
from bakersdozen.ui.common.widgets import across, push_button
from bakersdozen.ui.dialogs.choices import DropDown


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
        self._profile.save()
        self._offer_restart()
        if self._profile.is_saved:  # Otherwise the game, and the choice, would be lost.
            QCoreApplication.exit(RESTART)
