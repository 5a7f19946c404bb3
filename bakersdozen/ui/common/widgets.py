"""Small parts that the bar and the dialogs share."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import (
    QAccessible,
    QAccessibleAnnouncementEvent,
    QColor,
    QFont,
    QPainter,
    QPaintEvent,
    QPen,
)
from PySide6.QtWidgets import QBoxLayout, QCheckBox, QLabel, QPushButton, QToolButton, QWidget

from bakersdozen.ui.common.card_names import spoken
from bakersdozen.ui.common.icons import icon
from bakersdozen.ui.common.theme import colours, scaled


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


def set_look(widget: QWidget, look: str) -> None:
    """Give a widget that may be on show another name in the style sheet."""
    if look != widget.objectName():
        widget.setObjectName(look)
        # A new sheet has the widget polished afresh. To ask its style would load QStyle, in 10 ms.
        widget.setStyleSheet(f"/* {look} */")


def scaled_font(widget: QWidget, scale: float) -> QFont:
    font = QFont(widget.font())
    font.setPointSizeF(font.pointSizeF() * scale)
    return font


def push_button(text: str, clicked: Callable[[], object]) -> QPushButton:
    button = QPushButton(text, autoDefault=False)
    button.clicked.connect(lambda: clicked())
    return button


def tool_button(
    icon_name: str, name: str, clicked: Callable[[], object], on_felt: bool = False
) -> QToolButton:
    button = QToolButton()
    button.setIcon(icon(icon_name, on_felt))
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


class TickBox(QCheckBox):
    """Draws its own tick, which a style sheet could take only from an image file."""

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self.isChecked():
            side = 2 * scaled(8) + 2  # As the style sheet has the box, with its border.
            with QPainter(self) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.translate(side / 2, self.height() // 2)
                painter.scale(side / 18, side / 18)
                colour = QColor(colours().on_accent)
                painter.setPen(QPen(colour, 2, Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap))
                painter.drawPolyline([QPointF(-4, 0), QPointF(-1, 3), QPointF(4, -3)])
