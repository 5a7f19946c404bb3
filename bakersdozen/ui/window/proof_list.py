"""The proof of a loss, as a list beside the table."""

from PySide6.QtCore import QEvent, QObject, Qt, QTimer, Signal
from PySide6.QtWidgets import QScrollArea, QWidget

from bakersdozen.state.view import Proof
from bakersdozen.ui.common.text import tr, translated
from bakersdozen.ui.common.widgets import down, scaled_font, set_look
from bakersdozen.ui.window.card_text import CardText
from bakersdozen.ui.window.frame import Frame

_POINTING = QEvent.Type.MouseMove, QEvent.Type.MouseButtonPress
_ROW_MS = 5


class ProofList(QScrollArea):
    #: The player points at the line with this number, by mouse or by touch.
    pointed = Signal(int)

    def __init__(self, frame: Frame) -> None:
        super().__init__(frame, widgetResizable=True)
        self.setObjectName("proof")
        self._frame = frame
        self._shown: Proof | None = None
        self.rows: list[CardText] = []
        self._filling = QTimer(self, interval=_ROW_MS)
        self._filling.timeout.connect(self._add_row)
        self.setAccessibleName(tr("Proof", "a button: list the facts that prove a loss"))
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # Up and Down reach it from the table.
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.hide()

    def show_proof(self, proof: Proof) -> None:
        """Show the lines. Their rows come one by one, since all together would take many frames."""
        before, self._shown = self._shown, proof
        if not before or proof.lines != before.lines:
            self._make_page()
        elif proof.current != before.current:
            self._show_current()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in _POINTING and isinstance(watched, CardText) and watched in self.rows:
            self.pointed.emit(self.rows.index(watched))
        return super().eventFilter(watched, event)

    def _make_page(self) -> None:
        page = QWidget()
        page.setObjectName("proof_page")
        self._column = down(0, page)
        self._column.setContentsMargins(2, 2, 2, 2)
        self._column.addStretch()
        self.rows = []
        self.setWidget(page)
        self._filling.start()

    def _add_row(self) -> None:
        if not self._shown or (number := len(self.rows)) == len(self._shown.lines):
            self._filling.stop()
            self._show_current()
            return
        self.rows.append(row := CardText())
        row.setFont(scaled_font(self, self._frame.text_scale))
        row.set_words(translated(self._shown.lines[number]))
        row.setMouseTracking(True)
        row.installEventFilter(self)
        self._column.insertWidget(number, row)
        row.show()

    def _show_current(self) -> None:
        """Mark the current line and scroll to it, once every line has its row."""
        if not self._shown or self._filling.isActive():
            return
        current = self.rows[self._shown.current]
        for row in self.rows:
            set_look(row, "current_line" if row is current else "")
        self.ensureWidgetVisible(current, 0, 0)
