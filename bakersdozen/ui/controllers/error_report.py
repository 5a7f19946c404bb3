"""An unexpected exception is logged and shown, and the game goes on."""

import sys
import traceback
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from types import TracebackType

from PySide6.QtWidgets import QWidget

from bakersdozen import __version__
from bakersdozen.storage.files import set_aside_if_special
from bakersdozen.ui.common.message_boxes import show_notice
from bakersdozen.ui.common.text import tr

_LOG_LIMIT = 1_000_000


class ErrorReport:
    def __init__(self, window: QWidget, log_folder: Path) -> None:
        self._window = window
        self._log = log_folder / "errors.log"
        #: A fault in painting comes back with every frame, and one dialog is enough.
        self._shown: set[str] = set()

    def report(
        self, kind: type[BaseException], error: BaseException, trace: TracebackType | None
    ) -> None:
        place = "".join(traceback.format_tb(trace))
        self.log("".join(traceback.format_exception(error)))
        if place not in self._shown:
            self._shown.add(place)
            detail = tr(
                "You can play on; your game is saved after every move.\n\n{error}\n\n"
                "The details are in {path}.",
                error=f"{kind.__name__}: {error}"[:300],
                path=self._log,
            )
            show_notice(self._window, tr("Something went wrong."), detail)

    def log(self, text: str) -> None:
        entry = f"{datetime.now(UTC):%Y-%m-%d %H:%M:%S} UTC, version {__version__}\n{text}\n"
        with suppress(OSError):  # The disk may be what went wrong.
            if sys.stderr:
                sys.stderr.write(entry)
            self._log.parent.mkdir(parents=True, exist_ok=True)
            set_aside_if_special(self._log)
            if self._log.exists() and self._log.stat().st_size > _LOG_LIMIT:
                self._log.replace(self._log.with_suffix(".old.log"))
            with self._log.open("a", encoding="utf-8", errors="replace") as file:
                file.write(entry)
