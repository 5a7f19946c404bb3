"""What the table is being used for. There is always exactly one mode, and it changes only here."""

from enum import Enum, auto

from PySide6.QtCore import QObject, Signal


class Mode(Enum):
    #: The only one in which cards can be moved and the clock runs.
    PLAYING = auto()
    PAUSED = auto()
    REVIEWING = auto()
    WATCHING = auto()


class Modes(QObject):
    #: Whatever belongs to this mode must stop. It is always followed by ``entered``.
    left = Signal(Mode)
    entered = Signal(Mode)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._mode = Mode.PLAYING

    @property
    def mode(self) -> Mode:
        return self._mode

    @property
    def is_playing(self) -> bool:
        return self._mode is Mode.PLAYING

    def enter(self, mode: Mode) -> None:
        """Leave the mode in force, even for another of its kind: a second review starts afresh."""
        self.left.emit(self._mode)
        self._mode = mode
        self.entered.emit(mode)

    def resume(self) -> None:
        if not self.is_playing:
            self.enter(Mode.PLAYING)

    def toggle_pause(self) -> None:
        self.enter(Mode.PLAYING if self._mode is Mode.PAUSED else Mode.PAUSED)

    def end_pause(self) -> None:
        if self._mode is Mode.PAUSED:
            self.resume()
