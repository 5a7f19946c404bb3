"""The things on the table. All are plain pixmaps, so painting them never enters Python."""

from collections.abc import Set
from enum import Enum, auto
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QPixmap, QTransform
from PySide6.QtWidgets import QGraphicsItem, QGraphicsPixmapItem

from bakersdozen.engine.cards import Card, Suit
from bakersdozen.engine.moves import Pile
from bakersdozen.ui.table.art.marks import Mark
from bakersdozen.ui.table.pixmap_cache import SMALL, PixmapCache

#: Device pixels. A wider card in flight is not smoothed: no eye could tell, and a frame would drop.
_SMOOTHED_UP_TO = 130
#: The scale of a card in the hand.
LIFT = 1.06
#: Below this scale a card shows its small face.
_SHRUNK = SMALL + 0.1
#: The opacity of a ghost, and of the card that it stands for.
_GHOST, _FADED = 0.86, 0.26
_BOX = QGraphicsPixmapItem.ShapeMode.BoundingRectShape


class Pose(NamedTuple):
    x: float
    y: float
    scale: float = 1.0
    angle: float = 0.0


class Shown(Enum):
    """How much of an item is painted. What lies under a resting card would only cost time."""

    WHOLE = auto()
    STRIP = auto()
    NOTHING = auto()


class TableItem(QGraphicsPixmapItem):
    """Something the size of a card, which can carry marks."""

    def __init__(self) -> None:
        super().__init__()
        self.setShapeMode(_BOX)
        self.pixmaps: PixmapCache | None = None
        self.marks: Set[Mark] = frozenset()
        self.shown = Shown.WHOLE
        self.squeeze = 1.0
        self._marks_item: QGraphicsPixmapItem | None = None
        self._drawn_as: object = None

    def set_marks(self, marks: Set[Mark]) -> None:
        if marks != self.marks:
            self.marks = marks
            self._show_marks()

    def stretch_to(self, pixmaps: PixmapCache) -> None:
        """Stand in at the new size until there is time to draw it afresh."""
        if self.pixmaps:
            across, down = pixmaps.width / self.pixmaps.width, pixmaps.height / self.pixmaps.height
            self.setTransform(QTransform.fromScale(across, down))

    def is_drawn(self, pixmaps: PixmapCache) -> bool:
        return self.pixmaps is pixmaps and self._drawn_as == self._appearance()

    def redraw(self, pixmaps: PixmapCache) -> None:
        self.pixmaps, self._drawn_as = pixmaps, self._appearance()
        self.resetTransform()
        self.setTransformOriginPoint(pixmaps.width / 2, pixmaps.height / 2)
        self.setPixmap(QPixmap() if self.shown is Shown.NOTHING else self._picture(pixmaps))
        self._show_marks()

    def _appearance(self) -> object:
        raise NotImplementedError

    def _picture(self, pixmaps: PixmapCache) -> QPixmap:
        raise NotImplementedError

    def _show_marks(self) -> None:
        if self.pixmaps and self.marks and self.shown is not Shown.NOTHING:
            if not self._marks_item:
                self._marks_item = QGraphicsPixmapItem(self)
                self._marks_item.setShapeMode(_BOX)
            covered = self.shown is Shown.STRIP
            self._marks_item.setPixmap(self.pixmaps.marks(self.marks, self.squeeze, covered))
            self._marks_item.setPos(-self.pixmaps.margin, -self.pixmaps.margin)
        elif self._marks_item:
            self._marks_item.setPixmap(QPixmap())


class SlotItem(TableItem):
    def __init__(self, pile: Pile) -> None:
        super().__init__()
        self.pile = pile
        self.takes_cards = True
        self.setZValue(-1)

    def _appearance(self) -> object:
        return self.shown, self.takes_cards

    def _picture(self, pixmaps: PixmapCache) -> QPixmap:
        suit = Suit(self.pile.number) if self.pile.is_foundation else None
        return pixmaps.slot(suit, self.takes_cards)


class CardItem(TableItem):
    def __init__(self, card: Card) -> None:
        super().__init__()
        self.card = card
        self.face_down = False
        self.pose = Pose(0, 0)
        self._shadow = QGraphicsPixmapItem(self)
        self._shadow.setShapeMode(_BOX)
        self._shadow.setFlag(QGraphicsItem.GraphicsItemFlag.ItemStacksBehindParent)

    def set_pose(self, pose: Pose) -> None:
        before, self.pose = self.pose, pose
        self.setPos(pose.x, pose.y)
        if before[2:] != pose[2:]:
            self.setScale(pose.scale)
            self.setRotation(pose.angle)
            small = self.pixmaps and self.pixmaps.width * self.pixmaps.ratio <= _SMOOTHED_UP_TO
            self.setTransformationMode(
                Qt.TransformationMode.SmoothTransformation
                if pose[2:] != (1, 0) and (small or self._is_held())
                else Qt.TransformationMode.FastTransformation
            )
            if LIFT in (before.scale, pose.scale):  # In the hand, it need be scaled only once.
                cache = QGraphicsItem.CacheMode
                mode = cache.DeviceCoordinateCache if self._is_held() else cache.NoCache
                for part in (self, *self.childItems()):
                    part.setCacheMode(mode)
            if self.pixmaps and (before.scale < _SHRUNK) != (pose.scale < _SHRUNK):
                self.redraw(self.pixmaps)
            self._cast_shadow()

    def set_marks(self, marks: Set[Mark]) -> None:
        changed = marks ^ self.marks
        super().set_marks(marks)
        if Mark.FADED in changed:
            self.setOpacity(_FADED if Mark.FADED in marks else 1)
            self._cast_shadow()

    def stretch_to(self, pixmaps: PixmapCache) -> None:
        super().stretch_to(pixmaps)
        self._shadow.hide()  # Stretched, the shadows would take as long to paint as the cards.

    def redraw(self, pixmaps: PixmapCache) -> None:
        super().redraw(pixmaps)
        shadows = {Shown.WHOLE: pixmaps.shadow, Shown.STRIP: pixmaps.strip_shadow}
        self._shadow.setPixmap(shadows.get(self.shown, QPixmap()))
        self._cast_shadow()

    def _is_held(self) -> bool:
        return self.pose.scale == LIFT

    def _appearance(self) -> object:
        return self.shown, self.face_down, self.squeeze

    def _picture(self, pixmaps: PixmapCache) -> QPixmap:
        covered = self.shown is Shown.STRIP
        if self.face_down:
            return pixmaps.back(covered)
        if covered:
            return pixmaps.strip(self.card, self.squeeze)
        return (pixmaps.small_face if self.pose.scale < _SHRUNK else pixmaps.face)(self.card)

    def _cast_shadow(self) -> None:
        shown = self.pose.scale >= 1 and not self.pose.angle and self.opacity() == 1
        self._shadow.setVisible(shown)
        if shown and (pixmaps := self.pixmaps):
            lift = max(self.pose.scale - 1, 0) * pixmaps.width
            drop = pixmaps.whole_pixels(pixmaps.width * 0.012 + lift * 1.2)
            self._shadow.setPos(lift * 0.5 - pixmaps.blur, drop - pixmaps.blur)


class GhostItem(CardItem):
    """Stands where a move that has not been made would leave a card."""

    def __init__(self, card: Card) -> None:
        super().__init__(card)
        self.setOpacity(_GHOST)
        self.set_marks({Mark.GHOST})
