"""Small parts that the bar and the dialogs share."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent, QFont
from PySide6.QtWidgets import QBoxLayout, QLabel, QPushButton, QToolButton, QWidget

from bakersdozen.ui.common.card_names import spoken
from bakersdozen.ui.common.icons import icon


def across(spacing: int, parent: QWidget | None = None) -> QBoxLayout:
    return _box(QBoxLayout.Direction.LeftToRight, spacing, parent)


def down(spacing: int, parent: QWidget | None = None) -> QBoxLayout:
    return _box(QBoxLayout.Direction.TopToBottom, spacing, parent)


def _box(direction: QBoxLayout.Direction, spacing: int, parent: QWidget | None) -> QBoxLayout:
    layout = QBoxLayout(direction, parent)
    layout.setSpacing(spacing)
    return layout


def label(
    text: str = "", look: str = "", *, wrap: bool = False, scale: float = 1, bold: bool = False
) -> QLabel:
    """A label that never reads its text as markup. ``look`` is ``quiet`` or ``bad``."""
    widget = QLabel(text, textFormat=Qt.TextFormat.PlainText, wordWrap=wrap)
    widget.setObjectName(look)
    if scale != 1 or bold:
        font = scaled_font(widget, scale)
        font.setWeight(QFont.Weight.DemiBold if bold else QFont.Weight.Normal)
        widget.setFont(font)
    return widget


def scaled_font(widget: QWidget, scale: float) -> QFont:
    font = QFont(widget.font())
    font.setPointSizeF(font.pointSizeF() * scale)
    return font


def push_button(text: str, clicked: Callable[[], object]) -> QPushButton:
    button = QPushButton(text, autoDefault=False)
    button.clicked.connect(lambda: clicked())
    return button


def tool_button(icon_name: str, name: str, clicked: Callable[[], object]) -> QToolButton:
    button = QToolButton()
    button.setIcon(icon(icon_name))
    button.setText(name)
    button.setToolTip(name)
    button.setAccessibleName(name)
    button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    button.clicked.connect(lambda: clicked())
    return button


def announce(source: QWidget, text: str) -> None:
    """Have a screen reader say this."""
    if text and QAccessible.isActive():
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(source, spoken(text)))
