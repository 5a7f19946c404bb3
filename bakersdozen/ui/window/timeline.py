"""The bar of a review or a solution: a slider along the game, and buttons to step it."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QComboBox, QSlider, QWidget

from bakersdozen.ui.common.icons import icon
from bakersdozen.ui.common.text import tr
from bakersdozen.ui.common.widgets import across, push_button, tool_button
from bakersdozen.ui.window.track import Track

Key = Qt.Key


class Timeline(QWidget):
    play_toggled = Signal()
    #: The player moved along it by hand.
    stepped = Signal()
    confirmed = Signal()
    #: Down gives 1 and Up gives -1.
    pointed = Signal(int)
    speed_chosen = Signal(str)
    next_mistake_wanted = Signal()
    resume_here = Signal()
    done = Signal()

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.track = Track()
        self.track.actionTriggered.connect(self.stepped)
        step = self.track.triggerAction
        #: Go back by one move.
        back = tool_button(
            "step-back", tr("Step back"), lambda: step(QSlider.SliderAction.SliderSingleStepSub)
        )
        #: Go forward by one move.
        forward = tool_button(
            "step-forward", tr("Step on"), lambda: step(QSlider.SliderAction.SliderSingleStepAdd)
        )
        self.play = tool_button("play", "", self.play_toggled.emit)
        self.speed = QComboBox()
        self.speed.setAccessibleName(tr("Speed"))
        for name, text in (
            ("slow", tr("Slow", "speed of playback")),
            ("normal", tr("Normal", "speed of playback")),
            ("fast", tr("Fast", "speed of playback")),
        ):
            self.speed.addItem(text, name)
        self.speed.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.speed.activated.connect(lambda: self.speed_chosen.emit(self.speed.currentData()))
        self.next_mistake = push_button(tr("Next mistake"), self.next_mistake_wanted.emit)
        self.resume = push_button(tr("Play from here"), self.resume_here.emit)
        buttons = (
            self.next_mistake,
            self.resume,
            push_button(tr("Done", "a button: leave the review"), self.done.emit),
        )
        row = across(4, self)
        row.setContentsMargins(6, 2, 8, 2)
        for widget in (back, self.play, forward, self.track, self.speed, *buttons):
            row.addWidget(widget)
        for button in buttons:
            button.setAutoDefault(True)
        self.show_playing(False)
        self.hide()

    def show_controls(self, is_solution: bool) -> None:
        self.speed.setVisible(is_solution)
        self.show_mistakes(False)

    def show_mistakes(self, are_there: bool) -> None:
        self.next_mistake.setVisible(are_there)

    def show_speed(self, speed: str) -> None:
        self.speed.setCurrentIndex(self.speed.findData(speed))

    def show_playing(self, playing: bool) -> None:
        name = (
            tr("Pause", "a button: stop a recording")
            if playing
            else tr("Play", "to run a recording")
        )
        self.play.setIcon(icon("pause" if playing else "play"))
        self.play.setToolTip(name)
        self.play.setAccessibleName(name)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Key.Key_Space:
            self.play_toggled.emit()
        elif event.key() in (Key.Key_Return, Key.Key_Enter):
            self.confirmed.emit()
        elif event.key() in (Key.Key_Up, Key.Key_Down):
            self.pointed.emit(1 if event.key() == Key.Key_Down else -1)
        else:
            super().keyPressEvent(event)
