"""What lies beneath the table: the strip of moves, and over it the coach's line."""

from PySide6.QtCore import QRect, Qt
from PySide6.QtWidgets import QWidget

from bakersdozen.state.view import Timeline, Words
from bakersdozen.ui.common.widgets import across
from bakersdozen.ui.window.actions import Actions
from bakersdozen.ui.window.coach_line import CoachLine
from bakersdozen.ui.window.frame import Frame
from bakersdozen.ui.window.move_strip import MoveStrip
from bakersdozen.ui.window.toolbar import action_button

#: The strip's height while the coach speaks.
_SLIM = 13
_ICONS = {"to_mark": "to-mark", "mark": "mark"}


class Foot(QWidget):
    """The strip has the whole room while the coach is silent, and stays in reach otherwise."""

    def __init__(self, frame: Frame, actions: Actions) -> None:
        super().__init__(frame)
        self.setObjectName("felt")
        self._frame = frame
        self.strip, self.line = MoveStrip(), CoachLine(frame, actions)
        self.buttons = {name: action_button(icon, actions[name]) for name, icon in _ICONS.items()}
        self._shown: Timeline | None = None
        row = across(2, self)
        row.setContentsMargins(4, 0, 8, 0)
        row.setSizeConstraint(row.SizeConstraint.SetNoConstraint)
        row.addWidget(self.strip, 1)
        for button in self.buttons.values():
            policy = button.sizePolicy()
            policy.setRetainSizeWhenHidden(True)  # So that the strip's cells stay where they are.
            button.setSizePolicy(policy)
            row.addWidget(button, 0, Qt.AlignmentFlag.AlignVCenter)
        frame.resized.connect(self._arrange)

    def show_timeline(self, timeline: Timeline | None) -> None:
        self._shown = timeline
        if timeline:
            self.strip.show_timeline(timeline)
        self._arrange()

    def show_words(self, words: Words, message: str, pace: float) -> None:
        self.line.show_words(words, message, _SLIM if self._shown else 0, pace)
        self._arrange()

    def _arrange(self) -> None:
        room, is_slim = QRect(self._frame.foot), not self.line.is_silent
        self.strip.card_height = round(34 * self._frame.text_scale)
        if is_slim:
            room.setTop(room.bottom() + 1 - _SLIM)
        self.strip.setFixedHeight(room.height())
        has_mark = self._shown is not None and self._shown.bookmark is not None
        self.buttons["mark"].setVisible(not is_slim)
        self.buttons["to_mark"].setVisible(not is_slim and has_mark)
        self.setGeometry(room)
        self.setVisible(self._shown is not None and bool(self._shown.steps))
