"""What every dialog shares: its frame, its strip of felt, and pages that scroll."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import QEvent, QRectF, QSize, Qt, SignalInstance
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import (
    QApplication,
    QBoxLayout,
    QDialog,
    QDialogButtonBox,
    QFrame,
    QGridLayout,
    QLabel,
    QMenu,
    QPushButton,
    QScrollArea,
    QTabWidget,
    QWidget,
)

from bakersdozen.engine.cards import ACE, KING, QUEEN, Card, Suit
from bakersdozen.ui.common.card_names import spoken
from bakersdozen.ui.common.text import sentences, tr
from bakersdozen.ui.common.theme import felt_name, scaled
from bakersdozen.ui.common.widgets import across, down, label, push_button
from bakersdozen.ui.table.art.drawn import DrawnDeck
from bakersdozen.ui.table.felt import felt_strip

#: Each card of the fan, with its angle in degrees.
_FAN = {Card(KING, Suit.CLUBS): -14, Card(QUEEN, Suit.HEARTS): 0, Card(ACE, Suit.SPADES): 14}


class Header(QWidget):
    """A fan of cards, a title above a line, and a large figure above its caption."""

    def __init__(self, title: str) -> None:
        super().__init__()
        self.setObjectName("felt")
        self.line, self.caption = label(look="quiet", wrap=True), label(look="quiet")
        self.figure = label(scale=1.5, bold=True)
        self._grid = grid = QGridLayout(self)
        grid.setContentsMargins(124, 14, 18, 14)
        grid.setHorizontalSpacing(16)
        grid.setVerticalSpacing(0)
        grid.setColumnStretch(0, 1)
        grid.addWidget(label(title, scale=1.5, bold=True), 0, 0)
        grid.addWidget(self.line, 1, 0)
        for row, each in enumerate((self.figure, self.caption)):
            each.setAlignment(Qt.AlignmentFlag.AlignRight)
            grid.addWidget(each, row, 1)

    def set_words(self, line: str, figure: str = "", caption: str = "") -> None:
        for each, text in ((self.line, line), (self.figure, figure), (self.caption, caption)):
            each.setText(text)
            each.setVisible(bool(text))
        # Labels take no focus, so a screen reader hears them as the dialog opens.
        self.window().setAccessibleDescription(sentences(line, figure, caption))

    def add_control(self, control: QWidget) -> None:
        """Put it in the figure's place."""
        self._grid.addWidget(control, 0, 1)
        self._grid.addWidget(self.line, 1, 0, 1, 2)

    def paintEvent(self, event: QPaintEvent) -> None:
        ratio, deck = self.devicePixelRatioF(), DrawnDeck("classic")
        felt = felt_strip(felt_name(), round(2 * self.height() * ratio))
        felt.setDevicePixelRatio(ratio)
        card = QRectF(-24, -96, 48, 48 * deck.aspect)
        with QPainter(self) as painter:
            painter.drawTiledPixmap(self.rect(), felt)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(0, 0, 0, 60))
            for face, angle in _FAN.items():
                painter.resetTransform()
                painter.translate(62, max(self.height(), 60) + 50)
                painter.rotate(angle)
                painter.drawRoundedRect(card.adjusted(-1.5, -1, 1.5, 1), 5, 5)
                deck.paint(painter, face, card)


Role = QDialogButtonBox.ButtonRole
_MARGIN, _SCREEN_SHARE = 18, 0.92


class Dialog(QDialog):
    """A body above a row of buttons. It is deleted when it closes."""

    #: For an ordinary font. A height of 0 is whatever the contents need.
    usual_size = 420, 0

    def __init__(self, parent: QWidget, title: str, cancels: bool = False) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.body = down(10)
        self._buttons = QDialogButtonBox()
        way_out = tr("Cancel") if cancels else tr("Close")
        self._main = self._buttons.addButton(way_out, Role.RejectRole)
        self._buttons.rejected.connect(self.reject)
        self._column = down(14)
        self._column.setContentsMargins(_MARGIN, 16, _MARGIN, 14)
        self._column.addLayout(self.body, 1)
        self._whole = down(0, self)
        self._whole.setContentsMargins(0, 0, 0, 0)
        self._whole.addLayout(self._column, 1)

    def add_header(self, line: str = "") -> Header:
        """Put the title on a strip of felt, with this line beneath it."""
        header = Header(self.windowTitle())
        self._whole.insertWidget(0, header)
        header.set_words(line)
        return header

    def add_tabs(self, pages: Mapping[str, QWidget]) -> QTabWidget:
        tabs = QTabWidget(elideMode=Qt.TextElideMode.ElideRight)
        for title, page in pages.items():
            tabs.addTab(page, title)
            page.setAccessibleName(title)
        self.body.addWidget(tabs)
        return tabs

    def add_button(self, text: str, clicked: Callable[[], object], role: Role) -> QPushButton:
        """Add a button. The accepting one is the main one, and a resetting one stands apart."""
        button = push_button(text, clicked)
        self._buttons.addButton(button, role)
        button.setAutoDefault(True)
        button.setObjectName("quiet_button" if role == Role.ResetRole else "")
        if role == Role.AcceptRole:
            self._main = button
        return button

    def add_menu(self, text: str) -> QMenu:
        button = self.add_button(f"{text} ▾", lambda: None, Role.ResetRole)
        button.setAccessibleName(text)
        button.setMenu(menu := QMenu(button))
        return menu

    def accept_with(self, signal: SignalInstance, *choice: object) -> None:
        """Close first, so that whatever follows has the window to itself."""
        self.accept()
        signal.emit(*choice)

    def present(self) -> None:
        """Open at its usual size, grown to suit the font and the contents, within the screen."""
        self._column.addWidget(self._buttons)  # Last in, so last in the order of Tab.
        # A dialog misses a default that was set before the button was inside it.
        main = next(filter(QPushButton.isDefault, self.findChildren(QPushButton)), self._main)
        main.setDefault(False)
        main.setDefault(True)
        self.ensurePolished()
        width, height = map(scaled, self.usual_size)
        tabs = (each.tabBar().sizeHint().width() for each in self.findChildren(QTabWidget))
        width = max(width, self.minimumSizeHint().width(), max(tabs, default=0) + 2 * _MARGIN)
        room = min(width, round(self.screen().availableSize().width() * _SCREEN_SHARE))
        # What a narrow screen takes from its width, it gains in height.
        self._resize_within_screen(room, height * width // room or self.heightForWidth(room))
        self.open()

    def event(self, event: QEvent) -> bool:
        handled = super().event(event)
        # A window does not grow by itself when a label comes to need another line.
        if event.type() == QEvent.Type.LayoutRequest and self.isVisible():
            needed = self._whole.minimumHeightForWidth(self.width())
            if needed > self.height():
                self._resize_within_screen(self.width(), needed)
        return handled

    def _resize_within_screen(self, width: int, height: int) -> None:
        self.resize(QSize(width, height).boundedTo(self.screen().availableSize() * _SCREEN_SHARE))


class ScrollingPage(QScrollArea):
    """Scrolls only up and down, so it is never narrower than its page can be."""

    def __init__(self, page: QWidget) -> None:
        super().__init__(widgetResizable=True)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setWidget(page)
        if isinstance(application := QApplication.instance(), QApplication):
            application.focusChanged.connect(self._follow_focus)

    def _follow_focus(self, _: QWidget | None, focused: QWidget | None) -> None:
        # Qt follows only a focus that was already inside.
        if focused and (page := self.widget()) and page.isAncestorOf(focused):
            self.ensureWidgetVisible(focused, 0, 12)

    def minimumSizeHint(self) -> QSize:
        least = super().minimumSizeHint()
        if page := self.widget():
            bar = self.verticalScrollBar().sizeHint().width()
            least.setWidth(page.minimumSizeHint().width() + bar)
        return least


def scrolling_text(page: QWidget) -> QScrollArea:
    """A page of labels that the keyboard can scroll and a screen reader can read."""
    area = ScrollingPage(page)
    area.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
    # Labels take no focus, so a screen reader hears them from the area that scrolls them.
    words = (each.text() for each in page.findChildren(QLabel))
    area.setAccessibleDescription(spoken("\n".join(words)))
    return area


def across_if_room(spacing: int, width: int = 600) -> QBoxLayout:
    """A row, or a column on an upright screen that lacks this width, grown with the font."""
    screen = QApplication.primaryScreen().availableSize()
    return (down if screen.width() < min(scaled(width), screen.height()) else across)(spacing)


def blank_picture(size: QSize) -> QPixmap:
    """Transparent, and sharp on every screen."""
    ratio = max(screen.devicePixelRatio() for screen in QApplication.screens())
    picture = QPixmap(size * ratio)
    picture.setDevicePixelRatio(ratio)
    picture.fill(Qt.GlobalColor.transparent)
    return picture
