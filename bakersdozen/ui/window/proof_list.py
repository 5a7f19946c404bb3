"""The proof of a loss, as a list beside the table."""

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtWidgets import QScrollArea, QWidget

from bakersdozen.state.view import Proof
from bakersdozen.ui.common.text import tr, translated
from bakersdozen.ui.common.widgets import down, scaled_font
from bakersdozen.ui.window.card_text import CardText
from bakersdozen.ui.window.frame import Frame

_POINTING = QEvent.Type.MouseMove, QEvent.Type.MouseButtonPress


class ProofList(QScrollArea):
    #: The player points at the line with this number, by mouse or by touch.
    pointed = Signal(int)

    def __init__(self, frame: Frame) -> None:
        super().__init__(frame, widgetResizable=True)
        self.setObjectName("proof")
        self._frame = frame
        self._shown: Proof | None = None
        self.rows: list[CardText] = []
        self.setAccessibleName(tr("Proof", "a button: list the facts that prove a loss"))
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # Up and Down reach it from the table.
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.hide()

    def show_proof(self, proof: Proof) -> None:
        if proof == self._shown:
            return
        if not self._shown or proof.lines != self._shown.lines:
            self._make_rows(proof)
        self._shown = proof
        for number, row in enumerate(self.rows):
            row.setObjectName("current_line" if number == proof.current else "")
            row.style().polish(row)
        self.ensureWidgetVisible(self.rows[proof.current], 0, 0)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in _POINTING and isinstance(watched, CardText) and watched in self.rows:
            self.pointed.emit(self.rows.index(watched))
        return super().eventFilter(watched, event)

    def _make_rows(self, proof: Proof) -> None:
        page = QWidget()
        page.setObjectName("proof_page")
        column = down(0, page)
        column.setContentsMargins(2, 2, 2, 2)
        self.rows = [CardText() for _ in proof.lines]
        for row, line in zip(self.rows, proof.lines, strict=True):
            row.setFont(scaled_font(self, self._frame.text_scale))
            row.set_words(translated(line))
            row.setMouseTracking(True)
            row.installEventFilter(self)
            column.addWidget(row)
        column.addStretch()
        self.setWidget(page)
