"""The rules and the tips, each with a small picture drawn by the game's own cards."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from bakersdozen.engine.cards import KING
from bakersdozen.engine.message import tr_noop
from bakersdozen.engine.notation import find_card
from bakersdozen.engine.rules import RuleSet
from bakersdozen.ui.common.text import tr
from bakersdozen.ui.common.widgets import across, down, label
from bakersdozen.ui.table.art.arrows import solid_arrow
from bakersdozen.ui.table.art.drawn import DrawnDeck
from bakersdozen.ui.table.art.marks import GOLD, INK, paint_slot
from bakersdozen.ui.table.felt import FELTS

_CARD, _PITCH, _STEP = 42, 52, 12


class Lesson(NamedTuple):
    title: str
    text: str
    #: Columns, as in a one-line board.
    picture: str
    #: From one column of the picture to another.
    arrow: tuple[int, int] | None = None


TIPS = (
    Lesson(
        tr_noop("Free Aces and Twos first"),
        tr_noop("Nothing can be banked until they are out, so dig for them before anything else."),
        "9D AS 7H/KC 8S",
        (0, 1),
    ),
    Lesson(
        tr_noop("Cover the card you will need last"),
        tr_noop(
            "Given two places, choose the suit whose foundation is furthest behind, with "
            "nothing low beneath it. Here the 9♣ hides only a King."
        ),
        "2H 9H/QD 8D/KS 9C",
        (1, 2),
    ),
    Lesson(
        tr_noop("Keep a card that another still needs"),
        tr_noop(
            "A banked card does not come back. Even if the 6♠ could go up, the 5♦ needs it "
            "first, to get off the Two."
        ),
        "KH 2C 5D/JS 6S",
        (0, 1),
    ),
    Lesson(
        tr_noop("Check before you dig"),
        tr_noop(
            "Every card in the way needs its own landing spot. To reach this Ace you need a Ten "
            "and then a Five. If one is missing, wait."
        ),
        "AD 4C 9S/QH TD/JC 5H",
        (0, 1),
    ),
)


def tips() -> list[Lesson]:
    return [tip._replace(title=tr(tip.title), text=tr(tip.text)) for tip in TIPS]


def rules_of(rules: RuleSet) -> list[Lesson]:
    """Worded from the rule set's own data, so that they cannot disagree with it."""
    dealt = tr(
        "One pack is dealt face up into {columns} columns of {cards}. Nothing is hidden.",
        columns=rules.columns,
        cards=(52 - rules.aces_banked) // rules.columns,
    )
    if rules.aces_banked:
        dealt = (
            tr("The pack's first {count} Aces are banked.", count=rules.aces_banked) + " " + dealt
        )
    kings = Lesson(
        tr("The Kings"),
        tr("Kings stay where they are dealt, and never move onto another card."),
        "3D KS 7H 9C/5S JD KH",
    )
    if rules.kings_sunk:
        text = tr("A King has no card to move onto, so the deal slides it beneath its column.")
        kings = kings._replace(text=text, picture="3D 7H 9C KS//KS 3D 7H 9C", arrow=(0, 2))
    empty = Lesson(
        tr("Empty columns"),
        tr("An empty column takes nothing, so a column's last card is worth keeping."),
        "QC 6H//8D",
    )
    if rules.fillers == {KING}:
        text = tr("An empty column takes a King, and no other card.")
        empty = empty._replace(text=text, picture="2C KH//8D", arrow=(0, 1))
    elif rules.fillers:
        empty = empty._replace(text=tr("An empty column takes any card."), arrow=(0, 1))
    return [
        Lesson(tr("The deal"), dealt, "7D 2S TD QC/9C JH 8S 4D/5H 6C AS 3H"),
        Lesson(
            tr("What moves where"),
            tr(
                "Move one top card at a time, onto any top card exactly one rank higher, "
                "whatever its suit. Ranks do not wrap."
            ),
            "QD 3C 7H/JC 8S",
            (0, 1),
        ),
        Lesson(
            tr("How to win"),
            tr("Bank all 52 cards. Each foundation climbs in one suit, from Ace to King."),
            "TS 9D 2H//AH",
            (0, 2),
        ),
        kings,
        empty,
    ]


def lesson_page(lessons: list[Lesson]) -> QWidget:
    page = QWidget()
    column = down(10, page)
    column.setContentsMargins(0, 12, 10, 0)
    for lesson in lessons:
        row, words = across(16), down(3)
        row.addWidget(_Picture(lesson))
        row.addLayout(words, 1)
        words.addStretch()
        words.addWidget(label(lesson.title, scale=1.1, bold=True))
        words.addWidget(label(lesson.text, wrap=True))
        words.addStretch()
        column.addLayout(row)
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
        self.setFixedSize(3 * _PITCH + 14, round(tallest.bottom()) + 8)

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
