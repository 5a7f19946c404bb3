"""What the table needs from a deck of cards."""

from typing import Protocol

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from bakersdozen.engine.cards import Card

CORNER = 0.07  # corner radius / card width


class Deck(Protocol):
    aspect: float
    """Height / width."""

    index_height: float
    """The strip along the top that shows rank and suit at full size, as a fraction of the width."""

    letters: str | None
    """Those of the Ace and the courts, if they are not the English ones. See letters.py."""

    def paint(
        self,
        painter: QPainter,
        card: Card,
        rect: QRectF,
        squeeze: float = 1.0,
        index_only: bool = False,
    ) -> None:
        """Paint the face and its edge inside ``rect``, leaving the painter as it was.

        Rank and suit can be read from the top ``index_height * squeeze * width`` alone.
        ``index_only`` leaves out the picture, of which a covered card would show a sliver.
        """
