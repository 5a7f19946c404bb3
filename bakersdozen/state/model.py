"""What every model shares: its events, and its way to the solver."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, Protocol, TypeVar, cast

from bakersdozen.engine.cards import Card
from bakersdozen.engine.moves import Move
from bakersdozen.engine.record import Record
from bakersdozen.jobs.requests import Request
from bakersdozen.state.view import View

T = TypeVar("T")


class Model:
    """Each event does nothing unless a model says otherwise. The view is drawn after every one."""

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
        """Enter, with no main button to press. Says whether the model has a use for it."""
        return False

    def touch(self) -> None:
        """The player has picked up a card, or moved the cursor."""

    def cancel(self) -> bool:
        """Esc. Says whether there was anything to put away."""
        return False

    def interrupt(self) -> None:
        """A dialog has opened, behind which no awaited answer may act on the game."""

    def click(self, card: Card | None) -> None:
        """The player has clicked a card or the felt, while no card can be moved."""

    def step(self, moves: int) -> None:
        """Left, Right or the wheel, while no card can be moved."""

    def turn_page(self, pages: int) -> None:
        """Up or Down, while no card can be moved."""

    def seek(self, move: int) -> None:
        """The player has chosen a place on the timeline."""

    def toggle_running(self) -> None:
        """The timeline's Play or Pause."""

    def tick(self) -> None:
        """The view's ``tick_after`` has passed."""


class AskSolver(Protocol):
    """Sends a request to the solver. Once the model has been left, ``done`` is never called."""

    def __call__(self, request: Request[T], done: Callable[[T], object]) -> None: ...


class SolverAnswers:
    """Asks each question once. Answers are found by their question, so none can be stale."""

    def __init__(self, ask: AskSolver, answered: Callable[[], object] = lambda: None) -> None:
        self._ask, self._answered = ask, answered
        self._asked: set[Request[Any]] = set()
        self._answers: dict[Request[Any], object] = {}

    def has(self, request: Request[T]) -> bool:
        """Whether the answer is here. If it is not, it is asked for."""
        if request not in self._asked:
            self._asked.add(request)
            self._ask(request, partial(self._keep, request))
        return request in self._answers

    def get(self, request: Request[T]) -> T | None:
        return cast(T, self._answers[request]) if self.has(request) else None

    def _keep(self, request: Request[Any], answer: object) -> None:
        self._answers[request] = answer
        self._answered()
