"""What every dialog shares."""

from collections.abc import Callable

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QFrame,
    QLabel,
    QPushButton,
    QScrollArea,
    QWidget,
)

from bakersdozen.ui.common.card_names import spoken
from bakersdozen.ui.common.text import tr
from bakersdozen.ui.common.widgets import down, push_button

Role = QDialogButtonBox.ButtonRole


class Dialog(QDialog):
    """A body above a row of buttons. It is deleted when it closes."""

    def __init__(self, parent: QWidget, title: str, cancels: bool = False) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.body = down(10)
        self._buttons = QDialogButtonBox()
        self._buttons.addButton(tr("Cancel") if cancels else tr("Close"), Role.RejectRole)
        self._buttons.rejected.connect(self.reject)
        self._column = down(14, self)
        self._column.setContentsMargins(18, 16, 18, 14)
        self._column.addLayout(self.body, 1)

    def add_button(self, text: str, clicked: Callable[[], object], role: Role) -> QPushButton:
        button = push_button(text, clicked)
        self._buttons.addButton(button, role)
        button.setAutoDefault(True)
        button.setDefault(role == Role.AcceptRole)
        return button

    def present(self, width: int = 0, height: int = 0) -> None:
        """Open at this size, or at the least that it needs, but never larger than the screen."""
        self._column.addWidget(self._buttons)  # Last in, so last in the order of Tab.
        self.ensurePolished()
        width = width or self.sizeHint().width()
        height = height or max(self.heightForWidth(width), self.minimumSizeHint().height())
        self.resize(QSize(width, height).boundedTo(self.screen().availableSize() * 0.92))
        self.open()


def scrolling(page: QWidget, name: str) -> QScrollArea:
    area = QScrollArea(widgetResizable=True)
    area.setFrameShape(QFrame.Shape.NoFrame)
    area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    area.setAccessibleName(name)
    area.setWidget(page)
    # Labels take no focus, so a screen reader hears them from the area that scrolls them.
    words = (each.text() for each in page.findChildren(QLabel))
    area.setAccessibleDescription(spoken("\n".join(words)))
    return area
