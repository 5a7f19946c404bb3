"""The controls of Preferences. One option may set several preferences at once."""

import html
import math
from collections.abc import Mapping

from PySide6.QtCore import QSignalBlocker, QSize, Qt
from PySide6.QtGui import QIcon, QPixmap
from PySide6.QtWidgets import (
    QButtonGroup,
    QComboBox,
    QListWidget,
    QListWidgetItem,
    QRadioButton,
    QWidget,
)

from bakersdozen.state.profile import Profile
from bakersdozen.ui.common.text import labelled, tr
from bakersdozen.ui.common.theme import scaled
from bakersdozen.ui.common.widgets import down, label

#: The preferences that an option sets, by name.
Values = Mapping[str, object]
#: A gallery of more pictures than this scrolls.
_FEW = 6


def _nearest(options: list[Values], profile: Profile) -> int:
    """The index of the option that differs least from the preferences; the last, in a tie."""
    now = profile.preferences._asdict()
    misses = [sum(now[name] != value for name, value in each.items()) for each in options]
    return max(index for index, count in enumerate(misses) if count == min(misses))


class DropDown(QComboBox):
    def __init__(self, profile: Profile, options: Mapping[str, Values]) -> None:
        super().__init__()
        self._profile, self.options = profile, list(options.values())
        self.addItems(list(options))
        self.activated.connect(lambda index: profile.prefer(**self.options[index]))
        profile.changed.connect(self.refresh)
        self.refresh()

    def refresh(self) -> None:
        self.setCurrentIndex(_nearest(self.options, self._profile))


class RadioChoice(QWidget):
    """A title above a button for each value of one preference."""

    def __init__(
        self, profile: Profile, title: str, preference: str, captions: Mapping[str, str]
    ) -> None:
        super().__init__()
        self._profile, self._preference = profile, preference
        self.buttons = {value: QRadioButton(tr(caption)) for value, caption in captions.items()}
        column = down(4, self)
        column.setContentsMargins(10, 2, 10, 6)
        column.addWidget(label(title, "quiet"))
        group = QButtonGroup(self)
        for button in self.buttons.values():
            button.setAccessibleName(labelled(title, button.text()))
            group.addButton(button)
            column.addWidget(button)
        self.refresh()
        profile.changed.connect(self.refresh)
        group.buttonToggled.connect(self._choose)  # An arrow key toggles, and does not click.

    def _choose(self) -> None:
        chosen = next(value for value, button in self.buttons.items() if button.isChecked())
        self._profile.prefer(**{self._preference: chosen})

    def refresh(self) -> None:
        chosen = self.buttons[getattr(self._profile.preferences, self._preference)]
        chosen.setChecked(True)
        for button in self.buttons.values():  # Otherwise Tab stops at the first, chosen or not.
            policy = Qt.FocusPolicy.StrongFocus if button is chosen else Qt.FocusPolicy.ClickFocus
            button.setFocusPolicy(policy)


class PictureList(QListWidget):
    """Pictures of one size, in as many rows as they need."""

    def __init__(self, picture: QSize, look: str) -> None:
        super().__init__()
        self.setViewMode(QListWidget.ViewMode.IconMode)
        self.setIconSize(picture)
        self.setObjectName(look)
        self.setMovement(QListWidget.Movement.Static)
        self.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)


def plain_icon(picture: QPixmap) -> QIcon:
    """An icon that Qt does not tint when it is selected."""
    icon = QIcon(picture)
    icon.addPixmap(picture, QIcon.Mode.Selected)
    return icon


class Gallery(PictureList):
    """Pictures above captions of so many ``lines``. To select one is to choose it."""

    def __init__(self, profile: Profile, picture: QSize, lines: int = 1) -> None:
        super().__init__(picture, "gallery")
        self._profile = profile
        self.options: list[Values] = []
        self.setWordWrap(lines > 1)
        caption = lines * self.fontMetrics().lineSpacing()
        self._tile = QSize(scaled(102), picture.height() + caption + 18)
        self.currentRowChanged.connect(lambda row: profile.prefer(**self.options[row]))
        profile.changed.connect(self.refresh)

    def add(self, caption: str, values: Values, picture: QPixmap) -> None:
        self.options.append(values)
        item = QListWidgetItem(plain_icon(picture), caption, self)
        item.setToolTip(f"<nobr>{html.escape(caption)}</nobr>")  # Qt reads tips as HTML.
        item.setSizeHint(self._tile)

    def item_of(self, values: Values) -> QListWidgetItem:
        return self.item(self.options.index(values))

    def refresh(self) -> None:
        with QSignalBlocker(self):
            self.setCurrentRow(_nearest(self.options, self._profile))

    def width_of_one_row(self) -> int:
        return self.count() * self._tile.width() + scaled(12) + 2

    def hasHeightForWidth(self) -> bool:
        return self.count() <= _FEW

    def heightForWidth(self, width: int) -> int:
        in_a_row = max((width - scaled(12) - 2) // self._tile.width(), 1)
        return math.ceil(self.count() / in_a_row) * self._tile.height() + 2

    def sizeHint(self) -> QSize:
        return self._tile

    def minimumSizeHint(self) -> QSize:
        return self._tile + QSize(scaled(12), 2)
