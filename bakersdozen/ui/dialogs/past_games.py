"""The list of finished games, latest first, read from the history as it is scrolled."""

from collections.abc import Callable, Iterator
from itertools import islice

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QSize, Qt, Signal, SignalInstance
from PySide6.QtGui import QIcon, QKeyEvent, QStandardItem, QStandardItemModel
from PySide6.QtWidgets import QHeaderView, QTreeView, QWidget

from bakersdozen.engine.errors import BadInput
from bakersdozen.engine.message import tr_noop
from bakersdozen.play.clock import format_time
from bakersdozen.play.daily import DayMark
from bakersdozen.play.result import Result
from bakersdozen.ui.common.locale_text import number, short_date
from bakersdozen.ui.common.message_boxes import show_notice
from bakersdozen.ui.common.score_text import margin
from bakersdozen.ui.common.text import deal_name, difficulty_name, dotted, explain, labelled, tr
from bakersdozen.ui.common.theme import scaled
from bakersdozen.ui.common.widgets import across, announce, down, label, push_button
from bakersdozen.ui.dialogs.small_cards import card_picture

Index = QModelIndex | QPersistentModelIndex
_HEADINGS = (
    tr_noop("Date"),
    tr_noop("Result"),
    tr_noop("Time", "how long a game took"),
    tr_noop("Moves", "how many a game took"),
    tr_noop("Par", "as in golf: the moves in a short win"),
    tr_noop("Difficulty"),
    tr_noop("Deal", "a noun: a column's heading"),
)
_PAGE = 60


class PastGames(QWidget):
    #: This and the next two come with the game's result.
    replay_chosen = Signal(object)
    review_chosen = Signal(object)
    share_chosen = Signal(object)

    def __init__(self, leave_with: Callable[[SignalInstance, Result], None]) -> None:
        super().__init__()
        self._leave_with = leave_with
        self.list = QTreeView(rootIsDecorated=False, uniformRowHeights=True)
        self.list.header().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        self.list.header().setResizeContentsPrecision(0)  # Only the rows in view are measured.
        self.list.setStyleSheet("QTreeView::item { padding-right: 8px; }")
        self.list.setAllColumnsShowFocus(True)
        self.list.setEditTriggers(QTreeView.EditTrigger.NoEditTriggers)
        self.list.setIconSize(QSize(1, 1) * scaled(22))
        self.list.setAccessibleName(tr("Past games"))
        self.list.activated.connect(self._review)
        self.when_empty = label(
            tr("Each game you finish will be here, to review or play again."), "quiet", wrap=True
        )
        self.when_empty.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.note = label(look="good", wrap=True)
        self._buttons = (
            push_button(
                tr("Review", "a button or menu item: go through a game's moves"), self._review
            ),
            push_button(tr("Play again"), self._replay),
            push_button(tr("Copy result"), self._share),
        )
        column, row = down(8, self), across(6)
        column.setContentsMargins(0, 12, 0, 0)
        column.addWidget(self.list, 1)
        column.addWidget(self.when_empty, 1)
        column.addLayout(row)
        for button in self._buttons:
            button.setAutoDefault(True)
            row.addWidget(button)
        row.addWidget(self.note, 1)

    def read(self, results: Iterator[Result]) -> None:
        self._model = _Results(results, self)
        self.list.setModel(self._model)
        self.list.setCurrentIndex(self._model.index(0, 0))
        self.list.selectionModel().currentRowChanged.connect(self.note.clear)
        self.note.clear()
        any_games = bool(self._model.results)
        for widget in (self.list, self.note, *self._buttons):
            widget.setVisible(any_games)
        self._buttons[0].setDefault(any_games)
        self.when_empty.setVisible(not any_games)
        self.setAccessibleDescription("" if any_games else self.when_empty.text())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        # The list acts on Enter and then passes it on, which would also press Close.
        event.setAccepted(event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter))

    def _share(self) -> None:
        self.share_chosen.emit(self._selected())
        self.note.setText(tr("Your result is copied. A friend can paste it to play this deal."))
        announce(self, self.note.text())

    def _selected(self) -> Result:
        return self._model.results[self.list.currentIndex().row()]

    def _replay(self) -> None:
        self._leave_with(self.replay_chosen, self._selected())

    def _review(self) -> None:
        try:
            self._selected().record()
        except BadInput as error:
            show_notice(self, tr("The moves of that game are damaged."), explain(error))
        else:
            self._leave_with(self.review_chosen, self._selected())


class _Results(QStandardItemModel):
    def __init__(self, results: Iterator[Result], parent: QWidget) -> None:
        super().__init__(parent)
        self._headings = [*map(tr, _HEADINGS)]
        self.setHorizontalHeaderLabels(self._headings)
        self._cards = {mark: QIcon(card_picture(mark, scaled(22))) for mark in DayMark}
        self._unread = results
        self.results: list[Result] = []
        self.fetchMore(QModelIndex())

    def canFetchMore(self, parent: Index) -> bool:
        return self._more and not parent.isValid()

    def fetchMore(self, parent: Index) -> None:
        page = list(islice(self._unread, _PAGE))
        self._more = len(page) == _PAGE
        self.results += page
        for result in page:
            cells = _cells(result)
            won = DayMark.WON_LATER if result.assisted else DayMark.WON_ON_THE_DAY
            row = [QStandardItem(text) for text in cells]
            row[0].setIcon(self._cards[won if result.won else DayMark.TRIED])
            # Some screen readers read only the cell that has the focus.
            facts = [labelled(*fact) for fact in zip(self._headings, cells, strict=True) if fact[1]]
            row[0].setAccessibleDescription(dotted(*facts[1:]))
            self.appendRow(row)


def _cells(result: Result) -> tuple[str, ...]:
    outcome = tr("Lost", "a game's result")
    par = number(result.par) if result.par else ""
    if result.won:
        outcome = tr("Won with help") if result.assisted else tr("Won", "a game's result")
        if result.par and (over := result.move_count - result.par):
            par = f"{par} ({margin(over)})"
    return (
        short_date(result.local_date),
        outcome,
        format_time(result.seconds),
        number(result.move_count),
        par,
        difficulty_name(result.difficulty),
        deal_name(result.rules, result.number, result.day),
    )
