"""Which model has the table, and that model's way to the solver.

With no model open, the game is being played.
"""

from collections.abc import Callable
from typing import TYPE_CHECKING, TypeVar

from PySide6.QtCore import QObject, Signal

if TYPE_CHECKING:  # The first paint does without the models and the solver.
    from bakersdozen.jobs.client import Job, SolverClient
    from bakersdozen.jobs.requests import Priority, Request
    from bakersdozen.state.model import Model


class Modes(QObject):
    #: A model was opened or left. Whatever was awaited for the last one must stop.
    entered = Signal()
    #: Something that a view is made from has changed.
    updated = Signal()
    #: A line that shows for a few seconds, beneath the view's own words.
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


T = TypeVar("T")


class ModelJobs:
    """Takes the open model's requests to the solver, and cancels them when that model is left.

    So a model asks only once it is open: in its view or its events, not in its constructor.
    """

    def __init__(self, solver: "SolverClient", modes: Modes) -> None:
        self._solver, self._modes = solver, modes
        self._jobs: list[Job] = []
        modes.entered.connect(self._cancel)

    def __call__(
        self, request: "Request[T]", done: Callable[[T], object], priority: "Priority"
    ) -> None:
        def answered(answer: T) -> None:
            done(answer)
            self._modes.updated.emit()

        self._jobs.append(self._solver.submit(request, answered, priority))

    def _cancel(self) -> None:
        while self._jobs:
            self._jobs.pop().cancel()
