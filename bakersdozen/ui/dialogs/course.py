"""The course of puzzles: how far the player has come, and what to play next."""

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QWidget

from bakersdozen.coach.practice.course import (
    CHAPTERS,
    Puzzle,
    chapter,
    next_unsolved,
    place_of,
    puzzles,
)
from bakersdozen.coach.practice.learning import Attempt, Learner
from bakersdozen.engine.message import tr_noop
from bakersdozen.play.daily import DayMark
from bakersdozen.ui.common.text import dotted, tr
from bakersdozen.ui.common.theme import scaled
from bakersdozen.ui.common.widgets import down
from bakersdozen.ui.dialogs.base import Dialog, Role
from bakersdozen.ui.dialogs.choices import PictureList, plain_icon
from bakersdozen.ui.dialogs.small_cards import WIDTH, card_picture, cards_beside

#: The calendar's cards, as they are used here.
_MARKS = {
    DayMark.WON_ON_THE_DAY: tr_noop("Solved at the first try"),
    DayMark.WON_LATER: tr_noop("Solved later"),
    DayMark.TRIED: tr_noop("Solved with help"),
}


class PuzzlesDialog(Dialog):
    usual_size = 900, 490
    #: The ``Puzzle`` to play.
    chosen = Signal(object)

    def __init__(self, parent: QWidget, learner: Learner, current: str | None = None) -> None:
        """It opens at the puzzle with the id ``current`` or, if that is solved, at the next."""
        super().__init__(parent, tr("Puzzles"))
        self._learner = learner
        line = tr("Small endgames. In each, a tempting move loses.")
        self.add_header().set_words(line, str(self._solved(*puzzles())), tr("Solved", "of puzzles"))
        self.puzzles = PictureList(QSize(round(scaled(62) * WIDTH), scaled(62)), "tiles")
        self.puzzles.setAccessibleName(tr("Puzzles"))
        self.puzzles.itemClicked.connect(self._play)
        self.chapters = QListWidget()
        self.chapters.setWordWrap(True)
        self.chapters.setMinimumHeight(scaled(54) * len(CHAPTERS))
        self.chapters.setAccessibleName(tr("Chapters"))
        for name, title in CHAPTERS.items():
            solved, count = self._solved(*chapter(name)), len(chapter(name))
            progress = tr("Solved: {solved} of {count}", solved=solved, count=count)
            self.chapters.addItem(f"{tr(title)}\n{progress}")
        side = down(6)
        side.addWidget(self.chapters, 1)
        self.body.addLayout(cards_beside(self.puzzles, side, _MARKS))
        play = self.add_button("", self._play, Role.AcceptRole)
        self.chapters.currentRowChanged.connect(self._show_chapter)
        self.puzzles.currentRowChanged.connect(
            lambda row: play.setText(tr("Play puzzle {number}", number=row + 1))
        )
        if not (current and place_of(current)) or learner.attempt(current).solved:
            current = (next_unsolved(learner, current) or puzzles()[0]).id
        if place := place_of(current):
            self.chapters.setCurrentRow(list(CHAPTERS).index(place.puzzle.chapter))
            self.puzzles.setCurrentRow(place.number - 1)
        self.puzzles.setFocus()

    def _solved(self, *among: Puzzle) -> int:
        return sum(self._learner.attempt(each.id).solved for each in among)

    def _chapter(self) -> list[Puzzle]:
        return chapter(list(CHAPTERS)[self.chapters.currentRow()])

    def _show_chapter(self) -> None:
        marks = [_mark(self._learner.attempt(each.id)) for each in self._chapter()]
        self.puzzles.clear()
        for number, mark in enumerate(marks, 1):
            picture = card_picture(mark, self.puzzles.iconSize().height(), str(number))
            tile = QListWidgetItem(self.puzzles)
            tile.setIcon(plain_icon(picture))
            name = dotted(tr("Puzzle {number}", number=number), tr(_MARKS.get(mark, "")))
            tile.setData(Qt.ItemDataRole.AccessibleTextRole, name)
        unsolved = (row for row, mark in enumerate(marks) if mark not in _MARKS)
        self.puzzles.setCurrentRow(next(unsolved, 0))

    def _play(self) -> None:
        self.accept_with(self.chosen, self._chapter()[self.puzzles.currentRow()])


def _mark(attempt: Attempt) -> DayMark:
    first_try, later, helped = _MARKS
    if not attempt.solved:
        return DayMark.UNPLAYED
    return helped if attempt.helped else later if attempt.missed else first_try
