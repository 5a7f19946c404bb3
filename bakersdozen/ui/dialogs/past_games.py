"""The list of finished games, latest first, read from the history as it is scrolled."""

from collections.abc import Iterator
from itertools import islice

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, Qt, Signal
from PySide6.QtWidgets import QHBoxLayout, QTreeView, QVBoxLayout, QWidget

from bakersdozen.engine.errors import BadInput
from bakersdozen.engine.message import tr_noop
from bakersdozen.play.clock import format_time
from bakersdozen.play.result import Result
from bakersdozen.ui.common.locale_text import short_date
from bakersdozen.ui.common.message_boxes import tell
from bakersdozen.ui.common.text import deal_name, explain, tr
from bakersdozen.ui.common.widgets import push_button

Index = QModelIndex | QPersistentModelIndex
_ROOT = QModelIndex()
_HEADINGS = (
    tr_noop("Date"),
    tr_noop("Deal", "a noun: a column's heading"),
    tr_noop("Result"),
    tr_noop("Time", "how long a game took"),
    tr_noop("Moves", "how many a game took"),
)
_PAGE = 60


class PastGames(QWidget):
    replay_chosen = Signal(object)
    review_chosen = Signal(object, object)
    #: Sent just before either.
    leaving = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.list = QTreeView(rootIsDecorated=False, uniformRowHeights=True)
        self.list.setAllColumnsShowFocus(True)
        self.list.setAccessibleName(tr("Past games"))
        self.list.activated.connect(self._review)
        self._buttons = (
            push_button(
                tr("Review", "a button or menu item: go through a game's moves"), self._review
            ),
            push_button(tr("Replay", "a button: play the same deal again"), self._replay),
        )
        column, row = QVBoxLayout(self), QHBoxLayout()
        column.setContentsMargins(0, 12, 0, 0)
        column.addWidget(self.list)
        column.addLayout(row)
        for button in self._buttons:
            button.setAutoDefault(True)
            row.addWidget(button)
        row.addStretch()

    def read(self, results: Iterator[Result]) -> None:
        self._model = _Results(results, self)
        self.list.setModel(self._model)
        self.list.setCurrentIndex(self._model.index(0, 0))
        for column in range(len(_HEADINGS) - 1):
            self.list.resizeColumnToContents(column)
            self.list.setColumnWidth(column, self.list.columnWidth(column) + 18)
        for button in self._buttons:
            button.setEnabled(bool(self._model.results))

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
        self._unread = results
        self.results = list(islice(self._unread, _PAGE))
        self._more = len(self.results) == _PAGE

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.results)

    def columnCount(self, parent: Index = _ROOT) -> int:
        return len(_HEADINGS)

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
        return tr(_HEADINGS[section]) if role == Qt.ItemDataRole.DisplayRole else None

    def data(self, index: Index, role: int = 0) -> str | None:
        if role != Qt.ItemDataRole.DisplayRole:
            return None
        result = self.results[index.row()]
        match index.column():
            case 0:
                return short_date(result.ended.astimezone().date())
            case 1:
                return deal_name(result.rules, result.number, result.day)
            case 2 if result.won:
                return tr("Won with help") if result.assisted else tr("Won", "a game's result")
            case 2:
                return tr("Lost", "a game's result")
            case 3:
                return format_time(result.seconds)
        return str(result.move_count)
