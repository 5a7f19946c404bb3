"""The line under the table: what just happened, and what can be done about it."""

import time
from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QAction, QFont, QFontMetrics
from PySide6.QtWidgets import QApplication, QPushButton, QWidget

from bakersdozen.solver.verdict import Verdict
from bakersdozen.ui.common.text import sentences, tr, verdict_name
from bakersdozen.ui.common.widgets import across, announce, label, push_button, tool_button
from bakersdozen.ui.window.actions import Actions
from bakersdozen.ui.window.caption import Caption

#: The words grow in a window that is larger than this both ways, up to twice their size.
_PLAIN_SIZE = QSize(1100, 690)
_LINES, _LESSON_LINES = 2, 4
_LESSON_SCALE = 1.15


class Offer(NamedTuple):
    """A button for something that is not one of the window's actions."""

    name: str
    text: str
    run: Callable[[], object]


#: A string is the name of an action.
Offers = tuple[str | Offer, ...]


class Notice(NamedTuple):
    text: str = ""
    offers: Offers = ()
    dismissible: bool = False
    #: Quieter words beneath the text.
    note: str = ""


class StatusLine(QWidget):
    """It keeps its height, so a message moves the cards only if it could not otherwise be read."""

    dismissed = Signal()
    #: A button was used, and the keyboard should go back to the game.
    used = Signal()

    def __init__(self, actions: Actions) -> None:
        super().__init__()
        self._actions = actions
        self.standing = self._shown = Notice()
        self._last_used = "", float("-inf")
        self._in_lesson = False
        self._window_scale = 1.0
        self.offers: dict[str, QPushButton] = {}
        self.caption = Caption()
        self.message = self.caption.text
        self.verdict = label(bold=True)
        self.verdict.setContentsMargins(8, 0, 6, 0)
        self.dismiss = tool_button(
            "close", tr("Dismiss", "a button: hide this message"), self._dismiss
        )
        self._buttons = across(6)
        row = across(6, self)
        row.setContentsMargins(14, 0, 8, 0)
        row.setSizeConstraint(row.SizeConstraint.SetNoConstraint)
        row.addWidget(self.caption, 1)
        row.addLayout(self._buttons)
        for widget in (self.verdict, self.dismiss):
            row.addWidget(widget)
            widget.hide()
        self.caption.needs_height.connect(self._set_height)
        self._set_height()

    def stand(self, notice: Notice) -> None:
        """Show what holds for this position, in place of whatever was said before."""
        self.standing = notice
        self._show(notice)

    def tell(self, notice: Notice) -> None:
        """As ``stand``, and a screen reader says it."""
        self.stand(notice)
        announce(self, sentences(notice.text, notice.note))

    def restate(self, notice: Notice) -> None:
        """As ``stand``, but whatever has been said since stays on show."""
        if self._shown is self.standing:
            self._show(notice)
        self.standing = notice

    def say(self, text: str, offers: Offers = (), aloud: bool = True) -> None:
        """Say something until the next move. With no buttons of its own, it keeps those there."""
        kept = () if self.standing.dismissible else self.standing.offers
        self._show(Notice(text, offers or kept))
        if aloud:
            announce(self, text)

    def clear(self) -> None:
        self._show(self.standing)

    def focus_first_offer(self) -> None:
        for button in list(self.offers.values())[:1]:
            button.setFocus()

    def show_verdict(self, verdict: Verdict | None, wanted: bool = True) -> None:
        """The live verdict, or None while it is being worked out."""
        self.verdict.setVisible(wanted)
        self.verdict.setText(verdict_name(verdict) if verdict else tr("Thinking…"))
        look = {Verdict.WINNABLE: "good", Verdict.LOST: "bad"}.get(verdict or Verdict.UNKNOWN)
        if self.verdict.objectName() != (look := look or "quiet"):
            self.verdict.setObjectName(look)
            self.verdict.style().polish(self.verdict)

    def scale_to(self, window: QSize) -> None:
        scale = min(window.width() / _PLAIN_SIZE.width(), window.height() / _PLAIN_SIZE.height())
        # In steps, so that a resize seldom has to lay the words out again.
        self._window_scale = round(min(max(scale, 1), 2) * 8) / 8
        for widget in (self.verdict, *self.offers.values()):
            self._scale(widget)
        self._set_height()

    def make_room_for_lesson(self, wanted: bool) -> None:
        if wanted != self._in_lesson:
            self._in_lesson = wanted
            self._set_height()

    def _set_height(self) -> None:
        self.caption.set_scale(self._window_scale * (_LESSON_SCALE if self._in_lesson else 1))
        lines = _LESSON_LINES if self._in_lesson else _LINES
        usual = lines * QFontMetrics(self.caption.usual_font).lineSpacing() + 4
        self.caption.set_room(usual := max(usual, 38))
        self.setFixedHeight(max(usual, self.caption.least_height))

    def _scale(self, widget: QWidget) -> None:
        font = QFont(widget.font())
        font.setPointSizeF(self.font().pointSizeF() * (1 + self._window_scale) / 2)
        widget.setFont(font)

    def _show(self, notice: Notice) -> None:
        self._shown = notice
        self.dismiss.setVisible(notice.dismissible)
        texts = {_name(offer): self._text(offer) for offer in notice.offers}
        if list(texts.items()) != [(name, each.text()) for name, each in self.offers.items()]:
            for button in self.offers.values():
                if button.hasFocus():
                    self.used.emit()
                button.hide()
                button.deleteLater()
            self.offers = {name: self._button(name, text) for name, text in texts.items()}
        if layout := self.layout():
            layout.activate()  # The words are fitted to the width that the buttons leave.
        self.caption.show_words(notice.text, notice.note)

    def _text(self, offer: str | Offer) -> str:
        return offer.text if isinstance(offer, Offer) else self._actions[offer].text()

    def _button(self, name: str, text: str) -> QPushButton:
        button = push_button(text, lambda: self._use(name))
        button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        button.setAutoDefault(True)  # So that Enter presses it, as Space does.
        action: QAction | None = self._actions.get(name)
        if action:
            button.setEnabled(action.isEnabled())
            action.enabledChanged.connect(button.setEnabled)
        self._scale(button)
        self._buttons.addWidget(button)
        self.setTabOrder(button, self.dismiss)
        button.show()
        return button

    def _use(self, name: str) -> None:
        # A double-click must not also press whatever button took this one's place.
        last, when = self._last_used
        self._last_used = name, time.monotonic()
        is_soon = time.monotonic() - when < QApplication.doubleClickInterval() / 1000
        if is_soon and last != name and not self.offers[name].hasFocus():
            return
        self.used.emit()
        for offer in [each for each in self._shown.offers if _name(each) == name]:
            (offer.run if isinstance(offer, Offer) else self._actions[offer].trigger)()

    def _dismiss(self) -> None:
        self.used.emit()
        self.dismissed.emit()


def _name(offer: str | Offer) -> str:
    return offer.name if isinstance(offer, Offer) else offer
