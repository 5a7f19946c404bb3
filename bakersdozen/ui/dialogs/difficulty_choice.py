"""The kind of deal, as the question that New game asks offers it."""

from PySide6.QtWidgets import QButtonGroup, QRadioButton, QWidget

from bakersdozen.play.winnable_deals import ANY
from bakersdozen.storage.settings import Preferences
from bakersdozen.ui.common.text import DIFFICULTIES, difficulty_name, tr
from bakersdozen.ui.common.widgets import TickBox, across, down, label

_CHOICES = (ANY, *DIFFICULTIES)


class DifficultyChoice(QWidget):
    def __init__(self, preferences: Preferences) -> None:
        super().__init__()
        self.setAccessibleName(tr("Difficulty"))
        self._preferences = preferences
        self._group = QButtonGroup(self)
        row, column = across(18), down(10, self)
        column.setContentsMargins(0, 6, 0, 10)
        column.addLayout(row)
        row.addWidget(label(tr("Difficulty"), "quiet"))
        for number, name in enumerate(_CHOICES):
            button = QRadioButton(difficulty_name(name) or tr("Any", "difficulty"))
            button.setChecked(name == (preferences.new_deals[1] or ANY))
            self._group.addButton(button, number)
            row.addWidget(button)
        row.addStretch()
        self._winnable = TickBox(tr("Deal only games that can be won"))
        self._winnable.setChecked(preferences.winnable_only)
        column.addWidget(self._winnable)
        # Only a deal that can be won has a difficulty.
        for graded in self._group.buttons()[1:]:
            graded.clicked.connect(lambda: self._winnable.setChecked(True))
        self._winnable.clicked.connect(self._group.button(0).click)

    def changes(self) -> dict[str, object]:
        """The preferences that the player has changed here."""
        chosen, winnable = _CHOICES[self._group.checkedId()], self._winnable.isChecked()
        if self._preferences.new_deals[1] == (chosen if winnable else None):
            return {}
        return {"difficulty": chosen, "winnable_only": winnable}
