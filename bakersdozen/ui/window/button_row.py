"""The buttons of some words: quiet ones, then the main one."""

import time
from itertools import pairwise

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QFont
from PySide6.QtWidgets import QApplication, QPushButton, QWidget

from bakersdozen.state.view import Button, Words
from bakersdozen.ui.common.text import translated
from bakersdozen.ui.common.widgets import across, push_button
from bakersdozen.ui.window.actions import Actions


class ButtonRow(QWidget):
    pressed = Signal(str)

    def __init__(self, actions: Actions) -> None:
        super().__init__()
        self._actions = actions
        self.buttons: dict[str, QPushButton] = {}
        self._made: dict[tuple[str, str, bool], QPushButton] = {}
        self._shown: object = None
        self._last_click = "", float("-inf")
        self._row = across(6, self)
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
        for first, second in pairwise(self.buttons.values()):
            self.setTabOrder(first, second)
        self._row.activate()

    def _button(self, name: str, text: str, is_main: bool) -> QPushButton:
        """Each is made once, since styling a new one would take much of a frame."""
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
