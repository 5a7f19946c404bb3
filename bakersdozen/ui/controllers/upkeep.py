"""Repairs a database that is found damaged during play, while play goes on."""

import time

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from bakersdozen.state.profile import Profile
from bakersdozen.ui.common.progress import BackgroundWork
from bakersdozen.ui.common.text import tr

_RETRY_SECONDS = 30


class Upkeep(QObject):
    def __init__(self, window: QWidget, profile: Profile) -> None:
        super().__init__(window)
        self._window, self._profile = window, profile
        self._not_before = 0.0
        profile.saved.connect(self._start)

    def _start(self) -> None:
        if not self._profile.needs_repair or time.monotonic() < self._not_before:
            return
        self._not_before = time.monotonic() + _RETRY_SECONDS
        text, work = tr("Repairing your history…"), self._profile.store.repair()
        BackgroundWork(self._window, text, work, self._finish, self._finish, modal=False)

    def _finish(self, _: object) -> None:
        self._profile.commit()
