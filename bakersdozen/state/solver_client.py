"""The window's side of the solver's process. Nothing here ever waits for it."""

import json
import sys
from collections.abc import Callable
from itertools import count
from typing import Any, NamedTuple

from PySide6.QtCore import QObject, QProcess, Qt, Signal

from bakersdozen import SOLVER_FLAG
from bakersdozen.engine.moves import Move
from bakersdozen.engine.notation import parse_move
from bakersdozen.engine.position import Position
from bakersdozen.engine.record import Record, format_record
from bakersdozen.solver.verdict import Difficulty, Review, Solution, Verdict

Message = dict[str, Any]
#: After this many deaths in a row, a question is answered "not sure".
_LIVES = 3


class _Job(NamedTuple):
    request: Message
    #: Given the reply, or an empty one if the process keeps dying.
    done: Callable[[Message], None]


class SolverClient(QObject):
    """Works on the player's latest question, and between questions on one chore."""

    #: A note for the log.
    died = Signal(str)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._ids = count()
        self._question: _Job | None = None
        self._chore: _Job | None = None
        self._deaths = 0
        self._closed = False
        self.process = QProcess(self)
        self.process.setProgram(sys.executable)
        frozen = getattr(sys, "frozen", False)
        # -P keeps a stray folder called bakersdozen, where the player stands, off the path.
        self.process.setArguments([*(() if frozen else ("-P", "-m", "bakersdozen")), SOLVER_FLAG])
        self.process.readyReadStandardOutput.connect(self._read)
        # Queued, since QProcess must not be started again from inside its own signals.
        self.process.finished.connect(self._died, Qt.ConnectionType.QueuedConnection)
        self.process.errorOccurred.connect(self._failed, Qt.ConnectionType.QueuedConnection)

    @property
    def is_asked(self) -> bool:
        return self._question is not None

    def solve(self, position: Position, timeout: float, done: Callable[[Solution], None]) -> None:
        def unpack(reply: Message) -> None:
            done(Solution(Verdict(reply.get("verdict", "unknown")), _moves(reply, "moves"), 0))

        self._ask(self._job("solve", Record(position), timeout, unpack))

    def review(self, record: Record, done: Callable[[Review], None]) -> None:
        def unpack(reply: Message) -> None:
            verdicts = reply.get("verdicts", ["unknown"] * (len(record.moves) + 1))
            losing_move, better = reply.get("losing_move"), _moves(reply, "better")
            done(Review(tuple(map(Verdict, verdicts)), losing_move, better))

        self._ask(self._job("review", record, 2.0, unpack))

    def rate_when_idle(self, position: Position, done: Callable[[Difficulty | None], None]) -> None:
        def unpack(reply: Message) -> None:
            if reply:
                done(Difficulty(reply["difficulty"]) if reply["difficulty"] else None)

        self._chore = self._job("rate", Record(position), 0, unpack)
        if not self._question:
            self._send()

    def cancel(self) -> None:
        """Forget the question: its answer, if it comes, is dropped."""
        if self._question:
            self._ask(None)

    def warm_up(self) -> None:
        if not self._closed and self.process.state() == QProcess.ProcessState.NotRunning:
            self.process.start()

    def close(self) -> None:
        self._closed = True
        self._question = self._chore = None
        self.process.kill()
        self.process.waitForFinished(1000)

    def _job(self, job: str, game: Record, timeout: float, done: Callable[[Message], None]) -> _Job:
        request = {"id": next(self._ids), "job": job, "game": format_record(game)}
        return _Job(request | {"timeout": timeout}, done)

    def _ask(self, question: _Job | None) -> None:
        self._question, self._deaths = question, 0
        self._send()

    def _send(self) -> None:
        job = self._question or self._chore
        if job:
            self.warm_up()
        if self.process.state() != QProcess.ProcessState.NotRunning:
            self.process.write(json.dumps(job.request if job else {}).encode() + b"\n")

    def _read(self) -> None:
        while self.process.canReadLine():
            reply = json.loads(bytes(self.process.readLine().data()))
            job = self._question or self._chore
            if job and job.request["id"] == reply["id"]:
                self._deaths = 0
                self._finish(job, reply)

    def _finish(self, job: _Job, reply: Message) -> None:
        if job is self._question:
            self._question = None
            self._send()
        else:
            self._chore = None
        job.done(reply)

    def _failed(self, error: QProcess.ProcessError) -> None:
        if error == QProcess.ProcessError.FailedToStart:
            self._died()

    def _died(self) -> None:
        if self._closed:
            return
        last_words = bytes(self.process.readAllStandardError().data()).decode(errors="replace")
        self.died.emit(f"The solver's process ended. {last_words}")
        self._deaths += 1
        if self._deaths < _LIVES:
            self.warm_up()
            self._send()
            return
        self._chore = None
        if self._question:
            self._finish(self._question, {})


def _moves(reply: Message, key: str) -> tuple[Move, ...]:
    return tuple(map(parse_move, reply.get(key, "").split()))
