"""The window's side of the solver's process. Nothing here ever waits for it."""

import sys
from collections.abc import Callable
from itertools import count
from typing import Any, NamedTuple, TypeVar

from PySide6.QtCore import QObject, QProcess, Qt, QTimer, QTimerEvent, Signal

from bakersdozen import SOLVER_FLAG
from bakersdozen.jobs.requests import Cancel, Priority, Request, Start, decode, encode

T = TypeVar("T")
#: After this many deaths in a row, the jobs that wait go unanswered.
_MOST_DEATHS = 3
#: Silence is counted in ticks of a timer. However long the machine is suspended, that is one tick.
_TICK_MS = 500
#: A process that owes an answer or a heartbeat for this many has stopped, and is replaced.
_SILENT_TICKS = 10
#: Until its first reply it has longer: on Windows a virus scanner reads each file that it loads.
_FIRST_SILENT_TICKS = 40


class _Pending(NamedTuple):
    start: Start
    done: Callable[[Any], object]
    deadline_timer: int


class Job(NamedTuple):
    """The handle of one request."""

    client: "SolverClient"
    id: int

    @property
    def is_pending(self) -> bool:
        return self.id in self.client._pending

    def cancel(self) -> None:
        """Withdraw the request, so that its answer is never given."""
        self.client._drop(self.id)


class SolverClient(QObject):
    """Each job is answered exactly once, by its deadline, unless its own asker cancels it."""

    #: A note for the log.
    died = Signal(str)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._ids = count()
        self._pending: dict[int, _Pending] = {}
        self._deaths = 0
        self._closed = False
        self.process = QProcess(self)
        self.process.setProgram(sys.executable)
        frozen = getattr(sys, "frozen", False)
        # -P keeps a stray folder called bakersdozen, where the player stands, off the path.
        self.process.setArguments([*(() if frozen else ("-P", "-m", "bakersdozen")), SOLVER_FLAG])
        self.process.readyReadStandardOutput.connect(self._read)
        # Queued, since QProcess must not be started again from inside its own signals.
        self.process.finished.connect(self._replace, Qt.ConnectionType.QueuedConnection)
        self.process.errorOccurred.connect(self._failed, Qt.ConnectionType.QueuedConnection)
        self._ticks_left = _FIRST_SILENT_TICKS
        self.watchdog = QTimer(self, interval=_TICK_MS)
        self.watchdog.timeout.connect(self._end_if_silent)

    @property
    def is_asked(self) -> bool:
        """Whether the player is waiting for an answer."""
        return any(job.start.priority is Priority.ASKED for job in self._pending.values())

    @property
    def is_idle(self) -> bool:
        return not self._pending

    @property
    def keeps_dying(self) -> bool:
        """Background work should then stop asking. The player's questions still try afresh."""
        return self._deaths >= _MOST_DEATHS

    def submit(
        self, request: Request[T], done: Callable[[T], object], priority: Priority = Priority.ASKED
    ) -> Job:
        start = Start(next(self._ids), priority, request)
        if not self._closed:
            self.warm_up()
            timer = self.startTimer(round(request.deadline * 1000), Qt.TimerType.PreciseTimer)
            self._pending[start.id] = _Pending(start, done, timer)
            self._send(start)
        return Job(self, start.id)

    def warm_up(self) -> None:
        if not self._closed and not self._is_running():
            self.watchdog.stop()
            self._ticks_left = _FIRST_SILENT_TICKS
            self.process.start()
            for job in self._pending.values():
                self._send(job.start)

    def close(self) -> None:
        self._closed = True
        for job_id in list(self._pending):
            self._drop(job_id)
        self.process.kill()
        self.process.waitForFinished(1000)

    def timerEvent(self, event: QTimerEvent) -> None:
        late = event.timerId()
        self._read()  # It may be the window that was held up, with the answer waiting.
        for job in [job for job in self._pending.values() if job.deadline_timer == late]:
            self._give_up(job.start)

    def _is_running(self) -> bool:
        return self.process.state() != QProcess.ProcessState.NotRunning

    def _send(self, message: Start | Cancel) -> None:
        if self._is_running():
            self.process.write(encode(message))
            if not self.watchdog.isActive():
                self.watchdog.start()

    def _drop(self, job_id: int) -> _Pending | None:
        if job := self._pending.pop(job_id, None):
            self.killTimer(job.deadline_timer)
            self._send(Cancel(job_id))
        return job

    def _give_up(self, start: Start) -> None:
        if job := self._drop(start.id):
            job.done(start.request.unanswered())

    def _read(self) -> None:
        while self.process.canReadLine():
            self._ticks_left = _SILENT_TICKS
            if not self._pending:
                self.watchdog.stop()
            reply = decode(bytes(self.process.readLine().data()))
            if job := reply and self._drop(reply.id):
                self._deaths = 0
                job.done(reply.answer)

    def _end_if_silent(self) -> None:
        self._ticks_left -= 1
        if self._ticks_left <= 0 and not (self._is_running() and self.process.waitForReadyRead(0)):
            self.watchdog.stop()
            self.process.kill()

    def _failed(self, error: QProcess.ProcessError) -> None:
        if error == QProcess.ProcessError.FailedToStart:
            self._replace()

    def _replace(self) -> None:
        if self._closed:
            return
        errors = bytes(self.process.readAllStandardError().data()).decode(errors="replace")
        self.died.emit(f"The solver's process ended. {errors}")
        self._deaths += 1
        if self._deaths < _MOST_DEATHS:
            self.warm_up()
        else:
            for job in list(self._pending.values()):
                self._give_up(job.start)


class JobSlot:
    """Holds one job at a time. A new question cancels the last one of this asker only."""

    def __init__(self, solver: SolverClient, priority: Priority = Priority.ASKED) -> None:
        self._solver, self._priority = solver, priority
        self._job: Job | None = None

    @property
    def is_waiting(self) -> bool:
        return self._job is not None and self._job.is_pending

    def ask(self, request: Request[T], done: Callable[[T], object]) -> None:
        self.cancel()
        if self._priority is not Priority.BACKGROUND or not self._solver.keeps_dying:
            self._job = self._solver.submit(request, done, self._priority)

    def cancel(self) -> None:
        if self._job:
            self._job.cancel()
