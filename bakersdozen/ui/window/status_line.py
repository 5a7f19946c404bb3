"""The line under the table. Its height depends on the window alone, so the cards never jump."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QFont, QFontMetrics, QResizeEvent
from PySide6.QtWidgets import QWidget

from bakersdozen.state.view import Words
from bakersdozen.ui.common.text import sentences
from bakersdozen.ui.common.widgets import scaled_font
from bakersdozen.ui.window.actions import Actions
from bakersdozen.ui.window.button_row import ButtonRow
from bakersdozen.ui.window.card_text import CARD_HEIGHT, CardText

#: The words grow in a window that is larger than this both ways, up to twice their size.
_PLAIN_SIZE = QSize(1100, 660)
_TEXT_SCALE = 1.15
#: Long words shrink by steps, down to this share of their usual size.
_SHRINKING = (1, 0.93, 0.86, 0.8, 0.74, 0.68)
#: A window narrower than this many lines of text has the buttons beneath the words.
_NARROW = 52
_MARGIN, _GAP = 14, 4


def text_scale(window: QSize) -> float:
    """How much the window's words grow. It goes in steps, so that a resize seldom changes it."""
    scale = min(window.width() / _PLAIN_SIZE.width(), window.height() / _PLAIN_SIZE.height())
    return int(min(max(scale, 1), 2) * 8) / 8


class StatusLine(QWidget):
    def __init__(self, actions: Actions) -> None:
        super().__init__()
        self.message, self.row = CardText(), ButtonRow(actions)
        self.message.setAlignment(Qt.AlignmentFlag.AlignVCenter)
        for part in (self.message, self.row):
            part.setParent(self)
        self._words, self._text = Words(), ""
        self._scale, self._buttons_below = 1.0, 0

    def show_words(self, words: Words, message: str = "") -> None:
        """A message takes the place of the words, but not of their buttons."""
        self._words = words._replace(headline=None) if message else words
        self._text = message or sentences(*words.lines)
        self._arrange()

    def scale_to(self, window: QSize) -> None:
        self._scale = text_scale(window)
        line = QFontMetrics(self._font(1)).height()
        is_narrow = window.width() < _NARROW * self.fontMetrics().height()
        self._buttons_below = line + 18 if is_narrow else 0
        self.setFixedHeight(round(2.25 * CARD_HEIGHT * line) + _GAP + self._buttons_below)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _font(self, share: float) -> QFont:
        return scaled_font(self, self._scale * _TEXT_SCALE * share)

    def _arrange(self) -> None:
        self.row.show_buttons(self._words, scaled_font(self, (1 + self._scale) / 2))
        buttons = self.row.sizeHint() if self._words.buttons else QSize(0, 0)
        width, height = self.width() - 2 * _MARGIN, self.height()
        buttons.setWidth(min(buttons.width(), width))
        left, top = _MARGIN + width - buttons.width(), (height - buttons.height()) // 2
        if self._buttons_below and self._words.buttons:
            top = height = height - self._buttons_below
        else:
            width -= buttons.width() + _MARGIN
        self.row.setGeometry(left, top, buttons.width(), buttons.height())
        self.message.setGeometry(_MARGIN, 0, width, height)
        for share in _SHRINKING:
            self.message.setFont(self._font(share))
            self.message.set_words(self._text, sentences(self._words.headline))
            if not self.message.words or self.message.heightForWidth(width) <= height:
                break
