"""The proof of a loss, as a list beside the table."""

from PySide6.QtCore import QEvent, QObject, Qt, QTimer, Signal
from PySide6.QtWidgets import QScrollArea, QWidget

from bakersdozen.state.view import Proof
from bakersdozen.ui.common.text import tr, translated
from bakersdozen.ui.common.widgets import down, scaled_font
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
            for number in (before.current, proof.current):
                self._mark_row(number)
            self._scroll_to_current()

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
            self._scroll_to_current()
            return
        self.rows.append(row := CardText())
        row.setFont(scaled_font(self, self._frame.text_scale))
        row.set_words(translated(self._shown.lines[number]))
        row.setMouseTracking(True)
        row.installEventFilter(self)
        self._mark_row(number)
        self._column.insertWidget(number, row)
        row.show()

    def _mark_row(self, number: int) -> None:
        if self._shown and number < len(self.rows):
            row = self.rows[number]
            row.setObjectName("current_line" if number == self._shown.current else "")
            row.style().polish(row)

    def _scroll_to_current(self) -> None:
        if self._shown and self._shown.current < len(self.rows):
            self.ensureWidgetVisible(self.rows[self._shown.current], 0, 0)
