"""The pause: the cards lie face down, and the clock stands."""

from collections.abc import Callable

from bakersdozen.engine.message import Message
from bakersdozen.engine.position import Position
from bakersdozen.state.model import Model
from bakersdozen.state.view import Button, View, Words


class Pause(Model):
    def __init__(self, position: Position, resume: Callable[[], object]) -> None:
        self._position, self._resume = position, resume

    def view(self) -> View:
        go_on = Button("go_on", Message("Play on"), self._resume)
        words = Words(
            Message("Paused"), (Message("The clock has stopped."),), go_on, is_moment=True
        )
        return View(self._position, line=words, actions=frozenset({"pause"}), face_down=True)

    def act(self, action: str, is_repeat: bool = False) -> None:
        self._resume()

    def click(self) -> None:
        self._resume()
