"""Line icons that take their colour from the palette, and the application's own icon."""

import pkgutil
from functools import cache

from PySide6.QtCore import QPoint, QRect, QRectF, QSize, Qt
from PySide6.QtGui import (
    QColor,
    QGuiApplication,
    QIcon,
    QIconEngine,
    QPainter,
    QPalette,
    QPen,
    QPixmap,
)

from bakersdozen.ui.common.paths import shape

_GRID = 24
_APP_ICON_SIZES = (16, 24, 32, 48, 64, 128, 256)

# Each is the lines to stroke, then the shapes to fill, on a grid of 24.
DRAWINGS = {
    "new": ("R5 3 14 18 2.5 M12 9 V15 M9 12 H15", ""),
    "undo": ("M9 4 L4 9 9 14 M4 9 H14.5 C17.5 9 20 11.5 20 14.5 C20 17.5 17.5 20 14.5 20 H10", ""),
    "hint": (
        "M9 17 C9 14 5.5 13.2 5.5 9.3 C5.5 5.7 8.4 3 12 3 C15.6 3 18.5 5.7 18.5 9.3"
        "C18.5 13.2 15 14 15 17 Z M10 21 H14",
        "",
    ),
    "more": ("", "O12 5 2 12 12 2 12 19 2"),
    "pause": ("", "R6 4 4 16 1.3 R14 4 4 16 1.3"),
    "play": ("", "M6 5.2 Q6 3 8 4.1 L19.6 10.9 Q21.3 12 19.6 13.1 L8 19.9 Q6 21 6 18.8 Z"),
    "step-back": ("M13 6 L4 12 13 18 Z M19 6 V18", ""),
    "step-forward": ("M11 6 L20 12 11 18 Z M5 6 V18", ""),
    "up": ("M5 15 L12 8 19 15", ""),
    "today": ("R4 5 16 15 2.5 M4 10 H20 M8.5 3 V6.5 M15.5 3 V6.5", "R7.5 13 4 4 1"),
    "practice": ("O12 12 8.5 12 12 4.6", "O12 12 1.7"),
    "previous": ("M15 5 L8 12 15 19", ""),
    "next": ("M9 5 L16 12 9 19", ""),
    "cup": (
        "M7.5 4 H16.5 V10 C16.5 16 7.5 16 7.5 10 Z M12 15 V20 M8 20 H16"
        "M7.5 6 H4 C4 9.5 5.5 11 7.7 11.4 M16.5 6 H20 C20 9.5 18.5 11 16.3 11.4",
        "",
    ),
    "mark": ("M7 4 H17 V20 L12 16 7 20 Z", ""),
    "to-mark": ("M7 8 L3 12 7 16 M3 12 H10", "M13 5 H22 V20 L17.5 16.5 13 20 Z"),
}


class _LineIcon(QIconEngine):
    """Draws once for each size and palette, so it is never stale or blurred."""

    def __init__(self, lines: str, solids: str, on_felt: bool) -> None:
        super().__init__()
        self._lines = lines
        self._solids = solids
        self._on_felt = on_felt
        self._pixmaps: dict[object, QPixmap] = {}
        self._clones: list[_LineIcon] = []

    def clone(self) -> QIconEngine:
        # PySide does not hand the copy over to Qt: without a reference it is freed while in use.
        self._clones.append(_LineIcon(self._lines, self._solids, self._on_felt))
        return self._clones[-1]

    def paint(self, painter: QPainter, rect: QRect, mode: QIcon.Mode, state: QIcon.State) -> None:
        side = min(rect.width(), rect.height())
        colour = QGuiApplication.palette().color(
            QPalette.ColorGroup.Active, QPalette.ColorRole.ButtonText
        )
        if self._on_felt:
            colour = QColor("white")
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if mode == QIcon.Mode.Disabled:
            painter.setOpacity(0.42 * painter.opacity())
        painter.translate(
            rect.x() + (rect.width() - side) / 2, rect.y() + (rect.height() - side) / 2
        )
        painter.scale(side / _GRID, side / _GRID)
        painter.strokePath(shape(self._lines), _round_pen(colour, 2))
        painter.fillPath(shape(self._solids), colour)
        painter.restore()

    def pixmap(self, size: QSize, mode: QIcon.Mode, state: QIcon.State) -> QPixmap:
        key = size.toTuple(), mode, QGuiApplication.palette().cacheKey()
        if key not in self._pixmaps:
            self._pixmaps[key] = pixmap = QPixmap(size)
            if not pixmap.isNull():
                pixmap.fill(Qt.GlobalColor.transparent)
                with QPainter(pixmap) as painter:
                    self.paint(painter, QRect(QPoint(), size), mode, state)
        return self._pixmaps[key]


@cache
def icon(name: str, on_felt: bool = False) -> QIcon:
    """A line icon in the palette's ink, or in white for the felt."""
    return QIcon(_LineIcon(*DRAWINGS[name], on_felt))


def paint_sign(painter: QPainter, box: QRectF, is_tick: bool, disc: QColor, ink: QColor) -> None:
    """Paint a tick or a cross on a disc that fills the box."""
    painter.save()
    painter.translate(box.topLeft())
    painter.scale(box.width() / _GRID, box.height() / _GRID)
    painter.fillPath(shape("O12 12 12"), disc)
    lines = "M6.5 12.5 L10.5 16.5 17.5 8" if is_tick else "M8 8 L16 16 M16 8 L8 16"
    painter.strokePath(shape(lines), _round_pen(ink, 2.6))
    painter.restore()


def _round_pen(colour: QColor, width: float) -> QPen:
    return QPen(colour, width, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin)


def app_icon() -> QIcon:
    from PySide6.QtSvg import QSvgRenderer  # Slow to load, and the first paint does without.

    renderer = QSvgRenderer(pkgutil.get_data("bakersdozen.resources", "icon.svg") or b"")
    result = QIcon()
    for side in _APP_ICON_SIZES:
        pixmap = QPixmap(side, side)
        pixmap.fill(Qt.GlobalColor.transparent)
        painter = QPainter(pixmap)
        renderer.render(painter)
        painter.end()
        result.addPixmap(pixmap)
    return result
