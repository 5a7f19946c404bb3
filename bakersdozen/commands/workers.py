"""Solves a batch in several processes, and outlives any that is killed or stopped.

The standard pools do not: ``multiprocessing.Pool`` waits for ever on a dead worker, and
``ProcessPoolExecutor`` on a stopped one.
"""

import multiprocessing
import os
import signal
import sys
import threading
from collections import Counter, deque
from collections.abc import Generator, Iterator, Sequence
from contextlib import contextmanager, suppress
from multiprocessing.connection import wait
from time import monotonic
from typing import Any

from bakersdozen.engine.position import Position
from bakersdozen.solver.solve import solve
from bakersdozen.solver.verdict import Solution
from bakersdozen.storage.files import cause_of

#: Seconds between a busy worker's signs of life, and how long they may fail to come.
_HEARTBEAT, _PATIENCE = 0.25, 5.0
#: Further seconds for the first sign. Without fork, a worker must load Python and the game.
_TIME_TO_START = 60.0
#: Workers that one position may cost before the batch gives up.
_TRIES = 3
#: Windows cannot wait on more pipes than this at once.
_MOST_JOBS = 61 if sys.platform == "win32" else sys.maxsize


def solve_all(
    positions: Sequence[Position], timeout: float, jobs: int
) -> Generator[Solution, None, None]:
    """The solutions, in order. Raises ChildProcessError if the workers cannot do it."""
    jobs = min(jobs, len(positions), _MOST_JOBS)
    if jobs <= 1:
        yield from (solve(position, timeout) for position in positions)
        return
    pool = _Pool(positions, timeout, jobs)
    with _exit_on_sigterm():
        try:
            for index in range(len(positions)):
                yield pool.solution(index)
        finally:
            pool.close()


class _Worker:
    def __init__(self, timeout: float) -> None:
        self.pipe, far_end = multiprocessing.Pipe()
        self._process = multiprocessing.Process(target=_serve, args=(far_end, timeout), daemon=True)
        with far_end:
            self._process.start()
        #: The place in the batch of the position that it is solving.
        self.index: int | None = None
        self.seconds_busy, self.seconds_silent = 0.0, -_TIME_TO_START

    def give(self, index: int, position: Position) -> None:
        self.index, self.seconds_busy = index, 0.0
        with suppress(OSError):  # If it is dead, the next read says so.
            self.pipe.send(position)

    def close(self) -> None:
        self._process.kill()
        self._process.join()
        self._process.close()
        self.pipe.close()


class _Pool:
    def __init__(self, positions: Sequence[Position], timeout: float, jobs: int) -> None:
        self._positions, self._timeout, self._jobs = positions, timeout, jobs
        self._patience = _PATIENCE * max(1, jobs / (os.cpu_count() or 1))
        self._waiting = deque(range(len(positions)))
        self._solved: dict[int, Solution] = {}
        self._failures: Counter[int] = Counter()
        self._workers: list[_Worker] = []

    def solution(self, index: int) -> Solution:
        while index not in self._solved:
            self._hand_out()
            self._listen()
        return self._solved.pop(index)

    def close(self) -> None:
        while self._workers:
            self._workers.pop().close()

    def _hand_out(self) -> None:
        while self._waiting and len(self._workers) < self._jobs:
            try:
                self._workers.append(_Worker(self._timeout))
            except OSError as error:
                raise ChildProcessError(
                    f"Cannot start {self._jobs} processes: {cause_of(error)}. Try fewer --jobs"
                ) from None
        for worker in self._workers:
            if worker.index is None and self._waiting:
                index = self._waiting.popleft()
                worker.give(index, self._positions[index])

    def _listen(self) -> None:
        busy = {worker.index: worker for worker in self._workers if worker.index is not None}
        began = monotonic()
        ready = wait([worker.pipe for worker in busy.values()], _HEARTBEAT)
        # Time for which the whole batch was suspended is no worker's fault.
        waited = min(monotonic() - began, _HEARTBEAT)
        for index, worker in busy.items():
            worker.seconds_busy += waited
            worker.seconds_silent += waited
            if worker.pipe in ready:
                self._read(index, worker)
            # A long search is silent for a while at its end, as it frees its memory.
            elif worker.seconds_silent > self._patience + worker.seconds_busy / 10:
                self._retry(index, worker, "stopped answering")

    def _read(self, index: int, worker: _Worker) -> None:
        try:
            reply = worker.pipe.recv()
        except (EOFError, OSError):
            self._retry(index, worker, "was killed, perhaps for lack of memory")
            return
        worker.seconds_silent = 0.0
        if isinstance(reply, Exception):
            raise reply
        if reply is not None:
            self._solved[index], worker.index = reply, None

    def _retry(self, index: int, worker: _Worker, cause: str) -> None:
        self._workers.remove(worker)
        worker.close()
        self._failures[index] += 1
        if self._failures[index] == _TRIES:
            raise ChildProcessError(
                f"Position {index + 1} was tried {_TRIES} times, and its process {cause}"
            )
        self._waiting.appendleft(index)


@contextmanager
def _exit_on_sigterm() -> Iterator[None]:
    """Unwinds, so that the workers are ended too."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    earlier = signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    try:
        yield
    finally:
        signal.signal(signal.SIGTERM, earlier)


def _serve(pipe: Any, timeout: float) -> None:
    """A worker: answers each position with a Solution or an exception, and None meanwhile."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    parent = multiprocessing.parent_process()
    assert parent
    last_heartbeat = monotonic()

    def is_orphan() -> bool:
        nonlocal last_heartbeat
        if monotonic() - last_heartbeat > _HEARTBEAT:
            if not parent.is_alive():
                return True
            pipe.send(None)
            last_heartbeat = monotonic()
        return False

    with suppress(EOFError, OSError, MemoryError):
        pipe.send(None)
        while parent.sentinel not in wait([pipe, parent.sentinel]):
            position = pipe.recv()
            reply: Solution | Exception
            try:
                reply = solve(position, timeout, is_orphan)
            except Exception as error:
                reply = error.with_traceback(None)  # The traceback holds the search's memory.
            pipe.send(reply)
