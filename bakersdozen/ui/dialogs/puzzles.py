"""The chapters of puzzles, and how far the player has come in each."""

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QWidget

from bakersdozen.play.learning import Learning
from bakersdozen.state.puzzle_book import FIRST_LESSON, MY_MISTAKES, Entry, chapters
from bakersdozen.ui.common.puzzle_text import chapter_name
from bakersdozen.ui.common.text import tr
from bakersdozen.ui.common.widgets import across, down, label
from bakersdozen.ui.dialogs.base import Dialog, Role

_SCROLL_BAR_ROOM = 30


class PuzzlesDialog(Dialog):
    chosen = Signal(object)

    def __init__(self, parent: QWidget, learning: Learning, chapter: str | None = None) -> None:
        super().__init__(parent, tr("Puzzles"))
        self._learning, self._book = learning, chapters(learning)
        self.chapters = _list(tr("Chapters"))
        for name, entries in self._book.items():
            solved = sum(map(self._is_solved, entries))
            progress = tr("Solved: {solved} of {count}", solved=solved, count=len(entries))
            #: Beneath a chapter's name, when it has no puzzles.
            empty = tr("None yet")
            self.chapters.addItem(f"{chapter_name(name)}\n{progress if entries else empty}")
        self.chapters.setFixedWidth(self.chapters.sizeHintForColumn(0) + _SCROLL_BAR_ROOM)
        self.about = label(look="quiet", wrap=True)
        self.puzzles = _list(tr("Puzzles"))
        self.puzzles.setObjectName("tiles")
        self.puzzles.setFlow(QListWidget.Flow.LeftToRight)
        self.puzzles.setWrapping(True)
        self.puzzles.setSpacing(3)
        self.puzzles.itemClicked.connect(self._play)
        row, right = across(14), down(10)
        self.body.addLayout(row)
        row.addWidget(self.chapters)
        row.addLayout(right, 1)
        right.addWidget(self.about)
        right.addWidget(self.puzzles, 1)
        self._play_button = self.add_button(
            tr("Play", "to play a game"), self._play, Role.AcceptRole
        )
        self.chapters.currentRowChanged.connect(self._show_chapter)
        self.chapters.setCurrentRow(list(self._book).index(chapter or self._first_unfinished()))

    def _is_solved(self, entry: Entry) -> bool:
        return self._learning.attempt(entry.id).solved

    def _first_unfinished(self) -> str:
        """The lesson is passed over for a player who has gone straight to the puzzles."""
        rest = {name: each for name, each in self._book.items() if name != FIRST_LESSON}
        has_begun = any(self._is_solved(entry) for each in rest.values() for entry in each)
        book = rest if has_begun else self._book
        unfinished = (name for name, each in book.items() if not all(map(self._is_solved, each)))
        return next(unfinished, MY_MISTAKES)

    def _chapter(self) -> str:
        return list(self._book)[self.chapters.currentRow()]

    def _show_chapter(self) -> None:
        entries = self._book[self._chapter()]
        self.about.setText(_describe(self._chapter()))
        self.puzzles.clear()
        for number, entry in enumerate(entries, 1):
            self.puzzles.addItem(self._tile(number, entry))
        unsolved = (row for row, entry in enumerate(entries) if not self._is_solved(entry))
        self.puzzles.setCurrentRow(next(unsolved, 0))
        self._play_button.setEnabled(bool(entries))

    def _tile(self, number: int, entry: Entry) -> QListWidgetItem:
        attempt = self._learning.attempt(entry.id)
        mark, name = "", tr("Puzzle {number}", number=number)
        if attempt.solved and attempt.helped:
            mark, name = "(✓)", tr("Puzzle {number}, solved with help", number=number)
        elif attempt.solved:
            mark, name = "✓", tr("Puzzle {number}, solved", number=number)
        tile = QListWidgetItem(f"{number}\n{mark}".strip())
        tile.setTextAlignment(Qt.AlignmentFlag.AlignCenter)
        tile.setSizeHint(QSize(3, 3) * self.fontMetrics().lineSpacing())
        tile.setData(Qt.ItemDataRole.AccessibleTextRole, name)
        tile.setToolTip(name)
        return tile

    def _play(self) -> None:
        if entries := self._book[self._chapter()]:
            entry = entries[self.puzzles.currentRow()]
            self.accept()
            self.chosen.emit(entry)


def _list(name: str) -> QListWidget:
    widget = QListWidget()
    widget.setAccessibleName(name)
    widget.setResizeMode(QListWidget.ResizeMode.Adjust)
    widget.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    return widget


def _describe(chapter: str) -> str:
    if chapter == FIRST_LESSON:
        return tr("Learn the game on a few tiny boards.")
    if chapter == MY_MISTAKES:
        return tr(
            "Each move that loses you a game becomes a puzzle here, once that game has ended."
        )
    return tr("From easy to hard. Each can be won, but a tempting move breaks this tip and loses.")
