"""The coach's line: the one place for words, on a card that lies beneath the table."""

import time
from itertools import pairwise

from PySide6.QtCore import (
    QEasingCurve,
    QPoint,
    QPropertyAnimation,
    QRect,
    QRectF,
    QSize,
    Qt,
    Signal,
)
from PySide6.QtGui import QColor, QFont, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QApplication, QPushButton, QWidget

from bakersdozen.state.view import Button, Tone, Words
from bakersdozen.ui.common.icons import paint_sign
from bakersdozen.ui.common.text import sentences, translated
from bakersdozen.ui.common.theme import colours
from bakersdozen.ui.common.widgets import across, label, push_button, scaled_font
from bakersdozen.ui.window.actions import Actions
from bakersdozen.ui.window.card_text import CardText
from bakersdozen.ui.window.frame import COACH_TEXT, Frame

#: Long words shrink by steps, down to this share of their usual size. Then the card grows.
_SHRINKING = (1, 0.93, 0.86, 0.8)
#: Sizes of text, against the coach's usual one.
_HEADLINE, _TOP_ROW, _NOTE = 1.7, 0.93, 0.85
#: In lines of text: the most that the card is wide; and at a moment, the room for words and
#: how much taller the card is.
_WIDEST, _MOMENT_TEXT, _MOMENT = 66, 39, 2.4
_MARGIN, _PADDING, _CORNER = 8, 16, 12
_RISE_MS = 220


class CoachLine(QWidget):
    def __init__(self, frame: Frame, actions: Actions) -> None:
        super().__init__(frame)
        self._frame = frame
        #: The headline stands apart at a moment, or beside a label. Otherwise it leads the text.
        self.headline, self.text, self.note = CardText(), CardText(), CardText()
        self.label, self.row = label(look="label", bold=True), ButtonRow(actions, frame.table)
        for part in (self.headline, self.text, self.label, self.note, self.row):
            part.setParent(self)
        self.words, self.message = Words(), ""
        #: The height that is kept free beneath the card, for the strip of moves.
        self._clearance = 0
        self._sign = QRectF()
        #: The headline, the label and the note share the first row, above the text.
        self._has_top_row = False
        self._rise = QPropertyAnimation(self, b"pos", self)
        self._rise.setEasingCurve(QEasingCurve.Type.OutCubic)
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        self.hide()
        frame.resized.connect(self.arrange)

    @property
    def is_silent(self) -> bool:
        return self.words == Words() and not self.message

    def show_words(self, words: Words, message: str, clearance: int, pace: float) -> None:
        """Show the words, with any message in place of their note. A new moment rises into view."""
        rises = words.is_moment and words.headline != self.words.headline
        self.words, self.message, self._clearance = words, message, clearance
        self.arrange()
        if rises and pace:
            self._rise.setDuration(round(_RISE_MS * pace))
            self._rise.setStartValue(self.pos() + QPoint(0, self.height() // 2))
            self._rise.setEndValue(self.pos())
            self._rise.start()

    def arrange(self) -> None:
        """Fit the words to the room beneath the table."""
        self._rise.stop()
        frame, words = self._frame, self.words
        if self.is_silent and self.isHidden():
            return
        self.row.show_buttons(words, scaled_font(self, (1 + frame.text_scale) / 2))
        self.text.setFont(self._font(1))
        line = self.text.fontMetrics().height()
        usual = frame.foot.height() - max(self._clearance, 3)
        usual += round(_MOMENT * line) if words.is_moment else 0
        sign = 0 if words.tone is Tone.NEUTRAL else round(line * (2.6 if words.is_moment else 1.5))
        left = _PADDING + (sign + _PADDING * 3 // 4 if sign else 0)
        buttons = self.row.sizeHint() if words.buttons else QSize(0, 0)
        wanted = buttons.width() + _MOMENT_TEXT * line if words.is_moment else _WIDEST * line
        width = min(frame.width() - 2 * _MARGIN, wanted)
        buttons.setWidth(min(buttons.width(), width - _PADDING))
        below = buttons.height() + 5 if words.buttons and buttons.width() > width * 0.45 else 0
        room = width - left - _PADDING - (0 if below else buttons.width())

        for share in _SHRINKING:
            heights = self._fill(share, room)
            if sum(heights) + below + 2 <= usual:
                break
        if not words.buttons:  # With nothing to aim at, the card need be no larger than its words.
            room = min(room, self._natural_width())
            width, usual = left + room + _PADDING, min(usual, sum(heights) + line)
        height = max(usual, sum(heights) + below + 2)

        self._place_text(QRect(left, 0, room, height - below), heights)
        top = height - below if below else (height - buttons.height()) // 2
        self.row.setGeometry(QRect(QPoint(width - buttons.width() - 10, top), buttons))
        self._sign = QRectF(_PADDING, (height - below - sign) / 2, sign, sign)
        foot = frame.height() - max(self._clearance, 3)
        self.setGeometry((frame.width() - width) // 2, foot - height, width, height)
        self.setVisible(not self.is_silent)
        self.raise_()
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, tone = colours(), self.words.tone
        edge = QColor({Tone.GOOD: theme.accent, Tone.BAD: theme.bad}.get(tone, theme.line))
        thickness = 2 if self.words.is_moment else 1
        face = QRectF(self.rect()).adjusted(*[thickness / 2] * 2, *[-thickness / 2] * 2)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(edge, thickness))
            painter.setBrush(QColor(theme.paper))
            painter.drawRoundedRect(face, _CORNER, _CORNER)
            if tone is not Tone.NEUTRAL:
                paint_sign(painter, self._sign, tone is Tone.GOOD, edge, QColor(theme.paper))

    def _font(self, share: float) -> QFont:
        return scaled_font(self, self._frame.text_scale * COACH_TEXT * share)

    def _fill(self, share: float, room: int) -> list[int]:
        """Write the words at this share of their size. Returns the heights of the three rows."""
        words, headline = self.words, sentences(self.words.headline)
        text, note = sentences(*words.lines), self.message or sentences(words.note)
        if not (headline or text):
            text, note = note, ""
        small = self._font(_NOTE * share)
        self.note.setFont(small)
        self.note.set_words(note)
        small.setBold(True)
        self.label.setFont(small)
        self.label.setText("" if self.message else sentences(words.label))
        self._has_top_row = bool(words.label and headline and not words.is_moment)
        self.headline.setFont(self._font((_HEADLINE if words.is_moment else _TOP_ROW) * share))
        self.headline.set_words("", headline if words.is_moment or self._has_top_row else "")
        if self._has_top_row and self._note_indent() + self.note.natural_width() > room:
            self._has_top_row = False
            self.headline.set_words("")
        self.text.setFont(self._font(share))
        self.text.set_words(text, "" if self.headline.words else headline)
        rooms = {self.headline: room, self.text: room, self.note: room - self._note_indent()}
        heights = [row.heightForWidth(width) if row.words else 0 for row, width in rooms.items()]
        return [max(heights[0], heights[2]), heights[1], 0] if self._has_top_row else heights

    def _label_indent(self) -> int:
        return self.headline.natural_width() + 12 if self._has_top_row else 0

    def _note_indent(self) -> int:
        return self._label_indent() + (
            self.label.sizeHint().width() + 8 if self.label.text() else 0
        )

    def _natural_width(self) -> int:
        note = self._note_indent() + self.note.natural_width()
        return max(self.headline.natural_width(), self.text.natural_width(), note)

    def _place_text(self, room: QRect, heights: list[int]) -> None:
        rows, top = [], (room.height() - sum(heights)) // 2
        for height in heights:
            rows.append(QRect(room.x(), top, room.width(), height))
            top += height
        headline, text, note = rows
        if self._has_top_row:
            note = QRect(headline)
            headline.setWidth(self.headline.natural_width())
        self.headline.setGeometry(headline)
        self.text.setGeometry(text)
        self.note.setGeometry(note.adjusted(self._note_indent(), 0, 0, 0))
        size = self.label.sizeHint()
        corner = QPoint(room.x() + self._label_indent(), note.center().y() + 1 - size.height() // 2)
        self.label.setGeometry(QRect(corner, size))
        self.label.setVisible(bool(self.label.text()))


class ButtonRow(QWidget):
    """The buttons of some words: the quiet ones, then the main one."""

    pressed = Signal(str)

    def __init__(self, actions: Actions, table: QWidget) -> None:
        """Tab leads from the table straight to these buttons."""
        super().__init__()
        self._actions, self._table = actions, table
        self.buttons: dict[str, QPushButton] = {}
        self._made: dict[tuple[str, str, bool], QPushButton] = {}
        self._shown: object = None
        self._last_click = "", float("-inf")
        self._row = across(5, self)
        self._row.setContentsMargins(0, 0, 0, 0)

    def text_of(self, button: Button) -> str:
        return translated(button.text) if button.text else self._actions[button.name].text()

    def show_buttons(self, words: Words, font: QFont) -> None:
        wanted = [
            (each.name, self.text_of(each), each is words.main or each.is_answer)
            for each in words.buttons
        ]
        if (wanted, font) == self._shown:
            return
        self._shown = wanted, QFont(font)
        before, self.buttons = self.buttons, {each[0]: self._button(*each) for each in wanted}
        for button in before.values():
            self._row.removeWidget(button)
            button.setVisible(button in self.buttons.values())
        # The style sheet paints a main button bold, but its width goes by the font that is set.
        bold = QFont(font)
        bold.setWeight(QFont.Weight.DemiBold)
        for button in self.buttons.values():
            button.setFont(bold if button.objectName() == "main" else font)
            self._row.addWidget(button)
            button.show()
        for first, second in pairwise([self._table, *self.buttons.values()]):
            self.setTabOrder(first, second)
        self._row.activate()

    def _button(self, name: str, text: str, is_main: bool) -> QPushButton:
        """The button for these words. Each is made once, since styling takes much of a frame."""
        if not (button := self._made.get((name, text, is_main))):
            button = self._made[name, text, is_main] = push_button(text, lambda: self._press(name))
            button.setObjectName("main" if is_main else "quiet_button")
            button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            button.setAutoDefault(True)  # So that Enter presses it, as Space does.
        return button

    def _press(self, name: str) -> None:
        # A double-click must not also press whatever button took this one's place.
        last, when = self._last_click
        self._last_click = name, time.monotonic()
        is_soon = time.monotonic() - when < QApplication.doubleClickInterval() / 1000
        if last == name or not is_soon or self.buttons[name].hasFocus():
            self.pressed.emit(name)
