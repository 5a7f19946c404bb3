"""The list of finished games, latest first, read from the history as it is scrolled."""

from collections.abc import Iterator
from itertools import islice

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, Qt, Signal
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QTreeView, QWidget

from bakersdozen.engine.errors import BadInput
from bakersdozen.play.clock import format_time
from bakersdozen.play.result import Result
from bakersdozen.ui.common.locale_text import number, short_date
from bakersdozen.ui.common.message_boxes import tell
from bakersdozen.ui.common.score_text import margin
from bakersdozen.ui.common.text import deal_name, difficulty_name, dotted, explain, labelled, tr
from bakersdozen.ui.common.widgets import across, announce, down, label, push_button

Index = QModelIndex | QPersistentModelIndex
_ROOT = QModelIndex()
Role = Qt.ItemDataRole
_DEAL_COLUMN = 1
_PADDING = 20
_PAGE = 60


class PastGames(QWidget):
    replay_chosen = Signal(object)
    review_chosen = Signal(object, object)
    #: Sent just before either.
    leaving = Signal()
    share_chosen = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.list = QTreeView(rootIsDecorated=False, uniformRowHeights=True)
        self.list.setAllColumnsShowFocus(True)
        self.list.setAccessibleName(tr("Past games"))
        self.list.activated.connect(self._review)
        self.when_empty = label(tr("No games yet"), "quiet", wrap=True)
        self.when_empty.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.note = label(look="good", wrap=True)
        self._widths: list[int] = []
        self._buttons = (
            push_button(
                tr("Review", "a button or menu item: go through a game's moves"), self._review
            ),
            push_button(tr("Replay", "a button: play the same deal again"), self._replay),
            push_button(tr("Copy my result"), self._share),
        )
        column, row = down(8, self), across(6)
        column.setContentsMargins(0, 12, 0, 0)
        column.addWidget(self.list, 1)
        column.addWidget(self.when_empty, 1)
        column.addLayout(row)
        for button in self._buttons:
            button.setAutoDefault(True)
            row.addWidget(button)
        row.addStretch()
        column.addWidget(self.note)

    def read(self, results: Iterator[Result]) -> None:
        self._model = _Results(results, self)
        self._widths = [0] * len(self._model.headings)
        self._model.rowsInserted.connect(lambda _, first: self._fit_columns(first))
        self.list.setModel(self._model)
        self.list.setCurrentIndex(self._model.index(0, 0))
        self.list.selectionModel().currentRowChanged.connect(self.note.clear)
        self.note.clear()
        self._fit_columns(0)
        any_games = bool(self._model.results)
        for widget in (self.list, self.note, *self._buttons):
            widget.setVisible(any_games)
        self.when_empty.setVisible(not any_games)
        self.setAccessibleDescription("" if any_games else self.when_empty.text())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        # The list acts on Enter and then passes it on, which would also press Close.
        event.setAccepted(event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._share_out_width()

    def _fit_columns(self, first_new: int) -> None:
        rows = map(_cells, self._model.results[first_new:])
        measure = self.list.fontMetrics().horizontalAdvance
        for column, texts in enumerate(zip(*rows, strict=True)):
            heading = self.list.header().sectionSizeHint(column)
            needed = max(heading, max(map(measure, texts)) + _PADDING)
            self._widths[column] = max(self._widths[column], needed)
        self._share_out_width()

    def _share_out_width(self) -> None:
        """The deal's name takes what is spare, and is the one that is cut short if need be."""
        bar = self.list.verticalScrollBar().sizeHint().width()
        spare = self.width() - bar - 2 * self.list.frameWidth() - sum(self._widths)
        for column, width in enumerate(self._widths):
            extra = max(spare, -width // 2) if column == _DEAL_COLUMN else 0
            self.list.setColumnWidth(column, width + extra)

    def _share(self) -> None:
        self.share_chosen.emit(self._selected())
        self.note.setText(tr("Your result is copied. A friend can paste it to play this deal."))
        announce(self, self.note.text())

    def _selected(self) -> Result:
        return self._model.results[self.list.currentIndex().row()]

    def _replay(self) -> None:
        self.leaving.emit()
        self.replay_chosen.emit(self._selected())

    def _review(self) -> None:
        try:
            record = self._selected().record()
        except BadInput as error:
            tell(self, tr("The moves of that game are damaged."), explain(error))
        else:
            self.leaving.emit()
            self.review_chosen.emit(record, self._selected().side_records())


class _Results(QAbstractTableModel):
    def __init__(self, results: Iterator[Result], parent: QWidget) -> None:
        super().__init__(parent)
        self.headings = (
            tr("Date"),
            tr("Deal", "a noun: a column's heading"),
            tr("Difficulty"),
            tr("Result"),
            tr("Time", "how long a game took"),
            tr("Moves", "how many a game took"),
            tr("Par", "as in golf: the moves in a short win"),
        )
        self._unread = results
        self.results = list(islice(self._unread, _PAGE))
        self._more = len(self.results) == _PAGE

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.results)

    def columnCount(self, parent: Index = _ROOT) -> int:
        return len(self.headings)

    def canFetchMore(self, parent: Index) -> bool:
        return self._more and not parent.isValid()

    def fetchMore(self, parent: Index) -> None:
        page = list(islice(self._unread, _PAGE))
        self._more = len(page) == _PAGE
        if page:
            self.beginInsertRows(_ROOT, len(self.results), len(self.results) + len(page) - 1)
            self.results += page
            self.endInsertRows()

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> str | None:
        return self.headings[section] if role == Role.DisplayRole else None

    def data(self, index: Index, role: int = 0) -> str | None:
        result = self.results[index.row()]
        if role == Role.DisplayRole or (role, index.column()) == (Role.ToolTipRole, _DEAL_COLUMN):
            return _cells(result)[index.column()]
        if role == Role.AccessibleDescriptionRole and index.column() == 0:
            # Some screen readers read only the cell that has the focus.
            facts = list(zip(self.headings, _cells(result), strict=True))[1:]
            return dotted(*(labelled(n, v) for n, v in facts if v))
        return None


def _cells(result: Result) -> tuple[str, ...]:
    outcome = tr("Lost", "a game's result")
    par = number(result.par) if result.par else ""
    if result.won:
        outcome = tr("Won with help") if result.assisted else tr("Won", "a game's result")
        if result.par and (over := result.move_count - result.par):
            par = f"{par} ({margin(over)})"
    return (
        short_date(result.ended.astimezone().date()),
        deal_name(result.rules, result.number, result.day),
        difficulty_name(result.difficulty),
        outcome,
        format_time(result.seconds),
        number(result.move_count),
        par,
    )
