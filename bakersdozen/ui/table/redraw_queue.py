"""Keeps every item drawn as it should look, without ever making input wait."""

import time
from collections.abc import Iterator, Mapping

from PySide6.QtCore import QObject, QTimer, Signal

from bakersdozen.engine.cards import Card
from bakersdozen.engine.moves import Pile
from bakersdozen.ui.table.items import CardItem, Shown, SlotItem, TableItem
from bakersdozen.ui.table.pixmap_cache import PixmapCache

#: Drawing gives way to input after this many seconds.
_SLICE = 0.004
#: Cards are drawn at a new size only once it has held for this long.
_RESIZE_SETTLES_MS = 60


class RedrawQueue(QObject):
    #: True when items begin to stand in at a new size, and False once all are drawn afresh.
    stretching = Signal(bool)

    def __init__(
        self, cards: Mapping[Card, CardItem], slots: Mapping[Pile, SlotItem], parent: QObject
    ) -> None:
        super().__init__(parent)
        self._cards, self._slots = cards, slots
        self.pixmaps: PixmapCache | None = None
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._draw_some)

    @property
    def is_busy(self) -> bool:
        return self._timer.isActive()

    def change_to(self, pixmaps: PixmapCache) -> None:
        self.pixmaps = pixmaps
        for item in self._items():
            item.stretch_to(pixmaps)
        self._timer.start(_RESIZE_SETTLES_MS)
        self.stretching.emit(True)

    def show(self, item: TableItem, shown: Shown, squeeze: float = 1.0) -> None:
        """A change in how much is shown cannot wait. Any other is drawn soon."""
        urgent = item.pixmaps is None or shown is not item.shown
        item.shown, item.squeeze = shown, squeeze
        if self.pixmaps and urgent:
            item.redraw(self.pixmaps)
        elif self.pixmaps and not self.is_busy and not item.is_drawn(self.pixmaps):
            self._timer.start(0)

    def _items(self) -> list[TableItem]:
        return [*self._cards.values(), *self._slots.values()]

    def _draw_some(self) -> None:
        deadline = time.perf_counter() + _SLICE
        for _ in self._drawings():
            if time.perf_counter() > deadline:
                self._timer.start(0)
                return

    def _drawings(self) -> Iterator[object]:
        """First what is on show, then what each card will need when it moves."""
        if pixmaps := self.pixmaps:
            for item in self._items():
                if not item.is_drawn(pixmaps):
                    item.redraw(pixmaps)
                    yield item
            self.stretching.emit(False)
            yield from pixmaps.prepare()
