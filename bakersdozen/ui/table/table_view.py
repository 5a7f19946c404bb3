"""The widget that shows the table. ``TableInput`` gives it the mouse and the touch screen."""

from PySide6.QtCore import QEvent, QRect, QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter, QResizeEvent
from PySide6.QtWidgets import QFrame, QGraphicsView, QWidget

from bakersdozen.engine.position import Position
from bakersdozen.ui.common.text import tr
from bakersdozen.ui.table.art.deck import Deck
from bakersdozen.ui.table.felt import paint_felt
from bakersdozen.ui.table.scene import TableScene

_CROWD = 16


class TableView(QGraphicsView):
    first_painted = Signal()

    def __init__(self, position: Position, deck: Deck) -> None:
        super().__init__()
        # To wrap the viewport that Qt made, PySide would first load every kind of widget.
        self.setViewport(QWidget())
        self.table = TableScene(position, deck, self)
        self._painted = False
        self.setScene(self.table)
        self.table.motion.restacked.connect(self._choose_update_mode)
        self.table.redraw_queue.stretching.connect(self._choose_smoothing)
        self.setInteractive(False)  # Gestures read the position, so items need no events.
        self.setAcceptDrops(False)
        self.setMouseTracking(True)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setAccessibleName(tr("Card table"))
        self.viewport().setAcceptDrops(False)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        # The system is told of this when the window is made, so it cannot wait for the input.
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_AcceptTouchEvents)

    def set_felt(self, name: str) -> None:
        if name != self.table.felt:
            self.table.set_felt(name)
            self.viewport().update()
            self.window().update()

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.DevicePixelRatioChange:
            self._fit()
        return super().event(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()
        super().resizeEvent(event)

    def drawBackground(self, painter: QPainter, rect: QRectF | QRect) -> None:
        if not self._painted:
            self._painted = True
            self.first_painted.emit()
        paint_felt(painter, rect, self, self.table.felt)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.ignore()  # Keys are actions; the view must not scroll.

    def _choose_update_mode(self) -> None:
        """Many cards dirty hundreds of small areas, and one large area is quicker to paint."""
        mode = QGraphicsView.ViewportUpdateMode
        crowded = self.table.motion.flying > _CROWD
        wanted = mode.BoundingRectViewportUpdate if crowded else mode.MinimalViewportUpdate
        if wanted != self.viewportUpdateMode():
            self.setViewportUpdateMode(wanted)
            self.viewport().update()  # Qt keeps each mode's dirty area apart, and would drop one.

    def _choose_smoothing(self, stretching: bool) -> None:
        smooth = not (stretching or self.table.layout.is_fine)
        self.setRenderHint(QPainter.RenderHint.Antialiasing, smooth)

    def _fit(self) -> None:
        size = self.viewport().size()
        self.table.fit(size.width(), size.height(), self.devicePixelRatioF())
