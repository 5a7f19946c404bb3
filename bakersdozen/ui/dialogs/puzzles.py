"""The course of puzzles: how far the player has come, and what to play next."""

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QIcon, QPainter, QPen, QPixmap
from PySide6.QtWidgets import (
    QListWidget,
    QListWidgetItem,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QWidget,
)

from bakersdozen.engine.message import tr_noop
from bakersdozen.play.course import CHAPTERS, chapter, next_unsolved, place_of
from bakersdozen.play.learning import Attempt, Learner
from bakersdozen.play.puzzles import Puzzle, puzzles
from bakersdozen.ui.common.text import dotted, tr
from bakersdozen.ui.common.theme import colours, scaled
from bakersdozen.ui.common.widgets import across, label
from bakersdozen.ui.dialogs.base import Dialog, Role

_MARKS = {
    "★": tr_noop("Solved at the first try"),
    "✓": tr_noop("Solved later"),
    "(✓)": tr_noop("Solved with help"),
}
_MARK = Qt.ItemDataRole.UserRole


class PuzzlesDialog(Dialog):
    #: The ``Puzzle`` to play.
    chosen = Signal(object)

    def __init__(self, parent: QWidget, learner: Learner, current: str | None = None) -> None:
        """It opens at the puzzle with the id ``current`` or, if that is solved, at the next."""
        super().__init__(parent, tr("Puzzles"))
        self._marks = {each.id: _mark(learner.attempt(each.id)) for each in puzzles()}
        header = self.add_header(tr("Small endgames. In each, a tempting move loses."))
        header.set_figure(str(sum(map(bool, self._marks.values()))), tr("Solved", "of puzzles"))
        self.chapters, self.puzzles = _list(tr("Chapters")), _list(tr("Puzzles"))
        self.chapters.setIconSize(QSize(1, 1) * scaled(40))
        for name, title in CHAPTERS.items():
            marks = [self._marks[each.id] for each in chapter(name)]
            solved = sum(map(bool, marks))
            progress = tr("Solved: {solved} of {count}", solved=solved, count=len(marks))
            QListWidgetItem(_ring(solved / len(marks)), f"{tr(title)}\n{progress}", self.chapters)
        self.chapters.setFixedWidth(self.chapters.sizeHintForColumn(0) + scaled(20))
        self.puzzles.setItemDelegate(_Tile(self))
        self.puzzles.setViewMode(QListWidget.ViewMode.IconMode)
        self.puzzles.setMovement(QListWidget.Movement.Static)
        self.puzzles.itemClicked.connect(self._play)
        row = across(14)
        row.addWidget(self.chapters)
        row.addWidget(self.puzzles, 1)
        self.body.addLayout(row)
        legend = dotted(*(f"{mark} {tr(meaning)}" for mark, meaning in _MARKS.items()))
        self.body.addWidget(label(legend, "quiet", wrap=True))
        self.play_button = self.add_button("", self._play, Role.AcceptRole)
        self.chapters.currentRowChanged.connect(self._show_chapter)
        self.puzzles.currentRowChanged.connect(
            lambda row: self.play_button.setText(tr("Play puzzle {number}", number=row + 1))
        )
        if self._marks.get(current or "", True):
            current = (next_unsolved(learner, current) or puzzles()[0]).id
        if place := place_of(current):
            self.chapters.setCurrentRow(list(CHAPTERS).index(place.puzzle.chapter))
            self.puzzles.setCurrentRow(place.number - 1)
        self.puzzles.setFocus()

    def present(self, width: int = 0, height: int = 0) -> None:
        super().present(width or self.chapters.width() + scaled(490), height or scaled(440))

    def _chapter(self) -> list[Puzzle]:
        return chapter(list(CHAPTERS)[self.chapters.currentRow()])

    def _show_chapter(self) -> None:
        marks = [self._marks[each.id] for each in self._chapter()]
        self.puzzles.clear()
        for number, mark in enumerate(marks, 1):
            tile = QListWidgetItem(str(number), self.puzzles)
            name = dotted(tr("Puzzle {number}", number=number), mark and tr(_MARKS[mark]))
            tile.setData(_MARK, mark)
            tile.setData(Qt.ItemDataRole.AccessibleTextRole, name)
        self.puzzles.setCurrentRow(marks.index("") if "" in marks else 0)

    def _play(self) -> None:
        puzzle = self._chapter()[self.puzzles.currentRow()]
        self.accept()
        self.chosen.emit(puzzle)


class _Tile(QStyledItemDelegate):
    """Draws a puzzle as a small card, which fills with colour as it is solved."""

    def sizeHint(
        self, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> QSize:
        return QSize(scaled(52), scaled(68))

    def paint(
        self,
        painter: QPainter,
        option: QStyleOptionViewItem,
        index: QModelIndex | QPersistentModelIndex,
    ) -> None:
        theme, mark = colours(), index.data(_MARK)
        card, fill = QRectF(option.rect).adjusted(4, 4, -4, -4), QColor(theme.accent)
        fill.setAlpha(255 if mark == "★" else 70)
        is_chosen = option.state & QStyle.StateFlag.State_Selected
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(QPen(QColor(theme.text), 3) if is_chosen else QColor(theme.line))
        painter.setBrush(fill if mark else QColor(theme.panel))
        painter.drawRoundedRect(card, 6, 6)
        painter.setPen(QColor(theme.on_accent if mark == "★" else theme.text))
        painter.drawText(card, Qt.AlignmentFlag.AlignCenter, f"{index.data()}\n{mark}".strip())


def _mark(attempt: Attempt) -> str:
    if not attempt.solved:
        return ""
    return "(✓)" if attempt.helped else "✓" if attempt.missed else "★"


def _ring(share: float) -> QIcon:
    """A ring of which this share is coloured, on a disc so that it shows on a selected row too."""
    picture, theme = QPixmap(120, 120), colours()
    picture.fill(Qt.GlobalColor.transparent)
    with QPainter(picture) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(theme.panel))
        painter.drawEllipse(4, 4, 112, 112)
        for colour, part in ((theme.line, 1), (theme.accent, share)):
            painter.setPen(QPen(QColor(colour), 16, c=Qt.PenCapStyle.FlatCap))
            painter.drawArc(22, 22, 76, 76, 90 * 16, -round(part * 360 * 16))
    icon = QIcon(picture)
    icon.addPixmap(picture, QIcon.Mode.Selected)
    return icon


def _list(name: str) -> QListWidget:
    widget = QListWidget()
    widget.setAccessibleName(name)
    widget.setResizeMode(QListWidget.ResizeMode.Adjust)
    widget.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    return widget
