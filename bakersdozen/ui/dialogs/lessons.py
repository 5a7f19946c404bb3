"""The rules and the tips, each with a small picture drawn by the game's own cards."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from bakersdozen.coach.explanation import TIP_TEXT, Tip
from bakersdozen.engine.cards import KING
from bakersdozen.engine.notation import find_card
from bakersdozen.engine.rules import BAKERS_DOZEN, RuleSet
from bakersdozen.ui.common.text import sentences, tr
from bakersdozen.ui.common.widgets import across, down, label
from bakersdozen.ui.table.art.arrows import solid_arrow
from bakersdozen.ui.table.art.drawn import DrawnDeck
from bakersdozen.ui.table.art.marks import GOLD, INK, paint_slot
from bakersdozen.ui.table.felt import FELTS

_CARD, _PITCH, _STEP = 42, 52, 12
_WIDTH = 3 * _PITCH + 14


class Lesson(NamedTuple):
    title: str
    text: str
    #: Columns, as in a one-line board.
    picture: str = ""
    #: From one column of the picture to another.
    arrow: tuple[int, int] | None = None


#: Lessons under their headings. A heading may be empty.
Page = dict[str, list[Lesson]]


def tips() -> Page:
    free = tr("A suit cannot go up without them, so uncover them before anything else.")
    cover = tr(
        "When a card has two places to go, choose the suit whose foundation is lowest, with no "
        "low card behind it. Here the 9♣ covers only a King."
    )
    keep = tr(
        "A card that goes up does not come back. Even if the 6♠ could go to its foundation, "
        "the 5♦ needs it first, to get off the 2♣."
    )
    check = tr(
        "Every card in the way needs its own place to go. To uncover the A♦ you need a free Ten "
        "and then a free Five. If one is missing, wait."
    )
    lessons = {
        Tip.FREE_LOW_CARDS: (free, "9D AS 7H/KC 8S", (0, 1)),
        Tip.COVER_WISELY: (cover, "2H 9H/QD 8D/KS 9C", (1, 2)),
        Tip.KEEP_NEEDED: (keep, "KH 2C 5D/JS 6S", (0, 1)),
        Tip.CHECK_FIRST: (check, "AD 4C 9S/QH TD/JC 5H", (0, 1)),
    }
    return {"": [Lesson(tr(TIP_TEXT[tip]), *lessons[tip]) for tip in Tip]}


def rules_of(rules: RuleSet) -> Page:
    """Worded from the rule set's own data, so that they cannot disagree with it."""
    own, classic = _rules(rules), _rules(BAKERS_DOZEN)
    if own == classic:
        return {"": own}
    return {
        tr("How it differs from Baker's Dozen"): [each for each in own if each not in classic],
        tr("The same as in Baker's Dozen"): [each for each in own if each in classic],
    }


def about_par() -> Lesson:
    text = tr(
        "Par is the number of moves in a short win that the game has found for the deal. "
        "It is something to aim for, and it can sometimes be beaten."
    )
    return Lesson(tr("Par", "as in golf: the moves in a short win"), text)


def _rules(rules: RuleSet) -> list[Lesson]:
    goal = tr(
        "Move all 52 cards to the foundations: four piles, one for each suit. "
        "Cards go up to them in order, from Ace to King."
    )
    moves = tr(
        "A card is free when no other covers it. Move one free card at a time, to its foundation "
        "or onto a free card of any suit that is one rank higher, such as a Seven onto an Eight."
    )
    return [
        Lesson(tr("How to win"), goal, "TS 9D 2H//AH", (0, 2)),
        _the_deal(rules),
        Lesson(tr("What moves where"), moves, "QD 3C 7H/JC 8S", (0, 1)),
        _the_kings(rules),
        _empty_columns(rules),
    ]


def _the_deal(rules: RuleSet) -> Lesson:
    aces = rules.aces_banked and tr(
        "The game starts with %n Ace(s) already on the foundations, the piles where each suit "
        "is collected.",
        "",
        rules.aces_banked,
    )
    dealt = tr(
        "The cards are dealt face up into {columns} columns of {cards}. Nothing is hidden.",
        columns=rules.columns,
        cards=(52 - rules.aces_banked) // rules.columns,
    )
    picture = "7D 2S TD QC/9C JH 8S 4D/5H 6C AS 3H"
    if aces:
        picture = "7D 2S TD QC 6H/9C JH 8S 4D 7S/5H 6C AS 3H 9D"
    return Lesson(tr("The deal"), sentences(aces, dealt), picture)


def _the_kings(rules: RuleSet) -> Lesson:
    title = tr("The Kings")
    stuck = tr("In the columns, a King cannot move onto any card, not even an Ace.")
    if rules.kings_sunk:
        text = tr("To keep it out of the way, the deal slides it behind the rest of its column.")
        return Lesson(title, sentences(stuck, text), "3D 7H 9C KS//KS 3D 7H 9C", (0, 2))
    text = tr("Kings are left where they are dealt, so they may cover other cards.")
    return Lesson(title, sentences(text, stuck), "3D KS 7H 9C/5S JD KH")


def _empty_columns(rules: RuleSet) -> Lesson:
    title = tr("Empty columns")
    if rules.fillers == {KING}:
        text = tr("A free King may move into an empty column. No other card may.")
        return Lesson(title, text, "2C KH//8D", (0, 1))
    if rules.fillers:
        return Lesson(
            title, tr("Any free card may move into an empty column."), "QC 6H//8D", (0, 1)
        )
    text = tr("No card may move into an empty column, so a column's last card is worth keeping.")
    return Lesson(title, text, "QC 6H//8D")


def lesson_page(*pages: Page) -> QWidget:
    page = QWidget()
    column = down(10, page)
    column.setContentsMargins(0, 12, 10, 0)
    for heading, lessons in (part for each in pages for part in each.items()):
        if heading:
            column.addSpacing(8 if column.count() else 0)
            column.addWidget(label(heading, "good", wrap=True, scale=1.1, bold=True))
        for lesson in lessons:
            row, words = across(16), down(3)
            column.addLayout(row)
            if lesson.picture:
                row.addWidget(_Picture(lesson))
            else:
                row.addSpacing(_WIDTH + row.spacing())
            row.addLayout(words, 1)
            words.addStretch()
            words.addWidget(label(lesson.title, wrap=True, scale=1.1, bold=True))
            words.addWidget(label(lesson.text, wrap=True))
            words.addStretch()
    column.addStretch(1)
    return page


class _Picture(QWidget):
    def __init__(self, lesson: Lesson) -> None:
        super().__init__()
        self._deck = DrawnDeck("classic")
        self._arrow = lesson.arrow
        self._columns = [
            [card for word in column.split() if (card := find_card(word))]
            for column in lesson.picture.split("/")
        ]
        tallest = self._place(0, max(map(len, self._columns)) - 1)
        self.setFixedSize(_WIDTH, round(tallest.bottom()) + 8)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(FELTS["green"][0]))
            painter.drawRoundedRect(self.rect(), 9, 9)
            ends = []
            for number, cards in enumerate(self._columns):
                passed_over = self._arrow and number not in self._arrow
                if not cards and not passed_over:
                    paint_slot(painter, self._place(number, 0), None, True)
                for place, card in enumerate(cards):
                    self._deck.paint(painter, card, self._place(number, place))
                ends.append(self._place(number, max(len(cards) - 1, 0)).center() + QPointF(0, 8))
            if self._arrow:
                painter.setPen(QPen(INK, 0.8))
                painter.setBrush(GOLD)
                start, end = (ends[number] for number in self._arrow)
                if set(self._columns[0]) == set(self._columns[-1]):  # Before and after: no move.
                    start, end = start + QPointF(_CARD * 0.7, -20), end - QPointF(_CARD * 0.7, 20)
                painter.drawPath(solid_arrow(start, end, 52))

    def _place(self, column: int, place: int) -> QRectF:
        left = 12 + (3 - len(self._columns)) * _PITCH / 2 + column * _PITCH
        return QRectF(left, 8 + place * _STEP, _CARD, round(_CARD * self._deck.aspect))
