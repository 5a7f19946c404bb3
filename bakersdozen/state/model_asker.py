"""Takes the open model's questions to the solver."""

from collections.abc import Callable
from typing import TypeVar

from bakersdozen.jobs.requests import Request
from bakersdozen.state.modes import Modes
from bakersdozen.state.solver_client import Job, SolverClient

T = TypeVar("T")


class ModelAsker:
    """A model's ``Ask``. Its jobs end when another model is opened, so a model asks only once it
    is open: in its view or its events, not in its constructor."""

    def __init__(self, solver: SolverClient, modes: Modes) -> None:
        self._solver, self._modes = solver, modes
        self._jobs: list[Job] = []
        modes.entered.connect(self._cancel)

    def __call__(self, request: Request[T], done: Callable[[T], object]) -> None:
        def answered(answer: T) -> None:
            done(answer)
            self._modes.updated.emit()

        self._jobs.append(self._solver.submit(request, answered))

    def _cancel(self) -> None:
        while self._jobs:
            self._jobs.pop().cancel()
