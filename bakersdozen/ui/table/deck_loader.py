"""Loads installed decks on another thread, since one can take seconds, and pictures any deck."""

from concurrent.futures import Future, ThreadPoolExecutor
from itertools import takewhile
from pathlib import Path
from threading import Event

from PySide6.QtCore import QObject, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QGuiApplication, QPainter, QPixmap

from bakersdozen.engine.cards import PACK, QUEEN, Card, Suit
from bakersdozen.engine.errors import BadInput
from bakersdozen.ui.table.art.deck import Deck
from bakersdozen.ui.table.art.installed import load_deck

#: These two show the pips, the courts, the letters and any extra colours.
THUMBNAIL_CARDS: tuple[Card, ...] = (Card(7, Suit.CLUBS), Card(QUEEN, Suit.DIAMONDS))
_OFFSET = 0.6  # of a card's width


def deck_thumbnail(deck: Deck, height: int, ratio: float) -> QPixmap:
    """Two cards, one half over the other, with ``ratio`` device pixels to the unit."""
    down = round(height * ratio)
    across = round(down / deck.aspect)
    offset = round(across * _OFFSET)
    pixmap = QPixmap(across + offset, down)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        for place, card in enumerate(THUMBNAIL_CARDS):
            deck.paint(painter, card, QRectF(place * offset, 0, across, down))
    pixmap.setDevicePixelRatio(ratio)
    return pixmap


#: In pixels. Drawn any narrower, the bitmaps inside some decks come out speckled.
_LEAST_WIDTH = 200
#: No card is much wider than this share of the screen.
_SCREEN_SHARE = 1 / 11


class DeckLoader(QObject):
    """Loads the deck asked for last. With ``previews``, it loads each, for its thumbnail only."""

    #: The path and the Deck.
    loaded = Signal(object, object)
    #: The path and the BadInput.
    refused = Signal(object, object)

    def __init__(self, parent: QObject, previews: bool = False) -> None:
        super().__init__(parent)
        self._previews = previews
        self._waiting: list[tuple[Path, str | None]] = []
        self._running: tuple[Path, Future[Deck]] | None = None
        self._thread, self._cancelled = ThreadPoolExecutor(1), Event()
        # The thread never touches this object, which may be deleted while it works.
        self._timer = QTimer(self, interval=15)
        self._timer.timeout.connect(self._poll)
        self.destroyed.connect(self._cancelled.set)
        if application := QGuiApplication.instance():
            application.aboutToQuit.connect(self.cancel)

    def load(self, path: Path, letters: str | None = None) -> None:
        if not self._previews:
            self.cancel()
        self._waiting.append((path, letters))
        self._timer.start()

    def cancel(self) -> None:
        """Nothing that has been asked for so far will be reported."""
        self._waiting.clear()
        self._cancelled.set()

    def _poll(self) -> None:
        if self._running and self._running[1].done():
            (path, result), self._running = self._running, None
            if not self._cancelled.is_set():
                try:
                    self.loaded.emit(path, result.result())
                except BadInput as error:
                    self.refused.emit(path, error)
        elif not self._running and self._waiting:
            self._start(*self._waiting.pop(0))
        elif not self._running:
            self._timer.stop()

    def _start(self, path: Path, letters: str | None) -> None:
        cancelled, wanted, width = self._cancelled, THUMBNAIL_CARDS, _LEAST_WIDTH
        cancelled.clear()
        if not self._previews:
            screens = [each.size() * each.devicePixelRatio() for each in QGuiApplication.screens()]
            longest = max(max(size.width(), size.height()) for size in screens)
            wanted, width = PACK, max(width, round(longest * _SCREEN_SHARE))
        cards = takewhile(lambda _: not cancelled.is_set(), wanted)
        self._running = path, self._thread.submit(load_deck, path, letters, width, cards)
