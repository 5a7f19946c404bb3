"""Finds the event loop's longest stalls, and what it was doing in each."""

import signal
import time
from collections import Counter
from pathlib import Path

from PySide6.QtCore import Qt, QTimer

_SAMPLE = 0.002


class Stalls:
    """A stall is the gap between two beats of a 1 ms timer, so it may be 1 ms too long.

    The longest by the clock and the longest by this thread's CPU time are kept apart. On a busy
    machine the first is only a wait for a core, and the second still tells what the game costs.
    """

    def __init__(self):
        #: What is going on, or None while nothing is to be measured.
        self.activity = None
        self.longest = {}
        self._spent = Counter()
        self._beat_at = time.perf_counter()
        self._cpu_at = self._sampled_at = time.thread_time()
        signal.set_wakeup_fd(-1)  # The game quits on any signal that wakes it.
        signal.signal(signal.SIGALRM, self._sample)
        self._timer = QTimer(interval=1, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._beat)
        self._timer.start()

    def stop(self):
        self._timer.stop()
        signal.setitimer(signal.ITIMER_REAL, 0)
        return self.longest

    def _beat(self):
        signal.setitimer(signal.ITIMER_REAL, 2 * _SAMPLE, _SAMPLE)  # It rings only in a stall.
        now, cpu = time.perf_counter(), time.thread_time()
        if self.activity:
            longest = self.longest.setdefault(self.activity, {"ms": 0, "cpu": 0})
            longest["ms"] = max(longest["ms"], (now - self._beat_at) * 1000)
            if (worked := (cpu - self._cpu_at) * 1000) > longest["cpu"]:
                causes = (f"{name} {took * 1000:.0f}" for name, took in self._spent.most_common(3))
                longest.update(cpu=worked, causes=", ".join(causes))
        self._spent.clear()
        self._beat_at, self._sampled_at, self._cpu_at = now, cpu, cpu

    def _sample(self, _, frame):
        cpu = time.thread_time()
        self._spent[_place(frame)] += cpu - self._sampled_at
        self._sampled_at = cpu


def _place(frame):
    """The innermost function of the game's that was running."""
    # Python takes a signal late, on entering a function, if it came while Qt was at work.
    if frame and frame.f_lineno == frame.f_code.co_firstlineno:
        frame = frame.f_back
    while frame:
        module = frame.f_globals.get("__name__", "")
        if module == "__main__":
            break
        if module.startswith("bakersdozen.") and ".art." not in module:
            return f"`{Path(frame.f_code.co_filename).stem}.{frame.f_code.co_name}`"
        frame = frame.f_back
    return "Qt"
