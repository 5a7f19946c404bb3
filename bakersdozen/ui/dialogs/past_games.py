"""The list of finished games. It sorts by any column, and is read as it is scrolled."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QSize, Qt, Signal, SignalInstance
from PySide6.QtGui import QKeyEvent, QResizeEvent, QStandardItem, QStandardItemModel
from PySide6.QtWidgets import QHeaderView, QMenu, QPushButton, QTreeView, QWidget

from bakersdozen.engine.deal import LAST_DEAL
from bakersdozen.engine.errors import BadInput
from bakersdozen.engine.message import tr_noop
from bakersdozen.engine.rules import BAKERS_DOZEN
from bakersdozen.engine.shared_result import MOST_STARS
from bakersdozen.play.clock import format_time
from bakersdozen.play.result import Result
from bakersdozen.ui.common.locale_text import number, short_date
from bakersdozen.ui.common.message_boxes import show_notice
from bakersdozen.ui.common.score_text import count_stars, margin
from bakersdozen.ui.common.text import difficulty_name, dotted, explain, labelled, listed, tr
from bakersdozen.ui.common.theme import scaled
from bakersdozen.ui.common.widgets import announce, down, label, push_button
from bakersdozen.ui.dialogs.base import across_if_room
from bakersdozen.ui.dialogs.choices import plain_icon
from bakersdozen.ui.dialogs.small_cards import stars_picture

Index = QModelIndex | QPersistentModelIndex
#: Each column's heading, by the name of the store's order for that column.
_HEADINGS = {
    "date": tr_noop("Date"),
    "stars": tr_noop("Result"),
    "time": tr_noop("Time", "how long a game took"),
    "moves": tr_noop("Moves", "how many a game took"),
    "par": tr_noop("Par", "as in golf: the moves in a short win"),
    "difficulty": tr_noop("Difficulty"),
    "deal": tr_noop("Deal", "a noun: a column's heading"),
}
_COLUMNS = list(_HEADINGS)
_HIGHEST_FIRST = ("date", "stars")
#: Where a large font leaves too little room, columns are left out in this order.
_LEAST_NEEDED = ("difficulty", "par", "deal", "time", "moves")
_ASCENDING, _DESCENDING = Qt.SortOrder.AscendingOrder, Qt.SortOrder.DescendingOrder
#: The view asks for two pages at once, and the store sorts afresh for every 60 games.
_PAGE = 30
_STAR_HEIGHT = 16


class PastGames(QWidget):
    #: This and the next two come with the game's result.
    replay_chosen = Signal(object)
    review_chosen = Signal(object)
    share_chosen = Signal(object)

    def __init__(
        self,
        read: Callable[[str, bool], Iterator[Result]],
        leave_with: Callable[[SignalInstance, Result], None],
    ) -> None:
        """``read`` takes the name of an order, and whether the highest comes first."""
        super().__init__()
        self._read, self._leave_with = read, leave_with
        self._model = _Results(self)
        self.list = _List(self._model)
        self.list.header().sortIndicatorChanged.connect(self.refresh)
        self.list.activated.connect(self._review)
        self.when_empty = label(
            tr("Each game you finish will be here, to review or play again."), "quiet", wrap=True
        )
        self.when_empty.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.note = label(look="good", wrap=True)
        self.list.selectionModel().currentRowChanged.connect(self.note.hide)
        self.note.hide()
        self.sort = self._sort_button()
        self._buttons = (
            push_button(
                tr("Review", "a button or menu item: go through a game's moves"), self._review
            ),
            push_button(tr("Play again"), self._replay),
            push_button(tr("Copy result"), self._share),
        )
        column, row = down(8, self), across_if_room(6)
        column.setContentsMargins(0, 12, 0, 0)
        column.addWidget(self.list, 1)
        column.addWidget(self.when_empty, 1)
        column.addLayout(row)
        for button in self._buttons:
            button.setAutoDefault(True)
            row.addWidget(button)
        row.addStretch()
        row.addWidget(self.sort)
        column.addWidget(self.note)

    def refresh(self) -> None:
        """List the games afresh, in the order that the header shows."""
        header = self.list.header()
        name = _COLUMNS[header.sortIndicatorSection()]
        is_descending = header.sortIndicatorOrder() == _DESCENDING
        self._model.show_order(name, is_descending)
        self._model.start(self._read(name, is_descending))
        self.list.setCurrentIndex(self._model.index(0, 0))
        self.list.fit_columns()
        heading = tr(_HEADINGS[name])
        #: {column} is a heading, such as "Date".
        order = tr("Sorted by {column}, lowest first", column=heading)
        if is_descending:
            order = tr("Sorted by {column}, highest first", column=heading)
        self.list.setAccessibleDescription(order)
        announce(self, order)
        any_games = bool(self._model.results)
        for widget in (self.list, self.sort, *self._buttons):
            widget.setVisible(any_games)
        self._buttons[0].setDefault(any_games)
        self.when_empty.setVisible(not any_games)
        self.setAccessibleDescription("" if any_games else self.when_empty.text())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        # The list acts on Enter and then passes it on, which would also press Close.
        event.setAccepted(event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter))

    def _sort_button(self) -> QPushButton:
        """Return the keyboard's way to the headings, which take no focus."""
        #: A button that opens a list of columns.
        name = tr("Sort by")
        button = QPushButton(f"{name} ▾")
        button.setAccessibleName(name)
        button.setMenu(menu := QMenu(button))
        for column, heading in enumerate(_HEADINGS.values()):
            menu.addAction(tr(heading), partial(self.list.sort_by, column))
        menu.addSeparator()
        menu.addAction(tr("Reverse the order"), self.list.reverse)
        return button

    def _share(self) -> None:
        self.share_chosen.emit(self._selected())
        self.note.setText(tr("Your result is copied. A friend can paste it to play this deal."))
        self.note.show()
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


class _List(QTreeView):
    """Its header only shows the order. The store does the sorting."""

    def __init__(self, model: QStandardItemModel) -> None:
        super().__init__(rootIsDecorated=False, uniformRowHeights=True, allColumnsShowFocus=True)
        self.setModel(model)
        self.setStyleSheet("QTreeView::item { padding-right: 6px; }")
        self.setEditTriggers(QTreeView.EditTrigger.NoEditTriggers)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setIconSize(QSize(MOST_STARS, 1) * scaled(_STAR_HEIGHT))
        self.setAccessibleName(tr("Past games"))
        header = self.header()
        header.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        header.setResizeContentsPrecision(2 * _PAGE)
        header.setTextElideMode(Qt.TextElideMode.ElideRight)
        header.setSectionsMovable(False)
        header.setSectionsClickable(True)
        header.setSortIndicator(0, _DESCENDING)

    def sort_by(self, column: int) -> None:
        self.header().setSortIndicator(column, _first_order(_COLUMNS[column]))

    def reverse(self) -> None:
        header = self.header()
        order = _ASCENDING if header.sortIndicatorOrder() == _DESCENDING else _DESCENDING
        header.setSortIndicator(header.sortIndicatorSection(), order)

    def fit_columns(self) -> None:
        """Give each column its width, and leave out those that have no room."""
        header, metrics = self.header(), self.fontMetrics()
        sorted_by, widths = _COLUMNS[header.sortIndicatorSection()], {}
        for column, name in enumerate(_COLUMNS):
            self.showColumn(column)
            widths[name] = max(self.sizeHintForColumn(column), header.sectionSizeHint(column))
        # What follows a deal's number may be cut short.
        whole_deal = widths["deal"]
        widths["deal"] = metrics.horizontalAdvance(f"#{LAST_DEAL}") + 18
        room = self.viewport().width()
        if sum(widths.values()) > room and sorted_by != "difficulty":
            # In some languages this heading is far longer than its cells, so it is cut short.
            cells = self.sizeHintForColumn(_COLUMNS.index("difficulty"))
            widths["difficulty"] = max(cells, header.minimumSectionSize())
        for name in _LEAST_NEEDED:
            if sum(widths.values()) > room and name != sorted_by:
                del widths[name]
        if "deal" in widths:
            left_over = max(room - sum(widths.values()), 0)
            widths["deal"] = max(widths["deal"], min(whole_deal, widths["deal"] + left_over))
        spare = max(room - sum(widths.values()), 0) // (2 * len(widths))
        for column, name in enumerate(_COLUMNS):
            self.setColumnWidth(column, widths.get(name, 0) + spare)
            self.setColumnHidden(column, name not in widths)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.fit_columns()


class _Results(QStandardItemModel):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._headings = [*map(tr, _HEADINGS.values())]
        self.setHorizontalHeaderLabels(self._headings)
        role = Qt.ItemDataRole.InitialSortOrderRole
        for column, name in enumerate(_COLUMNS):
            self.setHeaderData(column, Qt.Orientation.Horizontal, _first_order(name).value, role)
        self._star_icons = {
            stars: plain_icon(stars_picture(stars, scaled(_STAR_HEIGHT)))
            for stars in range(MOST_STARS + 1)
        }
        self._unread: Iterator[Result] = iter(())
        self._has_more = False
        self.results: list[Result] = []

    def show_order(self, sorted_by: str, is_descending: bool) -> None:
        """Put an arrow in the heading. Qt's own stands at the far end, beside the next heading."""
        headings = list(self._headings)
        headings[_COLUMNS.index(sorted_by)] += " ↓" if is_descending else " ↑"
        self.setHorizontalHeaderLabels(headings)

    def start(self, results: Iterator[Result]) -> None:
        """Replace the rows with the first page of these results."""
        self._has_more = False
        self.setRowCount(0)
        self._unread, self.results = results, []
        self.fetchMore(QModelIndex())

    def canFetchMore(self, parent: Index) -> bool:
        return self._has_more and not parent.isValid()

    def fetchMore(self, parent: Index) -> None:
        self._has_more = False  # Otherwise the view asks for more as each row comes in.
        page = list(islice(self._unread, _PAGE))
        self.results += page
        for result in page:
            self.appendRow(self._row(result))
        self._has_more = len(page) == _PAGE

    def _row(self, result: Result) -> list[QStandardItem]:
        cells = _cells(result)
        row = {name: QStandardItem(text) for name, text in cells.items()}
        row["stars"].setIcon(self._star_icons[result.stars])
        if result.won:
            outcome = tr("Won with help") if result.assisted else cells["stars"]
            cells["stars"] = listed([outcome, count_stars(result.stars)])
            row["stars"].setAccessibleText(cells["stars"])
        named = zip(self._headings, cells.values(), strict=True)
        facts = [labelled(heading, text) for heading, text in named if text]
        # Some screen readers read only the cell that has the focus.
        row["date"].setAccessibleDescription(dotted(*facts[1:]))
        for item in row.values():
            item.setToolTip("\n".join(facts))
        return list(row.values())


def _first_order(column: str) -> Qt.SortOrder:
    return _DESCENDING if column in _HIGHEST_FIRST else _ASCENDING


def _cells(result: Result) -> dict[str, str]:
    par = number(result.par) if result.par else ""
    if (score := result.score) and score.over_par:
        par = f"{par} ({margin(score.over_par)})"
    rules = "" if result.rules == BAKERS_DOZEN else tr(result.rules.name)
    #: Follows the number of a day's deal, in a narrow column.
    daily = tr("Daily") if result.day else ""
    return {
        "date": short_date(result.local_date),
        "stars": tr("Won", "a game's result") if result.won else tr("Lost", "a game's result"),
        "time": format_time(result.seconds),
        "moves": number(result.move_count),
        "par": par,
        "difficulty": difficulty_name(result.difficulty),
        "deal": dotted(f"#{result.number}", daily, rules),
    }
