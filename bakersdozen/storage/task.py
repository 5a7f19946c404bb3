"""Work on another thread, so that the window never waits for the disk."""

import threading
from collections.abc import Callable
from functools import partial
from typing import Generic, TypeVar

T = TypeVar("T")
W = TypeVar("W")


class Task(Generic[T]):
    """Runs ``work`` on a new thread, and then calls ``wake`` there.

    ``finish`` takes the work's answer on the thread that asks for the result. A task whose result
    is never asked for has no effect on the store. concurrent.futures would add 8 ms to a start.
    """

    def __init__(
        self,
        work: Callable[[], W],
        finish: Callable[[W], T],
        wake: Callable[[], object] = lambda: None,
    ) -> None:
        self.is_done = False
        #: True until the result is taken or the task is cancelled.
        self.is_pending = True
        self._finish: Callable[[], T]
        self._error: Exception | None = None

        def run() -> None:
            try:
                self._finish = partial(finish, work())
            except Exception as error:
                self._error = error
            self.is_done = True
            wake()

        self._thread = threading.Thread(target=run)
        self._thread.start()

    def wait(self, seconds: float | None = None) -> bool:
        """Wait for the work, and return whether it is done."""
        self._thread.join(seconds)
        return self.is_done

    def result(self) -> T:
        """Wait for the work and finish it. Raises whatever the work raised."""
        self.wait()
        self.is_pending = False
        if self._error:
            raise self._error
        return self._finish()

    def cancel(self) -> None:
        self.is_pending = False
