"""Share a time limit among the steps of one job."""

from time import perf_counter

from bakersdozen.solver.verdict import Poll


class Budget:
    def __init__(self, seconds: float, cancelled: Poll) -> None:
        self._began, self._seconds, self.cancelled = perf_counter(), seconds, cancelled

    def until(self, share: float) -> Poll:
        """Says to stop once this share of the time has gone, or when the job is cancelled."""
        deadline = self._began + share * self._seconds
        return lambda: perf_counter() >= deadline or self.cancelled()

    @property
    def left(self) -> float:
        """The seconds that are left, which are none once the job is cancelled."""
        return 0 if self.cancelled() else max(0, self._began + self._seconds - perf_counter())
