"""Which model has the table. With none, the game is being played."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

if TYPE_CHECKING:  # The first paint does without the models.
    from bakersdozen.models.model import Model


class Modes(QObject):
    #: A model was opened or left. Whatever was awaited for the last one must stop.
    entered = Signal()
    #: Something that a view is made from has changed.
    updated = Signal()
    #: A line that stands in for the view's own, until that changes.
    message = Signal(str)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.model: Model | None = None

    @property
    def is_playing(self) -> bool:
        """Only then do the game's cards move and its clock run."""
        return self.model is None

    def open(self, model: "Model | None") -> None:
        self.model = model
        self.entered.emit()
        self.updated.emit()

    def resume(self) -> None:
        if not self.is_playing:
            self.open(None)

    def show_message(self, text: str) -> None:
        self.message.emit(text)
