"""Repairs, upgrades and indexes the stored data between events, while play goes on."""

import time

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from bakersdozen.state.profile import Profile
from bakersdozen.storage.store import Store
from bakersdozen.ui.common.progress import Progress
from bakersdozen.ui.common.text import tr

_RETRY_SECONDS = 30


class Upkeep(QObject):
    def __init__(self, window: QWidget, profile: Profile, store: Store) -> None:
        super().__init__(window)
        self._window, self._profile, self._store = window, profile, store
        self._is_running = False
        self._not_before = 0.0
        profile.saved.connect(self._start)

    def _start(self) -> None:
        if self._is_running or not self._store.needs_upkeep or time.monotonic() < self._not_before:
            return
        self._is_running = True
        text = tr("Repairing your history…") if self._store.needs_repair else ""
        Progress(self._window, text, self._store.upkeep(), self._done, self._failed, modal=False)

    def _done(self, _: None) -> None:
        self._is_running = False
        self._profile.commit()

    def _failed(self, _: object) -> None:
        self._is_running, self._not_before = False, time.monotonic() + _RETRY_SECONDS
