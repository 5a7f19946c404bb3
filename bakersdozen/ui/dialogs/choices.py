"""The controls of Preferences. One option may set several preferences at once."""

import html
import math
from collections.abc import Mapping

from PySide6.QtCore import QSignalBlocker, QSize, Qt
from PySide6.QtGui import QIcon, QPixmap
from PySide6.QtWidgets import (
    QComboBox,
    QListWidget,
    QListWidgetItem,
)

from bakersdozen.state.profile import Profile
from bakersdozen.ui.common.theme import scaled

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
    """One that Qt does not tint when it is selected."""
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

    def add(self, caption: str, values: Values, picture: QPixmap, name: str = "") -> None:
        """Add an option. ``name`` says in full what the caption leaves to the picture."""
        self.options.append(values)
        item = QListWidgetItem(plain_icon(picture), caption, self)
        item.setData(Qt.ItemDataRole.AccessibleTextRole, name or caption)
        item.setToolTip(f"<nobr>{html.escape(name or caption)}</nobr>")  # Qt reads tips as HTML.
        item.setSizeHint(self._tile)

    def item_of(self, values: Values) -> QListWidgetItem:
        return self.item(self.options.index(values))

    def refresh(self) -> None:
        with QSignalBlocker(self):
            self.setCurrentRow(_nearest(self.options, self._profile))

    def hasHeightForWidth(self) -> bool:
        return self.count() <= _FEW

    def heightForWidth(self, width: int) -> int:
        in_a_row = max((width - scaled(12) - 2) // self._tile.width(), 1)
        return math.ceil(self.count() / in_a_row) * self._tile.height() + 2

    def sizeHint(self) -> QSize:
        return self._tile

    def minimumSizeHint(self) -> QSize:
        return self._tile + QSize(scaled(12), 2)
