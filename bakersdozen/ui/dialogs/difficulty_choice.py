"""The row of difficulties in the question that New game asks."""

from PySide6.QtWidgets import QButtonGroup, QRadioButton, QWidget

from bakersdozen.play.winnable_deals import ANY
from bakersdozen.storage.settings import Preferences
from bakersdozen.ui.common.text import DIFFICULTIES, difficulty_name, tr
from bakersdozen.ui.common.widgets import across, label

_CHOICES = (ANY, *DIFFICULTIES)


class DifficultyChoice(QWidget):
    def __init__(self, preferences: Preferences) -> None:
        super().__init__()
        self.setAccessibleName(tr("Difficulty"))
        self._was = preferences.new_deals[1] or ANY
        self._group = QButtonGroup(self)
        row = across(12, self)
        row.setContentsMargins(0, 6, 0, 10)
        row.addWidget(label(tr("Difficulty"), "quiet"))
        for number, name in enumerate(_CHOICES):
            button = QRadioButton(difficulty_name(name) or tr("Any", "difficulty"))
            button.setChecked(name == self._was)
            self._group.addButton(button, number)
            row.addWidget(button)
        row.addStretch()

    def changes(self) -> dict[str, object]:
        """To the preferences. Only a winnable deal has a difficulty."""
        chosen = _CHOICES[self._group.checkedId()]
        return {} if chosen == self._was else {"difficulty": chosen, "winnable_only": True}
