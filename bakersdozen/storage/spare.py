"""A spare copy, made durable in the background.

Waiting for a busy disk after every move can take a fifth of a second. So the saved game is handed
to the system without waiting, which is enough if the program dies, and this covers a power cut.
"""

import threading
from contextlib import suppress
from pathlib import Path

from bakersdozen.storage.files import StoredFile


class Spare(StoredFile):
    def __init__(self, path: Path) -> None:
        super().__init__(path)
        self._guard = threading.Lock()
        self._waiting: bytes | None = None
        self._writer: threading.Thread | None = None

    def write_soon(self, data: bytes) -> None:
        """Only the latest data is sure to be written."""
        with self._guard:
            self._waiting = data
            if self._writer is None:
                self._writer = threading.Thread(target=self._catch_up)
                self._writer.start()

    def wait(self) -> None:
        if writer := self._writer:
            writer.join()

    def _catch_up(self) -> None:
        while True:
            with self._guard:
                data, self._waiting = self._waiting, None
                if data is None:
                    self._writer = None
                    return
            with suppress(OSError):  # The saved game meets the same trouble, and reports it.
                self.write(data)
