"""What every model shares: its events, and its way to the solver."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import Any, Protocol, TypeVar, cast

from bakersdozen.engine.moves import Move
from bakersdozen.engine.record import Record
from bakersdozen.jobs.requests import Priority, Request
from bakersdozen.state.view import View

T = TypeVar("T")


class Model:
    """What has the table. An event does nothing by default, and the view is drawn after each."""

    def view(self) -> View:
        raise NotImplementedError

    @property
    def front(self) -> "Model":
        """The model that has the table: this one, or one that it has opened."""
        return self

    @property
    def record(self) -> Record:
        """What Save writes."""
        return Record(self.view().position)

    def play(self, move: Move) -> None:
        """The player has made a legal move."""

    def play_all(self, moves: Sequence[Move]) -> None:
        """One gesture has made these moves. Each is played for as long as the view takes it."""
        for move in moves:
            view = self.view()
            if not (self.front is self and view.takes_moves and view.position.is_legal(move)):
                return
            self.play(move)

    def act(self, action: str, is_repeat: bool = False) -> None:
        """The player has chosen one of the view's ``actions``, perhaps by a key held down."""

    def press(self) -> bool:
        """Take Enter, when there is no main button. Returns whether the model used the key."""
        return False

    def touch(self, by_cursor: bool) -> None:
        """The player has picked up a card, or moved the keyboard's cursor."""

    def cancel(self) -> bool:
        """Take Esc. Returns whether there was anything to put away."""
        return False

    def interrupt(self) -> None:
        """A dialog has opened, behind which no awaited answer may act on the game."""

    def click(self) -> None:
        """The player has clicked the table, while no card can be moved."""

    def step(self, moves: int) -> None:
        """Left, Right or the wheel, along the timeline."""

    def go_down(self, lines: int) -> None:
        """Down, or Up for a negative number, while no card can be moved."""

    def point_at(self, line: int) -> None:
        """The player is pointing at this line of the proof."""

    def seek(self, place: int) -> None:
        """The player has chosen a place on the timeline."""

    def toggle_running(self) -> None:
        """The timeline's Play or Pause."""

    def tick(self) -> None:
        """The view's ``tick_after`` has passed."""


class AskSolver(Protocol):
    """Sends a request to the solver. Once the model has been left, ``done`` is never called."""

    def __call__(
        self, request: Request[T], done: Callable[[T], object], priority: Priority
    ) -> None: ...


class SolverAnswers:
    """Sends each request once. Answers are filed under their request, so none can be stale."""

    def __init__(self, ask: AskSolver, answered: Callable[[], object] = lambda: None) -> None:
        self._ask, self._answered = ask, answered
        self._asked: set[Request[Any]] = set()
        self._answers: dict[Request[Any], object] = {}

    def has(self, request: Request[T]) -> bool:
        """Whether the answer is here. If it is not, the solver is asked."""
        self._send(request, Priority.ASKED)
        return request in self._answers

    def get(self, request: Request[T]) -> T | None:
        """The answer, or None while the solver is being asked."""
        return cast(T, self._answers[request]) if self.has(request) else None

    def ahead(self, requests: Iterable[Request[T]]) -> list[T | None]:
        """The answers so far to requests that the player may soon make.

        The missing ones are asked for one at a time, and only while nothing else is awaited.
        """
        found: list[T | None] = []
        for request in requests:
            if len(self._asked) == len(self._answers):
                self._send(request, Priority.LIVE)
            found.append(cast(T | None, self._answers.get(request)))
        return found

    def _send(self, request: Request[Any], priority: Priority) -> None:
        if request not in self._asked:
            self._asked.add(request)
            self._ask(request, partial(self._keep, request), priority)

    def _keep(self, request: Request[Any], answer: object) -> None:
        self._answers[request] = answer
        self._answered()
