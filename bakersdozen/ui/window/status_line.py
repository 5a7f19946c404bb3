"""The line under the table: what just happened, and what can be done about it."""

import time
from typing import NamedTuple

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QApplication, QLabel, QPushButton, QSizePolicy, QWidget

from bakersdozen.solver.verdict import Verdict
from bakersdozen.ui.common.icons import icon
from bakersdozen.ui.common.text import tr, verdict_name
from bakersdozen.ui.common.widgets import across, announce, label, push_button, tool_button
from bakersdozen.ui.window.actions import Actions

VERDICT_ICONS = {Verdict.WINNABLE: "check", Verdict.LOST: "cross", Verdict.UNKNOWN: "question"}


class Notice(NamedTuple):
    text: str = ""
    #: The names of the actions to put beside it.
    offers: tuple[str, ...] = ()
    dismissible: bool = False


class StatusLine(QWidget):
    """Its height never changes, so a message never moves the cards."""

    dismissed = Signal()
    #: A button was used, and the keyboard should go back to the game.
    used = Signal()

    def __init__(self, actions: Actions) -> None:
        super().__init__()
        self._actions = actions
        self._standing = Notice()
        self._last_used = "", float("-inf")
        self.offers: dict[str, QPushButton] = {}
        self.message = label(wrap=True)
        self.message.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.verdict = label(bold=True)
        self._verdict_icon = QLabel()
        self.dismiss = tool_button("close", tr("Dismiss"), self._dismiss)
        self._buttons = across(6)
        row = across(6, self)
        row.setContentsMargins(14, 0, 8, 0)
        row.addWidget(self.message, 1)
        row.addLayout(self._buttons)
        for widget in (self._verdict_icon, self.verdict, self.dismiss):
            row.addWidget(widget)
            widget.hide()
        self.setFixedHeight(max(2 * self.message.fontMetrics().lineSpacing() + 4, 38))

    def stand(self, notice: Notice) -> None:
        """Show what holds for this position, in place of whatever was said before."""
        self._standing = notice
        self._show(notice)

    def say(self, text: str, offers: tuple[str, ...] = ()) -> None:
        """Say something until the next move. With no buttons of its own, it keeps those there."""
        kept = () if self._standing.dismissible else self._standing.offers
        self._show(Notice(text, offers or kept))
        announce(self, text)

    def clear(self) -> None:
        self._show(self._standing)

    def show_verdict(self, verdict: Verdict | None, wanted: bool = True) -> None:
        """The live verdict, or None while it is being worked out."""
        self.verdict.setVisible(wanted)
        self._verdict_icon.setVisible(wanted and verdict is not None)
        self.verdict.setText(verdict_name(verdict) if verdict else tr("Thinking…"))
        if wanted and verdict:
            self._verdict_icon.setPixmap(icon(VERDICT_ICONS[verdict]).pixmap(18))

    def _show(self, notice: Notice) -> None:
        self.message.setText(notice.text)
        self.dismiss.setVisible(notice.dismissible)
        if notice.offers == tuple(self.offers):
            return
        for button in self.offers.values():
            if button.hasFocus():
                self.used.emit()
            button.hide()
            button.deleteLater()
        self.offers = {name: self._offer(name) for name in notice.offers}

    def _offer(self, name: str) -> QPushButton:
        action = self._actions[name]

        def use() -> None:
            # A double-click must not also press whatever button took this one's place.
            last, when = self._last_used
            self._last_used = name, time.monotonic()
            if last == name or time.monotonic() - when > QApplication.doubleClickInterval() / 1000:
                self.used.emit()
                action.trigger()

        button = push_button(action.text(), use)
        button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        button.setAutoDefault(True)  # So that Enter presses it, as Space does.
        button.setEnabled(action.isEnabled())
        action.enabledChanged.connect(button.setEnabled)
        self._buttons.addWidget(button)
        return button

    def _dismiss(self) -> None:
        self.used.emit()
        self.dismissed.emit()
