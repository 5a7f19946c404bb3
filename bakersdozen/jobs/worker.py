"""The solver's own process. It ends when its input closes, however the window ends.

A search polls ``cancelled`` often. More urgent jobs run inside that poll, so a long job pauses
for them and loses none of its work.
"""

import os
import signal
import threading
import time
from queue import SimpleQueue
from typing import BinaryIO

from bakersdozen.jobs.answers import answer
from bakersdozen.jobs.requests import Cancel, Reply, Start, decode, encode

_HEARTBEAT = 0.5


def serve() -> None:
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    if hasattr(os, "nice"):
        os.nice(5)  # The window comes first.
    # By descriptor, since a windowed program has no sys.stdout.
    with open(1, "wb", closefd=False) as replies:
        worker = _Worker(replies)
        threading.Thread(target=_listen, args=[worker.inbox], daemon=True).start()
        worker.run()


class _Worker:
    def __init__(self, replies: BinaryIO) -> None:
        self.inbox: SimpleQueue[Start | Cancel] = SimpleQueue()
        self._replies = replies
        #: The jobs that are neither answered nor cancelled, begun or not.
        self._jobs: dict[int, Start] = {}
        self._last_sent = 0.0

    def run(self) -> None:
        while True:
            self._send(None)  # The first says that it has started.
            self._note(self.inbox.get())
            self._run_jobs_above(-1)

    def _run_jobs_above(self, priority: int) -> None:
        while True:
            while not self.inbox.empty():
                self._note(self.inbox.get())
            job = max(self._jobs.values(), key=lambda each: each.priority, default=None)
            if job is None or job.priority <= priority:
                return
            self._run_job(job)

    def _run_job(self, job: Start) -> None:
        def cancelled() -> bool:
            if not self.inbox.empty():
                self._run_jobs_above(job.priority)
            if time.monotonic() - self._last_sent > _HEARTBEAT:
                self._send(None)
            return job.id not in self._jobs

        found = answer(job.request, cancelled)
        if self._jobs.pop(job.id, None):
            self._send(Reply(job.id, found))

    def _note(self, message: Start | Cancel) -> None:
        if isinstance(message, Start):
            self._jobs[message.id] = message
        else:
            self._jobs.pop(message.id, None)

    def _send(self, reply: Reply | None) -> None:
        self._replies.write(encode(reply))
        self._replies.flush()
        self._last_sent = time.monotonic()


def _listen(inbox: SimpleQueue[Start | Cancel]) -> None:
    try:
        with open(0, "rb", closefd=False) as lines:
            for line in lines:
                if line.endswith(b"\n"):
                    inbox.put(decode(line))
    finally:
        os._exit(0)
