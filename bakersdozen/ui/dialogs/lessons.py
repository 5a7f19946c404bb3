"""Pages of short lessons, each beside a small picture, and the lessons that give the rules."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from bakersdozen.engine.cards import KING, Card
from bakersdozen.engine.moves import Move
from bakersdozen.engine.notation import find_card, parse_move
from bakersdozen.engine.rules import BAKERS_DOZEN, RuleSet
from bakersdozen.ui.common.text import sentences, tr
from bakersdozen.ui.common.widgets import down, label
from bakersdozen.ui.dialogs.base import scrolling_text
from bakersdozen.ui.dialogs.panels import Panel
from bakersdozen.ui.table.art.marks import Mark
from bakersdozen.ui.table.picture import CardPicture


class Example(NamedTuple):
    """What a ``CardPicture`` draws."""

    columns: Sequence[Sequence[Card]]
    move: Move | None
    lit: Collection[Card]
    sign: Mark | None


class Lesson(NamedTuple):
    title: str
    text: str
    example: Example | None = None
    #: A quieter line beneath the text.
    note: str = ""
    worth: str = ""


def example(board: str, move: str = "", lit: str = "", sign: Mark | None = None) -> Example:
    """Read an example from notation, with ``/`` between its columns."""
    *columns, cards = (
        [card for word in part.split() if (card := find_card(word))]
        for part in (*board.split("/"), lit)
    )
    return Example(columns, parse_move(move) if move else None, cards, sign)


def lesson_page(parts: Sequence[Lesson | str], lead: str = "") -> QWidget:
    """A part that is only text is a heading."""
    page = QWidget()
    column = down(8, page)
    column.setContentsMargins(0, 12, 8, 0)
    if lead:
        column.addWidget(label(lead, wrap=True))
    for part in parts:
        column.addWidget(_panel(part) if isinstance(part, Lesson) else heading(part))
    column.addStretch(1)
    return scrolling_text(page)


def heading(text: str) -> QWidget:
    return label(text, "good", wrap=True, scale=1.1, bold=True)


def _panel(lesson: Lesson) -> Panel:
    panel = Panel(lesson.title, lesson.text, lesson.example and CardPicture(*lesson.example))
    panel.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # Its page is read out as a whole.
    panel.title.setFont(label(scale=1.15, bold=True).font())
    panel.text.setObjectName("")
    for text, look in ((lesson.note, "quiet"), (lesson.worth, "good")):
        if text:
            panel.column.addWidget(label(text, look, wrap=True, bold=look == "good"))
    return panel


def rules_of(rules: RuleSet) -> Sequence[Lesson | str]:
    """The rules, worded from the rule set's own data so that they cannot disagree with it."""
    own, classic = _rules(rules), _rules(BAKERS_DOZEN)
    if own == classic:
        return own
    return [
        tr("How it differs from Baker's Dozen"),
        *(each for each in own if each not in classic),
        tr("The same as in Baker's Dozen"),
        *(each for each in own if each in classic),
    ]


def _rules(rules: RuleSet) -> list[Lesson]:
    goal = tr(
        "Send every card up to the foundations: four piles, one for each suit. "
        "Each starts with its Ace and ends with its King."
    )
    moves = tr(
        "A card is free when nothing covers it. "
        "Move one free card at a time, onto a card that is one higher. Any suit will do."
    )
    return [
        Lesson(tr("How to win"), goal, example("QC 5D/TS 9D AH", "AH>F")),
        Lesson(tr("What moves where"), moves, example("QD 3C 7H/JC 8D", "7H>8D")),
        _empty_columns(rules),
        _the_deal(rules),
        _the_kings(rules),
    ]


def _the_deal(rules: RuleSet) -> Lesson:
    aces = rules.aces_banked and tr("You start with %n Ace(s) already up.", "", rules.aces_banked)
    size = (52 - rules.aces_banked) // rules.columns
    dealt = tr(
        "There are {columns} columns of {cards} cards, all face up. Nothing is hidden.",
        columns=rules.columns,
        cards=size,
    )
    columns = example("7D 2S TD QC 6H/9C JH 8S 4D 7S/5H 6C AS 3H 9D").columns
    shown = Example([column[:size] for column in columns], None, (), None)
    return Lesson(tr("The deal"), sentences(dealt, aces), shown)


def _the_kings(rules: RuleSet) -> Lesson:
    stuck = tr("A King cannot move onto any card.")
    if rules.kings_sunk:
        text, board = tr("So Kings start at the back, out of your way."), "KS 3D 7H/KD JC 5S"
    else:
        text, board = tr("Kings stay where they are dealt, even in your way."), "3D KS 7H/JC 5S KD"
    return Lesson(tr("The Kings"), sentences(stuck, text), example(board, lit="KS KD"))


def _empty_columns(rules: RuleSet) -> Lesson:
    if rules.fillers == {KING}:
        text, card = tr("Only a King can move into an empty column."), "KH"
    elif rules.fillers:
        text, card = tr("Any free card can move into an empty column."), "6H"
    else:
        text, card = tr("An empty column stays empty. No card can move into it."), "KH"
    sign = Mark.SAFE if rules.fillers else Mark.LOSES
    board = f"{'2C' if rules.fillers else 'KC'} {card}//8D"
    return Lesson(tr("Empty columns"), text, example(board, f"{card}>_", sign=sign))
