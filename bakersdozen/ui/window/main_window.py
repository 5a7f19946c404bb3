"""The window: its size and state, and what it hears of the desktop."""

from collections.abc import Callable

from PySide6.QtCore import QByteArray, QEvent, QObject, QSize, Qt, QTimer, Signal
from PySide6.QtGui import (
    QCloseEvent,
    QDragEnterEvent,
    QDropEvent,
    QKeyEvent,
    QShowEvent,
)
from PySide6.QtWidgets import QMainWindow, QWidget

from bakersdozen.engine.position import Position
from bakersdozen.ui.common.text import tr
from bakersdozen.ui.common.widgets import down
from bakersdozen.ui.table.art.drawn import DrawnDeck
from bakersdozen.ui.table.table_view import TableView
from bakersdozen.ui.window.actions import Actions
from bakersdozen.ui.window.frame import Frame
from bakersdozen.ui.window.save_warning import SaveWarning
from bakersdozen.ui.window.toolbar import Toolbar

_State = Qt.WindowState
_SMALLEST, _USUAL = QSize(640, 480), QSize(1280, 800)
#: The rest of the screen is left for the title bar and the window's edges.
_SCREEN_SHARE = 0.92


class MainWindow(QMainWindow):
    #: The window has come to rest after a move or a resize, or is closing.
    placed = Signal()
    #: False when the window is minimised, covered by one of its dialogs, or otherwise out of sight.
    in_sight = Signal(bool)
    full_screen_changed = Signal(bool)
    #: A file or some text was dropped on the window, as QMimeData.
    dropped = Signal(object)
    #: A dialog has opened in front of the window.
    blocked = Signal()

    def __init__(self, position: Position) -> None:
        super().__init__()
        self.setWindowTitle(tr("Baker's Dozen"))
        self.setMinimumSize(_SMALLEST.boundedTo(self.screen().availableSize() * _SCREEN_SHARE))
        self.setAcceptDrops(True)
        self.view = TableView(position, DrawnDeck("classic"))
        self.commands = Actions(self, self.view)
        self.toolbar = Toolbar(self.commands)
        self.frame = Frame(self.toolbar, self.view)
        #: Whether the window is maximised, or will be on leaving full screen.
        self.maximised = False
        self.save_warning = SaveWarning()
        self.setCentralWidget(QWidget())
        column = down(0, self.centralWidget())
        column.setContentsMargins(0, 0, 0, 0)
        column.addWidget(self.frame, 1)
        column.addWidget(self.save_warning)
        #: Asked before the window closes.
        self.may_close: Callable[[], bool] = lambda: True
        self._is_blocked = False
        #: The key that is being handled is held down, and repeats.
        self.key_repeats = False
        self._last_release: tuple[int, int] | None = None
        self.view.setFocus()
        self._coming_to_rest = QTimer(self, singleShot=True, interval=1500)
        self._coming_to_rest.timeout.connect(self.placed)

    def restore(self, geometry: str, maximised: bool, full_screen: bool) -> None:
        if not self.restoreGeometry(QByteArray.fromHex(geometry.encode(errors="replace"))):
            self.resize(_USUAL.boundedTo(self.screen().availableSize() * _SCREEN_SHARE))
        self.maximised = maximised or self.isMaximized()
        self.set_full_screen(full_screen)

    def geometry_text(self) -> str:
        return bytes(self.saveGeometry().data()).hex()

    def set_full_screen(self, full_screen: bool) -> None:
        state = _State.WindowMaximized if self.maximised else _State.WindowNoState
        if full_screen != self.isFullScreen():
            self.setWindowState(state | _State.WindowFullScreen if full_screen else state)

    def toggle_full_screen(self) -> None:
        self.set_full_screen(not self.isFullScreen())

    def bring_forward(self) -> None:
        self.setWindowState(self.windowState() & ~_State.WindowMinimized)
        self.raise_()
        self.activateWindow()

    def showEvent(self, event: QShowEvent) -> None:
        self.windowHandle().installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Expose:  # Wayland tells of minimising in no other way.
            self._report_sight()
        elif event.type() in (QEvent.Type.Move, QEvent.Type.Resize):
            self._coming_to_rest.start()
        elif event.type() == QEvent.Type.KeyRelease and isinstance(event, QKeyEvent):
            self._last_release = event.key(), event.timestamp()
        elif event.type() == QEvent.Type.WindowBlocked:
            self._is_blocked = True
            self._report_sight()
            self.blocked.emit()
        elif event.type() == QEvent.Type.WindowUnblocked:
            self._is_blocked = False
            self._report_sight()
            self.view.setFocus()
        return False

    def event(self, event: QEvent) -> bool:
        # An action does not say whether its key repeats, but the key is offered here first.
        if event.type() == QEvent.Type.ShortcutOverride and isinstance(event, QKeyEvent):
            # X11 repeats by a release and a press at one instant, which Qt often fails to pair.
            is_paired = (event.key(), event.timestamp()) == self._last_release
            self.key_repeats = event.isAutoRepeat() or is_paired
            QTimer.singleShot(0, self, lambda: setattr(self, "key_repeats", False))
        return super().event(event)

    def _report_sight(self) -> None:
        handle = self.windowHandle()
        is_shown = handle is not None and handle.isExposed() and not self.isMinimized()
        self.in_sight.emit(is_shown and not self._is_blocked)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.WindowStateChange:
            if not (self.isFullScreen() or self.isMinimized()):
                self.maximised = self.isMaximized()
            self.in_sight.emit(not (self.isMinimized() or self._is_blocked))
            self.commands["full_screen"].setChecked(self.isFullScreen())
            self.full_screen_changed.emit(self.isFullScreen())
        super().changeEvent(event)

    def closeEvent(self, event: QCloseEvent) -> None:
        self._coming_to_rest.stop()
        self.placed.emit()
        event.setAccepted(self.may_close())

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if event.mimeData().hasUrls() or event.mimeData().hasText():
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        event.setDropAction(Qt.DropAction.CopyAction)  # A move would delete the player's file.
        event.accept()
        self.dropped.emit(event.mimeData())
